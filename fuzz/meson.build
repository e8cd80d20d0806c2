# The harnesses are plain functions: libFuzzer drives them, and the tests replay their corpora.
harnesses = [
  'answers',
  'baseline',
  'camera',
  'cgal',
  'delaunay',
  'domain',
  'mesh',
  'profile',
  'promise',
  'report',
  'simd',
  'wire',
]

# A fuzzing build shares no objects with any other, so it leaves out what no harness calls.
kit_dep = conform_dep
if get_option('fuzz')
  used = [checkout_lib]
  foreach folder, lib : kit_libs
    used += folder in ['explain', 'probe', 'shrink'] ? [] : [lib]
  endforeach
  kit_dep = declare_dependency(link_with: used, dependencies: conform_deps)
endif

harness_lib = static_library(
  'harnesses',
  files(
    'camera.cpp',
    'cases.cpp',
    'cgal.cpp',
    'edits.cpp',
    'geometry.cpp',
    'mesh.cpp',
    'picking.cpp',
    'readers.cpp',
    'simd.cpp',
  ),
  cpp_args: highway_dep.found() ? ['-DPLUMBLINE_HIGHWAY'] : [],
  dependencies: [second_opinion_dep, kit_dep, highway_dep],
  override_options: get_option('fuzz') ? [] : ['optimization=0'],
)
harness_dep = declare_dependency(
  link_with: harness_lib,
  dependencies: [second_opinion_dep, kit_dep],
)

foreach harness : get_option('fuzz') ? harnesses : []
  executable(
    harness + '_fuzzer',
    files('entry.cpp'),
    cpp_args: '-DHARNESS=' + harness,
    dependencies: harness_dep,
    link_args: fuzz_link_args,
  )
endforeach
