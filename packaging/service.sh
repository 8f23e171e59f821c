#!/bin/sh
# The steps of inkdoku.service. Its temporary user cannot read a private key or a file of API keys, so root hands
# it copies, in memory, at each start and reload. systemd's own credentials would not be renewed by a reload.
#
#   service.sh copy          as root
#   service.sh run COMMAND   as the service
set -eu
step=$1
shift
for variable in INKDOKU_TLS_CERT INKDOKU_TLS_KEY INKDOKU_API_KEYS_FILE; do
  original=$(printenv $variable || true)
  [ -n "$original" ] || continue
  copy=$RUNTIME_DIRECTORY/$variable
  if [ "$step" = copy ]; then
    # Written as the folder's owner, who could otherwise have root write through a link.
    setpriv --reuid "$(stat -c %u "$RUNTIME_DIRECTORY")" --regid "$(stat -c %g "$RUNTIME_DIRECTORY")" --clear-groups \
      dd of="$copy" status=none <"$original"
  else
    export "$variable=$copy"
  fi
done
[ "$step" = copy ] || exec "$@"
