# shellcheck shell=bash
# Sets up Meson build folders and builds in them.

# is_usable FOLDER: was it set up to the end, in this checkout, and for $CXX if that is set?
is_usable() {
  local checkout=$PWD compiler=${CXX-}
  [[ -s $1/build.ninja && -s $1/meson-private/coredata.dat ]] || return 1
  # A folder that the user set up has no record, and is taken as it is.
  if [[ -f $1/.set-up-for ]]; then
    { IFS= read -r checkout && IFS= read -r compiler; } <"$1/.set-up-for" || return 1
  fi
  # With CXX unset, Meson took c++.
  compiler=${compiler:-c++}
  [[ $checkout == "$PWD" && $compiler == "${CXX:-$compiler}" ]] || return 1
  ninja -C "$1" build.ninja >/dev/null 2>&1
}

# has_options FOLDER -DNAME=VALUE...
has_options() {
  local folder=$1 options option name
  shift
  (($# > 0)) || return 0
  options=$(tr -d ' \n"' <"$folder/meson-info/intro-buildoptions.json") || return 1
  for option; do
    name=${option%%=*}
    [[ $options == *"name:${name#-D},value:${option#*=},"* ]] || return 1
  done
}

# configure FOLDER -DNAME=VALUE...: makes it a build folder with those options. Options that are not
# named stay as they are, so jobs that share a folder do not undo each other.
configure() {
  local folder=$1
  shift
  if is_usable "$folder"; then
    has_options "$folder" "$@" && return
    say "reconfiguring $folder"
    quietly meson setup --reconfigure "$@" "$folder" && return
  fi
  say "setting up $folder"
  # Object files stay: Ninja can tell which of them are still good.
  rm -rf "$folder"/{build.ninja,meson-info,meson-private}
  mkdir -p "$folder" || die "cannot create $folder"
  printf '%s\n' "$PWD" "${CXX-}" >"$folder/.set-up-for"
  quietly meson setup "$@" "$folder" || die "Meson could not set up $folder"
}

# configure_with_clang FOLDER -DNAME=VALUE...
configure_with_clang() {
  local compiler=clang++
  # Meson adds ccache by itself only when CXX is unset.
  if have ccache; then compiler='ccache clang++'; fi
  CXX=$compiler configure "$@"
}

# compile FOLDER TARGET...: silent when there is nothing to do.
compile() {
  local folder=$1
  shift
  [[ $(ninja -C "$folder" -n "$@" 2>&1) != *'no work to do'* ]] || return 0
  ninja -C "$folder" -j "$(cores)" "$@" || die "the build failed in $folder"
}

# targets_matching FOLDER PATTERN: prints the Ninja targets that match, one a line.
targets_matching() {
  ninja -C "$1" -t targets all | sed 's/: [^:]*$//' | grep -E "$2" || true
}

# compile_adapter FOLDER ENGINE [fuzzer]: builds the adapter of a C or C++ engine, or its fuzzer.
# Other engines need no building.
compile_adapter() {
  local bound target
  # One engine may run another's adapter, in another mode.
  bound=$(sed -n 's|.*"{build}/\(.*\)_adapter".*|\1|p' "src/adapters/$2/adapter.toml" 2>/dev/null) ||
    return 0
  [[ -n $bound ]] || return 0
  target=src/adapters/${bound}_${3-adapter}
  # Meson defines it only if the engine was installed when it last looked.
  if ! ninja -C "$1" -t query "$target" >/dev/null 2>&1; then
    say "reconfiguring $1"
    quietly meson setup --reconfigure "$1" || die "Meson could not set up $1"
  fi
  compile "$1" "$target"
}
