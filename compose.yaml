# Two servers on one PostgreSQL, for a proxy on the host. See docs/guides/hosting.md.
x-server: &server
  build:
    context: .
    dockerfile: Containerfile
  # The host's proxy arrives from this network's gateway.
  command: ["--public-url", "${PUBLIC_URL:?}", "--trusted-proxy", "172.30.173.1"]
  environment:
    KONIGSBERG_DATABASE: postgresql://konigsberg:${POSTGRES_PASSWORD:?}@database/konigsberg
  depends_on:
    database:
      condition: service_healthy
  ulimits:
    nofile: 65536
  restart: unless-stopped

services:
  one:
    <<: *server
    ports: ["127.0.0.1:1736:1736"]
  two:
    <<: *server
    ports: ["127.0.0.1:1737:1736"]
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: konigsberg
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "konigsberg"]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.173.0/24
          gateway: 172.30.173.1

volumes:
  games:
