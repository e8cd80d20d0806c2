# shellcheck shell=bash
# ./run bench

bench_targets() { targets_matching "${root:?}/build" '^tools/bench/[^/]+_bench$'; }

prepare_bench() {
  local jolt programs
  need_packages "${package_lists:?}"/{command,models}
  jolt=$(need_bench_peers) || exit 2
  mkdir -p .cache/meshes || die "cannot create .cache/meshes"
  quietly tar -xzf /usr/share/doc/libcgal-dev/data.tar.gz -C .cache/meshes --strip-components=2 \
    data/meshes/refined_elephant.off || die "cannot unpack a mesh from libcgal-demo"
  configure build -Dbench=true "-Djolt=$jolt"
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
