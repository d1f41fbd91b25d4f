#!/bin/sh
# Runs a command in build/debian-arm64, under qemu-aarch64. Linux 6.7 or later lets a user namespace
# have a binfmt_misc of its own, so nothing changes for the rest of the machine.
set -eu

ELF='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
MASK='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
RULE=":aarch64:M::$ELF:$MASK:$(command -v qemu-aarch64-static):F"

exec unshare --user --map-root-user --mount sh -euc '
  tree=build/debian-arm64
  mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
  printf %s "$0" > /proc/sys/fs/binfmt_misc/register
  for folder in proc dev; do mount --rbind /$folder $tree/$folder; done
  PATH=/usr/local/bin:/usr/bin:/usr/sbin exec chroot $tree "$@"' "$RULE" "$@"
