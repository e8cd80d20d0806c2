# The second opinion. Only the tests and the fuzzers link it, so the command needs no CGAL or GMP.

# CGAL is headers alone, and its exact numbers are GMP's.
exact_kernel_deps = [dependency('gmpxx', include_type: 'system'), dependency('mpfr')]

oracle_cgal_sources = files(
  'aabb.cpp',
  'bounds.cpp',
  'capsule.cpp',
  'cast.cpp',
  'classify.cpp',
  'collision.cpp',
  'contact.cpp',
  'convex.cpp',
  'convex_builders.cpp',
  'cylinder.cpp',
  'delaunay.cpp',
  'detail/body.cpp',
  'detail/checks.cpp',
  'detail/irrational.cpp',
  'detail/kernel.cpp',
  'detail/region.cpp',
  'enclosure.cpp',
  'frustum.cpp',
  'hull_build.cpp',
  'mesh.cpp',
  'plane.cpp',
  'polygon.cpp',
  'ray.cpp',
  'segment.cpp',
  'shape.cpp',
  'side.cpp',
  'sphere.cpp',
  'transform.cpp',
  'triangle.cpp',
  'vector.cpp',
)

oracle_cgal_lib = static_library(
  'oracle_cgal',
  oracle_cgal_sources,
  include_directories: oracle_includes,
  dependencies: [boost_dep, exact_kernel_deps],
  # The time goes into GMP, so more optimisation would only slow the build.
  override_options: joined + ['optimization=1'],
)
oracle_cgal_dep = declare_dependency(
  link_with: oracle_cgal_lib,
  include_directories: oracle_includes,
  dependencies: exact_kernel_deps,
)
