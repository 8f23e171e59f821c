#!/bin/sh
# Fetches into DIR/bin the linters that Debian does not package, unless they are on the PATH.
# conda-forge has them ready-built; without micromamba they come through go install and pip.
#
#   scripts/lint-tools.sh DIR
set -eu

golangci_version=2.12.2
ruff_version=0.16.9
mypy_version=1.20.0

mkdir -p "$1/bin"
tools=$(cd "$1" && pwd)
PATH=$tools/bin:$PATH

have() { command -v "$1" >/dev/null; }
have golangci-lint && have ruff && have mypy && exit

if have micromamba && micromamba create --quiet --yes --prefix "$tools/conda" --override-channels --channel conda-forge \
  "golangci-lint=$golangci_version" "ruff=$ruff_version" "mypy=$mypy_version"; then
  ln -sf "$tools/conda/bin/golangci-lint" "$tools/conda/bin/ruff" "$tools/conda/bin/mypy" "$tools/bin/"
  exit
fi

if ! have golangci-lint; then
  GOBIN=$tools/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version"
fi
if ! have ruff || ! have mypy; then
  python3 -m venv "$tools/venv"
  "$tools/venv/bin/pip" install --quiet "ruff==$ruff_version" "mypy==$mypy_version"
  ln -sf "$tools/venv/bin/ruff" "$tools/venv/bin/mypy" "$tools/bin/"
fi
