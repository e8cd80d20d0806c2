library_tests = executable(
  'library_tests',
  files(
    'arithmetic_test.cpp',
    'delaunay_test.cpp',
    'queries_test.cpp',
    'values_test.cpp',
  ),
  dependencies: [plumbline_dep, gtest_dep, dependency('gmpxx', include_type: 'system')],
)

test('library', library_tests, protocol: 'gtest', timeout: 120)
