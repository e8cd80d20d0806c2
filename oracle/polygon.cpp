#include "oracle/polygon.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <set>
#include <tuple>

#include "oracle/distance.hpp"
#include "oracle/exact_plane.hpp"

namespace plumbline::oracle::polygon {
namespace {

/// POLYGON-6.
constexpr std::size_t most_vertices = 16'777'216;

enum class Side { inside, on, outside };
constexpr std::array all_sides{Side::inside, Side::on, Side::outside};

Side side_at(const Exact& level, const Conventions& conventions) {
  if (abs(level) <= conventions.tolerances.clip_band) {
    return conventions.polygon_on_plane == OnPlane::inside ? Side::inside : Side::on;
  }
  return level.sign() < 0 ? Side::inside : Side::outside;
}

bool is_crossed(Side a, Side b) { return a != b && a != Side::on && b != Side::on; }

/// Reads an answer as the clipping of a polygon that has moved: each vertex may be on any side, at
/// a price, and the answer may start anywhere. The search takes the cheapest reading first.
class Reader {
 public:
  Reader(const std::vector<Vec3>& points, const Plane& plane, const Claim<Answer>& claim)
      : points_(points),
        plane_(plane),
        given_(claim.given),
        scale_(claim.exact.scale),
        level_scale_(scale_of(length(Point(plane.normal)) * scale_, plane.d)),
        band_(claim.conventions.tolerances.clip_band),
        on_is_inside_(claim.conventions.polygon_on_plane == OnPlane::inside) {
    for (const Vec3& point : points) levels_.push_back(to_double(plane_.level_of(Vector(point))));
  }

  /// The least movement, in units, after which the answer is right.
  double least_movement() const {
    std::priority_queue<Reading> open;
    for (std::size_t start = 0; start < std::max<std::size_t>(given_.size(), 1); ++start) {
      for (const Side last : all_sides) {
        open.push({to_be(last, points_.size() - 1), {start, last, 0, last, 0}});
      }
    }
    std::set<Place> seen;
    while (!open.empty()) {
      const Reading reading = open.top();
      open.pop();
      if (!seen.insert(reading.place).second) continue;
      if (reading.place.vertices == points_.size()) return reading.cost;
      if (seen.size() > patience + 8 * points_.size()) {
        require(reading.cost > plainly_wrong, "the answer has too many nearly right readings");
        return reading.cost;
      }
      for (const Side side : all_sides) {
        if (const auto next = advance(reading, side)) open.push(*next);
      }
    }
    return unbounded;
  }

  /// The least movement after which no vertex is inside and one is outside.
  double to_only_touch() const {
    double none_inside = 0;
    double one_outside = unbounded;
    for (std::size_t i = 0; i < points_.size(); ++i) {
      none_inside = std::max(none_inside, std::min(to_be(Side::on, i), to_be(Side::outside, i)));
      one_outside = std::min(one_outside, to_be(Side::outside, i));
    }
    return std::max(none_inside, one_outside);
  }

 private:
  /// Steps of the search, beyond a few for each vertex. Thirty vertices cannot take as many.
  static constexpr std::size_t patience = 1 << 18;

  /// In units. A search that has come this far may stop, and give what it has as a lower bound.
  static constexpr double plainly_wrong = 1024;

  struct Place {
    std::size_t start;     ///< The point of the answer that the reading starts at.
    Side last;             ///< The side of the polygon's last vertex.
    std::size_t vertices;  ///< How many have been read,
    Side previous;         ///< the side of the latest,
    std::size_t used;      ///< and how many points of the answer they account for.

    friend auto operator<=>(const Place&, const Place&) = default;
  };

  struct Reading {
    double cost;
    Place place;

    /// The greatest is the cheapest, and of those the farthest along.
    bool operator<(const Reading& other) const {
      return std::tie(other.cost, place.vertices) < std::tie(cost, other.place.vertices);
    }
  };

  double to_be(Side side, std::size_t i) const {
    if (on_is_inside_ && side == Side::on) return unbounded;
    const double level = levels_[i];
    const double excess = side == Side::on       ? std::abs(level) - band_
                          : side == Side::inside ? level + (on_is_inside_ ? -band_ : band_)
                                                 : band_ - level;
    return units(std::max(0.0, excess), level_scale_);
  }

