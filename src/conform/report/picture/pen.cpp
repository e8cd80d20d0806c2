#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/report/picture/scene.hpp"

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;

/// Beyond this, a product of coordinates could overflow.
constexpr double largest_coordinate = 1e100;

/// These bound the size of a page. The answers are drawn last, so some room is kept for them.
constexpr std::size_t most_input_figures = 1500;
constexpr std::size_t most_figures = 2000;
constexpr std::size_t most_sides = 200;

constexpr int rim_points = 48;
constexpr int rim_points_per_side_line = 6;

/// An open region is cut off at this many times the distance of its farthest plane.
constexpr double region_margin = 16;

std::size_t room_for(Role role) { return role == Role::input ? most_input_figures : most_figures; }

}  // namespace

Point amid(const std::vector<Pen::HalfSpace>& sides, const Point& hint) {
  constexpr double pull = 1e-6;
  std::array<Point, 3> rows{Point(pull, 0, 0), Point(0, pull, 0), Point(0, 0, pull)};
  Point sums;
  for (const auto& [normal, d] : sides) {
    for (std::size_t i = 0; i < 3; ++i) rows.at(i) = rows.at(i) + normal * normal[i];
    sums = sums + normal * (d - dot(normal, hint));
  }
  const auto& [a, b, c] = rows;
  return hint +
         (cross(b, c) * sums.x + cross(c, a) * sums.y + cross(a, b) * sums.z) / dot(a, cross(b, c));
}

Point unit(const Point& v) {
  if (magnitude(v) == 0) return v;
  const Point scaled = v / magnitude(v);
  return scaled / length(scaled);
}

Point middle_of(std::span<const Point> points) {
  Point middle;
  for (std::size_t i = 0; i < 3 && !points.empty(); ++i) {
    const auto [low, high] = std::minmax_element(
        points.begin(), points.end(), [i](const Point& a, const Point& b) { return a[i] < b[i]; });
    middle[i] = ((*low)[i] + (*high)[i]) / 2;
  }
  return middle;
}

std::array<Point, 2> across(const Point& normal) {
  const Point level =
      normal.x == 0 && normal.z == 0 ? Point(1, 0, 0) : unit(cross({0, 1, 0}, normal));
  return {level, cross(normal, level)};
}

std::vector<Point> square(const Point& centre, const Point& normal, double half_side) {
  const auto [u, v] = across(normal);
  return {centre + (u + v) * half_side, centre + (v - u) * half_side, centre - (u + v) * half_side,
          centre + (u - v) * half_side};
}

std::vector<Point> clipped(const std::vector<Point>& polygon, const Pen::HalfSpace& side) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point& a = polygon[i];
    const Point& b = polygon[(i + 1) % polygon.size()];
    const double over_a = dot(side.normal, a) - side.d;
    const double over_b = dot(side.normal, b) - side.d;
    if (over_a <= 0) kept.push_back(a);
    if ((over_a <= 0) == (over_b <= 0)) continue;
    // From the nearer end, since the other may be so far away that it would swamp the digits.
    kept.push_back(std::abs(over_a) < std::abs(over_b)
                       ? a + (b - a) * (over_a / (over_a - over_b))
                       : b + (a - b) * (over_b / (over_b - over_a)));
  }
  return kept;
}

std::vector<Point> Scene::corners(Role role) const {
  std::vector<Point> all;
  for (const Body& body : bodies) {
    if (body.role == role) all.insert(all.end(), body.corners.begin(), body.corners.end());
  }
  return all;
}

void Pen::note(const std::string& text) {
  if (std::ranges::count(scene_->notes, text) == 0) scene_->notes.push_back(text);
}

Point Pen::middle() const { return middle_of(scene_->corners(Role::input)); }

bool Pen::can_draw(const std::vector<Point>& points) {
  const auto in_range = [](const Point& p) {
    return std::abs(p.x) + std::abs(p.y) + std::abs(p.z) < largest_coordinate;
  };
  if (std::all_of(points.begin(), points.end(), in_range)) return !points.empty();
  constexpr std::array<std::string_view, 3> owners{"the input", "the right answer",
                                                   "the engine's answer"};
  note("Not drawn: what is NaN, infinite or huge in " +
       std::string(owners.at(static_cast<std::size_t>(role_))) + ".");
  return false;
}

void Pen::add(Figure figure) {
  if (scene_->figures.size() >= room_for(role_)) return note("There is too much to draw.");
  figure.role = role_;
  scene_->figures.push_back(std::move(figure));
}

void Pen::shape(Kind kind, std::vector<Point> points, Labels labels, double radius) {
  if (!can_draw(points) || !can_draw({Point(radius, 0, 0)})) return;
  add({kind, points, std::abs(radius), std::move(labels)});
  if (scene_->bodies.size() >= room_for(role_)) return;
  scene_->bodies.push_back({std::move(points), std::abs(radius), role_});
}

void Pen::dots(const std::vector<Point>& points) {
  for (const Point& point : points) shape(Kind::dot, {point});
}

void Pen::mark(const Point& point) {
  if (can_draw({point})) add({Kind::dot, {point}});
}

