plumbline_sources = files(
  'aabb.cpp',
  'aabb_crossings.cpp',
  'batch.cpp',
  'bounds.cpp',
  'bounds_builders.cpp',
  'capsule.cpp',
  'capsule_overlap.cpp',
  'cast.cpp',
  'classify.cpp',
  'collision.cpp',
  'contact.cpp',
  'convex.cpp',
  'convex_builders.cpp',
  'convex_corners.cpp',
  'cylinder.cpp',
  'delaunay.cpp',
  'detail/camera.cpp',
  'detail/delaunay/insertion.cpp',
  'detail/delaunay/mesh.cpp',
  'detail/delaunay/predicates.cpp',
  'detail/delaunay/spatial_order.cpp',
  'detail/delaunay/star.cpp',
  'detail/exact.cpp',
  'detail/hull/farthest_points.cpp',
  'detail/hull/random_order.cpp',
  'detail/hull/sides.cpp',
  'detail/hull/surface.cpp',
  'detail/mesh/exact_order.cpp',
  'detail/mesh/open_edges.cpp',
  'detail/mesh/parts.cpp',
  'detail/mesh/prepared.cpp',
  'detail/mesh/tree.cpp',
  'detail/number_format.cpp',
  'detail/prepared_hull.cpp',
  'detail/solver/body.cpp',
  'detail/solver/core.cpp',
  'detail/solver/depth.cpp',
  'detail/solver/exact_pair.cpp',
  'detail/solver/gap.cpp',
  'detail/solver/gauss_map.cpp',
  'detail/solver/impact.cpp',
  'detail/solver/level.cpp',
  'detail/solver/meeting.cpp',
  'detail/solver/simplex.cpp',
  'detail/support_tree.cpp',
  'detail/trigonometry.cpp',
  'detail/volumes/outline.cpp',
  'detail/volumes/reach_polytope.cpp',
  'detail/volumes/reach_sphere.cpp',
  'detail/volumes/smallest_sphere.cpp',
  'detail/volumes/stretch.cpp',
  'detail/wide.cpp',
  'frustum_builders.cpp',
  'frustum_culling.cpp',
  'hull.cpp',
  'hull_build.cpp',
  'mesh.cpp',
  'mesh_closest.cpp',
  'mesh_contains.cpp',
  'mesh_rays.cpp',
  'mesh_restart.cpp',
  'mesh_shapes.cpp',
  'motion.cpp',
  'picking.cpp',
  'plane.cpp',
  'polygon.cpp',
  'quat.cpp',
  'ray.cpp',
  'ray_box.cpp',
  'ray_frustum.cpp',
  'ray_sphere.cpp',
  'ray_triangle.cpp',
  'segment.cpp',
  'shape.cpp',
  'side.cpp',
  'simd.cpp',
  'spans.cpp',
  'sphere.cpp',
  'sphere_builders.cpp',
  'transform.cpp',
  'triangle.cpp',
  'vec3.cpp',
  'vector.cpp',
)

highway_dep = dependency(
  'libhwy',
  version: '>=1.0.3',
  required: get_option('simd'),
  include_type: 'system',
)
if highway_dep.found()
  plumbline_sources += files('detail/kernels_highway.cpp', 'detail/simd_filters_highway.cpp')
else
  plumbline_sources += files('detail/kernels_scalar.cpp')
endif

# The first two undo a parent project's flags. Without errno, a square root is one instruction.
plumbline_args = ['-fno-fast-math', '-ffp-contract=off', '-fno-math-errno']

# A subproject gets its parent's optimisation level, and a game's debug build would make the queries
# ten times slower. From Meson 1.4 on, b_ndebug leaves out the standard library's checks of indices.
optimized = []
if get_option('optimized')
  is_low = meson.is_subproject() and get_option('optimization') in ['0', 'g', '1']
  optimized = ['b_ndebug=true'] + (is_low ? ['optimization=2'] : [])
endif

plumbline_lib = static_library(
  'plumbline',
  plumbline_sources,
  include_directories: source_includes,
  dependencies: highway_dep,
  cpp_args: plumbline_args,
  # The shared library is linked from these same objects.
  pic: true,
  install: installs,
  # Files reuse names in their unnamed namespaces, so a parent project must not join them.
  override_options: ['unity=off'] + optimized,
)

plumbline_dep = declare_dependency(link_with: plumbline_lib, include_directories: source_includes)
