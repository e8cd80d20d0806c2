#include "conform/generators/draw.hpp"

#include <cmath>

namespace plumbline::conform {
namespace {

/// Rows at right angles, of one whole length: each gives a sphere with lattice points on it.
struct WholeTripod {
  std::array<std::array<int, 3>, 3> legs;
  int size;
};
constexpr std::array<WholeTripod, 5> whole_tripods{{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, 1},
    {{{{1, 2, 2}, {2, 1, -2}, {2, -2, 1}}}, 3},
    {{{{3, 4, 0}, {4, -3, 0}, {0, 0, 5}}}, 5},
    {{{{2, 3, 6}, {3, -6, 2}, {6, 2, -3}}}, 7},
    {{{{1, 4, 8}, {4, 7, -4}, {8, -4, 1}}}, 9},
}};

/// A count of rejected draws. A scale at which one draw in ten succeeds is then seldom left.
constexpr int most_tries_at_a_scale = 64;

double sine_to_plane(const Point& v, const Point& normal) {
  return std::abs(dot(normalized(v), normalized(normal)));
}

bool is_along_an_axis(const Point& v) { return oracle::length(v) == magnitude(v); }

}  // namespace

float rounded(double value) { return static_cast<float>(value); }

Vec3 rounded(const Point& point) { return {rounded(point.x), rounded(point.y), rounded(point.z)}; }

std::vector<Vec3> rounded(const std::vector<Point>& points) {
  std::vector<Vec3> result;
  result.reserve(points.size());
  for (const Point& point : points) result.push_back(rounded(point));
  return result;
}

Point normalized(const Point& v) { return v == Point{} ? v : v / oracle::length(v); }

Draw::Draw(Family family, Random& source) : random(source), family_(family) {
  switch (family) {
    case Family::ordinary:
    case Family::mixed:
    case Family::large:  // These three are made of other families' draws.
    case Family::zeros:
    case Family::many:
      break;
    case Family::boundary:
      style_ = Style::contact;
      choose_lattice();
      break;
    case Family::near:
      style_ = random.pick({Style::contact, Style::contact, Style::cutoff});
      if (style_ == Style::contact && random.one_in(2)) choose_lattice();
      break;
    case Family::degenerate:
      style_ = Style::degenerate;
      if (!random.one_in(3)) choose_lattice();
      break;
    case Family::sliver:
      style_ = Style::sliver;
      break;
    case Family::tiny:
      scale_ = random.spread(-15, -6);
      break;
    case Family::far:
      origin_ = unit();
      origin_ = origin_ * random.spread(10, 20);
      break;
    case Family::decimal:
    case Family::seam:
      style_ = random.pick({Style::general, Style::contact});
      if (family == Family::decimal || style_ == Style::contact) {
        step_ = 0.1;
        steps_ = 40;
      }
      break;
    case Family::extreme:
      style_ = random.pick(
          {Style::general, Style::contact, Style::cutoff, Style::degenerate, Style::sliver});
      if (style_ != Style::sliver && random.one_in(2)) choose_lattice();
      choose_extreme_scale();
      break;
  }
}

// A third each among the subnormals, near overflow, and anywhere between.
void Draw::choose_extreme_scale() {
  step_ /= scale_;
  scale_ = std::ldexp(1.0, random.pick({random.integer(-149, -120), random.integer(112, 125),
                                        random.integer(-120, 112)}));
  step_ *= scale_;
}

void Draw::reject() {
  if (family_ == Family::extreme && ++rejected_ % most_tries_at_a_scale == 0) {
    choose_extreme_scale();
  }
}

// Mostly few steps, so that coincidences are common and examples short. Sometimes many, so that
// products round in binary32 although the input is exact.
void Draw::choose_lattice() {
  steps_ = random.pick({2, 4, 4, 8, 500});
  step_ = steps_ > 8 ? random.pick({1.0, 0x1p-7}) : random.pick({1.0, 1.0, 0.5, 0.25});
}

Point Draw::lattice_vector() {
  const auto coordinate = [this] { return step_ * random.integer(-steps_, steps_); };
  return Point{coordinate(), coordinate(), coordinate()};
}

Point Draw::point() {
  if (on_lattice()) return lattice_vector();
  if (family_ == Family::mixed) return offset();
  const auto coordinate = [this] { return scale_ * random.real(-8, 8); };
  return origin_ + Point{coordinate(), coordinate(), coordinate()};
}

