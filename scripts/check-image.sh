#!/bin/sh
# Builds docker/Dockerfile with buildah, then serves and scans a photo inside the image.
# It needs root, but no container engine and no registry: the two base images are
# made here, from debootstrap and this machine's Go. The server listens on a free port of loopback.
set -eu
cd "$(dirname "$0")/.."
export STORAGE_DRIVER=vfs BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker # OCI images have no health check

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'exit 1' INT TERM
images() { buildah --root "$work/storage" --runroot "$work/run" "$@"; }

debootstrap --variant=minbase --include=ca-certificates bookworm "$work/debian" ${MIRROR:+"$MIRROR"} >"$work/debootstrap.log" ||
  { tail "$work/debootstrap.log" >&2 && exit 1; }
base=$(images from scratch)
images copy --quiet "$base" "$work/debian" /
images config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$base"
images commit --quiet "$base" base-debian

# The modules come from this machine's cache, so the build needs no Go proxy.
go mod download
images run "$base" -- apt-get install -q -y --no-install-recommends make
images copy --quiet "$base" "$(go env GOROOT)" /usr/local/go
images config --env PATH=/usr/local/go/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
  --env GOPROXY=file:///modules "$base"
images commit --quiet --rm "$base" base-golang

images build --pull-never --file docker/Dockerfile --tag inkdoku --volume "$(go env GOMODCACHE)/cache/download:/modules:ro" \
  --build-arg BUILD_IMAGE=localhost/base-golang --build-arg RUNTIME_IMAGE=localhost/base-debian \
  --build-arg VERSION="$(scripts/version.sh)" .
images images inkdoku

container=$(images from --pull-never inkdoku)
# The health check must know the port beforehand. Perl is there for debootstrap.
port=$(perl -MIO::Socket::INET -e 'print IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1")->sockport')
setting() { images inspect --type image --format "$1" inkdoku; }
inside() { images run --env INKDOKU_ADDR="127.0.0.1:$port" --volume "$PWD/samples:/samples:ro" "$container" -- "$@"; }

[ "$(inside id -u)" -ne 0 ]
inside grep -q '^======== gocv.io/x/gocv@' /usr/share/inkdoku/licences.txt
inside test -d /usr/share/poppler/cMap
inside grep -q 'CC BY 4.0' /usr/share/inkdoku/credits.txt
inside inkdoku scan --json /samples/puzzle.jpg | scripts/sample-is-read.sh "The image's command line"

health_check=$(setting '{{index .Docker.Config.Healthcheck.Test 1}}')
if inside sh -c "$health_check" 2>/dev/null; then
  echo "The health check passes with no server." >&2
  exit 1
fi
# buildah run ignores the entry point, and does not pass signals on.
start=$(setting '{{range .Docker.Config.Entrypoint}}{{.}} {{end}}{{range .Docker.Config.Cmd}}{{.}} {{end}}')
inside sh -ec "
  TINI_SUBREAPER=1 timeout --foreground 120 $start >&2 &
  until ($health_check); do kill -0 \$! && sleep 1 || exit 1; done
  curl --silent --data-binary @/samples/puzzle.jpg 'http://127.0.0.1:$port/v1/scan?overlay=none'
  kill \$! && wait \$!
" >"$work/answer.json"
scripts/sample-is-read.sh "The image's server" <"$work/answer.json"
