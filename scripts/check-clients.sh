#!/bin/sh
# Generates a Go and a TypeScript client from a running server's /openapi.json, and has each scan a photo.
#
#   scripts/check-clients.sh BINARY
set -eu
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
: >"$work/log"
"$1" serve --addr 127.0.0.1:0 --workers 1 --drain-delay 0 --scan-timeout 2m 2>"$work/log" &
server=$!
trap 'kill $server; wait; rm -rf "$work"' EXIT

until url=$(jq -Rr 'fromjson? | .url // empty' "$work/log") && [ -n "$url" ]; do
  kill -0 $server || { cat "$work/log" >&2 && exit 1; }
  sleep 0.2
done
curl -sS --fail --noproxy '*' -o "$work/openapi.json" "$url/openapi.json"
cp -R "$repository/tools/clients/." "$work"
photo=$repository/samples/puzzle.jpg

cd "$work/go"
go tool oapi-codegen -generate types,client -package main -o client.go ../openapi.json
go vet .
# A shared cache would replay findings under an earlier run's folder, where the generated file is gone and so not skipped.
GOLANGCI_LINT_CACHE=$work/lint golangci-lint run --allow-parallel-runners -c "$repository/.golangci.yml" .
go run . "$url" "$photo" | "$repository/scripts/sample-is-read.sh" "The client from oapi-codegen"

cd "$work/typescript"
npm ci --no-audit --no-fund --silent
npx openapi-typescript ../openapi.json -o api.d.ts
npx tsc --strict --skipLibCheck --module nodenext main.ts
node main.js "$url" "$photo" | "$repository/scripts/sample-is-read.sh" "The client from openapi-typescript"
