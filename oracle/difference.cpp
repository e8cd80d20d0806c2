#include "oracle/difference.hpp"

#include <algorithm>
#include <utility>

namespace plumbline::oracle::minkowski {
namespace {

Exact denominator_of(const Body& body) {
  return is_identity(body.rotation()) ? Exact(1) : squared_norm<Exact>(body.rotation());
}

Vector any_across(const Vector& v) {
  return v.x.sign() == 0 ? Vector(1, 0, 0) : Vector(-v.y, v.x, 0);
}

}  // namespace

Feature Feature::of(const Patch& patch, std::size_t number) {
  const auto& corners = patch.corners;
  if (number == 0) return {2, corners[0], corners[1], corners[patch.count - 1], patch.count == 3};
  const std::size_t i = (number - 1) % patch.count;
  if (number > patch.count) return {0, corners[i], corners[i], corners[i]};
  return {1, corners[i], corners[(i + 1) % patch.count], corners[i]};
}

Difference::Side::Side(const Body& of, Index Corner::*index_in_corner, const Exact& own_denominator,
                       const Exact& other_denominator, const Vector& shift)
    : body(of),
      index(index_in_corner),
      factor(other_denominator),
      origin((Vector(of.position()) + shift) * (own_denominator * other_denominator)),
      vertices(of.offsets().size()) {
  if (!is_identity(of.rotation())) axes = turned_axes<Vector, Exact>(of.rotation());
}

const Vector& Difference::Side::vertex(Index i) const {
  std::optional<Vector>& known = vertices[i];
  if (!known) {
    Vector v(body.core().vertices[i]);
    if (axes) v = (*axes)[0] * v.x + (*axes)[1] * v.y + (*axes)[2] * v.z;
    known = origin + v * factor;
  }
  return *known;
}

Point Difference::Side::point_at(const Place& place, const Exact& denominator) const {
  const Feature& feature = place.feature;
  const Index start = feature.origin.*index;
  Vector sum = vertex(start);
  Exact whole = 1;
  for (const auto& [end, weight] :
       {std::pair(feature.first.*index, &place.u), std::pair(feature.second.*index, &place.v)}) {
    if (end == start) continue;
    sum = sum * weight->denominator + along(start, end) * (weight->numerator * whole);
    whole = whole * weight->denominator;
  }
  return to_point(sum, whole * denominator);
}

Difference::Difference(const Body& a, const Body& b, const Sweep& sweep)
    : Difference(a, b, sweep, denominator_of(a), denominator_of(b)) {}

Difference::Difference(const Body& a, const Body& b, const Sweep& sweep, const Exact& of_a,
                       const Exact& of_b)
    : a_(a, &Corner::a, of_a, of_b, Vector(sweep.motion) * sweep.start),
      b_(b, &Corner::b, of_b, of_a, {}),
      denominator_(of_a * of_b),
      travel_(Vector(sweep.motion) * ((Exact(sweep.end) - sweep.start) * denominator_)),
      rough_travel_(sweep.motion * (sweep.end - sweep.start)),
      heading_(rough_unit(travel_)),
      between_(b.position() - a.position() - sweep.motion * sweep.start),
      size_(length(between_) + length(sweep.motion * sweep.start) + length(rough_travel_) +
            a.reach() + b.reach() + a.radius() + b.radius()) {
  if (a.core().dimension < 3 && b.core().dimension < 3) {
    const std::vector<Vector> spanning = basis();
    if (spanning.size() < 2) {
      const Vector direction = spanning.empty() ? Vector() : spanning[0];
      flat_normal_ = any_across(direction);
      add_segment(direction);
      return;
    }
    if (spanning.size() == 2) flat_normal_ = cross(spanning[0], spanning[1]);
  }
  // A face of a sum of polytopes has the normal of a face of one, or is across edges of two.
  patches_.reserve(2 * (a.core().edges.size() + b.core().edges.size()));
  add_faces(a_, b_);
  add_faces(b_, a_);
  add_edge_pairs();
  if (travel_.is_zero()) return;
  add_swept_edges(a_, b_);
  add_swept_edges(b_, a_);
}

std::vector<Vector> Difference::basis() const {
  std::vector<Vector> spanning;
  const auto extend = [&](const Vector& v) {
    const bool is_new =
        spanning.empty() ? !v.is_zero()
        : spanning.size() == 1
            ? !cross(spanning[0], v).is_zero()
            : spanning.size() == 2 && dot(cross(spanning[0], spanning[1]), v).sign() != 0;
    if (is_new) spanning.push_back(v);
  };
  // The first vertices are those of the first face, or the ends of a segment.
  for (const Side* side : {&a_, &b_}) {
    for (int i = 1; i <= side->body.core().dimension; ++i) {
      extend(side->along(0, static_cast<Index>(i)));
    }
  }
  extend(travel_);
  return spanning;
}

Vector Difference::exact(const Corner& corner) const {
  const Vector at_start = b_.vertex(corner.b) - a_.vertex(corner.a);
  return corner.at_end ? at_start - travel_ : at_start;
}

bool Difference::is_farthest(const Corner& corner, const Point& rough,
                             const std::function<int(const Vector&)>& sign_along) const {
  // Doubles go first, since one vertex that is clearly farther settles it.
  std::vector<std::pair<const Side*, Index>> in_doubt;
  for (const Side* side : {&a_, &b_}) {
    const Point outward = side == &a_ ? -rough : rough;
    const std::vector<Point>& offsets = side->body.offsets();
    const Index own = corner.*side->index;
    const double bound = filter_bound * side->body.reach();
    for (Index i = 0; i < offsets.size(); ++i) {
      const double beyond = dot(outward, offsets[i] - offsets[own]);
      if (beyond > bound) return false;
      if (beyond >= -bound && i != own) in_doubt.emplace_back(side, i);
    }
  }
  for (const auto& [side, i] : in_doubt) {
    if (sign_along(side->along(corner.*side->index, i)) == (side == &a_ ? -1 : 1)) return false;
  }
  return travel_.is_zero() || sign_along(travel_) != (corner.at_end ? 1 : -1);
}

bool Difference::is_farthest(const Corner& corner, const Vector& axis) const {
  return is_farthest(corner, rough_unit(axis),
                     [&](const Vector& v) { return dot(axis, v).sign(); });
}

Point Difference::rough(const Corner& corner) const {
  const Point at_start = between_ + b().offsets()[corner.b] - a().offsets()[corner.a];
  return corner.at_end ? at_start - rough_travel_ : at_start;
}

Foot Difference::foot_on(const Patch& patch, const Point& point) const {
  std::array<Point, 4> corners;
  for (std::size_t i = 0; i < patch.count; ++i) corners[i] = rough(patch.corners[i]);
  return minkowski::foot_on(corners, patch.count, patch.normal, point, size_ + magnitude(point));
}

double Difference::extent(const Point& normal) const {
  return dot(normal, between_) + b().farthest_offset(normal) + a().farthest_offset(-normal) +
         std::max(0.0, -dot(normal, rough_travel_)) + a().radius() + b().radius();
}

std::vector<NearPatch> patches_near(const Difference& difference, const Point& point,
                                    const std::function<bool(const Patch&)>& is_wanted) {
  std::vector<NearPatch> near;
  near.reserve(difference.patches().size());
  for (const Patch& patch : difference.patches()) {
    if (!is_wanted(patch)) continue;
    const Foot foot = difference.foot_on(patch, point);
    near.push_back({&patch, foot.distance, foot.feature});
  }
  // With no ties left, the choice among several right answers is the same everywhere.
  std::ranges::sort(near, {},
                    [](const NearPatch& each) { return std::pair(each.distance, each.patch); });
  return near;
}

}  // namespace plumbline::oracle::minkowski
