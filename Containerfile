# `wakeful serve` for x86-64 and 64-bit Arm. docs/guides/home-assistant.md tells how to build and run it.
ARG BASE=debian:bookworm-slim

FROM $BASE AS system
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates espeak-ng python3 \
    && rm -rf /var/lib/apt/lists/*

FROM system AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-venv
COPY . /source
RUN python3 -m venv /opt/wakeful && /opt/wakeful/bin/pip install --no-cache-dir /source

FROM system
COPY --from=build /opt/wakeful /opt/wakeful
RUN useradd --uid 1000 --home-dir /data wakeful && install -d -o wakeful /data /config/wakeful
# The models and the home's names are kept in /data. A config is read from /config/wakeful/config.yaml.
ENV PATH=/opt/wakeful/bin:$PATH XDG_CACHE_HOME=/data/cache XDG_STATE_HOME=/data/state XDG_CONFIG_HOME=/config
USER wakeful
VOLUME /data
EXPOSE 10900
ENTRYPOINT ["wakeful"]
CMD ["serve", "--uri", "tcp://0.0.0.0:10900", "--offer-intents"]
