// Randomized incremental construction. Each point that is still outside waits on one face that it
// sees. When that face goes, the point either sees one of the faces that replace it, or is inside.

#include "plumbline/detail/hull_surface.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <tuple>
#include <utility>

#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline::detail {
namespace {

constexpr int none = -1;

/// Lets an int index a vector.
template <class List>
decltype(auto) at(List& list, int index) {
  return list[static_cast<std::size_t>(index)];
}

/// Not std::shuffle, whose result differs between standard libraries.
std::vector<int> shuffled_indices(std::size_t count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::uint64_t state = 0;
  for (std::size_t i = 1; i < count; ++i) {
    state = state * 6364136223846793005 + 1442695040888963407;  // Knuth's 64-bit generator.
    std::swap(order[i], order[static_cast<std::size_t>((state >> 32) % (i + 1))]);
  }
  return order;
}

/// As many points as can be found, up to four, of which none is in the flat of those before it.
std::vector<int> spanning_points(std::span<const Vec3> points, const std::vector<int>& order) {
  constexpr auto squared_area = [](const auto&... corners) {
    return length_squared(normal_of(corners...));
  };
  std::vector<int> found{order.front()};
  const auto nth = [&](std::size_t n) { return at(points, found[n]); };
  for (const int index : order) {
    const Vec3& point = at(points, index);
    const bool is_new = found.size() == 1   ? point != nth(0)
                        : found.size() == 2 ? sign_of(squared_area, nth(0), nth(1), point) != 0
                                            : orientation(nth(0), nth(1), nth(2), point) != 0;
    if (is_new) found.push_back(index);
    if (found.size() == 4) break;
  }
  return found;
}

/// Andrew's monotone chain, for points in the flat of `spanning`.
std::vector<int> outline_of(std::span<const Vec3> points, std::vector<int> order,
                            const std::vector<int>& spanning) {
  if (spanning.size() == 1) return spanning;
  std::sort(order.begin(), order.end(), [&](int i, int j) {
    const Vec3& p = at(points, i);
    const Vec3& q = at(points, j);
    return std::tie(p.x, p.y, p.z, i) < std::tie(q.x, q.y, q.z, j);
  });
  if (spanning.size() == 2) return {order.front(), order.back()};

  constexpr auto turn = [](const auto& a, const auto& b, const auto& c, const auto&... plane) {
    return dot(normal_of(a, b, c), normal_of(plane...));
  };
  const auto turns_left = [&](int a, int b, int c) {
    return sign_of(turn, at(points, a), at(points, b), at(points, c), at(points, spanning[0]),
                   at(points, spanning[1]), at(points, spanning[2])) > 0;
  };
  std::vector<int> outline;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = outline.size();
    for (const int index : order) {
      while (outline.size() >= start + 2 && !turns_left(outline.end()[-2], outline.back(), index)) {
        outline.pop_back();
      }
      outline.push_back(index);
    }
    outline.pop_back();  // The other side starts there.
    std::reverse(order.begin(), order.end());
  }
  return outline;
}

class Builder {
 public:
  Builder(std::span<const Vec3> points, std::vector<int> tetrahedron)
      : points_(points),
        face_seen_(points.size(), none),
        next_waiting_(points.size(), none),
        new_face_from_(points.size(), none) {
    const auto corner = [&](std::size_t n) { return at(points, tetrahedron[n]); };
    if (orientation(corner(0), corner(1), corner(2), corner(3)) > 0) {
      std::swap(tetrahedron[0], tetrahedron[1]);
    }
    const auto [a, b, c, d] =
        std::tie(tetrahedron[0], tetrahedron[1], tetrahedron[2], tetrahedron[3]);
    faces_ = {{{{a, b, c}, {1, 2, 3}}},
              {{{b, a, d}, {0, 3, 2}}},
              {{{c, b, d}, {0, 1, 3}}},
              {{{a, c, d}, {0, 2, 1}}}};
    for (int index = 0; index < static_cast<int>(points.size()); ++index) wait(index, 0);
  }

