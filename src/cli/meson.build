cli_sources = files(
  'assessment.cpp',
  'check.cpp',
  'commands.cpp',
  'console.cpp',
  'explain.cpp',
  'diff.cpp',
  'generate.cpp',
  'judge.cpp',
  'main.cpp',
  'merge.cpp',
  'options.cpp',
  'probe.cpp',
  'replay.cpp',
  'report_files.cpp',
  'schema.cpp',
  'serve.cpp',
  'subject.cpp',
)

cli11_dep = dependency('CLI11', include_type: 'system')
cli_deps = [conform_dep, cli11_dep]
