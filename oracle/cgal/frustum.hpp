#pragma once

// spec/frustum.md

#include "oracle/cgal/objection.hpp"
#include "oracle/frustum.hpp"
#include "plumbline/matrix.hpp"

namespace plumbline::oracle::cgal::frustum {

using oracle::frustum::CameraPlanes;
using oracle::frustum::Sides;

Objection from_camera(const CameraPlanes& planes, const OrError<Sides>& answer);
Objection from_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                         const Sides& answer);
Objection from_matrix(const Matrix4& matrix, DepthRange depth, const Sides& answer);
bool intersects(const Frustum& frustum, const Bounds& box);
bool overlaps(const Frustum& frustum, const Bounds& box);

}  // namespace plumbline::oracle::cgal::frustum