  void insert(int apex) {
    if (at(face_seen_, apex) == none) return;
    const int first_new = static_cast<int>(faces_.size());
    remove_faces_seen_from(apex);
    for (int face = first_new; face < static_cast<int>(faces_.size()); ++face) {
      const int next = at(new_face_from_, at(faces_, face).corners[1]);
      at(faces_, face).neighbours[1] = next;
      at(faces_, next).neighbours[2] = face;
    }
    for (const int face : removed_) {
      for (int index = at(faces_, face).first_waiting; index != none;) {
        const int following = at(next_waiting_, index);
        wait(index, index == apex ? static_cast<int>(faces_.size()) : first_new);
        index = following;
      }
    }
  }

  std::vector<HullFace> surface() const {
    std::vector<HullFace> kept;
    std::vector<int> new_index;
    for (const Face& face : faces_) {
      new_index.push_back(static_cast<int>(kept.size()));
      if (!face.is_removed) kept.push_back(face);
    }
    for (HullFace& face : kept) {
      for (int& neighbour : face.neighbours) neighbour = at(new_index, neighbour);
    }
    return kept;
  }

 private:
  struct Face : HullFace {
    int first_waiting = none;
    bool is_removed = false;
  };

  bool sees(int index, int face) const {
    const auto [a, b, c] = at(faces_, face).corners;
    return orientation(at(points_, a), at(points_, b), at(points_, c), at(points_, index)) > 0;
  }

  /// Makes a point wait on the first face that it sees, from `face` on.
  void wait(int index, int face) {
    const int end = static_cast<int>(faces_.size());
    while (face < end && !sees(index, face)) ++face;
    at(face_seen_, index) = face < end ? face : none;
    if (face < end) at(next_waiting_, index) = std::exchange(at(faces_, face).first_waiting, index);
  }

  /// Also adds a face from each edge of their horizon to the apex.
  void remove_faces_seen_from(int apex) {
    removed_ = {at(face_seen_, apex)};
    at(faces_, removed_[0]).is_removed = true;
    for (std::size_t done = 0; done < removed_.size(); ++done) {
      const int face = removed_[done];
      for (std::size_t edge = 0; edge < 3; ++edge) {
        const int beyond = at(faces_, face).neighbours[edge];
        if (at(faces_, beyond).is_removed) continue;
        if (sees(apex, beyond)) {
          at(faces_, beyond).is_removed = true;
          removed_.push_back(beyond);
          continue;
        }
        const int from = at(faces_, face).corners[edge];
        const int to = at(faces_, face).corners[(edge + 1) % 3];
        const int added = static_cast<int>(faces_.size());
        for (std::size_t i = 0; i < 3; ++i) {
          if (at(faces_, beyond).corners[i] == to) at(faces_, beyond).neighbours[i] = added;
        }
        at(new_face_from_, from) = added;
        faces_.push_back({{{from, to, apex}, {beyond, none, none}}});
      }
    }
  }

  std::span<const Vec3> points_;
  std::vector<Face> faces_;
  std::vector<int> removed_;

  // For each point.
  std::vector<int> face_seen_;
  std::vector<int> next_waiting_;
  std::vector<int> new_face_from_;  ///< The face whose edge of the horizon starts at it.
};

}  // namespace

int orientation(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) noexcept {
  return -static_cast<int>(sign_of(depth_below, d, a, b, c));
}

HullSurface surface_of(std::span<const Vec3> points) {
  const std::vector<int> order = shuffled_indices(points.size());
  const std::vector<int> spanning = spanning_points(points, order);
  if (spanning.size() < 4) return {{}, outline_of(points, order, spanning)};
  Builder builder(points, spanning);
  for (const int index : order) builder.insert(index);
  return {builder.surface(), {}};
}

}  // namespace plumbline::detail
