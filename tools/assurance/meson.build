same_bits = executable('same_bits', files('same_bits.cpp'), dependencies: conform_dep)

# Only `./run assurance` needs these. It builds them again with other compilers and flags.
executable('pack_cases', files('pack_cases.cpp'), dependencies: conform_dep, build_by_default: false)

executable(
  'replay',
  files('replay.cpp'),
  cpp_args: highway_dep.found() ? ['-DPLUMBLINE_HIGHWAY'] : [],
  dependencies: [conform_dep, highway_dep],
  build_by_default: false,
)

executable(
  'judge_trials',
  files('judge_trials.cpp'),
  objects: optimised_first,
  dependencies: plain_dep,
  override_options: unoptimised,
  build_by_default: false,
)

executable(
  'mesh_trials',
  files('mesh_trials.cpp'),
  link_with: model_lib,
  dependencies: conform_dep,
  build_by_default: false,
)
