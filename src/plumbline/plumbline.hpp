#pragma once

/// The whole library. Each header also compiles alone.
///
/// For finite input every decision is exact, every number is within one binary32 step plus 2^-40 of
/// the case's scale, and the bits are the same everywhere (ACCURACY-6 to ACCURACY-9). Given NaN or
/// an infinity, a query for a hit misses and any other value is unspecified (ACCURACY-11).

#include "plumbline/aabb.hpp"
#include "plumbline/batch.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/box.hpp"
#include "plumbline/capsule.hpp"
#include "plumbline/cast.hpp"
#include "plumbline/classify.hpp"
#include "plumbline/collision.hpp"
#include "plumbline/contact.hpp"
#include "plumbline/convex.hpp"
#include "plumbline/cylinder.hpp"
#include "plumbline/delaunay.hpp"
#include "plumbline/frustum.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/hull.hpp"
#include "plumbline/matrix.hpp"
#include "plumbline/motion.hpp"
#include "plumbline/picking.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/polygon.hpp"
#include "plumbline/quat.hpp"
#include "plumbline/ray.hpp"
#include "plumbline/segment.hpp"
#include "plumbline/shape.hpp"
#include "plumbline/side.hpp"
#include "plumbline/simd.hpp"
#include "plumbline/spans.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/tolerances.hpp"
#include "plumbline/transform.hpp"
#include "plumbline/triangle.hpp"
#include "plumbline/vec2.hpp"
#include "plumbline/vec3.hpp"
#include "plumbline/vector.hpp"
#include "plumbline/volume.hpp"
