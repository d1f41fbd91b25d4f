#!/bin/sh
# Installs the system packages behind each named need, where they are missing.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
has_libc() { [ -e "/usr/$1/lib/libc.so.6" ] || [ -e "/usr/lib/$1/libc.so.6" ]; }
loads() {
  node --input-type=module -e "await (await import('./dist/emulator/engine.js')).loadEngine('$1')" 2>/dev/null
}

sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
updated=""
update() {
  [ -n "$updated" ] || $sudo apt-get update -qq || return
  updated=yes
}
install() {
  echo "Installing with ${sudo:+sudo }apt-get: $*"
  update && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}
# apt's lists are fetched only if it has none, or a host that lacks the package would ask for sudo at every start.
install_unicorn() {
  has apt-get && { [ -n "$(apt-get indextargets)" ] || update; } &&
    apt-get install --simulate libunicorn2 >/dev/null 2>&1 && install libunicorn2
}
lacks_unicorn() {
  echo "The native engine, libunicorn2, could not be installed with apt. Ubuntu 22.04 may lack it." >&2
  echo "To get it: conda install -c conda-forge unicorn, and put its lib folder in LD_LIBRARY_PATH. On macOS: brew install unicorn." >&2
}
need_compilers() {
  echo '#include <stdio.h>' | arm-linux-gnueabihf-gcc -E - >/dev/null 2>&1 ||
    packages="$packages gcc-arm-linux-gnueabihf libc6-dev-armhf-cross"
  echo '#include <stdio.h>' | aarch64-linux-gnu-gcc -E - >/dev/null 2>&1 ||
    packages="$packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
}

packages=""
for need in "$@"; do
  case $need in
    engine)
      loads native || install_unicorn || {
        lacks_unicorn
        loads wasm || exit 1
        echo "Until then the wasm engine is used, which is slower and cannot run every program." >&2
      } ;;
    unicorn) loads native || install_unicorn || { lacks_unicorn; exit 1; } ;;
    assembler) has "${CROSS:-arm-linux-gnueabihf-}as" || packages="$packages binutils-arm-linux-gnueabihf" ;;
    # The games need none of these, so a system without apt goes on without them.
    lab)
      has apt-get || continue
      has bwrap || packages="$packages bubblewrap"
      has m4 || packages="$packages m4"
      need_compilers ;;
    # Only dynamically linked cartridges need these, so a system without apt goes on without them.
    libc)
      has apt-get || continue
      has_libc arm-linux-gnueabihf || packages="$packages libc6-armhf-cross"
      has_libc aarch64-linux-gnu || packages="$packages libc6-arm64-cross" ;;
    containers)
      for program in mmdebstrap buildah; do has $program || packages="$packages $program"; done
      has systemd-nspawn || packages="$packages systemd-container"
      has qemu-aarch64-static || packages="$packages qemu-user-static" ;;
    qemu) { has qemu-arm && has qemu-aarch64; } || packages="$packages qemu-user" ;;
    redis) has redis-server || packages="$packages redis-server" ;;
    openssl) has openssl || packages="$packages openssl" ;;
    sqlite) has sqlite3 || packages="$packages sqlite3" ;;
    chromium) has "${CHROMIUM:-chromium}" || has chromium-headless-shell || packages="$packages chromium-headless-shell" ;;
    *) echo "Unknown need: $need" >&2; exit 2 ;;
  esac
done
[ -n "$packages" ] || exit 0

if ! has apt-get; then
  echo "There is no apt here. Install your system's equivalent of these Debian packages, then try again:$packages" >&2
  exit 1
fi
install $packages
