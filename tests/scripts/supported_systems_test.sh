#!/usr/bin/env bash
# Runs the README's two commands on pretended systems that have no package yet, with an apt-get that only takes notes.
set -euo pipefail
scripts=$(dirname "$0")/../../scripts
fakes=$(mktemp -d)
trap 'rm -rf "$fakes"' EXIT

fake() {
  printf '#!/bin/sh\n%s\n' "$2" >"$fakes/$1"
  chmod +x "$fakes/$1"
}

# on_system ID VERSION_ID [another line of os-release]
on_system() {
  printf '%s\n' "PRETTY_NAME=\"$1 $2\"" "ID=$1" ${2:+"VERSION_ID=\"$2\""} "${3:-}" >"$fakes/os-release"
  fake uname 'echo Linux'
  fake getconf 'echo 64'
  fake node 'echo v18.19.0'
}

# expect installs|refuses TEXT
expect() {
  local script said did
  for script in play test; do
    rm -f "$fakes/apt-was-run"
    said=$(PATH=$fakes:$PATH SOSU_OS_RELEASE=$fakes/os-release "$scripts/$script" 2>&1) && said="(it succeeded)"
    [[ -e $fakes/apt-was-run ]] && did=installs || did=refuses
    if [[ $did != "$1" || $said != *"$2"* ]]; then
      echo "line ${BASH_LINENO[0]}: expected that scripts/$script $1 with \"$2\", but it $did with: $said" >&2
      exit 1
    fi
  done
}

fake apt-get "touch '$fakes/apt-was-run'; exit 1"
fake apt-cache 'exit 0'
fake dpkg-query 'exit 1'
fake sudo 'exec "$@"'

on_system debian 12 && expect installs libflint-dev
on_system debian '' && expect installs libflint-dev
on_system ubuntu 24.04 && expect installs libflint-dev
on_system linuxmint 22 UBUNTU_CODENAME=noble && expect installs libflint-dev

on_system debian 11 && expect refuses 'debian 11 is too old'
on_system ubuntu 22.04 && expect refuses 'Ubuntu 24.04 or later'
on_system linuxmint 21.3 UBUNTU_CODENAME=jammy && expect refuses 'linuxmint 21.3 is too old'
on_system debian 13 && fake node 'echo v16.20.2' && expect refuses 'is Node 16'
on_system debian 13 && fake getconf 'echo 32' && expect refuses '32-bit'
on_system none '' && rm "$fakes/os-release" && fake uname 'echo Darwin' && expect refuses 'Darwin is not supported'
