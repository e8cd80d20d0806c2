# What the tests, the fuzzers and the tools share. Nothing here includes any of those.

# The only code of the second opinion that includes headers under the GPL.
cgal_polytopes_lib = static_library(
  'cgal_polytopes',
  files('cgal_polytopes.cpp'),
  # The solver's checks of its own steps take a third of its time.
  cpp_args: '-DCGAL_QP_NO_ASSERTIONS',
  dependencies: [boost_dep, oracle_cgal_dep],
  override_options: ['optimization=1'],
)

second_opinion_lib = static_library(
  'second_opinion',
  files('second_opinion.cpp'),
  dependencies: [conform_deps, oracle_cgal_dep],
  override_options: ['optimization=0'],
)
second_opinion_dep = declare_dependency(
  link_with: [second_opinion_lib, cgal_polytopes_lib],
  dependencies: [conform_deps, oracle_cgal_dep],
)

if not get_option('tests')
  subdir_done()
endif

gmock_dep = dependency('gmock', include_type: 'system')
gtest_dep = dependency('gtest_main', include_type: 'system')

# The time goes into the code under test, so optimising the tests would only slow the build.
unoptimised = ['optimization=0']

# Each object has its own copy of the templates that it uses, and the linker keeps the first. A
# program lists these as its `objects`, or its unoptimised copies would slow the kit as well.
optimised_first = []
foreach folder : busy_folders
  optimised_first += kit_libs[folder].extract_all_objects(recursive: false)
endforeach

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
