# Any Debian 13 with Node, npm and a user called node will do. `make image` builds on one that it makes.
ARG BASE=node:26-trixie-slim

FROM $BASE AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The package's own files, with the lock file's versions of what it needs to run.
RUN npm run build && tar -xzf "$(npm pack --silent --ignore-scripts | tail -n 1)" \
    && npm prune --omit=dev --ignore-scripts && mv node_modules package/

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends libunicorn2t64 sqlite3 m4 \
    gcc-arm-linux-gnueabihf libc6-dev-armhf-cross libstdc++6-armhf-cross \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross libstdc++6-arm64-cross \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/package /opt/armcade
RUN chmod +x /opt/armcade/dist/cli/main.js && ln -s /opt/armcade/dist/cli/main.js /usr/local/bin/armcade \
    && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV ARMCADE_METRICS_PORT=9464
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ARMCADE_METRICS_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["armcade", "bot"]
