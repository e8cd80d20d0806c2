#pragma once

// spec/contact.md

#include <optional>

#include "oracle/answers.hpp"
#include "oracle/ruling.hpp"
#include "plumbline/contact.hpp"

namespace plumbline::oracle::contact {

struct Answer {
  bool hit = false;
  std::optional<Point> normal;
  std::optional<Distance> depth;

  Answer() = default;
  Answer(bool meets, const Point& direction, double by)
      : hit(meets), normal(direction), depth(by) {}
  Answer(const Contact& contact) : Answer(contact.hit, contact.normal, contact.depth) {}
};

Ruling<Answer> sphere_vs_sphere(const Sphere& a, const Sphere& b, const Conventions& conventions);
Ruling<Answer> sphere_vs_box(const Sphere& sphere, const Bounds& box,
                             const Conventions& conventions);

Deviations measure_spheres(const Sphere& a, const Sphere& b, const Claim<Answer>& claim);
Deviations measure_sphere_and_box(const Sphere& sphere, const Bounds& box,
                                  const Claim<Answer>& claim);

}  // namespace plumbline::oracle::contact
