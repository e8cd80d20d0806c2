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
foreach name, module : {'GLM': 'glm', 'cglm': 'cglm', 'Imath': 'Imath', 'Bullet': 'bullet'}
  peer_deps += {name: dependency(module, method: 'pkg-config', include_type: 'system')}
  peer_versions += name + ' ' + peer_deps[name].version()
endforeach
peer_versions += 'CGAL ' + cpp.get_define('CGAL_VERSION', prefix: '#include <CGAL/version.h>')

# The peers get the library's flags, and no assertions. Each entry has what it needs besides.
peer_libs = []
foreach name, extra : {
  'float': [[], [peer_deps['GLM'], peer_deps['cglm'], peer_deps['Imath'], peer_deps['Bullet']]],
  'cgal': [cgal_args, cgal_deps],
  'native': [['-O3', '-ffp-contract=fast', cpp.get_supported_arguments('-march=native')], []],
}
  peer_libs += static_library(
    'peers_' + name,
    'peers_' + name + '.cpp',
    cpp_args: [plumbline_args, '-DNDEBUG', extra[0]],
    include_directories: [root_includes, source_includes],
    dependencies: extra[1],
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
  ],
  link_with: peer_libs,
  dependencies: [plumbline_dep, benchmark_dep],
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

# CGAL's triangulations are GPL and TetGen is AGPL, so this program is never installed.
structures_peers = static_library(
  'structures_peers',
  'structures_peers.cpp',
  cpp_args: [plumbline_args, '-DNDEBUG', '-DTETLIBRARY', cgal_args],
  include_directories: [root_includes, source_includes],
  dependencies: [cgal_deps, peer_deps['Bullet'], cpp.find_library('tet')],
)

executable(
  'structures_bench',
  'structures_bench.cpp',
  'structures_delaunay.cpp',
  'structures_kit.cpp',
  'structures_mesh_points.cpp',
  link_with: structures_peers,
  dependencies: [conform_dep, benchmark_dep],
)
