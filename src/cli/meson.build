cli_sources = files(
  'assessment.cpp',
  'check.cpp',
  'commands.cpp',
  'console.cpp',
  'explain.cpp',
  'diff.cpp',
  'generate.cpp',
  'judge.cpp',
  'merge.cpp',
  'options.cpp',
  'probe.cpp',
  'replay.cpp',
  'report_files.cpp',
  'schema.cpp',
  'serve.cpp',
  'stored_baseline.cpp',
  'subject.cpp',
)

cli_lib = static_library(
  'cli',
  cli_sources,
  link_with: model_lib,
  dependencies: [conform_deps, dependency('CLI11', include_type: 'system')],
  override_options: joined + lightly_optimised,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: conform_dep)
