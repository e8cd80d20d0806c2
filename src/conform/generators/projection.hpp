#pragma once

// A camera, and the matrix that an engine would hold for it.

#include <optional>

#include "conform/generators/body.hpp"
#include "conform/operations/volume_types.hpp"

namespace plumbline::conform::generate {

/// It looks along its own +Z.
struct Camera {
  Point eye{};
  Turn turn{};
  bool is_perspective = true;

  /// The view's least and greatest x and y, which in perspective are those at a depth of 1. Their z
  /// is the depth of the near plane, and of the far one.
  Point low{};
  Point high{};

  /// The point at a depth, and at shares of the view's width and height. It is relative to the eye,
  /// and not turned.
  Point at(double across, double up, double depth) const;

  /// What it sees.
  Body body() const;
};

/// The camera that sees exactly a frustum. Nothing if that is flat, or its sides meet in no one
/// point.
std::optional<Camera> camera_of(const Body& frustum);

/// With the settings that games have: a near plane at about 0.1, and a far one at 50 to 4,000.
Camera game_camera(ShapeDraw& draw);

/// The choices that a projection leaves to an engine.
struct Projection {
  DepthRange depth = DepthRange::minus_one_to_one;
  bool is_right_handed = true;
  bool is_endless = false;  ///< The far plane is at infinity. Only in perspective.

  /// The whole matrix is multiplied by its rows' divisors, which keeps a lattice's numbers exact.
  bool is_undivided = false;
};

/// Any depth range and either hand, with a far plane.
Projection any_projection(Random& random);

/// The projection times the view, rounded once.
FrustumMatrix matrix_for(const Camera& camera, const Projection& projection);

}  // namespace plumbline::conform::generate
