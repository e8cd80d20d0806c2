#include "plumbline/ray.hpp"

#include <type_traits>

#include "conform/catalog/prepared.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/catalog/subjects.hpp"
#include "conform/generators/classify.hpp"
#include "oracle/ray.hpp"

namespace plumbline::conform {
namespace {

oracle::ray::Answer library_ray(const Vec3& from, const Vec3& dir, const oracle::ray::Target& shape,
                                float max_t) {
  return impact_of(std::visit(
      [&]<class Held>(const Held& held) -> std::optional<CastHit> {
        if constexpr (std::is_same_v<Held, oracle::HullPoints>) {
          return raycast(from, dir, prepared(held, "shape"), max_t);
        } else {
          return raycast(from, dir, held, max_t);
        }
      },
      shape));
}

}  // namespace

std::vector<Operation> catalog::ray() {
  namespace exact = oracle::ray;
  std::vector<Operation> all;
  unsigned number = 149;
  for (const auto& shape : alternatives<exact::Target>()) {
    // A change of scale leaves `dir` alone, so `t` and `max_t` change as lengths do.
    auto declared =
        geometric<exact::Answer>({number++, name_for("ray", shape)}, argument::ray("from", "dir"),
                                 arg("shape", shape), argument::length<Limit>("max_t"));
    declared.giving(Meaning::length)
        .library(library_ray)
        .oracle(exact::first_point, exact::measure)
        .promising(exact::promise);
    add_shape_cases(declared, generate::ray_at_shape, generate::ray_in_play, kind_of(shape));
    if (is_frustum(shape.type)) {
      declared.cases(Edition{2}, generate::ray_in_view, shape_cost).only_ordinary();
    }
    all.push_back(declared);
  }
  return all;
}

}  // namespace plumbline::conform
