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
  # The mutants answer millions of cases, which repays a little optimisation.
  override_options: ['optimization=1'] + joined,
)
plain_dep = declare_dependency(link_with: plain_lib, dependencies: binding_dep)
