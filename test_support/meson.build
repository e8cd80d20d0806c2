# What the tests, the fuzzers and the tools share. Nothing here includes any of those.

# CGAL is headers alone, and its exact numbers are GMP's.
exact_kernel_deps = [dependency('gmpxx', include_type: 'system'), dependency('mpfr')]
cgal_opinions_lib = static_library(
  'cgal_opinions',
  files('cgal_opinions.cpp'),
  dependencies: [conform_deps, exact_kernel_deps],
  override_options: ['optimization=0'],
)
cgal_opinions_dep = declare_dependency(
  link_with: cgal_opinions_lib,
  dependencies: [conform_deps, exact_kernel_deps],
)

if not get_option('tests')
  subdir_done()
endif

gmock_dep = dependency('gmock', include_type: 'system')
gtest_dep = dependency('gtest_main', include_type: 'system')

# The time goes into the code under test, so optimising the tests would only slow the build.
unoptimised = ['optimization=0']

support_lib = static_library(
  'support',
  files('cases.cpp', 'shell.cpp'),
  cpp_args: '-DPLUMBLINE_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [conform_dep, gmock_dep, gtest_dep],
  override_options: unoptimised,
)
support_dep = declare_dependency(
  link_with: support_lib,
  dependencies: [conform_dep, gmock_dep, gtest_dep],
)

subdir('plain')
