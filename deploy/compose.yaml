# From the project's folder:  docker compose --env-file .env -f deploy/compose.yaml up -d
# It needs Docker Compose 2.20 or later.
name: stillscarce

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # The container's own loopback cannot be published. The host's keeps these for a proxy alone.
    environment:
      STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS: ${STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS:-0.0.0.0:8687}
      STILLSCARCE_STAGE_ADDRESS: ${STILLSCARCE_STAGE_ADDRESS:-0.0.0.0:8688}
    ports:
      - "127.0.0.1:8687:8687"
      - "127.0.0.1:8688:8688"
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    mem_limit: 512m
    logging:
      driver: local

  postgres:
    profiles:
      - postgres
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: stillscarce
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--username", "stillscarce"]
      interval: 10s
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
