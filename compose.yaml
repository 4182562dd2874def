# Jogak on PostgreSQL. Put the address at which phones reach this computer in a .env file beside
# this one, as in JOGAK_PUBLIC_URL=http://192.168.0.23:8080, and run `docker compose up`.
# It prints the link that lets the family in, as does `docker compose exec jogak /jogak passphrase`.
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
      # A container can't find this out, and localhost would give other devices dead links and no pictures.
      JOGAK_PUBLIC_URL: ${JOGAK_PUBLIC_URL:?put the address at which phones reach this computer in .env, such as JOGAK_PUBLIC_URL=http://192.168.0.23:8080}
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
