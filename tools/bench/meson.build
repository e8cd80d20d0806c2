# `./run bench` builds and runs every program here whose name ends in _bench.

benchmark_dep = declare_dependency(
  dependencies: [dependency('benchmark', include_type: 'system'), dependency('threads')],
  include_directories: root_includes,
)

# CGAL is headers alone, and its exact numbers are GMP's. Its intervals change the rounding mode.
cgal_deps = [dependency('gmpxx', include_type: 'system'), dependency('mpfr')]
cgal_args = cpp.get_supported_arguments('-frounding-math')

peer_deps = {}
peer_versions = []
float_deps = []
foreach name, module : {'GLM': 'glm', 'cglm': 'cglm', 'Imath': 'Imath', 'Bullet': 'bullet'}
  peer_deps += {name: dependency(module, method: 'pkg-config', include_type: 'system')}
  float_deps += peer_deps[name]
  peer_versions += name + ' ' + peer_deps[name].version()
endforeach
peer_versions += 'CGAL ' + cpp.get_define('CGAL_VERSION', prefix: '#include <CGAL/version.h>')

# The flags that conda-forge's Jolt is built with. Its headers must have the same.
jolt_prefix = get_option('jolt')
jolt_args = [
  '-O3',
  '-DJPH_SHARED_LIBRARY',
  '-DJPH_CROSS_PLATFORM_DETERMINISTIC',
  '-DJPH_OBJECT_STREAM',
  ['-mavx2', '-mbmi', '-mpopcnt', '-mlzcnt', '-mf16c'],
  ['-isystem', jolt_prefix / 'include'],
]

# Each entry has the sources of some peers, and the flags and dependencies that they need. They
# also get the library's flags, and no assertions. CGAL's structures are under the GPL and TetGen
# is under the AGPL, so no program here is installed.
peers = {
  'float': [['peers_float.cpp', 'rays_float.cpp', 'pairs_bullet.cpp'], [], float_deps],
  'cgal': [['peers_cgal.cpp', 'meshes_cgal.cpp'], cgal_args, cgal_deps],
  'native': [
    ['peers_native.cpp'],
    ['-O3', '-ffp-contract=fast', cpp.get_supported_arguments('-march=native')],
    [],
  ],
  'fcl': [['pairs_fcl.cpp'], ['-O3', our_standard], engine_deps['fcl']],
  'embree': [['meshes_embree.cpp'], [], engine_deps['embree']],
  'structures': [
    ['structures_peers.cpp', 'structures_hull_peers.cpp'],
    ['-DTETLIBRARY', cgal_args],
    [cgal_deps, peer_deps['Bullet'], engine_deps['qhull'], cpp.find_library('tet')],
  ],
}
with_jolt = []
if jolt_prefix != ''
  jolt_lib = cpp.find_library('Jolt', dirs: jolt_prefix / 'lib')
  peers += {'jolt': [['meshes_jolt.cpp', 'pairs_jolt.cpp', 'rays_jolt.cpp'], jolt_args, jolt_lib]}
  with_jolt = ['-DBENCH_JOLT']
endif

peer_libs = []
foreach name, peer : peers
  peer_libs += static_library(
    'peers_' + name,
    peer[0],
    cpp_args: [plumbline_args, '-DNDEBUG', peer[1]],
    include_directories: [root_includes, source_includes],
    dependencies: peer[2],
  )
endforeach

executable(
  'queries_bench',
  'queries_bench.cpp',
  cpp_args: [
    '-DBENCH_COMPILER="@0@ @1@ -O@2@ @3@"'.format(
      cpp.get_id(),
      cpp.version(),
      get_option('optimization'),
      ' '.join(plumbline_args),
    ),
    '-DBENCH_PEERS="@0@"'.format(', '.join(peer_versions)),
    highway_dep.found() ? ['-DPLUMBLINE_HIGHWAY'] : [],
  ],
  link_with: peer_libs,
  dependencies: [plumbline_dep, benchmark_dep, highway_dep],
)

executable(
  'rays_bench',
  'rays_bench.cpp',
  cpp_args: with_jolt,
  link_with: peer_libs,
  dependencies: [plumbline_dep, benchmark_dep],
)

executable(
  'pairs_bench',
  'pairs.cpp',
  'pairs_bench.cpp',
  cpp_args: [
    with_jolt,
    '-DBENCH_PEERS="Bullet @0@ and FCL @1@"'.format(
      peer_deps['Bullet'].version(),
      engine_deps['fcl'].version(),
    ),
  ],
  link_with: peer_libs,
  dependencies: [plumbline_dep, benchmark_dep],
)

executable(
  'meshes_bench',
  'meshes_bench.cpp',
  cpp_args: with_jolt,
  link_with: [peer_libs, model_lib],
  dependencies: [conform_dep, benchmark_dep],
)

# The library again, counting its fallbacks.
executable(
  'fallbacks_bench',
  'fallbacks_bench.cpp',
  plumbline_sources,
  cpp_args: [plumbline_args, '-DPLUMBLINE_COUNT_FALLBACKS'],
  include_directories: source_includes,
  dependencies: [highway_dep, benchmark_dep],
)

executable(
  'structures_bench',
  'structures_bench.cpp',
  'structures_delaunay.cpp',
  'structures_hull.cpp',
  'structures_kit.cpp',
  'structures_mesh_points.cpp',
  link_with: peer_libs,
  dependencies: [conform_dep, benchmark_dep],
)
