#pragma once

// Where to look at a scene from, and how much of it to show.

#include <array>
#include <optional>

#include "conform/report/picture/scene.hpp"

namespace plumbline::conform::picture {

/// A parallel projection.
struct View {
  /// In pixels.
  static constexpr double width = 360;
  static constexpr double height = 250;

  Point right;
  Point up;
  Point centre{};
  double zoom = 1;  ///< Pixels for a length of 1.

  /// In pixels from the top left, with a z of 0.
  Point place(const Point& point) const {
    return Point(width / 2, height / 2, 0) + step(point - centre) * zoom;
  }

  /// How a direction looks.
  Point step(const Point& direction) const {
    return {dot(direction, right), -dot(direction, up), 0};
  }

  /// The length that spans the frame from corner to corner.
  double span() const { return std::hypot(width, height) / zoom; }
};

/// The corner of each answer where the two are farthest apart. Nothing unless both are drawn.
using Gap = std::optional<std::array<Point, 2>>;

Gap gap_of(const Scene& scene);

/// Looks across the gap and the space between the shapes, and takes in the whole input. An answer
/// that is far outside that is left out of the frame.
View overview_of(const Scene& scene, const Gap& gap);

/// On the gap, or else on the smallest shape, if `overview` shows it too small.
std::optional<View> close_up_of(const Scene& scene, const Gap& gap, const View& overview);

/// In pixels: two things that are closer than this look like one.
inline constexpr double least_visible = 6;

/// In pixels, when it is seen from the side.
inline constexpr double arrow_length = 34;

}  // namespace plumbline::conform::picture
