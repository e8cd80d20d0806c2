error_bound_tests = executable(
  'error_bound_tests',
  files(
    'boxes.cpp',
    'delaunay.cpp',
    'error_bounds_test.cpp',
    'exact.cpp',
    'filtered.cpp',
    'mesh.cpp',
    'search.cpp',
    'segments.cpp',
    'simd_paths.cpp',
    'solver.cpp',
    'sphere.cpp',
    'stretch.cpp',
    'triangle.cpp',
  ),
  include_directories: root_includes,
  # The quick stages are inline, so they are compiled here with the library's own flags.
  cpp_args: [
    plumbline_args,
    '-DPLUMBLINE_LIBRARY_DIR="@0@"'.format(meson.project_source_root() / 'src/plumbline'),
    highway_dep.found() ? ['-DPLUMBLINE_HIGHWAY'] : [],
  ],
  dependencies: [plumbline_dep, gtest_dep, highway_dep, dependency('gmpxx', include_type: 'system')],
  override_options: ['optimization=1'],
)

test('error_bounds', error_bound_tests, protocol: 'gtest', timeout: 300)
