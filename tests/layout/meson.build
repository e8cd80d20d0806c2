test(
  'layout',
  find_program('python3'),
  args: files('layout_test.py'),
  env: python_test_env + {'GENERATORS': kit_libs['generators'].full_path()},
  depends: kit_libs['generators'],
)
