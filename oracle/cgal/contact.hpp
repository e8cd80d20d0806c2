#pragma once

// spec/contact.md

#include "oracle/cgal/objection.hpp"
#include "oracle/contact.hpp"

namespace plumbline::oracle::cgal::contact {

using oracle::contact::Answer;

Objection sphere_vs_sphere(const Sphere& a, const Sphere& b, const Answer& answer);
Objection sphere_vs_box(const Sphere& sphere, const Bounds& box, const Answer& answer);

}  // namespace plumbline::oracle::cgal::contact
