#pragma once

// Woop, Benthin and Wald's watertight test of a line against a triangle. Each vertex is moved to
// the line's own frame, the same way in every triangle that has it, and the signs there are exact.

#include "test_support/plain/solids.hpp"

namespace plumbline::plain::watertight {

/// A frame in which the line is the Z axis. The shear does not divide, so small whole numbers do
/// not round.
template <class R>
class Frame {
 public:
  /// `dir` is not zero.
  Frame(Vec<R> from, Vec<R> dir) : from_(from), dir_(dir) {
    while (z_ < 2 && std::abs(dir[z_]) < largest_part(dir)) ++z_;
  }

  Vec<R> of(Vec<R> point) const {
    const Vec<R> p = point - from_;
    const auto sheared = [&](std::size_t i) { return p[i % 3] * dir_[z_] - p[z_] * dir_[i % 3]; };
    return {sheared(z_ + 1), sheared(z_ + 2), p[z_]};
  }

  /// The z of a step along the line.
  R speed() const { return dir_[z_]; }

 private:
  Vec<R> from_;
  Vec<R> dir_;
  std::size_t z_ = 0;
};

/// Twice the area between the line and an edge, by Kahan's difference of products.
template <class R>
R edge_function(Vec<R> p, Vec<R> q) {
  const R product = p.y * q.x;
  return std::fma(p.x, q.y, -product) + std::fma(-p.y, q.x, product);
}

/// A triangle, as it is seen along the line.
template <class R>
struct Seen {
  std::array<Vec<R>, 3> corners;
  Vec<R> weights;  ///< Each corner's is the function of the edge across from it.
  R speed;

  Seen(const Frame<R>& frame, const Triangle<R>& triangle)
      : corners{frame.of(triangle.a), frame.of(triangle.b), frame.of(triangle.c)},
        weights{edge_function(corners[1], corners[2]), edge_function(corners[2], corners[0]),
                edge_function(corners[0], corners[1])},
        speed(frame.speed()) {}

  R area() const { return weights.x + weights.y + weights.z; }
  bool is_edge_on() const { return weights == Vec<R>{}; }

  /// Whether the line is outside no edge.
  bool is_met() const { return all_at_most({}, weights) || all_at_most(weights, {}); }

  /// How many edges the line is exactly on: two at a corner.
  int edges_met() const { return (weights.x == 0) + (weights.y == 0) + (weights.z == 0); }

  /// Where the line crosses a triangle that is not edge on.
  R time() const {
    return dot(weights, Vec<R>{corners[0].z, corners[1].z, corners[2].z}) / (area() * speed);
  }

  /// The first time from zero on in a triangle that is edge on.
  std::optional<R> time_in_plane() const {
    R enter = infinity<R>;
    R leave = -infinity<R>;
    const auto note = [&](R z) {
      enter = std::min(enter, z / speed);
      leave = std::max(leave, z / speed);
    };
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec<R> p = corners[i];
      const Vec<R> q = corners[(i + 1) % 3];
      const R before = std::abs(p.x) + std::abs(p.y);
      const R after = std::abs(q.x) + std::abs(q.y);
      if (before == 0) note(p.z);
      if (p.x * q.x + p.y * q.y < 0) note((p.z * after + q.z * before) / (before + after));
    }
    return leave >= 0 ? std::optional(std::max<R>(enter, 0)) : std::nullopt;
  }

  /// Whether the line crosses it once it is moved aside, as by a rasterizer's fill rule.
  bool is_crossed() const {
    if (is_edge_on() || !is_met()) return false;
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec<R> p = corners[(i + 1) % 3];
      const Vec<R> q = corners[(i + 2) % 3];
      const bool rises = std::pair(p.y, p.x) < std::pair(q.y, q.x);
      if (weights[i] == 0 && rises != (area() > 0)) return false;
    }
    return true;
  }
};

}  // namespace plumbline::plain::watertight
