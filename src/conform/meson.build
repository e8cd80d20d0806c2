conform_sources = files(
  'judge/switches.cpp',
  'operations/case.cpp',
  'operations/value.cpp',
)

conform_deps = [oracle_dep, plumbline_dep]
conform_lib = static_library('conform', conform_sources, dependencies: conform_deps)
conform_dep = declare_dependency(link_with: conform_lib, dependencies: conform_deps)
