plain_lib = static_library(
  'plain',
  files(
    'bounding.cpp',
    'engines.cpp',
    'from_matrices.cpp',
    'limits.cpp',
    'meshes.cpp',
    'solvers.cpp',
    'trials.cpp',
    'variants.cpp',
  ),
  dependencies: binding_dep,
  override_options: unoptimised,
)
plain_dep = declare_dependency(link_with: plain_lib, dependencies: binding_dep)
