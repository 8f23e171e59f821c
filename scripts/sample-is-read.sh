#!/bin/sh
# Succeeds if standard input is the JSON answer for samples/puzzle.jpg.
set -eu
solution=365897241784132596129456873571943682846521739293678415617289354432715968958364127

answer=$(cat)
case $answer in
*"\"solution\":\"$solution\""*) echo "$1 read and solved the sample." ;;
*) echo "$1 did not solve the sample: $answer" >&2 && exit 1 ;;
esac
