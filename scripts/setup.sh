#!/bin/sh
# Installs the system packages that a job needs and this machine lacks.
# With --check, or where there is no apt, it names them instead and fails.
#
#   scripts/setup.sh [--check] build|test|lint|deb|lintian|image
set -eu
PATH=$PATH:/usr/sbin:/sbin

check_only=false
if [ "${1:-}" = --check ]; then
  check_only=true
  shift
fi
job=${1:?which job: build, test, lint, deb, lintian or image?}

missing=

# need PACKAGE PROBE... notes a Debian package unless the probe succeeds, so a copy from elsewhere counts too.
need() {
  package=$1
  shift
  "$@" >/dev/null 2>&1 || missing="$missing $package"
}
program() { command -v "$1"; }
library() { pkg-config --exists "$1"; }
certificates() { [ ! -f /etc/debian_version ] || [ -s /etc/ssl/certs/ca-certificates.crt ]; }
browser() { [ -n "${INKDOKU_TEST_CHROMIUM:-}" ] || program chromium; }
# Chromium starts for an ordinary user only with user namespaces, or with its own helper.
browser_sandbox() {
  [ "$(id -u)" -eq 0 ] || [ ! -f /etc/debian_version ] || [ -n "${INKDOKU_TEST_CHROMIUM:-}" ] ||
    [ -u /usr/lib/chromium/chrome-sandbox ] || unshare --user true
}
english_model() {
  for folder in "${TESSDATA_PREFIX:-/nonexistent}" /usr/share/tesseract-ocr/*/tessdata /usr/share/tesseract/tessdata \
    /usr/share/tessdata /usr/local/share/tessdata /opt/homebrew/share/tessdata; do
    [ -f "$folder/eng.traineddata" ] && return
  done
}

# Without these, Poppler draws no text in a Japanese, Chinese or Korean font, digits included.
cjk_font_maps() {
  [ -d /usr/share/poppler/cMap ] || [ -d /usr/local/share/poppler/cMap ] || [ -d /opt/homebrew/share/poppler/cMap ]
}

need_to_compile() {
  need ca-certificates certificates
  need g++ program c++
  need pkg-config program pkg-config
  need libopencv-dev library opencv4
  need libtesseract-dev library tesseract
  need libleptonica-dev library lept
  need libjpeg-dev library libjpeg
  need libpng-dev library libpng
  need libtiff-dev library libtiff-4
  need libwebp-dev library libwebpdemux
  need libheif-dev library libheif
}

need_to_scan() {
  need_to_compile
  need tesseract-ocr-eng english_model
  need poppler-utils program pdftoppm
  need poppler-data cjk_font_maps
}

case $job in
build)
  if $check_only; then need_to_compile; else need_to_scan; fi
  ;;
test)
  need_to_scan
  need chromium browser
  need chromium-sandbox browser_sandbox
  need curl program curl
  need firefox-esr program firefox-esr
  need haproxy program haproxy
  need imagemagick convert xc:white gif:- # other programs go by this name too
  need jq program jq
  need libheif-examples program heif-enc
  need qqwing program qqwing
  need webkit2gtk-driver program WebKitWebDriver
  need xvfb program Xvfb
  ;;
lint)
  need_to_compile
  need npm program npm
  need shellcheck program shellcheck
  program micromamba >/dev/null || need python3-venv python3 -c 'import ensurepip'
  ;;
deb)
  need_to_scan
  need dpkg-dev program dpkg-shlibdeps
  ;;
lintian)
  need lintian program lintian
  ;;
image)
  need buildah program buildah
  need curl program curl
  need debootstrap program debootstrap
  ;;
*)
  echo "setup: unknown job '$job'" >&2
  exit 2
  ;;
esac

[ -n "$missing" ] || exit 0

if ! program apt-get >/dev/null; then
  echo "Please install your system's equivalents of these Debian packages:$missing" >&2
  exit 1
fi
if $check_only; then
  echo "These packages are missing:$missing" >&2
  echo "'make setup-$job' installs them." >&2
  exit 1
fi

sudo=
if [ "$(id -u)" -ne 0 ]; then
  sudo=sudo
  if ! program sudo >/dev/null; then
    echo "Please run this as root: apt-get update && apt-get install --no-install-recommends$missing" >&2
    exit 1
  fi
fi
apt_get() { $sudo env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600 "$@"; }

echo "Installing missing packages${sudo:+ with sudo}:$missing"
apt_get update || echo "Some package lists could not be refreshed; trying with those at hand." >&2
# shellcheck disable=SC2086 # a list of words
apt_get install -y --no-install-recommends $missing
