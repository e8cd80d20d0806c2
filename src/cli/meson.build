cli_sources = files(
  'assessment.cpp',
  'check.cpp',
  'commands.cpp',
  'console.cpp',
  'explain.cpp',
  'generate.cpp',
  'judge.cpp',
  'main.cpp',
  'options.cpp',
  'probe.cpp',
  'replay.cpp',
  'serve.cpp',
  'subject.cpp',
)

cli_deps = [conform_dep, dependency('CLI11', include_type: 'system')]