void Pen::arrow(const Point& from, const Point& direction, const std::string& label) {
  if (!can_draw({from, direction}) || magnitude(direction) == 0) return;
  add({Kind::arrow, {from, unit(direction)}, 0, {"", label}});
}

void Pen::ray(const Point& from, const Point& direction, const std::string& label) {
  shape(Kind::dot, {from}, {label});
  if (can_draw({from, direction}) && magnitude(direction) > 0) {
    add({Kind::ray, {from, unit(direction)}});
  }
}

void Pen::plane(const HalfSpace& side, const std::string& label) {
  if (magnitude(side.normal) == 0) return note("Not drawn: a plane with a zero normal.");
  const Point normal = unit(side.normal);
  const Point foot = middle() + normal * (side.d / length(side.normal) - dot(normal, middle()));
  if (!can_draw({foot})) return;
  add({Kind::plane, {foot, normal}, 0, {label}});
  scene_->bodies.push_back({{foot}, 0, role_});
}

void Pen::box(const Point& low, const Point& high, const std::string& label) {
  if (!can_draw({low, high})) return;
  const auto corner = [&](unsigned bits) {
    return Point((bits & 1U) != 0 ? high.x : low.x, (bits & 2U) != 0 ? high.y : low.y,
                 (bits & 4U) != 0 ? high.z : low.z);
  };
  Body body{{}, 0, role_};
  for (unsigned bits = 0; bits < 8; ++bits) body.corners.push_back(corner(bits));
  scene_->bodies.push_back(body);
  for (const auto& [u, v, w] : {std::array{1U, 2U, 4U}, {2U, 4U, 1U}, {4U, 1U, 2U}}) {
    for (const unsigned side : {0U, w}) {
      add({Kind::face, {corner(side), corner(side + u), corner(side + u + v), corner(side + v)}});
    }
  }
  add({Kind::name, {(low + high) / 2}, 0, {label}});
}

void Pen::solid(const std::vector<std::vector<Point>>& faces, const std::string& label,
                bool rough) {
  Body body{{}, 0, role_};
  for (const std::vector<Point>& face : faces) {
    body.corners.insert(body.corners.end(), face.begin(), face.end());
  }
  if (!can_draw(body.corners)) return;
  for (const std::vector<Point>& face : faces)
    add({face.size() > 1 ? Kind::face : Kind::dot, face, 0, {}, rough});
  Point sum;
  for (const Point& corner : body.corners) sum = sum + corner;
  add({Kind::name, {sum / static_cast<double>(body.corners.size())}, 0, {label}});
  scene_->bodies.push_back(std::move(body));
}

void Pen::cylinder(double radius, double height) {
  if (!can_draw({Point(radius, height, 0)})) return;
  Body body{{}, 0, role_};
  for (const double z : {-height / 2, height / 2}) {
    Figure cap{.kind = Kind::face, .points = {}, .rough = true};
    for (int i = 0; i < rim_points; ++i) {
      const double angle = 2 * std::numbers::pi * i / rim_points;
      const Point rim(radius * std::cos(angle), radius * std::sin(angle), z);
      cap.points.push_back(rim);
      body.corners.push_back(rim);
      if (z > 0 && i % rim_points_per_side_line == 0) {
        add({Kind::face, {rim, Point(rim.x, rim.y, -z)}});
      }
    }
    add(cap);
  }
  scene_->bodies.push_back(body);
}

void Pen::region(std::vector<HalfSpace> sides, const std::string& label) {
  if (sides.size() > most_sides) return note("There are too many planes to draw.");
  std::erase_if(sides, [](const HalfSpace& side) { return magnitude(side.normal) == 0; });
  for (HalfSpace& side : sides) side = {unit(side.normal), side.d / length(side.normal)};
  std::erase_if(sides, [&](const HalfSpace& side) { return !can_draw({side.normal * side.d}); });

  const Point centre = amid(sides, middle());
  double half_side = 0;
  for (const auto& [normal, d] : sides)
    half_side = std::max(half_side, std::abs(dot(normal, centre) - d));
  for (const Point& corner : scene_->corners(Role::input)) {
    half_side = std::max(half_side, length(corner - centre));
  }
  half_side = region_margin * (half_side > 0 ? half_side : 1);

  Body body{{}, 0, role_};
  for (const HalfSpace& side : sides) {
    std::vector<Point> face =
        square(centre + side.normal * (side.d - dot(side.normal, centre)), side.normal, half_side);
    for (const HalfSpace& other : sides) {
      if (other.normal != side.normal || other.d != side.d) face = clipped(face, other);
    }
    std::copy_if(face.begin(), face.end(), std::back_inserter(body.corners),
                 [&](const Point& corner) { return length(corner - centre) < half_side; });
    if (!face.empty()) add({Kind::face, face});
  }
  if (body.corners.empty()) body.corners.push_back(centre);
  if (!label.empty()) add({Kind::name, {middle_of(body.corners)}, 0, {label}});
  scene_->bodies.push_back(body);
}

}  // namespace plumbline::conform::picture
