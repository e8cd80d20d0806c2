spec_tests = executable(
  'spec_tests',
  files(
    'text_test.cpp',
    'vectors_test.cpp',
  ),
  dependencies: support_dep,
  override_options: unoptimised,
)

test('spec', spec_tests, protocol: 'gtest', timeout: 600)
