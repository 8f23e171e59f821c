#!/bin/sh
# Prints the licences and notices of Go, and of each module that is linked into a binary.
# Run it from the repository's root.
#
#   packaging/licences.sh BINARY
set -eu

show() {
  printf '\n======== %s ========\n\n' "$1"
  cat "$2"
}

# notices NAME FOLDER takes in those of any code that the module has copied. A module without one is an error.
notices() {
  files=$(cd "$2" && find . -type f ! -name '*.go' ! -path '*/testdata/*' \
    \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS -o -path '*/gofont/ttfs/README' \) | sort)
  [ -n "$files" ] || { echo "licences: $1 has no licence file" >&2 && exit 1; }
  echo "$files" | while read -r file; do show "$1: ${file#./}" "$2/$file"; done
}

modules=$(go version -m "$1" | awk '$1 == "dep" { print $2 }')
# shellcheck disable=SC2086 # a list of words
folders=$(go list -m -f '{{.Path}}@{{.Version}} {{.Dir}}' ${modules:?none in $1})

echo "Inkdoku is built with Go and these modules. The source of each is at the address in its name."
echo "github.com/swaggest/swgui holds Swagger UI, by SmartBear Software, which is under the Apache License 2.0 too."
show Go "$(go env GOROOT)/LICENSE"
echo "$folders" | while read -r module folder; do notices "$module" "$folder"; done
