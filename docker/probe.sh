#!/bin/sh
# Asks this container's server for /readyz, or for the path that is given, whether it speaks HTTP or HTTPS.
# The certificate is not checked: it is for the server's public name, and nothing secret is sent.
address=${INKDOKU_ADDR:-127.0.0.1:8080}
case $address in
:* | 0.0.0.0:* | '[::]':*) address=127.0.0.1:${address##*:} ;;
esac
ask() { curl --fail --silent --insecure --noproxy '*' --output /dev/null "$1://$address$2"; }
# In this order, because an HTTPS server refuses plain HTTP at once and logs nothing.
ask http "${1:-/readyz}" || ask https "${1:-/readyz}" || exit 1
