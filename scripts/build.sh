# shellcheck shell=bash
# Finding packages and building, for the other scripts to source. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Each row names one package for apt, Homebrew and conda; "-" means that none is needed.
build_packages=(
  "g++ - cxx-compiler"
  "make - make"
  "cmake cmake cmake"
  "libabsl-dev abseil libabseil"
  "libcli11-dev cli11 cli11"
  "nlohmann-json3-dev nlohmann-json nlohmann_json"
  "libxxhash-dev xxhash xxhash"
  "libzstd-dev zstd zstd"
  "nettle-dev nettle nettle"
)

# names COLUMN ROW...
names() {
  local column=$1
  shift
  printf '%s\n' "$@" | cut -d ' ' -f "$column" | grep -vx -- - | paste -sd ' ' -
}

# Installs those of the rows that Debian lacks, if that needs no password. Otherwise says how to.
install_packages() {
  local missing=() as_root=() package
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    for package in $(names 1 "$@"); do
      dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo -n)
    if "${as_root[@]}" true 2>/dev/null; then
      echo "Installing ${missing[*]}"
      # One stale source must not stop packages from the others.
      [ -n "${lists_updated:-}" ] || "${as_root[@]}" apt-get update -qq </dev/null || true
      lists_updated=1
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null && return 0
    fi
  fi
  echo "Some packages are missing. Install them with one of these lines, and try again:"
  echo "  sudo apt-get install $(names 1 "$@")"
  echo "  brew install $(names 2 "$@")"
  echo "  conda install -c conda-forge $(names 3 "$@")"
  return 1
} >&2

# install_node_packages FOLDER
install_node_packages() {
  [ ! -d "$1/node_modules" ] || return 0
  command -v npm >/dev/null || install_packages "nodejs node nodejs" "npm - -" || return
  npm ci --prefix "$1" --silent --ignore-scripts --no-audit --no-fund
} >&2

# configure FOLDER [CMAKE_OPTION...]
# Packages are looked into only when CMake fails, since they may have come from anywhere.
configure() {
  local folder=$1 log
  shift
  local command=(cmake -S "$root" -B "$folder" "$@")
  [ -z "${CONDA_PREFIX:-}" ] || command+=("-DCMAKE_PREFIX_PATH=$CONDA_PREFIX")
  log=$("${command[@]}" 2>&1) && return 0
  # CMake remembers what it did not find.
  rm -f "$folder/CMakeCache.txt"
  if ! install_packages "${build_packages[@]}"; then
    printf '\nCMake said:\n%s\n' "$(grep -m 1 -A 4 -E 'CMake Error|not found$' <<<"$log")"
    return 1
  fi
  "${command[@]}"
} >&2

# build FOLDER [TARGET...]
# Says nothing when there is nothing to do.
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$jobs" --target "${@:-all}" 2>&1 </dev/null |
    { grep --line-buffered -vE 'Built target|no work to do' || true; }
  return "${PIPESTATUS[0]}"
} >&2
