# shellcheck shell=bash
# ./run bench

# shellcheck source=tools/run/csharp.sh
source "${root:?}/tools/run/csharp.sh"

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

# The C++ side is linked from the same archive as the package's native library.
prepare_csharp_bench() {
  local program=$csharp_build/bin/Bench/release
  if ! need_dotnet; then
    say "going on without the C# benchmark, which needs a .NET SDK"
    rm -f "$csharp_build/bench"
    return
  fi
  need_cmake
  quietly build_csharp tools/bench/csharp || die "cannot build the C# benchmark"
  quietly "${CXX:-c++}" -std=c++20 -O3 -ffp-contract=off -fPIC -shared -fvisibility=hidden -I. -Isrc \
    tools/bench/csharp/scene.cpp "$csharp_build/native/plumbline/libplumbline.a" \
    -Wl,-Bsymbolic -o "$program/libscene.so" || die "cannot build the C# benchmark's C++ side"
  write_launcher bench Bench
}

# write_performance [FOLDER]: the report, and the README's figures from it.
write_performance() {
  python3 -B "$root/tools/reports/performance.py" "$@" && python3 -B "$root/tools/reports/readme.py"
}

# Each program leaves build/bench/NAME.json, and the report is written from those.
run_bench() {
  local programs program results=$root/build/bench
  if [[ $* == page ]]; then
    write_performance
    return
  fi
  (($# == 0)) || die "usage: ./run bench [page]"
  prepare prepare_bench
  prepare prepare_csharp_bench
  mapfile -t programs < <(bench_targets)
  cd "$root" || exit 2
  rm -rf "$results"
  mkdir -p "$results" || die "cannot create $results"
  for program in "${programs[@]}"; do
    say "running ${program##*/}"
    quietly "build/$program" --benchmark_out="$results/${program##*/}.json" \
      --benchmark_out_format=json </dev/null || die "${program##*/} failed"
  done
  if [[ -x $csharp_build/bench ]]; then
    say "running csharp_bench"
    "$csharp_build/bench" >"$results/csharp_bench.json" || die "csharp_bench failed"
  fi
  write_performance "$results"
}
