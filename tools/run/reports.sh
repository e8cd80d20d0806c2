# shellcheck shell=bash
# ./run reports

prepare_reports() {
  local manifest engine engines=()
  for manifest in src/adapters/*/adapter.toml; do
    engine=${manifest%/*}
    engines+=("${engine##*/}")
  done
  need_packages "${package_lists:?}"/{command,tests}
  for engine in "${engines[@]}"; do need_engine "$engine"; done
  configure build -Dtests=true
  compile build plumbline tools/reports/survey
  for engine in "${engines[@]}"; do compile_adapter build "$engine"; done
}

run_reports() {
  prepare prepare_reports
  python3 -B "${root:?}/tools/reports/regenerate.py" "$@"
}
