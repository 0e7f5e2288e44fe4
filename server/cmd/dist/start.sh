#!/bin/sh
# Starts the bundle's program for this system and processor: a manifest can choose by system alone.
set -eu

case $(uname -s) in
  Darwin) system=darwin ;;
  *) system=linux ;;
esac
case $(uname -m) in
  x86_64) processor=amd64 ;;
  arm64 | aarch64) processor=arm64 ;;
  *) echo "PalmaPlan has no build for the processor $(uname -m)." >&2; exit 1 ;;
esac

program="$(dirname "$0")/palmaplan-$system-$processor"
# Claude Desktop can unpack a bundle without its files' modes.
[ -x "$program" ] || chmod u+x "$program"
exec "$program" "$@"
