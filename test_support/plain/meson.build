plain_lib = static_library(
  'plain',
  files(
    'engines.cpp',
    'limits.cpp',
    'solvers.cpp',
    'trials.cpp',
  ),
  dependencies: binding_dep,
  override_options: unoptimised,
)
plain_dep = declare_dependency(link_with: plain_lib, dependencies: binding_dep)
