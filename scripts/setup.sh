# shellcheck shell=bash
# What scripts/run, scripts/test and scripts/package share. Each function installs only what is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools=$PWD/target/tools

fail() {
  echo "$*" >&2
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "Majlis needs $1 to build: $2"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes Debian package names. Other systems are left to say what they lack.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=()
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

prepare_command_line() {
  need cargo "install Rust from https://rustup.rs"
  command -v cc >/dev/null || install_packages build-essential
}

prepare_node() {
  need npm "install Node.js 20 or later from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci >&2
}

prepare_window() {
  prepare_command_line
  prepare_node
  install_packages pkg-config libwebkit2gtk-4.1-dev fonts-noto-core fonts-noto-cjk
  if [ "$(uname)" = Linux ] && ! pkg-config --exists webkit2gtk-4.1; then
    fail "Majlis needs WebKitGTK 4.1 and its headers: install them with your package manager."
  fi
  # Building the UI again would make cargo link the window again.
  if [ ! -e ui/dist/index.html ] || [ -n "$(find ui/* package-lock.json -name 'dist*' -prune -o -name node_modules -prune \
    -o -newer ui/dist/index.html -print -quit)" ]; then
    npm run --silent build >&2
  fi
}

# The tests run Dovecot, Exim and PostgreSQL from temporary folders, so none may become a service of the system.
prepare_servers() {
  local server servers=() policy=/usr/sbin/policy-rc.d
  install_packages openssl python3-dkim
  [ -x /usr/lib/dovecot/imap ] || servers+=(dovecot-imapd)
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || servers+=(postgresql)
  if [ ! -x /usr/sbin/exim4 ]; then
    [ ! -e /usr/sbin/sendmail ] || fail "The tests need Exim, which would replace this system's mail server: run them in a container."
    servers+=(exim4-daemon-light)
  fi
  [ ${#servers[@]} != 0 ] && command -v apt-get >/dev/null || return 0
  (
    if [ ! -e $policy ]; then
      trap 'as_root rm $policy' EXIT
      printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin $policy
    fi
    install_packages "${servers[@]}"
  )
  for server in "${servers[@]%%-*}"; do as_root update-rc.d "$server" disable; done
}

# For models on this computer. Majlis works without it, so a failure here stops nothing.
prepare_llama_server() {
  local conda
  PATH=$PATH:$tools/bin
  command -v llama-server >/dev/null && return
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  if apt-cache show llama.cpp 2>/dev/null | grep -q '^Package: llama.cpp$'; then
    install_packages llama.cpp
  elif command -v brew >/dev/null; then
    brew install llama.cpp >&2
  elif [ -n "$conda" ]; then
    echo "Installing llama.cpp" >&2
    "$conda" create --quiet --yes --prefix "$tools/llama.cpp" --override-channels --channel conda-forge llama.cpp >&2 &&
      mkdir -p "$tools/bin" && ln -sf ../llama.cpp/bin/llama-server "$tools/bin/"
  fi || true
}
