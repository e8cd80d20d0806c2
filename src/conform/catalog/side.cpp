#include "plumbline/side.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/catalog/volume_family.hpp"
#include "oracle/side.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::side() {
  namespace exact = oracle::side;
  using exact::Subject;
  const auto library = [](const Plane& plane, const Subject& shape) {
    return std::visit([&plane](const auto& held) { return plumbline::side(plane, held); }, shape);
  };
  const auto in_domain = [](const Plane& plane, const Subject& shape) {
    return plane.normal != Vec3{} &&
           generate::is_bounded_figure(as_variant<generate::Figure>(shape));
  };
  std::vector<Operation> all;
  unsigned number = 180;
  for (const auto& shape : alternatives<Subject>()) {
    const auto drawing = [kind = figure_kind(shape.type)](auto make) {
      return [=](Draw& draw) -> WithMatrices<Plane, Subject> {
        const auto [args, matrices] = make(draw, kind);
        return {{std::get<0>(args), as_variant<Subject>(std::get<1>(args))}, matrices};
      };
    };
    auto declared = geometric<exact::Answer>({number++, name_for("side", shape)},
                                             arg<Plane>("plane"), arg("shape", shape));
    declared.library(library)
        .oracle(exact::of_plane, exact::measure)
        .promising(exact::promise)
        .cases(Edition{2}, drawing(generate::plane_and_figure), shape_cost)
        .keeping(in_domain)
        .cases(Edition{2}, drawing(generate::plane_and_figure), simple_cost)
        .only_ordinary();
    if (is_frustum(shape.type)) {
      declared.cases(Edition{2}, drawing(generate::plane_in_view), shape_cost).only_ordinary();
    }
    all.push_back(declared);
  }
  return all;
}

}  // namespace plumbline::conform
