# shellcheck shell=bash
# What every job of ./run starts from. The script that sources this sets `root` to the checkout.

: "${root:?}"

say() { printf 'run: %s\n' "$*" >&2; }

die() {
  say "$*"
  exit 2
}

have() { command -v "$1" >/dev/null; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# Waits for the lock on descriptor 9, which ends with the processes that hold it, even killed ones.
take_lock() {
  if have flock; then
    flock 9
  else
    python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
  fi
}

# prepare STEP ARGUMENT...: runs an installing or building step at the top of the checkout, one
# ./run at a time. The step cannot touch the caller's stdin, stdout or working directory.
prepare() {
  if ! { mkdir -p "$root/.cache" && : >>"$root/.cache/run.lock"; }; then
    die "cannot write to $root"
  fi
  (
    take_lock || die "cannot lock $root/.cache/run.lock"
    cd "$root" || exit 2
    "$@"
  ) </dev/null >&2 9>>"$root/.cache/run.lock"
}

source "$root/tools/run/install.sh"
source "$root/tools/run/build.sh"
