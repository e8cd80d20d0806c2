#include "plumbline/capsule.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/capsule.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/capsule.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::capsule() {
  namespace exact = oracle::capsule;
  const auto capsule = arg<Capsule>("capsule");
  const auto other = arg<Capsule>("other");
  const auto point = arg<Vec3>("point");
  return {
      geometric<Point>("capsule.axis", capsule)
          .library(&Capsule::axis)
          .oracle(exact::axis, exact::measure_axis)
          .cases(generate::one_capsule),
      geometric<Point>("capsule.center", capsule)
          .library(&Capsule::center)
          .oracle(exact::center)
          .cases(generate::one_capsule),
      geometric<double>("capsule.height", capsule)
          .library(&Capsule::height)
          .oracle(exact::height)
          .cases(generate::one_capsule),
      geometric<double>("capsule.volume", capsule)
          .library(&Capsule::volume)
          .oracle(exact::volume)
          .cases(generate::one_capsule),
      geometric<Point>("capsule.closest_point", capsule, point)
          .library(&Capsule::closest_point)
          .oracle(exact::closest_point, exact::measure_closest_point)
          .cases(generate::capsule_and_point),
      geometric<bool>("capsule.contains", capsule, point)
          .library(&Capsule::contains)
          .oracle(exact::contains)
          .cases(generate::capsule_and_point),
      geometric<oracle::Distance>("capsule.distance", capsule, point)
          .library(&Capsule::distance)
          .oracle(exact::distance, exact::measure_distance)
          .cases(generate::capsule_and_point),
      formula<bool>("capsule.equals", capsule, other)
          .library(&Capsule::equals)
          .oracle(exact::equals)
          .cases(generate::two_similar_capsules),
      geometric<exact::Answer>("capsule.from_axis_aligned", arg<Vec3>("center"), arg<Vec3>("axis"),
                               arg<float>("height"), arg<float>("radius"))
          .library(Capsule::from_axis_aligned)
          .oracle(exact::from_axis_aligned)
          .cases(generate::capsule_settings),
      geometric<bool>("capsule.intersects_capsule", capsule, other)
          .library(&Capsule::intersects_capsule)
          .oracle(exact::intersects_capsule)
          .cases(generate::two_capsules),
      geometric<bool>("capsule.intersects_sphere", capsule, arg<Sphere>("sphere"))
          .library(&Capsule::intersects_sphere)
          .oracle(exact::intersects_sphere)
          .cases(generate::capsule_and_sphere),
      formula<oracle::CornerBox>("capsule.to_bounds", capsule)
          .library(&Capsule::to_bounds)
          .oracle(exact::to_bounds, exact::measure_bounds)
          .cases(generate::one_capsule),
      formula<std::string>("capsule.to_string", capsule)
          .library(&Capsule::to_string)
          .oracle(exact::to_string)
          .cases(generate::one_capsule, 5),
  };
}

}  // namespace plumbline::conform
