# Muster on one Docker host, reachable from that host only. See docs/compose.md.
name: muster

x-service: &service
  restart: unless-stopped
  read_only: true
  # Native libraries are unpacked here.
  tmpfs: ["/tmp:exec,mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  healthcheck:
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /q/health/ready HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '
    interval: 5s
    start_period: 2m

x-settings: &settings
  MUSTER_PUBLIC_URL: http://localhost:${PORT:-8080}
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092

x-public-settings: &public-settings
  <<: *settings
  MUSTER_TRUSTED_PROXIES: &apis-subnet ${APIS_SUBNET:-172.30.251.0/24}
  QUARKUS_OIDC_AUTH_SERVER_URL: http://keycloak:8080/realms/muster

services:
  registry:
    <<: *service
    image: ${IMAGE_PREFIX:-}muster-registry:${IMAGE_TAG:-0.1.0}
    environment:
      <<: *public-settings
      MUSTER_REGISTRY_LOGIN_ISSUER: http://localhost:${LOGIN_PORT:-8180}/realms/muster
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/registry
      QUARKUS_DATASOURCE_REACTIVE_URL: postgresql://postgres:5432/registry
      QUARKUS_DATASOURCE_USERNAME: registry
      QUARKUS_DATASOURCE_PASSWORD: &registry-password ${REGISTRY_DB_PASSWORD:?Run ./make-env first.}
    networks: [apis, databases, events]
    depends_on:
      postgres: &healthy {condition: service_healthy}
      kafka: *healthy
      keycloak: *healthy

  crawler:
    <<: *service
    image: ${IMAGE_PREFIX:-}muster-crawler:${IMAGE_TAG:-0.1.0}
    environment:
      <<: *settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/crawler
      QUARKUS_DATASOURCE_USERNAME: crawler
      QUARKUS_DATASOURCE_PASSWORD: &crawler-password ${CRAWLER_DB_PASSWORD:?Run ./make-env first.}
    networks: [web, databases, events]
    depends_on: {postgres: *healthy, kafka: *healthy}

  verifier:
    <<: *service
    image: ${IMAGE_PREFIX:-}muster-verifier:${IMAGE_TAG:-0.1.0}
    environment: *settings
    networks: [events]
    depends_on: {kafka: *healthy}

  search:
    <<: *service
    image: ${IMAGE_PREFIX:-}muster-search:${IMAGE_TAG:-0.1.0}
    environment:
      <<: *public-settings
      MUSTER_SEARCH_REGISTRY_URL: http://registry:8080
      MUSTER_SEARCH_INDEX_DIR: /var/tmp/index
    # A new volume takes the permissions of the image's folder, and any user may write to this one.
    volumes: [search:/var/tmp]
    networks: [apis, events]
    depends_on: {kafka: *healthy}

  traefik:
    image: traefik:v3.7
    restart: unless-stopped
    command:
      - --entrypoints.web.address=:8080
      - --providers.file.filename=/etc/traefik/routes.yaml
      - --global.checknewversion=false
    volumes: [./traefik/routes.yaml:/etc/traefik/routes.yaml:ro]
    ports: ["127.0.0.1:${PORT:-8080}:8080"]
    networks: [published, apis]

  keycloak:
    image: keycloak/keycloak:26.7.3
    restart: unless-stopped
    command: [start, --import-realm]
    environment:
      # Tokens name this address as their issuer, and the registry fetches keys at keycloak:8080.
      KC_HOSTNAME: http://localhost:${LOGIN_PORT:-8180}
      KC_HOSTNAME_BACKCHANNEL_DYNAMIC: "true"
      KC_HTTP_ENABLED: "true"
      KC_CACHE: local
      KC_DB: postgres
      KC_DB_URL: jdbc:postgresql://postgres:5432/keycloak
      KC_DB_USERNAME: keycloak
      KC_DB_PASSWORD: &keycloak-password ${KEYCLOAK_DB_PASSWORD:?Run ./make-env first.}
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_ADMIN_PASSWORD:?Run ./make-env first.}
    volumes: [./keycloak:/opt/keycloak/data/import:ro]
    ports: ["127.0.0.1:${LOGIN_PORT:-8180}:8080"]
    networks: [published, apis, databases]
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /realms/muster HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3 && read -r _ status _ <&3 && [ "$$status" = 200 ]
      interval: 5s
      start_period: 5m
    depends_on: {postgres: *healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, --max_connections=200]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Run ./make-env first.}
      REGISTRY_DB_PASSWORD: *registry-password
      CRAWLER_DB_PASSWORD: *crawler-password
      KEYCLOAK_DB_PASSWORD: *keycloak-password
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./postgres/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    networks: [databases]
    healthcheck:
      # Over TCP, which stays closed until the databases have been made.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      start_period: 1m

  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    volumes: [kafka:/var/lib/kafka/data]
    networks: [events]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 2s
      start_period: 1m

# An internal network has no way out, so of Muster's services only the crawler reaches the web.
networks:
  published: {}
  web: {}
  apis:
    internal: true
    ipam: {config: [{subnet: *apis-subnet}]}
  databases: {internal: true}
  events: {internal: true}

volumes:
  postgres:
  kafka:
  search:
