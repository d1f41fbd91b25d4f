FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm pack --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends libunicorn2 \
    gcc-arm-linux-gnueabihf libc6-dev-armhf-cross gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/armcade-*.tgz /tmp/
RUN npm install --global --ignore-scripts /tmp/armcade-*.tgz \
    && rm -rf /tmp/armcade-*.tgz /root/.npm && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
CMD ["armcade", "bot"]
