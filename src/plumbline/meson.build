plumbline_sources = files(
  'aabb.cpp',
  'aabb_crossings.cpp',
  'delaunay.cpp',
  'detail/delaunay/insertion.cpp',
  'detail/delaunay/mesh.cpp',
  'detail/delaunay/predicates.cpp',
  'detail/delaunay/spatial_order.cpp',
  'detail/delaunay/star.cpp',
  'convex.cpp',
  'convex_builders.cpp',
  'convex_corners.cpp',
  'cylinder.cpp',
  'detail/exact.cpp',
  'detail/number_format.cpp',
  'detail/trigonometry.cpp',
  'detail/wide.cpp',
  'plane.cpp',
  'polygon.cpp',
  'segment.cpp',
  'sphere.cpp',
  'transform.cpp',
  'triangle.cpp',
  'vec3.cpp',
)

plumbline_lib = static_library(
  'plumbline',
  plumbline_sources,
  include_directories: source_includes,
  # The first two undo a parent project's flags. Without errno, a square root is one instruction.
  cpp_args: ['-fno-fast-math', '-ffp-contract=off', '-fno-math-errno'],
)

plumbline_dep = declare_dependency(link_with: plumbline_lib, include_directories: source_includes)
