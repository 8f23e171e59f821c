#!/bin/sh
# Packs a built binary for the Debian release that it was built on. Run it from the repository's root.
#
#   packaging/build-deb.sh BINARY VERSION OUTPUT_DIR
set -eu
binary=$1 version=$2 output=$3
umask 022

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/inkdoku
docs=$root/usr/share/doc/inkdoku

install -D -s "$binary" "$root/usr/bin/inkdoku"
install -D -m 644 packaging/inkdoku.service "$root/lib/systemd/system/inkdoku.service"
install -D -m 600 packaging/inkdoku.default "$root/etc/default/inkdoku" # it may hold API keys
install -D -m 644 LICENSE "$docs/copyright"
install -m 644 docs/*.md "$docs"
install -D -t "$root/DEBIAN" packaging/postinst packaging/prerm packaging/postrm
echo /etc/default/inkdoku >"$root/DEBIAN/conffiles"

# dpkg-shlibdeps wants to be in a source package.
printf 'Source: inkdoku\n\nPackage: inkdoku\nArchitecture: any\n' >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 debian/inkdoku/usr/bin/inkdoku)

cat >"$root/DEBIAN/control" <<END
Package: inkdoku
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The Inkdoku authors}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, tesseract-ocr-eng, poppler-utils
Section: graphics
Priority: optional
Description: reads, solves and checks sudokus in photos
 Inkdoku finds a sudoku in a phone photo, reads its printed and handwritten
 digits, and draws the solution or the mistakes on the photo. It is a command,
 an HTTP service and a page for phones.
END
(cd "$root" && find usr lib -type f -exec md5sum {} + >DEBIAN/md5sums)

mkdir -p "$output"
dpkg-deb --root-owner-group --build "$root" "$output"
