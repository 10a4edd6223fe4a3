# Sourced first by every script: strict mode, the project's root as the working folder, and the build steps.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/system.sh
source scripts/lib/packages.sh

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

step() {
  echo "== $* (at ${SECONDS} s)" >&2
}

# The first of these programs that is on PATH.
first_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  fail "$1 is not installed"
}

# install_node_modules play|all: what building the web app needs, or its checks and tests too.
install_node_modules() {
  local stamp=web/node_modules/.sosu-installed lock flags=()
  lock=$(cksum <web/package-lock.json)
  case $(cat "$stamp" 2>/dev/null) in
    "all $lock" | "$1 $lock") return ;;
  esac
  [[ $1 == all ]] && flags=(--include=dev) || flags=(--omit=dev)
  echo "Installing the web app's npm packages into web/node_modules" >&2
  (cd web && npm ci "${flags[@]}" --no-audit --no-fund --loglevel=error >&2)
  echo "$1 $lock" >"$stamp"
}

# One compiler a core, but no more than memory allows: the largest files need about 1.5 GiB each.
build_jobs() {
  local cores memory
  cores=$(getconf _NPROCESSORS_ONLN)
  memory=$(awk '/^MemAvailable/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || true)
  memory=${memory:-$cores}
  echo $((memory < 1 ? 1 : memory < cores ? memory : cores))
}

use_compiler_cache() {
  if command -v ccache >/dev/null; then
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  fi
}

# build_preset NAME [cmake options]
build_preset() {
  use_compiler_cache
  cmake --preset "$@" --log-level=WARNING >/dev/null
  cmake --build "build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(build_jobs)}" >&2
}
