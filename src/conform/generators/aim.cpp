#include "conform/generators/aim.hpp"

namespace plumbline::conform::generate {

double general_parameter(Draw& draw) {
  const double within = draw.fraction();
  return draw.random.pick({within, within, within, within, -within, 1 + within});
}

double contact_parameter(Draw& draw, bool inner_too) {
  if (inner_too && !draw.random.one_in(3)) return draw.fraction();
  const double end = draw.random.pick({0.0, 1.0});
  if (draw.family() != Family::near || !draw.random.one_in(3)) return end;
  // Just off the path, by a few slacks: an engine that pads its range of t says yes here.
  return end + (2 * end - 1) * draw.random.spread(-16, -12);
}

Point outgrowing(Draw& draw, Point step, double size) {
  if (draw.random.one_in(6)) return step;
  while (step != Point{} && oracle::length(step) < size) step = step * 2;
  return step;
}

Point grazing(Draw& draw, const Point& normal, double sine) {
  const Point up = normalized(normal);
  const Point level = cross(up, draw.offset_across(up));
  return level + up * (draw.random.sign() * sine * oracle::length(level));
}

}  // namespace plumbline::conform::generate
