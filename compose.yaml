# The production shape on one machine. Settings go in .env: see docs/settings.md.
name: fivepeaks

x-service: &service
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://fivepeaks:${POSTGRES_PASSWORD:?put one in .env}@postgres/fivepeaks
    REDIS_URL: redis://redis/0
    FIVEPEAKS_SECRET_KEY: ${FIVEPEAKS_SECRET_KEY:?put one in .env}
    FIVEPEAKS_PUBLIC_URL: ${FIVEPEAKS_PUBLIC_URL:-http://127.0.0.1:8000}
    # A proxy on the host reaches the published port from the network's gateway.
    FIVEPEAKS_TRUSTED_PROXIES: ${FIVEPEAKS_TRUSTED_PROXIES:-172.28.5.1}
  volumes:
    - data:/data

x-background: &background
  <<: *service
  depends_on:
    web:
      condition: service_healthy # By then it has migrated the database.

services:
  web:
    <<: *service
    command: fivepeaks serve --host 0.0.0.0 --workers ${WEB_WORKERS:-2}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 5s
      timeout: 10s
      start_period: 2m

  sweeps:
    <<: *background
    command: celery --quiet -A fivepeaks worker --pool threads --queues sweeps --concurrency 2

  bots:
    <<: *background
    command: celery --quiet -A fivepeaks worker --pool threads --queues bots --concurrency ${BOT_THREADS:-2}

  hints:
    <<: *background
    command: celery --quiet -A fivepeaks worker --pool threads --queues hints --concurrency 1

  deliveries:
    <<: *background
    command: celery --quiet -A fivepeaks worker --pool threads --queues deliveries --concurrency 8

  beat:
    <<: *background
    command: celery --quiet -A fivepeaks beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fivepeaks
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while a new database is being set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fivepeaks]
      interval: 2s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # Nothing in it needs to last.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.5.0/24
          gateway: 172.28.5.1

volumes:
  data:
  postgres:
