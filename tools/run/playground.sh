# shellcheck shell=bash
# The playground's part of ./run site.

source "${root:?}/tools/run/csharp.sh"
source "$root/tools/run/wasm.sh"

playground=src/playground
playground_core='build-site/core'
simdjson_source=${PLUMBLINE_SIMDJSON_SOURCE:-.cache/simdjson-source}

# The packaged simdjson is built for this machine, so WebAssembly needs its source.
need_simdjson_source() {
  [[ ! -f $simdjson_source/src/simdjson.cpp ]] || return 0
  if [[ -n ${PLUMBLINE_SIMDJSON_SOURCE-} ]] || ! has_apt; then
    die "set PLUMBLINE_SIMDJSON_SOURCE to a folder with the source of simdjson, 3.0 or later"
  fi
  [[ -n $(apt-cache madison libsimdjson-dev) ]] || ready_apt libsimdjson-dev
  say "unpacking the source of simdjson into $simdjson_source"
  quietly tools/run/unpack_source.sh libsimdjson-dev "$simdjson_source" ||
    die "could not get the source of simdjson"
}

# link_headers FOLDER: a cross compiler may see only these of the system's headers.
link_headers() {
  local header included found
  mkdir -p "$1" || die "cannot create $1"
  for header in boost/version.hpp fmt/format.h nlohmann/json.hpp toml++/toml.h; do
    included=$(${CXX:-c++} -M -x c++ -include "$header" /dev/null) || die "cannot find $header"
    found=$(grep -o -m 1 "/[^ ]*/$header" <<<"$included")
    ln -sfn "${found%/*}" "$1/${header%/*}"
  done
}

# build_with_emscripten SOURCE BUILD TARGET [CMAKE-OPTION...]
build_with_emscripten() {
  quietly emcmake cmake -G Ninja -S "$1" -B "$2" "${@:4}" || die "CMake could not set up $2"
  compile "$2" "$3"
}

# Prints the licence notices of the libraries in the core. Boost's licence asks for none in a binary.
core_notices() {
  local emscripten file
  emscripten=$(em-config EMSCRIPTEN_ROOT)
  local -A files=(
    [Emscripten]=$emscripten/LICENSE
    [musl]=$emscripten/system/lib/libc/musl/COPYRIGHT
    [simdjson]=$simdjson_source/LICENSE
    [fmt]=/usr/share/doc/libfmt-dev/copyright
    [nlohmann/json]=/usr/share/doc/nlohmann-json3-dev/copyright
    [toml++]=/usr/share/doc/libtomlplusplus-dev/copyright
  )
  printf '%s\n' "${!files[@]}" | sort | while IFS= read -r name; do
    file=${files[$name]}
    printf '\n---- %s\n\n' "$name"
    cat "$file" 2>/dev/null || say "there is no $file; add the licence of $name before you publish"
  done
}

prepare_playground_core() {
  # The npm package is built in the same folder, so the library is compiled once for both.
  local library=build-bindings/wasm/cmake
  need_packages "${package_lists:?}/playground"
  need_emscripten || die "install Emscripten, 4 or later; or micromamba, to fetch it from conda-forge"
  need_simdjson_source
  link_headers "$playground_core/include"
  build_with_emscripten "$wasm_package" "$library" plumbline
  build_with_emscripten "$playground/core" "$playground_core" core \
    "-DLIBRARY=$PWD/$library/library/libplumbline.a" "-DHEADERS=$PWD/$playground_core/include" \
    "-DSIMDJSON=$(realpath "$simdjson_source")"
  core_notices >"$playground_core/licences.txt"
}

prepare_playground() {
  prepare_playground_core
  need_node_modules "$playground"
  say "building the playground's page"
  rm -rf build-site/playground
  node "$playground/build/build.js" "$playground_core" build-site/playground ||
    die "the playground's page did not build"
}

# The tests compare its verdicts with the command's, and run the C++ and C# tests that it writes.
prepare_playground_tests() {
  need_packages "$package_lists"/{command,tests}
  need_dotnet || die "install the .NET SDK, 8 or later; or micromamba, to fetch it from conda-forge"
  configure build
  compile build plumbline
  prepare_csharp
}

check_playground() {
  prepare prepare_playground_tests
  need_dotnet
  PLUMBLINE_BUILD=$root/build node --test --test-reporter=spec --test-concurrency="$(cores)" \
    tests/playground/*.test.js tests/playground/snippets/compiled.js </dev/null
}
