#!/bin/sh
# Clones the last commit, installs it under a PREFIX and unpacks its Debian package,
# deletes the clone, and has both binaries scan a photo. The package must pass lintian, and carry
# its man page, completions, licences and credits. It changes nothing on this machine.
set -eu
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone --quiet "file://$repository" clone
make -C clone install PREFIX="$work/prefix"
make -C clone deb
dpkg-deb --field clone/dist/*.deb Package Version Depends
lintian --fail-on error clone/dist/*.deb
dpkg-deb --extract clone/dist/*.deb package
cp clone/samples/puzzle.jpg .
rm -rf clone

for binary in prefix/bin/inkdoku package/usr/bin/inkdoku; do
  "$binary" scan --json puzzle.jpg | "$repository/scripts/sample-is-read.sh" "$binary"
done

share=package/usr/share
man -l $share/man/man1/inkdoku.1.gz | grep -e --overlay >/dev/null
bash -ec ". $share/bash-completion/completions/inkdoku; complete -p inkdoku"
[ "$(COMP_LINE='inkdoku sca' package/usr/bin/inkdoku)" = scan ]
grep -q '^======== gocv.io/x/gocv@' $share/inkdoku/licences.txt
grep -q 'CC BY 4.0' $share/inkdoku/credits.txt
echo "The package is whole."
