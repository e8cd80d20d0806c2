#pragma once

// A camera in the two forms that both a frustum and a picking ray are made from.

#include "plumbline/detail/outcome.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::detail {

/// Either kind of settings. At a distance s, half the view's height is (width + s·slope) / divisor.
struct Lens {
  float divisor = 1;
  float width = 0;
  Vec3 slope;  ///< A double, as the sum of three floats.
  float aspect = 1;
  float z_near = 0;
  float z_far = 0;
};

/// The lens, if FRUSTUM-9 accepts the camera and its settings.
Outcome<Lens> lens_of(const Transform& camera, const Perspective& settings) noexcept;
Outcome<Lens> lens_of(const Transform& camera, const Orthographic& settings) noexcept;

/// The plane whose height is the sum of those of two others, without rounding.
struct RowSum {
  Plane a;
  Plane b;
};

/// A matrix's rows, each as the plane whose height n·p - d is that clip coordinate. FRUSTUM-10.
struct ClipRows {
  ClipRows(const Matrix4& matrix, DepthRange depth) noexcept;

  Plane x;
  Plane y;
  Plane w;
  RowSum near_plane;
  RowSum far_plane;
};

}  // namespace plumbline::detail
