# CGAL is headers alone, and its exact numbers are GMP's.
exact_kernel_deps = [dependency('gmpxx', include_type: 'system'), dependency('mpfr')]

cgal_predicates_tests = executable(
  'cgal_predicates_tests',
  files(
    'cgal_predicates_test.cpp',
  ),
  dependencies: [support_dep, exact_kernel_deps],
  override_options: unoptimised,
)

test('cgal_predicates', cgal_predicates_tests, protocol: 'gtest', timeout: 600)