  /// How far `point` is from where the edge that arrives at vertex `i` meets the plane.
  double from_crossing(const Point& point, std::size_t i) const {
    const Vector place(point);
    const std::size_t before = (i == 0 ? points_.size() : i) - 1;
    const Segment edge = Segment::between(points_[before], points_[i]);
    // An end that counts as inside may be above the plane, which then meets only the edge's line.
    const bool past_end = on_is_inside_ && std::min(levels_[before], levels_[i]) > 0;
    const Fraction astray =
        past_end ? squared_distance_to_line(place, edge) : squared_distance(place, edge);
    return std::max(units(root(astray), scale_),
                    units(to_double(plane_.level_of(place)), level_scale_));
  }

  /// Reads one more vertex as on `side`. Nothing if the answer has too few points, or too many.
  std::optional<Reading> advance(Reading reading, Side side) const {
    auto& [start, last, i, previous, used] = reading.place;
    const bool crossed = is_crossed(previous, side);
    const bool kept = side != Side::outside;
    const std::size_t needed = used + (crossed ? 1 : 0) + (kept ? 1 : 0);
    const std::size_t vertices_left = points_.size() - i - 1;
    if (needed > given_.size() || needed + 2 * vertices_left < given_.size()) return std::nullopt;
    if (vertices_left == 0 && side != last) return std::nullopt;

    double& cost = reading.cost;
    cost = std::max(cost, to_be(side, i));
    if (crossed) cost = std::max(cost, from_crossing(given_[(start + used++) % given_.size()], i));
    if (kept) {
      const Point& point = given_[(start + used++) % given_.size()];
      cost = std::max(cost, units(length(point - points_[i]), scale_));
    }
    previous = side;
    ++i;
    return reading;
  }

  const std::vector<Vec3>& points_;
  ExactPlane plane_;
  const Answer& given_;
  double scale_;
  double level_scale_;  ///< S, for n·p - d.
  double band_;
  bool on_is_inside_;
  std::vector<double> levels_;
};

/// Whether an answer starts and ends with the polygon's first vertex.
bool closes(const Answer& answer, const std::vector<Vec3>& points) {
  return answer.size() > 1 && !points.empty() && answer.front() == points.front() &&
         answer.back() == points.front();
}

}  // namespace

Ruling<Answer> clip(const std::vector<Vec3>& points, const Plane& plane,
                    const Conventions& conventions) {
  if (points.size() > most_vertices) throw Refusal{"POLYGON-6", false};
  Ruling<Answer> ruling{.clause = "POLYGON-2", .scale = size_of(plane), .verbatim = true};
  if (points.empty()) return ruling;

  const ExactPlane exact(plane);
  Vector previous(points.back());
  Exact previous_level = exact.level_of(previous);
  bool any_inside = false;
  for (const Vec3& point : points) {
    const Vector vertex(point);
    const Exact level = exact.level_of(vertex);
    const Side side = side_at(level, conventions);
    if (is_crossed(side_at(previous_level, conventions), side)) {
      // The mean of the two ends, each weighted by the other's level.
      ruling.answer.push_back(
          to_point(previous * level - vertex * previous_level, level - previous_level));
      ruling.clause = "POLYGON-4";
      ruling.verbatim = false;
    }
    if (side != Side::outside) ruling.answer.emplace_back(point);
    any_inside = any_inside || side == Side::inside;
    ruling.scale = scale_of(ruling.scale, point);
    previous = vertex;
    previous_level = level;
  }
  if (!any_inside && !ruling.answer.empty() && ruling.answer.size() < points.size()) {
    ruling.clause = "POLYGON-3";
    if (conventions.polygon_touching == TouchingVertices::dropped) ruling.answer.clear();
  }
  return ruling;
}

Deviations measure_clip(const std::vector<Vec3>& points, const Plane& plane,
                        const Claim<Answer>& claim) {
  if (claim.conventions.polygon_closing == Closing::repeated && closes(claim.given, points)) {
    Conventions open = claim.conventions;
    open.polygon_closing = Closing::open;
    const Answer once(claim.given.begin(), claim.given.end() - 1);
    return measure_clip(points, plane, {once, claim.exact, open});
  }
  const Clause clause = claim.exact.clause;
  const std::size_t given = claim.given.size();
  const std::size_t right = claim.exact.answer.size();
  if (given == 0 && right == 0) return {};
  if (points.empty()) return {wrong_decision(true, clause, {unbounded})};

  const Reader reader(points, plane, claim);
  double least = reader.least_movement();
  if (given == 0 && claim.conventions.polygon_touching == TouchingVertices::dropped) {
    least = std::min(least, reader.to_only_touch());
  }
  if (given == right) return {off(clause, least)};
  if (given == 0 || right == 0) return {wrong_decision(right == 0, clause, {least})};
  return {wrong_choice(clause, {least})};
}

}  // namespace plumbline::oracle::polygon