double Draw::length() {
  if (on_lattice()) return step_ * random.integer(1, steps_);
  return scale_ * (family_ == Family::mixed ? random.spread(-10, 14) : random.spread(-1, 3));
}

Point Draw::offset() {
  if (!on_lattice()) {
    const Point direction = unit();
    return direction * length();
  }
  Point v;
  if (random.one_in(4)) {
    const std::size_t axis = random.index(3);
    const double sign = random.sign();
    v[axis] = sign * length();
  }
  while (v == Point{}) v = lattice_vector();
  return v;
}

Point Draw::offset_leaving(const Point& normal) {
  Point v = offset();
  while (normal != Point{} && sine_to_plane(v, normal) < least_sine) v = offset();
  return v;
}

Point Draw::offset_across(const Point& direction) {
  const Point along = normalized(direction);
  Point v = offset();
  while (along != Point{} && oracle::length(cross(normalized(v), along)) < least_sine) v = offset();
  return v;
}

Draw::Tripod Draw::tripod() {
  if (!on_lattice()) {
    const Point first = unit();
    const Point second = normalized(cross(first, offset_across(first)));
    const double size = length();
    return {{first * size, second * size, cross(first, second) * size}, size};
  }
  const WholeTripod& whole = whole_tripods.at(random.index(whole_tripods.size()));
  std::array<std::size_t, 3> axes{0, 1, 2};
  random.shuffle(axes);
  const Point signs{random.sign(), random.sign(), random.sign()};
  const double multiple = step_ * random.integer(1, 1 + steps_ / whole.size);
  Tripod result{{}, multiple * whole.size};
  for (std::size_t leg = 0; leg < 3; ++leg) {
    for (std::size_t i = 0; i < 3; ++i) {
      result.legs.at(leg)[axes.at(i)] = signs[i] * multiple * whole.legs.at(leg).at(i);
    }
  }
  random.shuffle(result.legs);
  return result;
}

double Draw::fraction() {
  return on_lattice() ? random.integer(1, 3) / 4.0 : random.real(0x1p-6, 1 - 0x1p-6);
}

double Draw::slight() { return random.spread(-22, -5); }

// Most tolerances are only a few slacks wide, so one that is too big shows only well above them.
double Draw::around(double tolerance) {
  if (random.one_in(3)) return tolerance * random.real(6, 10);
  return random.one_in(2) ? tolerance * random.spread(-2, 2) : tolerance;
}

Point Draw::unit() {
  // Points of a shell are uniform in direction, and need no sine or cosine.
  for (;;) {
    const Point v{random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)};
    if (const double size = oracle::length(v); size > 0.125 && size <= 1) return v / size;
  }
}

Vec3 Draw::direction(const Point& v) {
  const bool exact = on_lattice() && family_ != Family::decimal && family_ != Family::seam;
  Point result = exact && !is_along_an_axis(v) ? v / scale_ : normalized(v);
  if (family_ == Family::extreme && random.one_in(2)) {
    result = result * std::ldexp(1.0, random.integer(-149, 120));
  } else if (family_ == Family::mixed && random.one_in(2)) {
    result = result * random.spread(-24, 10);
  } else if (!exact && random.one_in(4)) {
    result = result * random.spread(-1, 3);
  }
  return rounded(result);
}

Plane Draw::plane(const Point& normal, const Point& point) {
  const bool any_length =
      family_ == Family::extreme || (on_lattice() && family_ != Family::decimal);
  const Vec3 stored = any_length ? direction(normal) : rounded(normalized(normal));
  return {stored, rounded(dot(stored, point))};
}

std::array<Point, 3> Draw::triangle() {
  const Point a = point();
  const Point base = offset();
  Point side = offset_across(base);
  if (style_ == Style::sliver) {
    side = side * slight();
    if (random.one_in(2)) side = side + base * fraction();
  } else if (family_ != Family::mixed) {
    const auto alike = [&] {
      const double ratio = oracle::length(side) / oracle::length(base);
      return ratio >= 0.5 && ratio <= 2;
    };
    while (!alike()) side = offset_across(base);
  }
  std::array corners{a, a + base, a + side};
  random.shuffle(corners);
  return corners;
}

}  // namespace plumbline::conform
