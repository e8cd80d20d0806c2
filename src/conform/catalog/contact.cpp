#include "plumbline/contact.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/contact.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/contact.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::contact() {
  namespace exact = oracle::contact;
  return {
      geometric<exact::Answer>({47, "contact.sphere_vs_sphere"}, arg<Sphere>("a"), arg<Sphere>("b"))
          .library(sphere_vs_sphere)
          .oracle(exact::sphere_vs_sphere, exact::measure_spheres)
          .cases(Edition{1}, generate::two_spheres)
          .keeping(edition_1::proper_shapes),
      geometric<exact::Answer>({46, "contact.sphere_vs_box"}, arg<Sphere>("sphere"),
                               arg<Bounds>("box"))
          .library(sphere_vs_box)
          .oracle(exact::sphere_vs_box, exact::measure_sphere_and_box)
          .cases(Edition{1}, generate::sphere_and_bounds)
          .keeping(edition_1::proper_shapes),
  };
}

}  // namespace plumbline::conform
