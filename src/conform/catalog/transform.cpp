#include "plumbline/transform.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/generators/transform.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/transform.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::transform() {
  namespace exact = oracle::transform;
  const auto transform = arg<Transform>("transform");
  return {
      geometric<exact::Answer>({75, "transform.from_trs"}, argument::position("position"),
                               argument::rotation<Vec3>("rotation"), argument::ratio<Vec3>("scale"))
          .library(Transform::from_trs)
          .oracle(exact::from_trs, exact::measure_trs)
          .cases(Edition{1}, generate::placement, 4)
          .keeping(edition_1::moderate_angles),
      geometric<Point>({76, "transform.to_global"}, transform, argument::local_position("point"))
          .library(&Transform::to_global)
          .oracle(exact::to_global, exact::measure_global)
          .cases(Edition{1}, generate::transform_and_local_point),
      geometric<exact::MaybePoint>({77, "transform.to_local"}, transform,
                                   argument::position("point"))
          .giving(Meaning::local_position)
          .library(&Transform::to_local)
          .oracle(exact::to_local, exact::measure_local)
          .cases(Edition{1}, generate::transform_and_global_point),
      geometric<exact::MaybePoint>({78, "transform.try_transform_normal"},
                                   arg<Basis>("basis", Meaning::direction),
                                   argument::direction("normal"))
          .giving(Meaning::direction)
          .library(try_transform_normal)
          .oracle(exact::try_transform_normal, exact::measure_normal)
          .cases(Edition{1}, generate::basis_and_normal)
          .taking_non_finite(),
  };
}

}  // namespace plumbline::conform
