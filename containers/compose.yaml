# docker compose -f containers/compose.yaml up --detach
services:
  wakeful:
    build: {context: .., dockerfile: Containerfile}
    image: wakeful
    command: [serve, --uri, "tcp://0.0.0.0:10900", --offer-intents, --nearest-room]
    init: true
    restart: unless-stopped
    ports:
      # Wyoming has no authentication. Remove "127.0.0.1:" only if Home Assistant is on another machine or network.
      - "127.0.0.1:10900:10900"
    environment:
      - HOME_ASSISTANT_TOKEN  # for `token: "{env:HOME_ASSISTANT_TOKEN}"` in the config
    volumes:
      - data:/data
      - ./config:/config/wakeful:ro  # config.yaml and its sentence files, all optional
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
