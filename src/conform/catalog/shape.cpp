#include "plumbline/shape.hpp"

#include "conform/catalog/prepared.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "oracle/shape.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::shape() {
  namespace exact = oracle::shape;
  std::vector<Operation> all;
  unsigned number = 84;
  for (const auto& shape : alternatives<oracle::Shape>()) {
    all.push_back(
        with_shape_cases(geometric<Point>({number++, name_for("closest", shape)},
                                          argument::position("point"), arg("shape", shape))
                             .library([](const Vec3& point, const oracle::Shape& given) {
                               return closest_point(prepared(given, "shape"), point);
                             })
                             .oracle(exact::closest, exact::measure_closest),
                         generate::point_and_shape, generate::point_in_play, kind_of(shape)));
  }
  return all;
}

}  // namespace plumbline::conform
