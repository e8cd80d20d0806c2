replay_tests = executable(
  'replay_tests',
  files('replay_test.cpp'),
  dependencies: [harness_dep, support_dep],
  override_options: unoptimised,
)

test('fuzz_corpora', replay_tests, protocol: 'gtest', timeout: 120)

# For ./run fuzz --fallbacks: the same replay, on a library that counts its calls for gcov.
if cpp.get_id() == 'gcc'
  counted_lib = static_library(
    'counted',
    plumbline_sources,
    include_directories: source_includes,
    dependencies: highway_dep,
    cpp_args: '--coverage',
    override_options: unoptimised,
    build_by_default: false,
  )
  executable(
    'replay_counted',
    objects: replay_tests.extract_all_objects(recursive: false),
    link_whole: counted_lib,
    link_args: '--coverage',
    dependencies: [harness_dep, support_dep],
    build_by_default: false,
  )
endif
