# `make addon` puts the wheel beside this file.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates espeak-ng python3-venv \
    && rm -rf /var/lib/apt/lists/*
COPY *.whl /tmp/
RUN python3 -m venv /opt/wakeful && /opt/wakeful/bin/pip install --no-cache-dir /tmp/*.whl
COPY start.py /
ENV PATH=/opt/wakeful/bin:$PATH XDG_CACHE_HOME=/data/cache XDG_STATE_HOME=/data/state PYTHONUNBUFFERED=1
CMD ["python3", "/start.py"]
