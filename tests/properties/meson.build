property_tests = executable(
  'property_tests',
  files(
    'laws_test.cpp',
    'promise_test.cpp',
    'property.cpp',
    'suite_test.cpp',
  ),
  dependencies: [support_dep, assertion_dep],
  override_options: unoptimised,
)

test('property', property_tests, protocol: 'gtest', timeout: 600)
