#include "oracle/cloud.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <tuple>

namespace plumbline::oracle {
namespace {

/// A double, with the value that it would have if no terms cancelled.
struct Estimate {
  double value;
  double terms;

  Estimate(double sum, double sizes) : value(sum), terms(sizes) {}
  Estimate(double difference) : Estimate(difference, std::abs(difference)) {}

  friend Estimate operator+(Estimate a, Estimate b) {
    return {a.value + b.value, a.terms + b.terms};
  }
  friend Estimate operator-(Estimate a, Estimate b) {
    return {a.value - b.value, a.terms + b.terms};
  }
  friend Estimate operator*(Estimate a, Estimate b) {
    return {a.value * b.value, a.terms * b.terms};
  }

  /// The sign, if it is certain. The exact value is a multiple of `grain`.
  ///
  /// No term here goes through 32 roundings of 2^-53 each, and five factors of binary32 size stay
  /// in a double's range. Below 2^52 grains, no step that counts has rounded at all.
  std::optional<int> sign(double grain) const {
    if (std::abs(value) <= 0x1p-47 * terms && terms >= 0x1p52 * grain) return std::nullopt;
    return value > 0 ? 1 : value < 0 ? -1 : 0;
  }
};

template <class Number>
using Row = std::array<Number, 3>;

template <class Number>
Row<Number> offset(const Point& to, const Point& from) {
  if constexpr (std::is_same_v<Number, Exact>) {
    return {Exact(to.x) - from.x, Exact(to.y) - from.y, Exact(to.z) - from.z};
  } else {
    return {to.x - from.x, to.y - from.y, to.z - from.z};
  }
}

template <class Number>
Number determinant(const Row<Number>& a, const Row<Number>& b, const Row<Number>& c) {
  return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
         a[2] * (b[0] * c[1] - b[1] * c[0]);
}

template <class Number>
Number volume(const Cloud& cloud, const Tetrahedron& corners) {
  const auto edge = [&](int end) { return offset<Number>(cloud[end], cloud[corners[0]]); };
  return determinant(edge(corners[1]), edge(corners[2]), edge(corners[3]));
}

/// The corners' squared distances from `point`, each weighted by the volume that `point` spans
/// with the other three. That is the whole volume times r² - |`point` - centre|².
template <class Number>
Number power(const Cloud& cloud, const Tetrahedron& corners, int point) {
  const auto to = [&](int corner) { return offset<Number>(cloud[corner], cloud[point]); };
  const auto lift = [](const Row<Number>& v) { return v[0] * v[0] + v[1] * v[1] + v[2] * v[2]; };
  const auto [a, b, c, d] =
      std::array{to(corners[0]), to(corners[1]), to(corners[2]), to(corners[3])};
  return lift(a) * determinant(b, c, d) + lift(b) * determinant(a, d, c) +
         lift(c) * determinant(a, b, d) + lift(d) * determinant(a, c, b);
}

}  // namespace

Cloud::Cloud(const std::vector<Vec3>& points) : points_(points), first_(points.size()) {
  std::vector<int> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [this](int i) {
    const Point point = (*this)[i];
    return std::tuple(point.x, point.y, point.z, i);
  });
  for (const int i : order) {
    const Point point = (*this)[i];
    if (distinct_.empty() || point != (*this)[distinct_.back()]) distinct_.push_back(i);
    first_[static_cast<std::size_t>(i)] = distinct_.back();
    for (const double coordinate : {point.x, point.y, point.z}) {
      while (std::trunc(coordinate / grain_) != coordinate / grain_) grain_ /= 2;
    }
  }
}

int Cloud::orientation(const Tetrahedron& corners) const {
  const auto quick = volume<Estimate>(*this, corners).sign(grain_ * grain_ * grain_);
  return quick ? *quick : sixfold_volume(corners).sign();
}

int Cloud::in_sphere(const Tetrahedron& corners, int point) const {
  const double square = grain_ * grain_;
  const auto quick = power<Estimate>(*this, corners, point).sign(square * square * grain_);
  return quick ? *quick : power<Exact>(*this, corners, point).sign();
}

Vector Cloud::normal_of(const Facet& facet) const {
  const Vector first = exact(facet[0]);
  return cross(exact(facet[1]) - first, exact(facet[2]) - first);
}

Exact Cloud::sixfold_volume(const Tetrahedron& corners) const {
  return volume<Exact>(*this, corners);
}

}  // namespace plumbline::oracle
