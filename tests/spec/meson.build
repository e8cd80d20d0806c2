spec_tests = executable(
  'spec_tests',
  files(
    'text_test.cpp',
    'vectors_test.cpp',
  ),
  objects: optimised_first,
  dependencies: support_dep,
  override_options: unoptimised,
)

test('spec', spec_tests, protocol: 'gtest', timeout: 600)

test(
  'spec_generated',
  find_program('python3'),
  args: [files('../../tools/spec/refresh.py'), meson.project_build_root(), '--check'],
  env: python_test_env,
  depends: [plumbline_exe, describe_exe],
  timeout: 120,
)

foreach name : ['compare', 'examples', 'pages']
  test(
    'spec_' + name,
    find_program('python3'),
    args: files(name + '_test.py'),
    env: python_test_env,
    depends: plumbline_exe,
    timeout: 120,
  )
endforeach

# Through env, so that a build which only sets up the tests does not need Node.
test(
  'spec_schema',
  find_program('env'),
  args: ['node', files('schema_test.js')],
  env: python_test_env,
  depends: plumbline_exe,
  timeout: 120,
)
