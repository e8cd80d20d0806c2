plain_lib = static_library(
  'plain',
  files(
    'engines.cpp',
    'trials.cpp',
  ),
  dependencies: binding_dep,
  override_options: unoptimised,
)
plain_dep = declare_dependency(link_with: plain_lib, dependencies: binding_dep)

assurance_exe = executable(
  'assurance',
  files('assurance.cpp'),
  dependencies: plain_dep,
  override_options: unoptimised,
)

plain_tests = executable(
  'plain_tests',
  files('judge_test.cpp'),
  dependencies: [plain_dep, support_dep],
  override_options: unoptimised,
)

test('plain', plain_tests, protocol: 'gtest', timeout: 600)
