// Randomized incremental construction (Clarkson and Shor, 1989). Each face keeps the points that
// are still to come and see it. A point that sees a new face saw one of the two old faces at its
// edge, so only those two lists are tested.

#include "plumbline/detail/hull_surface.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

#include "plumbline/detail/triangle_formulas.hpp"

namespace plumbline::detail {
namespace {

constexpr int none = -1;

/// Seen from outside, its corners run counterclockwise. It has an area, but a corner may lie within
/// a flat side of the hull, or within an edge.
struct HullFace {
  std::array<int, 3> corners;     ///< Indices of points.
  std::array<int, 3> neighbours;  ///< The face across the edge from each corner to the next.
};

/// Lets an int index a vector.
template <class List>
decltype(auto) at(List& list, int index) {
  return list[static_cast<std::size_t>(index)];
}

/// Not std::shuffle, whose result differs between standard libraries. The points are its seed,
/// since for any one shuffle some order of the points takes quadratic time.
std::vector<int> shuffled_indices(std::span<const Vec3> points) {
  std::uint64_t state = 0;
  const auto next = [&state] {
    state = state * 6364136223846793005 + 1442695040888963407;  // Knuth's 64-bit generator.
    return state >> 32;
  };
  for (const Vec3& point : points) {
    // Adding zero makes -0 the same as +0.
    for (const float x : {point.x, point.y, point.z}) {
      const std::uint64_t high = next();
      state ^= high ^ std::bit_cast<std::uint32_t>(x + 0.0F);
    }
  }
  std::vector<int> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t i = 1; i < order.size(); ++i) {
    std::swap(order[i], order[static_cast<std::size_t>(next() % (i + 1))]);
  }
  return order;
}

/// As many points as can be found, up to four, of which none is in the flat of those before it.
std::vector<int> spanning_points(std::span<const Vec3> points, const std::vector<int>& order) {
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
  if (spanning.size() == 1) return {spanning.front()};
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
      : points_(points), face_seen_(points.size(), none), new_face_from_(points.size(), none) {
    const auto corner = [&](std::size_t n) { return at(points, tetrahedron[n]); };
    if (orientation(corner(0), corner(1), corner(2), corner(3)) > 0) {
      std::swap(tetrahedron[0], tetrahedron[1]);
    }
    const auto [a, b, c, d] =
        std::tie(tetrahedron[0], tetrahedron[1], tetrahedron[2], tetrahedron[3]);
    std::vector<int> all(points.size());
    std::iota(all.begin(), all.end(), 0);
    add_face({{a, b, c}, {1, 2, 3}}, all);
    add_face({{b, a, d}, {0, 3, 2}}, all);
    add_face({{c, b, d}, {0, 1, 3}}, all);
    add_face({{a, c, d}, {0, 2, 1}}, all);
  }

  void insert(int apex) {
    if (at(face_seen_, apex) == none) return;
    const std::vector<int> removed = remove_faces_seen_from(apex);
    std::vector<int> added;
    for (const int face : removed) {
      for (std::size_t edge = 0; edge < 3; ++edge) {
        if (at(faces_, at(faces_, face).neighbours[edge]).is_removed) continue;
        added.push_back(add_face_on_horizon(face, edge, apex));
      }
    }
    for (const int face : added) {
      const int next = at(new_face_from_, at(faces_, face).corners[1]);
      at(faces_, face).neighbours[1] = next;
      at(faces_, next).neighbours[2] = face;
    }
    for (const int face : removed) {
      at(faces_, face).seen_by = std::vector<int>();
      unused_.push_back(face);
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
    std::vector<int> seen_by{};  ///< In rising order.
    bool is_removed = false;
  };

  int add_face(const HullFace& shape, const std::vector<int>& candidates) {
    if (unused_.empty()) {
      unused_.push_back(static_cast<int>(faces_.size()));
      faces_.emplace_back();
    }
    const int added = unused_.back();
    unused_.pop_back();
    Face& face = at(faces_, added) = {shape};
    const auto [a, b, c] = shape.corners;
    for (const int index : candidates) {
      if (index == c) continue;
      if (orientation(at(points_, a), at(points_, b), at(points_, c), at(points_, index)) > 0) {
        face.seen_by.push_back(index);
        at(face_seen_, index) = added;
      }
    }
    return added;
  }

  /// A point that saw one of them is inside, unless it turns out to see a new face.
  std::vector<int> remove_faces_seen_from(int apex) {
    std::vector<int> removed{at(face_seen_, apex)};
    at(faces_, removed[0]).is_removed = true;
    for (std::size_t done = 0; done < removed.size(); ++done) {
      const Face& face = at(faces_, removed[done]);
      for (const int index : face.seen_by) at(face_seen_, index) = none;
      for (const int neighbour : face.neighbours) {
        Face& beyond = at(faces_, neighbour);
        if (beyond.is_removed) continue;
        beyond.is_removed = std::binary_search(beyond.seen_by.begin(), beyond.seen_by.end(), apex);
        if (beyond.is_removed) removed.push_back(neighbour);
      }
    }
    return removed;
  }

  /// From an edge between a removed face and one that stays, to the apex.
  int add_face_on_horizon(int removed, std::size_t edge, int apex) {
    const Face& face = at(faces_, removed);
    const int beyond = face.neighbours[edge];
    const int from = face.corners[edge];
    const int to = face.corners[(edge + 1) % 3];
    const std::vector<int>& others = at(faces_, beyond).seen_by;
    candidates_.clear();
    std::set_union(face.seen_by.begin(), face.seen_by.end(), others.begin(), others.end(),
                   std::back_inserter(candidates_));
    const int added = add_face({{from, to, apex}, {beyond, none, none}}, candidates_);
    for (std::size_t i = 0; i < 3; ++i) {
      if (at(faces_, beyond).corners[i] == to) at(faces_, beyond).neighbours[i] = added;
    }
    return at(new_face_from_, from) = added;
  }

  std::span<const Vec3> points_;
  std::vector<Face> faces_;
  std::vector<int> unused_;  ///< Places in `faces_`.
  std::vector<int> candidates_;

  // For each point.
  std::vector<int> face_seen_;
  std::vector<int> new_face_from_;  ///< The face whose edge of the horizon starts at it.
};

/// The faces of each flat side, with the side of each face.
struct Sides {
  std::vector<int> faces;
  std::vector<std::size_t> ends;  ///< The place in `faces` after each side's last.
  std::vector<std::size_t> of_face;
};

Sides flat_sides(std::span<const Vec3> points, const std::vector<HullFace>& faces) {
  const std::size_t unknown = faces.size();
  Sides sides{{}, {}, std::vector(faces.size(), unknown)};
  for (std::size_t first = 0; first < faces.size(); ++first) {
    if (sides.of_face[first] != unknown) continue;
    const std::array<int, 3>& plane = faces[first].corners;
    const auto is_in_plane = [&](int index) {
      return std::find(plane.begin(), plane.end(), index) != plane.end() ||
             orientation(at(points, plane[0]), at(points, plane[1]), at(points, plane[2]),
                         at(points, index)) == 0;
    };
    const auto join = [&](int face) {
      sides.faces.push_back(face);
      at(sides.of_face, face) = sides.ends.size();
    };
    join(static_cast<int>(first));
    for (std::size_t done = sides.faces.size() - 1; done < sides.faces.size(); ++done) {
      for (const int next : at(faces, sides.faces[done]).neighbours) {
        const auto& corners = at(faces, next).corners;
        if (at(sides.of_face, next) != unknown) continue;
        if (std::all_of(corners.begin(), corners.end(), is_in_plane)) join(next);
      }
    }
    sides.ends.push_back(sides.faces.size());
  }
  return sides;
}

/// Walks around each flat side. A corner there is extreme where the side beyond changes.
HullSurface surface_of_faces(std::span<const Vec3> points, const std::vector<HullFace>& faces) {
  const Sides sides = flat_sides(points, faces);
  struct Step {
    int to;
    std::size_t beyond;
  };
  std::vector<Step> step_from(points.size());
  HullSurface surface;
  for (std::size_t side = 0, place = 0; side < sides.ends.size(); ++side) {
    int start = none;
    for (; place < sides.ends[side]; ++place) {
      const auto& [corners, neighbours] = at(faces, sides.faces[place]);
      for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t beyond = at(sides.of_face, neighbours[i]);
        if (beyond == side) continue;
        start = corners[i];
        at(step_from, start) = {corners[(i + 1) % 3], beyond};
      }
    }
    int from = start;
    do {
      const Step& step = at(step_from, from);
      const std::size_t next = at(step_from, step.to).beyond;
      if (next != step.beyond) surface.edges.push_back({step.to, next});
      from = step.to;
    } while (from != start);
    surface.side_ends.push_back(surface.edges.size());
  }
  return surface;
}

}  // namespace

std::vector<int> HullSurface::corners() const {
  std::vector<int> all = outline;
  for (const HullEdge& edge : edges) all.push_back(edge.from);
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

int orientation(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) noexcept {
  return -static_cast<int>(sign_of(depth_below, d, a, b, c));
}

HullSurface surface_of(std::span<const Vec3> points) {
  const std::vector<int> order = shuffled_indices(points);
  const std::vector<int> spanning = spanning_points(points, order);
  if (spanning.size() < 4) return {{}, {}, outline_of(points, order, spanning)};
  Builder builder(points, spanning);
  for (const int index : order) builder.insert(index);
  return surface_of_faces(points, builder.surface());
}

}  // namespace plumbline::detail
