#!/bin/sh
# Packs a built binary for the Debian release that it was built on. Run it from the repository's root.
#
#   packaging/build-deb.sh BINARY VERSION OUTPUT_DIR
#
# BINARY is the inkdoku that `make build` leaves, with inkdoku-full beside it.
set -eu
binary=$1 version=$2 output=$3
umask 022
# The default address is in a domain that is reserved for examples, and reaches nobody. Set your own to publish.
maintainer=${MAINTAINER:-The Inkdoku authors <inkdoku@example.org>}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/inkdoku
share=$root/usr/share
docs=$share/doc/inkdoku

install -D -s "$binary" "$root/usr/bin/inkdoku"
install -D -s "$binary-full" "$root/usr/libexec/inkdoku/inkdoku-full"
install -D -m 644 packaging/inkdoku.service "$root/usr/lib/systemd/system/inkdoku.service"
install -D -t "$root/usr/libexec/inkdoku" packaging/service.sh
install -D -m 600 packaging/inkdoku.default "$root/etc/default/inkdoku" # it may hold API keys
install -D -m 644 packaging/completions/inkdoku.bash "$share/bash-completion/completions/inkdoku"
install -D -m 644 -t "$share/zsh/vendor-completions" packaging/completions/_inkdoku
install -D -m 644 -t "$share/fish/vendor_completions.d" packaging/completions/inkdoku.fish
install -D -m 644 -t "$docs" docs/*.md
install -d "$share/man/man1"
"$binary" --man >"$share/man/man1/inkdoku.1"

# These stay out of /usr/share/doc, which slim images do not unpack.
install -D -m 644 -t "$share/inkdoku" packaging/credits.txt
packaging/licences.sh "$binary-full" >"$share/inkdoku/licences.txt"
cat LICENSE - >"$docs/copyright" <<END

The licences of the Go modules in the program are in /usr/share/inkdoku/licences.txt,
and the credits for its models' training data in /usr/share/inkdoku/credits.txt.
END

cat >"$docs/changelog" <<END
inkdoku ($version) unstable; urgency=medium

  * The changes are in the repository's history.

 -- $maintainer  $(date -R)
END
gzip -9n "$docs/changelog" "$share/man/man1/inkdoku.1"

install -D -t "$root/DEBIAN" packaging/postinst packaging/prerm packaging/postrm
echo /etc/default/inkdoku >"$root/DEBIAN/conffiles"

# dpkg-shlibdeps wants to be in a source package.
printf 'Source: inkdoku\n\nPackage: inkdoku\nArchitecture: any\n' >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 debian/inkdoku/usr/bin/inkdoku debian/inkdoku/usr/libexec/inkdoku/inkdoku-full)

cat >"$root/DEBIAN/control" <<END
Package: inkdoku
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, tesseract-ocr-eng, poppler-utils, poppler-data
Section: graphics
Priority: optional
Description: reads, solves and checks sudokus in photos
 Inkdoku finds a sudoku in a phone photo, reads its printed and handwritten
 digits, and draws the solution or the mistakes on the photo. It is a command,
 an HTTP service and a page for phones.
END
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

mkdir -p "$output"
dpkg-deb --root-owner-group --build "$root" "$output"
