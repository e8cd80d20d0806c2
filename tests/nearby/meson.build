nearby_tests = executable(
  'nearby_tests',
  files(
    'forgery.cpp',
    'forgery_indices.cpp',
    'nearby_test.cpp',
    'neighbours.cpp',
    'solids.cpp',
    'witness.cpp',
    'witness_enclosures.cpp',
    'witness_hits.cpp',
    'witness_hulls.cpp',
    'witness_lists.cpp',
    'witness_meshes.cpp',
    'witness_pairs.cpp',
    'witness_shapes.cpp',
    'witness_values.cpp',
    'witness_volumes.cpp',
  ),
  objects: optimised_first,
  dependencies: [plain_dep, support_dep],
  override_options: ['optimization=1'] + joined,
)

test('nearby', nearby_tests, protocol: 'gtest', timeout: 1500)
