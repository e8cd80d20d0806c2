# shellcheck shell=bash
# ./run routes

prepare_routes() {
  need_packages "${package_lists:?}"/{command,tests,node,npm,routes}
  need_clang
  configure build
}

run_routes() {
  (($# == 0)) || die "usage: ./run routes"
  prepare prepare_routes
  PLUMBLINE_BUILD=${root:?}/build python3 -B "$root/tests/package/routes_test.py" </dev/null
}
