#include "plumbline/contact.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/contact.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/contact.hpp"

namespace plumbline::conform {

template <>
struct Layout<oracle::contact::Answer> {
  using Answer = oracle::contact::Answer;
  static constexpr std::string_view name = "contact";
  static constexpr std::tuple members{member("hit", &Answer::hit),
                                      member("normal", &Answer::normal, Scale::one),
                                      member("depth", &Answer::depth)};
};

std::vector<Operation> catalog::contact() {
  namespace exact = oracle::contact;
  return {
      geometric<exact::Answer>("contact.sphere_vs_sphere", arg<Sphere>("a"), arg<Sphere>("b"))
          .library(sphere_vs_sphere)
          .oracle(exact::sphere_vs_sphere, exact::measure_spheres)
          .cases(generate::two_spheres),
      geometric<exact::Answer>("contact.sphere_vs_box", arg<Sphere>("sphere"), arg<Bounds>("box"))
          .library(sphere_vs_box)
          .oracle(exact::sphere_vs_box, exact::measure_sphere_and_box)
          .cases(generate::sphere_and_bounds),
  };
}

}  // namespace plumbline::conform
