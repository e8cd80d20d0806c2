# Apart from the rest of the kit, so that the binding and the fuzzers do not link Assimp.
model_lib = static_library(
  'model',
  files('aims.cpp', 'model_file.cpp', 'scene_file.cpp', 'trial.cpp'),
  dependencies: [conform_deps, dependency('assimp', include_type: 'system')],
  override_options: joined + lightly_optimised,
)
