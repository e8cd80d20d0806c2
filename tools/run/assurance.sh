# shellcheck shell=bash
# ./run assurance

source "${root:?}/tools/run/bindings.sh"

prepare_assurance() {
  need_packages "${package_lists:?}"/{command,tests,assurance,models}
  need_clang
  need_engine embree
  configure build -Dtests=true
  if (($# == 0)) || [[ " $* " == *' bits '* ]]; then prepare_bindings; fi
}

run_assurance() {
  local status=0
  # The pages alone need no build.
  [[ $* == page ]] || prepare prepare_assurance "$@"
  JOBS=${JOBS:-$(cores)} python3 -B "${root:?}/tools/reports/assurance.py" "$@" </dev/null ||
    status=$?
  # A part that falls short is still reported, so the README follows it.
  ((status > 1)) || python3 -B "$root/tools/reports/readme.py" || return
  return "$status"
}
