# Two nodes behind nginx, at https://$DOMAIN/cards/. docs/hosting.md says what to put in .env.
name: cardnight

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    CARDNIGHT_DATABASE: postgresql://cardnight@postgres/cardnight
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    CARDNIGHT_BROKER: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}@redis:6379
    CARDNIGHT_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}/cards
    CARDNIGHT_TRUSTED_PROXY: 172.29.13.10
    CARDNIGHT_KEEP_DAYS: ${KEEP_DAYS:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # Their addresses are fixed, so that nginx finds a node again after it is replaced.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.13.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.29.13.12 } }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    networks: { default: { ipv4_address: 172.29.13.10 } }
    volumes:
      - ./deploy/nginx.conf:/cardnight.conf:ro
      - ${CERTIFICATES:?Set CERTIFICATES in .env}:/etc/ssl/cardnight:ro
    command:
      - sh
      - -ec
      - |
        {
          echo 'upstream nodes { server 172.29.13.11:8013; server 172.29.13.12:8013; }'
          echo 'proxy_connect_timeout 2s;'
          sed 's|http://127.0.0.1:8013|http://nodes|' /cardnight.conf
        } > /etc/nginx/conf.d/default.conf
        sed -i 's/worker_connections .*;/worker_connections 16384;/' /etc/nginx/nginx.conf
        exec nginx -g 'daemon off; worker_rlimit_nofile 32768;'

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardnight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["tables:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "cardnight"]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.13.0/24, ip_range: 172.29.13.128/25 }]

volumes:
  tables:
