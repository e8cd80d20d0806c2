#pragma once

// The convex shapes of spec/shape.md, and the answers to their queries.

#include <string>
#include <vector>

#include "conform/report/picture/scene.hpp"

namespace plumbline::conform::picture {

/// Whether it is a sphere, a capsule, a box, a triangle or a hull.
bool is_convex_shape(const WireType& type);

/// Moved by `shift`.
void draw_convex_shape(Pen& pen, const Value& shape, const WireType& type, const std::string& label,
                       const Point& shift = {});

/// The arrow along which a cast moves its first shape.
void draw_motion(Pen& pen, const Case& request, const Point& motion, const std::string& label);

/// Whether it is a separation, a penetration or an impact.
bool is_convex_answer(const WireType& type);

/// Its points and its normal, and the first shape where the answer moves it to. The `other` answer
/// lends a direction to a length that comes with none.
void draw_convex_answer(Pen& pen, const Case& request, const Value& answer, const Value& other);

/// Of one hull. More would be a blur, and would leave no figures for the answers.
inline constexpr std::size_t most_drawn_points = 100;

/// All of them, or else up to that many corners of their hull.
std::vector<Vec3> drawn_points(const std::vector<Vec3>& points);

/// The polygons of the convex hull of some drawn_points(): one if that is flat, and two corners or
/// one for less.
std::vector<std::vector<Point>> hull_faces(const std::vector<Vec3>& points);

}  // namespace plumbline::conform::picture
