# shellcheck shell=bash
# ./run fuzz

# Asks Ninja rather than the folder, which may still hold a harness that has since been removed.
fuzzer_targets() { targets_matching "${root:?}/build-fuzz" '^fuzz/[^/]+_fuzzer$'; }

prepare_fuzzers() {
  local fuzzers
  need_packages "${package_lists:?}/command"
  need_clang
  configure_with_clang build-fuzz -Dfuzz=true -Doptimization=1
  mapfile -t fuzzers < <(fuzzer_targets)
  ((${#fuzzers[@]} > 0)) || die "the build defines no fuzz/*_fuzzer"
  compile build-fuzz "${fuzzers[@]}"
}

# run_fuzzer NAME SECONDS: libFuzzer adds to its corpus, so it gets a copy of the committed one.
run_fuzzer() (
  local seeds=$root/fuzz/corpus/$1 findings=$root/build-fuzz/findings
  scratch=$(mktemp -d) || die "cannot create a scratch folder"
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$findings"
  [[ ! -d $seeds ]] || cp -R "$seeds/." "$scratch" || die "cannot copy $seeds"
  say "fuzzing $1 for $2 s"
  # -timeout makes a finding of a hang; libFuzzer's own limit is twenty minutes.
  "$root/build-fuzz/fuzz/$1_fuzzer" -max_total_time="$2" -timeout=60 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix="$findings/$1-" "$scratch" </dev/null
)

run_fuzzers() {
  local seconds=${1-60} fuzzers fuzzer share failed=()
  [[ $# -le 1 && $seconds =~ ^[1-9][0-9]{0,8}$ ]] ||
    die "usage: ./run fuzz [SECONDS], a whole number above zero"
  prepare prepare_fuzzers
  mapfile -t fuzzers < <(fuzzer_targets)
  # Rounded up, since libFuzzer reads a time of zero as no limit.
  share=$(((seconds + ${#fuzzers[@]} - 1) / ${#fuzzers[@]}))
  for fuzzer in "${fuzzers[@]#fuzz/}"; do
    run_fuzzer "${fuzzer%_fuzzer}" "$share" || failed+=("$fuzzer")
  done
  ((${#failed[@]} > 0)) || return 0
  say "failed: ${failed[*]}; the inputs are in $root/build-fuzz/findings"
  return 1
}
