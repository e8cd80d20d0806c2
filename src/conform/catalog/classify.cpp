#include "plumbline/classify.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/catalog/volume_family.hpp"
#include "oracle/classify.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::classify() {
  namespace exact = oracle::classify;
  using exact::Subject;
  using exact::Volume;
  const auto library = [](const Volume& a, const Subject& b) {
    return std::visit([&a](const auto& held) { return plumbline::classify(a, held); }, b);
  };
  const auto in_domain = [](const Volume& a, const Subject& b) {
    return generate::is_proper_volume(as_variant<generate::Figure>(a)) &&
           generate::is_bounded_figure(b);
  };
  std::vector<Operation> all;
  unsigned number = 156;
  for (const auto& a : alternatives<Volume>()) {
    for (auto b : alternatives<Subject>()) {
      b.type = with_meaning(b.type, Meaning::position);
      const auto drawing = [first = figure_kind(a.type), second = figure_kind(b.type)](auto make) {
        return [=](Draw& draw) -> WithMatrices<Volume, Subject> {
          const auto [args, matrices] = make(draw, first, second);
          return {{as_variant<Volume>(std::get<0>(args)), std::get<1>(args)}, matrices};
        };
      };
      auto declared = geometric<exact::Answer>({number++, name_for("classify", a, b)}, arg("a", a),
                                               arg("b", b));
      declared.library(library)
          .oracle(exact::containment, exact::measure)
          .promising(exact::promise)
          .cases(Edition{2}, drawing(generate::volume_and_figure), shape_cost)
          .keeping(in_domain)
          .cases(Edition{2}, drawing(generate::volume_and_figure))
          .only_ordinary();
      if (is_frustum(a.type) || is_frustum(b.type)) {
        declared.cases(Edition{2}, drawing(generate::figures_in_view), simple_cost).only_ordinary();
      }
      all.push_back(declared);
    }
  }
  return all;
}

}  // namespace plumbline::conform
