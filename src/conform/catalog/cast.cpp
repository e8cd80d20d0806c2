#include "plumbline/cast.hpp"

#include "conform/catalog/prepared.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "oracle/cast.hpp"

namespace plumbline::conform {
namespace {

oracle::cast::Answer library_cast(const oracle::Shape& a, const oracle::Shape& b,
                                  const Vec3& motion) {
  const PreparedShape first = prepared(a, "a");
  return impact_of(cast(first, motion, prepared(b, "b")));
}

}  // namespace

std::vector<Operation> catalog::cast() {
  namespace exact = oracle::cast;
  std::vector<Operation> all;
  unsigned number = 134;
  for (const auto& [a, b] : pairs_of<oracle::Shape>()) {
    all.push_back(
        with_shape_cases(geometric<exact::Answer>({number++, name_for("cast", a, b)}, arg("a", a),
                                                  arg("b", b), argument::displacement("motion"))
                             .giving(Meaning::ratio)
                             .library(library_cast)
                             .oracle(exact::first_impact, exact::measure)
                             .promising(exact::promise)
                             .needing_solver(),
                         generate::moving_shapes, generate::cast_in_play, kind_of(a), kind_of(b)));
  }
  return all;
}

}  // namespace plumbline::conform
