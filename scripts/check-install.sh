#!/bin/sh
# Clones the last commit, installs it under a PREFIX and unpacks its Debian package,
# deletes the clone, and has both binaries scan a photo. It changes nothing on this machine.
set -eu
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone --quiet "file://$repository" clone
make -C clone install PREFIX="$work/prefix"
make -C clone deb
dpkg-deb --field clone/dist/*.deb Package Version Depends
dpkg-deb --extract clone/dist/*.deb package
cp clone/samples/puzzle.jpg .
rm -rf clone

for binary in prefix/bin/inkdoku package/usr/bin/inkdoku; do
  "$binary" scan --json puzzle.jpg | "$repository/scripts/sample-is-read.sh" "$binary"
done
