# shellcheck shell=bash
# ./run lint

actionlint_version=1.7.12
actionlint_prefix=.cache/actionlint-$actionlint_version

# Debian has no package of it, so it comes from conda-forge on a system that has micromamba.
need_actionlint() {
  have actionlint ||
    need_from_conda_forge "actionlint=$actionlint_version" "$actionlint_prefix" bin/actionlint || true
}

# Sets up build-clang, whose compile database covers every C++ source, with warnings as errors.
prepare_lint() {
  local jolt manifest binding generated options=(-Dtests=true -Dadapters=true -Dbench=true -Dfuzz=true -Dwerror=true
    -Djoined=false)
  need_packages "${package_lists:?}"/{command,tests,lint}
  jolt=$(need_bench_peers) || exit 2
  need_clang
  need_actionlint
  need_node_modules src/adapters
  need_node_modules src/playground
  # An engine's package may hold the types that its adapter is checked against.
  for manifest in src/adapters/*/package-lock.json; do
    need_node_modules "${manifest%/*}"
  done
  for binding in src/adapters/*/binding.cpp; do
    need_packages "${binding%/*}/packages"
  done
  configure_with_clang build-clang "${options[@]}" "-Djolt=$jolt"
  mapfile -t generated < <(targets_matching build-clang '^[^./].*\.(hpp|inc)$')
  ((${#generated[@]} == 0)) || compile build-clang "${generated[@]}"
}

# sources FIND-TEST...: prints the project's own files that match, each ended by a NUL.
sources() {
  find . -ignore_readdir_race \( -path ./build -o -path './build-*' -o -name .git -o -name .cache \
    -o -name node_modules -o -name dist \) -prune -o -type f \( "$@" \) -print0
}

lint_clang-format() {
  sources -name '*.[ch]pp' -not -path '*/generated/*' | xargs -0 -r clang-format --dry-run --Werror
}

lint_clang-tidy() {
  local unbuilt=()
  grep -q BENCH_JOLT build-clang/compile_commands.json || unbuilt=(-not -path './tools/bench/*_jolt.cpp')
  # Meson does not build the benchmark of C#.
  sources -name '*.cpp' -not -path './tools/bench/csharp/*' "${unbuilt[@]}" |
    xargs -0 -r python3 -B tools/run/tidy.py build-clang
}

lint_eslint() {
  sources -name '*.js' -o -name '*.mjs' | xargs -0 -r src/adapters/node_modules/.bin/eslint \
    --config src/adapters/eslint.config.js --max-warnings 0
}

lint_tsc() {
  local tsc=src/adapters/node_modules/.bin/tsc
  "$tsc" --project src/adapters && "$tsc" --project tools/site
}

# Its page is TypeScript, with types and rules of its own.
lint_playground() (
  cd src/playground && node_modules/.bin/eslint --max-warnings 0 page && node_modules/.bin/tsc
)

lint_flake8() { sources -name '*.py' | xargs -0 -r flake8; }

# One file a run, since scripts in different folders may share a name.
lint_mypy() {
  sources -name '*.py' -not -path './tests/*' |
    xargs -0 -r -n 1 mypy --strict --no-error-summary --cache-dir .cache/mypy
}

lint_shellcheck() {
  sources -name '*.sh' -o -name run | xargs -0 -r shellcheck --external-sources
}

lint_actionlint() {
  local PATH=$PATH:$PWD/$actionlint_prefix/bin
  if have actionlint; then
    actionlint .github/workflows/*.yml docs/templates/*.yml
  else
    say "skipped: the workflows are not checked; install actionlint, or micromamba to fetch it"
  fi
}

# Runs every linter, so that one run shows all that is wrong.
lint_all() {
  local linter failed=()
  cd "${root:?}" || exit 2
  for linter in clang-format shellcheck actionlint eslint tsc playground flake8 mypy clang-tidy; do
    say "$linter"
    "lint_$linter" </dev/null || failed+=("$linter")
  done
  ((${#failed[@]} > 0)) || return 0
  say "failed: ${failed[*]}"
  return 1
}

run_linters() {
  (($# == 0)) || die "usage: ./run lint"
  prepare prepare_lint
  lint_all
}
