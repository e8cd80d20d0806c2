#include "conform/generators/radii.hpp"

namespace plumbline::conform::generate {

double radius_sum_for(Draw& draw, double distance) {
  if (draw.wants_contact()) return distance;
  if (draw.style() == Style::degenerate && draw.random.one_in(3)) {
    return draw.random.pick({0.0, distance});
  }
  if (distance == 0) return draw.length();
  const bool nearly = draw.style() == Style::sliver && draw.random.one_in(2);
  const double change = nearly ? draw.slight() : draw.fraction();
  return distance * (1 + draw.random.sign() * change);
}

std::pair<float, float> two_radii(Draw& draw, double radius_sum) {
  double share = draw.fraction();
  if (draw.style() == Style::degenerate) share = draw.random.pick({share, 0.0, 1.0});
  if (draw.style() == Style::sliver && draw.random.one_in(4)) share = draw.slight();
  return {rounded(radius_sum * share), rounded(radius_sum * (1 - share))};
}

}  // namespace plumbline::conform::generate
