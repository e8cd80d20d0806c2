#pragma once

// spec/frustum.md

#include <array>

#include "oracle/ruling.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::oracle::frustum {

/// A half-space, as the wire has it: the points p with (x, y, z)·p + w ≥ 0.
struct Side {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 0;

  Side() = default;
  Side(const Point& inward, double offset) : x(inward.x), y(inward.y), z(inward.z), w(offset) {}
  Side(const HalfSpace& half) : Side(half.normal, half.w) {}

  Point normal() const { return {x, y, z}; }
};

using Sides = std::array<Side, 6>;
using CameraPlanes = std::array<Plane, 6>;

// Building one: frustum.cpp.

Ruling<Sides> from_camera(const CameraPlanes& planes);
Ruling<Sides> from_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                             const Conventions& conventions);
Deviations measure_camera(const CameraPlanes& planes, const Claim<Sides>& claim);
Deviations measure_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                             const Claim<Sides>& claim);

// From a matrix: frustum_matrix.cpp.

Ruling<Sides> from_matrix(const Matrix4& matrix, DepthRange depth, const Conventions& conventions);
Deviations measure_matrix(const Matrix4& matrix, DepthRange depth, const Claim<Sides>& claim);

/// The share of the library's promise that the claim uses (FRUSTUM-11).
double matrix_promise(const Matrix4& matrix, DepthRange depth, const Claim<Sides>& claim);

/// The planes of a finite matrix, rounded to binary32. A w that is too large is infinite.
Frustum rounded_planes(const Matrix4& matrix, DepthRange depth);

enum class Agreement { none, within_rounding, exact };

/// Whether a frustum's planes are those of the matrix that it carries (WIRE-18). It is `none` if
/// a number of either is not finite.
Agreement agreement(const Frustum& frustum, const Matrix4& matrix, DepthRange depth);

// Culling a box: frustum_culling.cpp.

Ruling<bool> intersects(const Frustum& frustum, const Bounds& box, const Conventions& conventions);
Ruling<bool> overlaps(const Frustum& frustum, const Bounds& box);

}  // namespace plumbline::oracle::frustum
