#!/bin/sh
# Runs each fuzz target in turn, since go test takes only one at a time.
#
#   FUZZTIME=20s scripts/fuzz.sh BUILD_TAGS
set -eu

grep -r --include='*_test.go' --exclude-dir='.?*' -o '^func Fuzz[A-Za-z0-9_]*' . | while IFS=: read -r file declaration; do
  go test -tags "$1" -run '^$' -fuzz "^${declaration#func }\$" -fuzztime "${FUZZTIME:-20s}" "$(dirname "$file")" </dev/null
done
