name: dreamtable

x-dreamtable: &dreamtable
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 20s
  environment:
    REDIS_URL: redis://redis:6379/0
  env_file:
    - path: .env # your own DREAMTABLE_… settings
      required: false
  depends_on:
    redis:
      condition: service_healthy

x-often: &often
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 15s

services:
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory, "${REDIS_MAXMEMORY:-1gb}", --maxmemory-policy, noeviction]
    volumes:
      - games:/data
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, -e, ping]

  api:
    <<: *dreamtable
    command: [dreamtable, api, --host, 0.0.0.0, --port, "8000"]
    ports:
      - "${PUBLISH:-8000}:8000"
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/v1/health', timeout=4)"]

  worker:
    <<: *dreamtable
    command: [dreamtable, worker]
    healthcheck:
      <<: *often
      test: [CMD, dreamtable, worker, --check]

volumes:
  games:
