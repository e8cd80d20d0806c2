conform_sources = files(
  'judge/switches.cpp',
  'operations/case.cpp',
  'operations/value.cpp',
  'wire/encoding.cpp',
  'wire/input_error.cpp',
  'wire/json.cpp',
  'wire/json_parser.cpp',
  'wire/line_reader.cpp',
  'wire/line_splitter.cpp',
  'wire/message_reader.cpp',
  'wire/message_writer.cpp',
  'wire/value_reader.cpp',
  'wire/value_writer.cpp',
)

conform_deps = [
  oracle_dep,
  plumbline_dep,
  dependency('fmt', include_type: 'system'),
  dependency('nlohmann_json', include_type: 'system'),
  dependency('simdjson', include_type: 'system'),
  dependency('threads'),
  dependency('tomlplusplus', include_type: 'system'),
]
conform_lib = static_library('conform', conform_sources, dependencies: conform_deps)
conform_dep = declare_dependency(link_with: conform_lib, dependencies: conform_deps)
