# The harnesses are plain functions: libFuzzer drives them, and the tests replay their corpora.
harnesses = [
  'answers',
  'baseline',
  'camera',
  'cgal',
  'delaunay',
  'domain',
  'profile',
  'promise',
  'report',
  'simd',
  'wire',
]

# A fuzzing build shares no objects with any other, so it leaves out what no harness calls.
kit_dep = conform_dep
if get_option('fuzz')
  fs = import('fs')
  unused_folders = ['explain', 'probe', 'shrink']
  runner_readers = ['answer_file', 'answer_sheet', 'message_file', 'notes', 'selection']
  used = []
  foreach source : conform_sources
    folder = fs.name(fs.parent(source))
    if folder == 'runner' ? fs.stem(source) in runner_readers : folder not in unused_folders
      used += source
    endif
  endforeach
  kit_lib = static_library('kit', objects: conform_lib.extract_objects(used))
  kit_dep = declare_dependency(link_with: kit_lib, dependencies: conform_deps)
endif

# CGAL is headers alone, and its exact numbers are GMP's.
exact_kernel_deps = [dependency('gmpxx', include_type: 'system'), dependency('mpfr')]
cgal_opinions_lib = static_library(
  'cgal_opinions',
  files('../tests/peers/cgal_opinions.cpp'),
  dependencies: [kit_dep, exact_kernel_deps],
  override_options: ['optimization=0'],
)
cgal_opinions_dep = declare_dependency(
  link_with: cgal_opinions_lib,
  dependencies: [kit_dep, exact_kernel_deps],
)

harness_lib = static_library(
  'harnesses',
  files(
    'camera.cpp',
    'cases.cpp',
    'cgal.cpp',
    'edits.cpp',
    'geometry.cpp',
    'readers.cpp',
    'simd.cpp',
  ),
  cpp_args: highway_dep.found() ? ['-DPLUMBLINE_HIGHWAY'] : [],
  dependencies: [cgal_opinions_dep, highway_dep],
  override_options: get_option('fuzz') ? [] : ['optimization=0'],
)
harness_dep = declare_dependency(link_with: harness_lib, dependencies: cgal_opinions_dep)

foreach harness : get_option('fuzz') ? harnesses : []
  executable(
    harness + '_fuzzer',
    files('entry.cpp'),
    cpp_args: '-DHARNESS=' + harness,
    dependencies: harness_dep,
    link_args: fuzz_link_args,
  )
endforeach
