#!/bin/sh
# Prints a version that dpkg accepts and sorts: the release tag, with the commit added if it is a later one.
set -eu
cd "$(dirname "$0")/.."

if [ ! -e .git ] || ! commit=$(TZ=UTC git log -1 --format=%cd.%h --date=format-local:%Y%m%d%H%M 2>/dev/null); then
  echo 0.0.0
elif tag=$(git describe --tags --match 'v[0-9]*' --exact-match 2>/dev/null); then
  echo "${tag#v}"
else
  tag=$(git describe --tags --match 'v[0-9]*' --abbrev=0 2>/dev/null || echo v0.0.0)
  echo "${tag#v}+git$commit"
fi
