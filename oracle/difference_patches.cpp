// The surface of a Minkowski difference, from every face and every pair of edges of its two cores.

#include <algorithm>

#include "oracle/difference.hpp"

namespace plumbline::oracle::minkowski {
namespace {

/// Whether `sign`·(`edge` × `other`) may be an outward normal along `edge`. It is one exactly if
/// `sign`·`other` heads out through the plane of the left face, and in through that of the right.
bool may_face(const Edge& edge, const Point& other, double sign) {
  return std::min(sign * dot(other, edge.left), -sign * dot(other, edge.right)) >= -filter_bound;
}

/// Of more vertices that doubles cannot tell apart, it pays to find the farthest exactly.
constexpr std::size_t most_tied_vertices = 8;

/// About 700 MB of them. Each edge around a face may pair with each around a face of the other
/// core, so two prisms of 2,000 sides come near this, and the largest hulls could exhaust any
/// memory.
constexpr std::size_t most_patches = std::size_t{1} << 23;

}  // namespace

const std::vector<Index>& Difference::Side::farthest(const Point& direction) {
  const double least = body.farthest_offset(direction) - filter_bound * body.reach();
  found.clear();
  for (Index i = 0; i < body.offsets().size(); ++i) {
    if (dot(direction, body.offsets()[i]) >= least) found.push_back(i);
  }
  return found;
}

// All the triangles of a large face ask the same question.
const Index& Difference::Side::farthest_among(std::span<const Index> tied, const Vector& axis) {
  for (const auto& [earlier, answer] : settled) {
    if (cross(earlier, axis).is_zero() && dot(earlier, axis).sign() > 0) return answer;
  }
  const Index best = std::ranges::max(tied, {}, [&](Index i) { return dot(axis, vertex(i)); });
  return settled.emplace_back(axis, best).second;
}

/// Adds a patch of the difference without a sweep, at each end of the sweep where it may be
/// outside.
void Difference::add(Patch patch) {
  require(patches_.size() < most_patches, "the hulls have too many pairs of edges for the oracle");
  const double along = dot(patch.normal, heading_);
  if (along >= -filter_bound) patches_.push_back(patch);
  if (along > filter_bound || heading_ == Point{}) return;
  for (Corner& corner : patch.corners) corner.at_end = true;
  patches_.push_back(patch);
}

void Difference::add_segment(const Vector& direction) {
  Corner low;
  Corner high;
  for (const Side* side : {&a_, &b_}) {
    if (side->body.core().dimension == 0) continue;
    const bool ascends = (dot(side->along(0, 1), direction).sign() > 0) == (side == &b_);
    Corner& end = ascends ? high : low;
    end.*side->index = 1;
  }
  if (!travel_.is_zero()) (dot(travel_, direction).sign() < 0 ? high : low).at_end = true;
  patches_.push_back({{low, high}, 2, {}});
}

// Where the other core has a face or an edge in the same plane, any one of its vertices will do:
// two polygons meet if their edges do, or if one holds all of the other.
void Difference::add_faces(const Side& own, Side& other) {
  const bool is_mirrored = &own == &a_;
  for (const Face& face : own.body.core().faces) {
    std::span<const Index> tied = other.farthest(-face.normal);
    if (tied.size() > most_tied_vertices) {
      const Vector inward = cross(own.along(face.corners[0], face.corners[2]),
                                  own.along(face.corners[0], face.corners[1]));
      tied = {&other.farthest_among(tied, inward), 1};
    }
    for (const Index vertex : tied) {
      Patch patch{{}, face.count, is_mirrored ? -face.normal : face.normal};
      for (std::size_t i = 0; i < face.count; ++i) {
        patch.corners[i].*own.index = face.corners[is_mirrored ? face.count - 1 - i : i];
        patch.corners[i].*other.index = vertex;
      }
      add(patch);
    }
  }
}

// The normal must point out of `b` and into `a`.
void Difference::add_edge_pairs() {
  for (const Edge& p : a().core().edges) {
    for (const Edge& q : b().core().edges) {
      // may_face() of each edge to the other, for both signs. Almost every pair fails it, so it
      // has one branch.
      const std::array leans{dot(q.direction, p.left), -dot(q.direction, p.right),
                             dot(p.direction, q.left), -dot(p.direction, q.right)};
      const double least = std::min(std::min(leans[0], leans[1]), std::min(leans[2], leans[3]));
      const double most = std::max(std::max(leans[0], leans[1]), std::max(leans[2], leans[3]));
      if (std::max(least, -most) < -filter_bound) continue;
      const Point normal = unit_cross(q.direction, p.direction, [&] {
        return cross(b_.along(q.from, q.to), a_.along(p.from, p.to));
      });
      if (normal == Point{}) continue;
      Patch patch{{{{p.to, q.from}, {p.to, q.to}, {p.from, q.to}, {p.from, q.from}}}, 4, normal};
      if (least >= -filter_bound) add(patch);
      std::swap(patch.corners[1], patch.corners[3]);
      patch.normal = -normal;
      if (most <= filter_bound) add(patch);
    }
  }
}

// Each edge on the outline of a core, as seen along the sweep, leaves a parallelogram.
void Difference::add_swept_edges(const Side& own, Side& other) {
  const bool is_mirrored = &own == &a_;
  for (const Edge& edge : own.body.core().edges) {
    for (const double sign : {1.0, -1.0}) {
      if (!may_face(edge, heading_, sign)) continue;
      const Point outward =
          unit_cross(edge.direction, heading_,
                     [&] { return cross(own.along(edge.from, edge.to), travel_); }) *
          sign;
      if (outward == Point{}) break;
      for (const Index vertex : other.farthest(-outward)) {
        Patch patch{{}, 4, is_mirrored ? -outward : outward};
        for (std::size_t i = 0; i < 4; ++i) {
          Corner& corner = patch.corners[i];
          corner.*own.index = (i == 0 || i == 3) == (sign > 0) ? edge.to : edge.from;
          corner.*other.index = vertex;
          corner.at_end = i >= 2;
        }
        patches_.push_back(patch);
      }
    }
  }
}

}  // namespace plumbline::oracle::minkowski
