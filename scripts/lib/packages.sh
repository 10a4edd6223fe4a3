# Sourced by the scripts: the Debian packages that each job needs, and how to install those that are missing.
# "a|b" is satisfied by either, and installs the first that this release offers.
# "a>b" accepts b only where a is not offered.
# shellcheck disable=SC2034 # The scripts read the lists.

play_packages=(
  g++ cmake ninja-build 'pkgconf|pkg-config' nodejs npm
  'libboost1.81-dev|libboost-dev' libgmp-dev libflint-dev libprimesieve-dev libtbb-dev
  libsqlite3-dev libsqlitecpp-dev libsodium-dev libspdlog-dev liblemon-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev libedit-dev
)
test_packages=(
  libgtest-dev libgmock-dev python3 ccache
  'chromium|chromium-browser' 'webkit2gtk-driver|webkitgtk-webdriver' xvfb xauth fonts-ipafont-gothic
)
# Debian 12's default Clang, 14, cannot read GCC 12's <ranges>, and formats differently.
check_packages=(
  git 'clang-format-16>clang-format' 'clang-tidy-16>clang-tidy' 'clang-16>clang' 'libclang-rt-16-dev>libclang-rt-dev'
  flake8 mypy shellcheck
)
site_packages=(cmake ninja-build nodejs npm emscripten librsvg2-bin 'libboost1.81-dev|libboost-dev' nlohmann-json3-dev)
train_packages=(python3-torch python3-numpy libopenblas0-serial)
package_packages=(dpkg-dev file)

has_package() {
  dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

first_on_offer() {
  local name
  for name in ${1//[|>]/ }; do
    if LC_ALL=C apt-cache policy "$name" | grep 'Candidate: [0-9]' >/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "${1%%[|>]*}"
}

is_installed() {
  # Node from nvm or its makers serves as well as Debian's, and would conflict with it.
  case $1 in
    nodejs) command -v node >/dev/null && return ;;
    npm) command -v npm >/dev/null && return ;;
  esac
  local preferred=${1%%>*} name
  for name in ${preferred//|/ }; do
    has_package "$name" && return
  done
  # Before the first `apt-get update` nothing is on offer, which says nothing about this release.
  [[ $1 == *'>'* ]] && apt-cache madison apt | grep Packages >/dev/null && has_package "$(first_on_offer "$1")"
}

install_packages() {
  require_supported_system
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
    echo "If the next step fails, install your system's equivalents of: ${*%%[|>]*}" >&2
    return
  fi

  local wanted missing=() chosen=() as_root=()
  for wanted in "$@"; do
    is_installed "$wanted" || missing+=("$wanted")
  done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages with apt-get: ${missing[*]%%[|>]*}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "that needs root, and sudo is missing. Install them as root, then try again."
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; trying all the same." >&2
  for wanted in "${missing[@]}"; do
    chosen+=("$(first_on_offer "$wanted")")
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2
}
