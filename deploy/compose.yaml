name: armcade

services:
  armcade:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: armcade
    env_file: ../.env
    volumes:
      - data:/data
    # Unlike on-failure, this starts it again after a reboot. The bot paces its own logins.
    restart: unless-stopped
    # Time to finish the pending moves.
    stop_grace_period: 30s
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
    name: armcade
