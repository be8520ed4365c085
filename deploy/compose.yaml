# REDIS_PASSWORD=… docker compose -f deploy/compose.yaml up --scale worker=4
services:
  redis:
    image: redis:7-bookworm
    command:
      [
        redis-server,
        --maxmemory-policy,
        noeviction,
        --requirepass,
        "${REDIS_PASSWORD:?set REDIS_PASSWORD}",
      ]
    ports: ["127.0.0.1:6379:6379"]
  worker:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [worker, --queue, "redis://:${REDIS_PASSWORD}@redis:6379"]
    environment: [ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY]
    depends_on: [redis]
    init: true
    restart: unless-stopped
