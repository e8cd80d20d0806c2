#include "plumbline/bounds.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/bounds.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/bounds.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::bounds() {
  namespace exact = oracle::bounds;
  using oracle::CornerBox;
  const auto a = arg<Bounds>("a");
  const auto b = arg<Bounds>("b");
  const auto box = arg<Bounds>("box");
  const auto point = arg<Vec3>("point");
  return {
      formula<CornerBox>("bounds.from_center_radius", arg<Vec3>("center"), arg<float>("radius"))
          .library(Bounds::from_center_radius)
          .oracle(exact::from_center_radius)
          .cases(generate::center_and_radius),
      formula<CornerBox>("bounds.merge", a, b)
          .library(&Bounds::merge)
          .oracle(exact::merge, exact::measure_merge)
          .cases(generate::two_bounds),
      formula<bool>("bounds.overlaps", a, b)
          .library(&Bounds::overlaps)
          .oracle(exact::overlaps)
          .cases(generate::two_bounds),
      formula<bool>("bounds.contains", box, point)
          .library(&Bounds::contains)
          .oracle(exact::contains)
          .cases(generate::bounds_and_point),
      formula<Point>("bounds.closest_point", box, point)
          .library(&Bounds::closest_point)
          .oracle(exact::closest_point)
          .cases(generate::proper_bounds_and_point),
  };
}

}  // namespace plumbline::conform
