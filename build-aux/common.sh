# shellcheck shell=bash
# Sourced by the other scripts: installing packages, and building.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# The python3 on PATH may be a private one, without Debian's modules.
python=/usr/bin/python3
[[ -x $python ]] || python=python3

# Window tests spend much of their time waiting, so one more than the cores keeps those busy.
export MESON_TESTTHREADS=${MESON_TESTTHREADS:-$(($(nproc) + 1))}

say() {
  printf '%s\n' "$@" >&2
}

have() {
  command -v "$1" >/dev/null
}

# list_packages GROUP...: prints those groups of build-aux/packages, one name a line.
list_packages() {
  local line group=
  while read -r line; do
    case $line in
      '' | '#'*) ;;
      '['*']') group=${line:1:-1} ;;
      *) if [[ " $* " == *" $group "* ]]; then echo "$line"; fi ;;
    esac
  done <"$root/build-aux/packages"
}

is_installed() {
  # One line for each architecture that dpkg knows the package in.
  local states
  states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) || return
  [[ $'\n'$states$'\n' == *$'\ninstalled\n'* ]]
}

# install_packages GROUP...: installs what is missing. Where there is no apt it lists what is
# needed and succeeds, since the same libraries may be there under other names.
install_packages() {
  local package wanted missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)

  mapfile -t wanted < <(list_packages "$@")
  if ! have apt-get || ! have dpkg-query; then
    say "This system has no apt, so nothing is installed for you. If the next step fails," \
      "install your system's equivalents of these Debian packages:" "  ${wanted[*]}"
    return 0
  fi

  for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if [[ $(id -u) != 0 ]]; then
    if ! have sudo; then
      say "Packages are missing, and there is no sudo. Run this as root, then try again:" \
        "  apt-get update && apt-get install ${missing[*]}"
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi

  say "Installing missing packages: ${missing[*]}"
  # One unreachable source fails the update, yet the others may have all that is needed.
  "${apt[@]}" update -q || say "The package lists were not all updated. Trying with those at hand."
  if ! "${apt[@]}" install -q -y --no-install-recommends \
    -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=120 "${missing[@]}"; then
    say "Could not install: ${missing[*]}"
    return 1
  fi
}

# install_locked_npm LOCKED FOLDER: installs into FOLDER what LOCKED/package-lock.json names,
# unless it is there already.
install_locked_npm() {
  # Written last, so that an interrupted install is done again.
  local locked=$1 folder=$2 stamp=$2/installed-lock.json

  if cmp -s "$locked/package-lock.json" "$stamp"; then
    return 0
  fi
  mkdir -p "$folder" &&
    rm -f "$stamp" &&
    cp "$locked/package.json" "$locked/package-lock.json" "$folder" &&
    (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --prefer-offline) &&
    cp "$locked/package-lock.json" "$stamp"
}

# Fails for a folder whose set-up was interrupted, or that was moved or copied with the checkout.
is_usable_build_folder() {
  "$python" - "$root" "$1" <<'PYTHON' && meson configure "$1" && ninja -C "$1" -t targets
import json, os, sys
source, build = sys.argv[1:]
with open(os.path.join(build, "meson-info", "meson-info.json")) as info:
    made = json.load(info)["directories"]
sys.exit(not (os.path.samefile(made["source"], source) and os.path.samefile(made["build"], build)))
PYTHON
} &>/dev/null

# build FOLDER [OPTION...]: the options go to `meson setup`, when the folder has to be set up.
build() {
  local folder=$1
  shift

  if ! is_usable_build_folder "$folder"; then
    if [[ -e $folder ]]; then
      say "$folder is half made, or was made elsewhere. Starting it afresh."
      rm -rf "$folder" || return
    fi
    meson setup "$@" "$folder" "$root" || return
  fi
  ninja -C "$folder"
}

# build_installed FOLDER: builds what `meson install` needs, which leaves out the tests.
build_installed() {
  local targets

  ninja -C "$1" build.ninja || return
  mapfile -t targets < <("$python" - "$1" <<'PYTHON'
import json, os, sys
with open(os.path.join(sys.argv[1], "meson-info", "intro-targets.json")) as targets:
    for target in json.load(targets):
        for file in target["filename"] if target["installed"] else []:
            print(os.path.relpath(os.path.realpath(file), os.path.realpath(sys.argv[1])))
PYTHON
  )
  ninja -C "$1" "${targets[@]}"
}
