# Sourced by the scripts: refuses a system on which the build is sure to fail, before anything is installed on it.

refuse_system() {
  fail "$1 Nothing was installed.
Sosu needs 64-bit Linux: Debian 12 or later, or Ubuntu 24.04 or later. On macOS or Windows, run one of those in a
virtual machine, a container or WSL. See docs/install.md."
}

os_release() {
  sed -n "s/^$1=//p" "${SOSU_OS_RELEASE:-/etc/os-release}" 2>/dev/null | tr -d "\"'" || true
}

# Debian's testing and unstable have no number. A derivative, such as Linux Mint, names the release that it is made from.
is_old_release() {
  local version
  version=$(os_release VERSION_ID)
  case $(os_release ID) in
    debian | raspbian) [[ -n $version ]] && ((${version%%.*} < 12)) ;;
    ubuntu) ((${version%%.*} < 24)) ;;
    *) [[ $(os_release '[A-Z]*_CODENAME') =~ buster|bullseye|bionic|focal|jammy ]] ;;
  esac
}

require_supported_system() {
  [[ $(uname -s) == Linux ]] || refuse_system "$(uname -s) is not supported."
  [[ $(getconf LONG_BIT) == 64 ]] || refuse_system "A 32-bit system is not supported."
  ! is_old_release || refuse_system "$(os_release PRETTY_NAME) is too old: its CMake, Node and primesieve will not do."
  # One that is already on PATH is used in place of the system's package.
  if [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] < 18)); then
    fail "$(command -v node) is Node ${BASH_REMATCH[1]}, and Sosu needs 18 or later. Nothing was installed."
  fi
}
