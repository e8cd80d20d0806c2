# shellcheck shell=bash
# ./run site

site_folder='build-site/site'
site_usage='usage: ./run site [--no-playground] [--check | --serve [--port N]]'

# Prints a Python that has the generator. Debian's packages are not seen by one from pyenv or conda.
site_python() {
  local python
  for python in /usr/bin/python3 python3; do
    if "$python" -c 'import markdown_it, mkdocs.utils, pygments
assert "material" in mkdocs.utils.get_theme_names()' 2>/dev/null; then
      printf '%s\n' "$python"
      return
    fi
  done
  return 1
}

# prepare_site [OPTION...]: the options go to the builder.
prepare_site() {
  local python
  if ! python=$(site_python); then
    need_packages "${package_lists:?}/site"
    python=$(site_python) || die "no python3 has MkDocs, its Material theme and markdown-it-py"
  fi
  say "building the site in $site_folder"
  # A build that was interrupted leaves a folder that the builder would not know as its own.
  rm -rf "$site_folder"
  "$python" -B tools/site/build_site.py "$@" "$site_folder" || die "the site could not be built"
}

prepare_site_tests() {
  have chromium || install_packages chromium
  need_node_modules src/playground
}

# Runs every test, so that one run shows all that is wrong.
check_site() {
  local python test failed=()
  prepare prepare_site_tests || exit 2
  python=$(site_python)
  export PLUMBLINE_SITE=$PWD/$site_folder
  for test in tests/site/*_test.py tests/site/*_test.mjs; do
    say "$test"
    if [[ $test == *.py ]]; then "$python" -B "$test"; else node "$test"; fi </dev/null ||
      failed+=("$test")
  done
  ((${#failed[@]} > 0)) || return 0
  say "failed: ${failed[*]}"
  return 1
}

run_site() {
  local action='' port='' has_playground=true status=0
  while (($# > 0)); do
    case $1 in
      --no-playground) has_playground=false ;;
      --check | --serve)
        [[ -z $action ]] || die "$site_usage"
        action=$1
        ;;
      --port)
        port=${2-}
        if ! [[ $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
          die "--port takes a number from 0 to 65535, not '$port'"
        fi
        shift
        ;;
      --help)
        printf '%s\n' "$site_usage"
        return
        ;;
      *) die "site has no option '$1'; $site_usage" ;;
    esac
    shift
  done
  [[ -z $port || $action == --serve ]] || die "--port needs --serve"

  if $has_playground; then
    source "${root:?}/tools/run/playground.sh"
    prepare prepare_playground
    prepare prepare_site --playground build-site/playground
  else
    prepare prepare_site
  fi
  cd "$root" || exit 2
  case $action in
    --serve) exec "$(site_python)" -B tools/site/serve.py "$site_folder" "${port:-8000}" ;;
    --check)
      check_site || status=1
      if $has_playground; then check_playground; fi
      return "$status"
      ;;
  esac
}
