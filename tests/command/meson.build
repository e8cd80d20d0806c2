command_test_sources = files(
  'adapters_test.cpp',
  'baseline_test.cpp',
  'box_forms_test.cpp',
  'engines_test.cpp',
  'everyday_test.cpp',
  'explain_test.cpp',
  'files_test.cpp',
  'formats_test.cpp',
  'html_test.cpp',
  'meshes_test.cpp',
  'models_test.cpp',
  'probe_test.cpp',
  'reports_test.cpp',
  'shapes_test.cpp',
  'shrink_test.cpp',
  'signed_zero_test.cpp',
  'templates_test.cpp',
  'volumes_test.cpp',
)

test(
  'command',
  executable(
    'command_test',
    command_test_sources,
    objects: optimised_first,
    dependencies: support_dep,
    override_options: unoptimised + joined,
  ),
  env: {
    'PLUMBLINE_PROGRAM': plumbline_exe.full_path(),
    'PLUMBLINE_TEMPLATES': meson.project_source_root() / 'docs' / 'templates',
  },
  depends: plumbline_exe,
  timeout: 1200,
)
