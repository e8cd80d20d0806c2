#include "conform/generators/prisms.hpp"

#include <algorithm>
#include <map>

namespace plumbline::conform::generate {
namespace {

/// The parts of a turn: a multiple of four, and of every count of sides from 3 to 10.
constexpr int full_turn = 2520;

/// The nearest double. It is from a table, since std::sin differs between platforms.
double sine_of(int angle) {
  static const std::map<int, double> first_quadrant{
      {0, 0},
      {70, 0x1.63a1a7e0b738ap-3},
      {90, 0x1.c7b90e3024582p-3},
      {126, 0x1.3c6ef372fe950p-2},
      {140, 0x1.5e3a8748a0bf5p-2},
      {180, 0x1.bc4c04d71abc1p-2},
      {210, 0.5},
      {252, 0x1.2cf2304755a5ep-1},
      {270, 0x1.3f3a0e28bedd1p-1},
      {280, 0x1.491b7523c161dp-1},
      {315, 0x1.6a09e667f3bcdp-1},
      {350, 0x1.8836fa2cf5039p-1},
      {360, 0x1.904c37505de4bp-1},
      {378, 0x1.9e3779b97f4a8p-1},
      {420, 0x1.bb67ae8584caap-1},
      {450, 0x1.cd4bca9cb5c71p-1},
      {490, 0x1.e11f642522d1cp-1},
      {504, 0x1.e6f0e134454ffp-1},
      {540, 0x1.f329c0558e969p-1},
      {560, 0x1.f838b8c811c17p-1},
      {630, 1},
  };
  const int within_half = angle % (full_turn / 2);
  const double size = first_quadrant.at(std::min(within_half, full_turn / 2 - within_half));
  return angle % full_turn > full_turn / 2 ? -size : size;
}

Point outward(int side, int sides) {
  const int angle = full_turn / sides * side;
  return Point{1, 0, 0} * sine_of(angle + full_turn / 4) + Point{0, 1, 0} * sine_of(angle);
}

}  // namespace

std::vector<Facet> prism_facets(int sides) {
  const Point up{0, 0, 1};
  std::vector<Facet> facets;
  facets.reserve(static_cast<std::size_t>(sides) + 2);
  for (int i = 0; i < sides; ++i) facets.push_back({outward(i, sides), 1});
  facets.insert(facets.end(), {{up, 1}, {-up, 1}});
  return facets;
}

std::vector<Facet> capsule_facets(int sides, int lats) {
  const Point up{0, 0, 1};
  std::vector<Facet> facets;
  for (int i = 0; i < sides; ++i) {
    const Point out = outward(i, sides);
    facets.push_back({out, 1});
    for (int j = 1; j <= lats; ++j) {
      for (const Point& pole : {up, -up}) {
        const Point normal = normalized(out * (lats - j) + pole * j);
        facets.push_back({normal, 1 + dot(normal, pole) / 2});
      }
    }
  }
  return facets;
}

}  // namespace plumbline::conform::generate
