describe_exe = executable(
  'describe',
  files('describe.cpp'),
  dependencies: conform_dep,
  override_options: ['optimization=0'],
  build_by_default: false,
)
