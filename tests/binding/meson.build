toy_lib = static_library(
  'toy',
  files('toy_engine.cpp'),
  dependencies: binding_dep,
  override_options: unoptimised,
)
toy_adapter = executable('toy_adapter', link_whole: toy_lib, dependencies: adapter_dep)

test(
  'binding',
  executable(
    'binding_test',
    files('assertion_test.cpp', 'binding_test.cpp', 'box_forms_test.cpp'),
    link_with: toy_lib,
    objects: optimised_first,
    dependencies: [assertion_dep, support_dep],
    override_options: unoptimised + joined,
  ),
  env: {'PLUMBLINE_PROGRAM': plumbline_exe.full_path(), 'TOY_ADAPTER': toy_adapter.full_path()},
  depends: [plumbline_exe, toy_adapter],
  timeout: 600,
)
