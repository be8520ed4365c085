# Build from the repository's root: docker build -f deploy/Dockerfile -t errandry .
FROM node:22-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends chromium bubblewrap && rm -rf /var/lib/apt/lists/*
COPY --from=pack /tmp/errandry-*.tgz /tmp/
RUN npm install --global /tmp/errandry-*.tgz && rm /tmp/errandry-*.tgz
USER node
ENTRYPOINT ["errandry"]
