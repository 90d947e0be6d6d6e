# Settings go in a file .env beside this one: see docs/deployment.md.
services:
  kervan:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://kervan:${DATABASE_PASSWORD:?Set it in .env}@database/kervan
      SECRET_KEY: ${SECRET_KEY:?Set it in .env}
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:3000}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - files:/data
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 60s
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: kervan
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U kervan
      interval: 5s
    shm_size: 256mb
    restart: unless-stopped

volumes:
  files:
  database:
