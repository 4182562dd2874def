# Jogak on PostgreSQL: `docker compose up`, then open http://localhost:8080.
# For other devices, set JOGAK_PUBLIC_URL in .env to the address at which they reach this computer.
services:
  jogak:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      JOGAK_DATABASE_URL: postgres://jogak@db/jogak?sslmode=disable
      # Not in the URL, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-jogak}
      JOGAK_PUBLIC_URL: ${JOGAK_PUBLIC_URL:-http://localhost:8080}
    ports:
      - "8080:8080"
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  db:
    image: postgres:15
    environment:
      POSTGRES_USER: jogak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-jogak}
    volumes:
      - db:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the Unix socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=jogak"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  db:
