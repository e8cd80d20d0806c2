#include "oracle/enclosure.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/catalog/volume_family.hpp"
#include "conform/generators/enclosure.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::enclosure() {
  namespace exact = oracle::enclosure;
  using oracle::CornerBox;
  using oracle::SphereAnswer;
  using Points = std::vector<Vec3>;
  const auto points = argument::position<Points>("points");
  const auto transform = arg<Transform>("transform");
  const auto is_proper = [](const auto& volume, const Transform& /*any*/) {
    return generate::is_proper_volume(volume);
  };
  return {
      geometric<SphereAnswer>({185, "sphere.merge"}, arg<Sphere>("a"), arg<Sphere>("b"))
          .library(&Sphere::merge)
          .oracle(exact::merge, exact::measure_merge)
          .promising(exact::merge_promise)
          .cases(Edition{2}, generate::spheres_to_merge, simple_cost)
          .keeping([](const Sphere& a, const Sphere& b) { return a.radius >= 0 && b.radius >= 0; }),
      geometric<SphereAnswer>({186, "sphere.from_points"}, points)
          .library([](const Points& list) { return Sphere::from_points(list); })
          .oracle(exact::sphere_from_points, exact::measure_sphere_from_points)
          .promising(exact::sphere_from_points_promise)
          .cases(Edition{2}, generate::points_to_enclose, shape_cost)
          .long_cases(Edition{2}, generate::many_points_to_enclose, shape_cost),
      geometric<SphereAnswer>({187, "sphere.transformed"}, arg<Sphere>("sphere"), transform)
          .library(&Sphere::transformed)
          .oracle(exact::sphere_transformed, exact::measure_sphere_transformed)
          .promising(exact::sphere_transformed_promise)
          .cases(Edition{2}, generate::sphere_and_transform, shape_cost)
          .keeping(is_proper),
      formula<CornerBox>({188, "bounds.from_points"}, points)
          .library([](const Points& list) { return Bounds::from_points(list); })
          .oracle(exact::bounds_from_points, exact::measure_bounds_from_points)
          .cases(Edition{2}, generate::points_to_enclose, simple_cost)
          .long_cases(Edition{2}, generate::many_points_to_enclose),
      geometric<CornerBox>({189, "bounds.transformed"}, arg<Bounds>("box"), transform)
          .library(&Bounds::transformed)
          .oracle(exact::bounds_transformed, exact::measure_bounds_transformed)
          .cases(Edition{2}, generate::bounds_and_transform, simple_cost)
          .keeping(is_proper),
  };
}

}  // namespace plumbline::conform
