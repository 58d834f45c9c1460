# docs/deployment.md explains this file.
name: socialbot

services:
  bot:
    build: .
    command: [serve, --host, 0.0.0.0, --workers, "${WORKERS:-1}"]
    environment:
      SOCIALBOT_DATABASE_URL: postgresql://socialbot@/socialbot?host=/var/run/postgresql
      SOCIALBOT_ELASTICSEARCH_URL: http://elasticsearch:9200
      SOCIALBOT_GENERATOR: ${SOCIALBOT_GENERATOR:-auto}
      SOCIALBOT_GENERATOR_MODEL: &model ${VLLM_MODEL:-HuggingFaceTB/SmolLM2-1.7B-Instruct}
      SOCIALBOT_TOKEN: ${SOCIALBOT_TOKEN:-}
      SOCIALBOT_ALEXA_SKILL_ID: ${SOCIALBOT_ALEXA_SKILL_ID:-}
    ports: ["127.0.0.1:5005:5005"]
    networks: [default, search]
    volumes:
      - bot:/data
      - postgres-socket:/var/run/postgresql
    depends_on:
      postgres: {condition: service_healthy}
      elasticsearch: {condition: service_healthy}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  # It has no network, and so needs no password: only the bot shares its socket.
  postgres:
    image: postgres:17
    network_mode: none
    environment:
      POSTGRES_USER: socialbot
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # The socket already answers while the database is still being created.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, socialbot]
      interval: 5s
      retries: 24
    restart: unless-stopped

  elasticsearch:
    image: docker.elastic.co/elasticsearch/elasticsearch:9.1.0
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    networks: [search]
    volumes:
      - elasticsearch:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, -sf, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow"]
      interval: 5s
      retries: 60
    restart: unless-stopped

  # SOCIALBOT_GENERATOR=http://vllm:8000/v1 docker compose --profile gpu up
  vllm:
    profiles: [gpu]
    image: vllm/vllm-openai:v0.11.0
    command: [--model, *model, --max-model-len, "2048"]
    environment:
      VLLM_NO_USAGE_STATS: "1"
    shm_size: 2gb
    volumes:
      - vllm:/root/.cache/huggingface
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}
    restart: unless-stopped

networks:
  search:
    internal: true

volumes:
  bot:
  elasticsearch:
  postgres:
  postgres-socket:
  vllm:
