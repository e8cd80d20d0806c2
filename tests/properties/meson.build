property_tests = executable(
  'property_tests',
  files(
    'agreement_boxes_test.cpp',
    'agreement_paths_test.cpp',
    'agreement_points_test.cpp',
    'agreement_shapes_test.cpp',
    'agreement_volumes_test.cpp',
    'axes_test.cpp',
    'axis_change.cpp',
    'closeness.cpp',
    'enclosure_test.cpp',
    'generators.cpp',
    'planted_test.cpp',
    'promise_test.cpp',
    'property.cpp',
    'ranges_test.cpp',
    'scaling_test.cpp',
    'suite_shapes_test.cpp',
    'suite_test.cpp',
    'suite_volumes_test.cpp',
    'symmetry_test.cpp',
  ),
  objects: optimised_first,
  dependencies: [support_dep, rapidcheck_dep, second_opinion_dep],
  # Millions of cases pass through RapidCheck's templates. Optimising those a little adds seconds
  # to the build, and more than halves the run.
  override_options: ['optimization=1'] + joined,
)

test('property', property_tests, protocol: 'gtest', timeout: 600)
