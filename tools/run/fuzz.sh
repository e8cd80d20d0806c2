# shellcheck shell=bash
# ./run fuzz (docs/fuzzing.md). This installs and builds, and tools/fuzz/campaign.py does the rest.

# harness_targets FOLDER: asks Ninja, since the folder may still hold a harness that has gone.
harness_targets() { targets_matching "$1" '^fuzz/[^/]+_fuzzer$'; }

harness_names() { harness_targets "${root:?}/build-fuzz" | sed 's|^fuzz/||; s|_fuzzer$||'; }

is_bound_engine() { [[ $1 != */* && -f $root/src/adapters/$1/binding.cpp ]]; }

# prepare_fuzzers NAME...: builds those harnesses and engines' fuzzers, or else every harness.
prepare_fuzzers() {
  local name harnesses targets=()
  need_packages "${package_lists:?}"/{command,fuzz}
  need_clang
  configure_with_clang build-fuzz -Dfuzz=true -Doptimization=1
  mapfile -t harnesses < <(harness_names)
  (($# > 0)) || set -- "${harnesses[@]}"
  for name; do
    if is_bound_engine "$name"; then
      need_engine "$name"
      compile_adapter build-fuzz "$name" fuzzer
    elif printf '%s\n' "${harnesses[@]}" | grep -qxF -- "$name"; then
      targets+=("fuzz/${name}_fuzzer")
    else
      die "$name is neither a bundled C or C++ engine nor one of the harnesses: ${harnesses[*]}"
    fi
  done
  ((${#targets[@]} == 0)) || compile build-fuzz "${targets[@]}"
}

prepare_fallbacks() {
  need_packages "$package_lists"/{command,tests}
  configure build -Dtests=true
  compile build tests/fuzz/replay_counted
}

prepare_service() {
  need_packages "$package_lists"/{command,fuzz}
  need_clang
}

run_fuzzers() {
  local seconds='' names=()
  if [[ $* == --fallbacks || $* == "--fallbacks --json" ]]; then
    prepare prepare_fallbacks
    exec python3 -B "$root/tools/fuzz/fallbacks.py" "${@:2}"
  fi
  if [[ ${1-} =~ ^-?[0-9] ]]; then
    [[ $1 =~ ^[1-9][0-9]{0,8}$ ]] || die "SECONDS must be a whole number above zero, not $1"
    seconds=$1
    shift
  fi
  if [[ $* == --service ]]; then
    prepare prepare_service
    exec python3 -B "$root/tools/fuzz/service.py" "$seconds"
  fi
  while [[ $# -gt 0 && $1 != -* ]]; do
    names+=("$1")
    shift
  done
  # With nothing to run it only reads the flags, so that a wrong one does not wait for the build.
  prepare need_packages "$package_lists/fuzz"
  python3 -B "$root/tools/fuzz/campaign.py" "$@" || exit
  [[ " $* " != *' --help '* && " $* " != *' -h '* ]] || return 0
  prepare prepare_fuzzers "${names[@]}"
  ((${#names[@]} > 0)) || mapfile -t names < <(harness_names)
  python3 -B "$root/tools/fuzz/campaign.py" "$@" --seconds "${seconds:-60}" --names "${names[@]}"
}
