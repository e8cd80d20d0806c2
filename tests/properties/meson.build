rapidcheck_dep = dependency('rapidcheck', method: 'cmake', include_type: 'system')

property_tests = executable(
  'property_tests',
  files(
    'laws_test.cpp',
    'promise_test.cpp',
    'property.cpp',
    'suite_test.cpp',
  ),
  dependencies: [support_dep, rapidcheck_dep],
  override_options: unoptimised,
)

test('property', property_tests, protocol: 'gtest', timeout: 600)
