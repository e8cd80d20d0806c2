#include "plumbline/transform.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/transform.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/transform.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::transform() {
  namespace exact = oracle::transform;
  const auto transform = arg<Transform>("transform");
  const auto point = arg<Vec3>("point");
  return {
      geometric<exact::Answer>("transform.from_trs", arg<Vec3>("position"), arg<Vec3>("rotation"),
                               arg<Vec3>("scale"))
          .library(Transform::from_trs)
          .oracle(exact::from_trs, exact::measure_trs)
          .cases(generate::placement, 4),
      geometric<Point>("transform.to_global", transform, point)
          .library(&Transform::to_global)
          .oracle(exact::to_global, exact::measure_global)
          .cases(generate::transform_and_local_point),
      geometric<exact::MaybePoint>("transform.to_local", transform, point)
          .library(&Transform::to_local)
          .oracle(exact::to_local, exact::measure_local)
          .cases(generate::transform_and_global_point),
      geometric<exact::MaybePoint>("transform.try_transform_normal", arg<Basis>("basis"),
                                   arg<Vec3>("normal"))
          .library(try_transform_normal)
          .oracle(exact::try_transform_normal, exact::measure_normal)
          .cases(generate::basis_and_normal)
          .taking_non_finite(),
  };
}

}  // namespace plumbline::conform
