second_opinion_tests = executable(
  'second_opinion_tests',
  files(
    'mesh_opinion_test.cpp',
    'second_opinion_test.cpp',
  ),
  objects: optimised_first,
  dependencies: [support_dep, second_opinion_dep],
  override_options: unoptimised,
)

test('second_opinion', second_opinion_tests, protocol: 'gtest', timeout: 600)

test(
  'cgal_licence',
  python,
  args: files('cgal_licence_test.py'),
  env: {'PLUMBLINE_BUILD': meson.global_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
  timeout: 120,
)

# CGAL's triangulations are GPL, and so are linked into nothing but this test.
cgal_delaunay_tests = executable(
  'cgal_delaunay_tests',
  files(
    'cgal_delaunay_test.cpp',
  ),
  include_directories: root_includes,
  # CGAL's interval arithmetic changes the rounding mode.
  cpp_args: cpp.get_supported_arguments('-frounding-math'),
  dependencies: [plumbline_dep, gtest_dep, exact_kernel_deps],
  override_options: unoptimised,
)

test('cgal_delaunay', cgal_delaunay_tests, protocol: 'gtest', timeout: 120)
