wire_test_sources = files(
  'codec_test.cpp',
  'lines_test.cpp',
  'values_test.cpp',
  'volumes_test.cpp',
)

test(
  'wire',
  executable(
    'wire_test',
    wire_test_sources,
    objects: optimised_first,
    dependencies: [conform_dep, gmock_dep, gtest_dep],
    override_options: unoptimised + joined,
  ),
)
