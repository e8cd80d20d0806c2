#!/usr/bin/env bash
# Builds the harnesses as OSS-Fuzz and ClusterFuzzLite expect: with $CXX, $CXXFLAGS and
# $LIB_FUZZING_ENGINE, into $OUT, each beside its seed corpus. $WORK holds the build folder.
set -euo pipefail

: "${CXX:?}" "${LIB_FUZZING_ENGINE:?}" "${OUT:?}"
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# A service copies this script to $SRC/, and runs it in the Dockerfile's WORKDIR.
for folder in "$root" "$PWD" "${SRC-}/plumbline" ""; do
  root=$folder
  [[ ! -f $root/tools/run/prepare.sh ]] || break
done
: "${root:?is not found: run this in the checkout, or put that at \$SRC/plumbline}"
source "$root/tools/run/prepare.sh"
source "$root/tools/run/fuzz.sh"

mkdir -p "$OUT/lib"
out=$(readlink -f "$OUT")
folder=$(readlink -m "${WORK:-$root}/build-fuzz-service")
cd "$root"

# The packaged fmt, pugixml, simdjson and toml++ are built for libstdc++.
export CXXFLAGS=${CXXFLAGS:-}
CXXFLAGS=${CXXFLAGS//-stdlib=libc++/}
# The image that runs a harness has none of those, so they go with it. Unlike a RUNPATH, an RPATH
# also serves what they load in their turn.
export LDFLAGS="${LDFLAGS-} -Wl,--disable-new-dtags,-rpath,\$ORIGIN/lib"

need_packages "$package_lists"/{command,fuzz}
# Meson reads the flags only as it sets a folder up.
rm -f "$folder/build.ninja"
configure "$folder" -Dfuzz=true -Doptimization=1 "-Dfuzz_engine=$LIB_FUZZING_ENGINE"
mapfile -t targets < <(harness_targets "$folder")
compile "$folder" "${targets[@]}"

for target in "${targets[@]}"; do
  cp "$folder/$target" "$out"
  ldd "$folder/$target" |
    awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|resolv)\.so/ { print $3 }' |
    xargs -r cp -t "$out/lib"
done
python3 -B tools/fuzz/corpus.py "$out"
