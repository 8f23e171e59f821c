# From the repository's root: docker compose -f docker/compose.yaml up --build
name: inkdoku

services:
  inkdoku:
    image: inkdoku
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      INKDOKU_WORKERS: "2"
      INKDOKU_TRUSTED_PROXIES: 172.29.81.0/24
      INKDOKU_API_KEYS: # passed on from your shell, where set
    deploy:
      replicas: 2
      resources:
        limits:
          cpus: "2"
          memory: 2G
          pids: 512
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 45s
    restart: unless-stopped

  proxy:
    image: haproxy:2.8
    environment:
      INKDOKU_PROXY_BIND: ":8080"
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on:
      inkdoku:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [subnet: 172.29.81.0/24]
