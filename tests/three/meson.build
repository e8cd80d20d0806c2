test(
  'three_census',
  find_program('python3'),
  args: files('census_test.py'),
  env: python_test_env,
  depends: plumbline_exe,
  timeout: 600,
)
