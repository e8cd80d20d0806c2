plain_tests = executable(
  'plain_tests',
  files(
    'judge_test.cpp',
    'limits_test.cpp',
    'meshes_test.cpp',
    'probe_test.cpp',
    'volumes_test.cpp',
  ),
  objects: optimised_first,
  dependencies: [plain_dep, support_dep],
  override_options: unoptimised + joined,
)

test('plain', plain_tests, protocol: 'gtest', timeout: 900)

test(
  'wrong_engines',
  find_program('python3'),
  args: [meson.project_source_root() / 'test_support' / 'wrong' / 'trials.py', plumbline_exe],
  env: python_test_env,
  timeout: 900,
)
