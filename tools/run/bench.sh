# shellcheck shell=bash
# ./run bench

bench_targets() { targets_matching "${root:?}/build" '^tools/bench/[^/]+_bench$'; }

prepare_bench() {
  local programs
  need_packages "${package_lists:?}"/{command,bench}
  configure build -Dbench=true
  mapfile -t programs < <(bench_targets)
  ((${#programs[@]} > 0)) || die "the build defines no tools/bench/*_bench"
  compile build "${programs[@]}"
}

# Each program leaves build/bench/NAME.json, and the report is written from those.
run_bench() {
  local programs program results=$root/build/bench
  (($# == 0)) || die "usage: ./run bench"
  prepare prepare_bench
  mapfile -t programs < <(bench_targets)
  cd "$root" || exit 2
  rm -rf "$results"
  mkdir -p "$results" || die "cannot create $results"
  for program in "${programs[@]}"; do
    say "running ${program##*/}"
    quietly "build/$program" --benchmark_out="$results/${program##*/}.json" \
      --benchmark_out_format=json </dev/null || die "${program##*/} failed"
  done
  python3 -B tools/reports/performance.py "$results"
}
