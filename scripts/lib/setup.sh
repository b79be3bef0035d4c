# shellcheck shell=bash
# Set-up that the scripts share. It must run on macOS's bash 3.2. It writes only to stderr and
# reads no stdin, which both belong to the narrator, and does nothing once its work is done.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
VENV=$ROOT/.venv
# shellcheck disable=SC2034
SOUND_PACKAGES=(espeak-ng libportaudio2 libasound2-plugins libatomic1)

note() { printf '%s\n' "$*" >&2; }
die() { note "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; elif has sudo; then sudo "$@"; else return 1; fi
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }

# Raspberry Pi's desktop has only the first of these.
has_pipewire() { is_installed pipewire-pulse || is_installed pipewire-alsa; }

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
    -y --no-install-recommends --no-remove "$@" </dev/null >&2
}

# Installs those of these Debian packages that are missing.
apt_install() {
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  note "Installing system packages: ${missing[*]}"
  as_root apt-get -qq update </dev/null >&2 || true # one dead source need not stop us
  apt_get install "${missing[@]}" && return 0
  note "That failed. As root, run: apt-get install ${missing[*]}"
  return 1
}

# The onnxruntime that every Mac can run has no wheel for Python 3.14.
USABLE_PYTHON='import ensurepip, sys
too_new = sys.platform == "darwin" and sys.version_info >= (3, 14)
sys.exit(too_new or sys.version_info < (3, 11))'

# Prefers the versions that the project is tested on.
find_python() {
  local python
  for python in ${PYTHON:-python3.13 python3.12 python3.11 python3}; do
    if "$python" -c "$USABLE_PYTHON" 2>/dev/null; then
      command -v "$python"
      return
    fi
  done
  return 1
}

install_python() {
  if has apt-get; then
    apt_install ca-certificates python3 python3-venv || return 1
    find_python >/dev/null || apt_install python3.11 python3.11-venv # Ubuntu 22.04 comes with 3.10
  elif has brew; then
    brew install python@3.13 </dev/null >&2
  fi
}

# A virtual environment breaks when its folder moves or its Python is upgraded.
venv_identity() { "$VENV/bin/python" -Sc 'import sys; print(sys.version_info[:2])' && echo "$VENV"; }

ensure_venv() {
  local identity python
  identity=$(venv_identity 2>/dev/null) && [ "$identity" = "$(cat "$VENV/.made" 2>/dev/null)" ] &&
    return
  find_python >/dev/null || install_python || true
  python=$(find_python) ||
    die "This needs Python 3.11 or later (on a Mac, up to 3.13), with venv: see python.org/downloads."
  note "Making a Python environment in $VENV"
  "$python" -m venv --clear "$VENV" </dev/null >&2 || die "Could not make $VENV."
  venv_identity >"$VENV/.made"
}

run_pip() {
  local as="env"
  # A 32-bit Pi OS has a 64-bit kernel, by which pip would ask for packages that it cannot run.
  [ "$(getconf LONG_BIT)" != 32 ] || as=linux32
  "$as" "$VENV/bin/python" -m pip --disable-pip-version-check --no-input "$@" </dev/null >&2
}
pip_install() { run_pip install -qq --prefer-binary --constraint "$ROOT/constraints.txt" "$@"; }

# A step is done until the dependencies change.
dependencies() { cat "$ROOT/pyproject.toml" "$ROOT/constraints.txt" | cksum; }
is_done() { [ "$(cat "$VENV/.done-$1" 2>/dev/null)" = "$(dependencies)" ]; }
mark_done() { dependencies >"$VENV/.done-$1"; }

# ensure_project STEP [EXTRAS]: the checkout, installed in place.
ensure_project() {
  is_done "$1" && return
  note "Installing Python packages ($1). This happens once."
  pip_install --editable "$ROOT${2:+[$2]}" && mark_done "$1"
}

# Runs a command while no other script is setting this checkout up, where flock exists.
exclusively() {
  if has flock; then { flock 9 && "$@"; } 9<"$ROOT/scripts/lib/setup.sh"; else "$@"; fi
}
