#include "test_support/plain/from_matrices.hpp"

#include <algorithm>

#include "conform/operations/frustum_matrix.hpp"
#include "test_support/plain/layouts.hpp"
#include "test_support/plain/mutation.hpp"
#include "test_support/plain/projection.hpp"

namespace plumbline::plain {
namespace {

using namespace conform;

template <class M>
Value built_from(const FrustumMatrix& source) {
  return Wire<frustum::Frustum<float>>::pack(
      projection::half_spaces<float, M>(source.matrix.columns, source.depth));
}

std::vector<Value*> frusta_in(Case& request) {
  std::vector<Value*> frusta;
  for (std::size_t i = 0; i < request.args.items().size(); ++i) {
    if (is_frustum(request.operation->arguments.item(i)))
      frusta.push_back(&request.args.items()[i]);
  }
  return frusta;
}

}  // namespace

bool takes_a_frustum(const Operation& operation) {
  return std::ranges::any_of(operation.arguments.fields, is_frustum, &Field::type);
}

Reply ask_from_matrices(const std::function<Reply(const Case&)>& engine, Case request) {
  for (Value* frustum : frusta_in(request)) {
    const std::optional<FrustumMatrix> source = matrix_of(*frustum);
    if (!source) return {Reply::Status::declined, {}, "the frustum comes with no matrix"};
    *frustum = built_from<Mutated>(*source);
  }
  return engine(request);
}

Case with_frusta_misbuilt(Case request) {
  for (Value* frustum : frusta_in(request)) {
    const std::optional<FrustumMatrix> source = matrix_of(*frustum);
    if (!source) continue;
    Value built = built_from<Mutated>(*source);
    if (!same(built, built_from<Unmutated>(*source))) *frustum = std::move(built);
  }
  return request;
}

}  // namespace plumbline::plain
