#include "test_support/plain/bounding.hpp"

#include "test_support/plain/classify.hpp"
#include "test_support/plain/enclosure.hpp"
#include "test_support/plain/mutation.hpp"
#include "test_support/plain/projection.hpp"
#include "test_support/plain/vector.hpp"
#include "test_support/plain/volume_pairs.hpp"

namespace plumbline::plain {

template <class R, class M>
void bind_bounding(binding::Engine& engine) {
  bind_classify<R, M>(engine, classify::of<R, M>);
  bind_side<R, M>(engine, classify::side<R, M>);
  engine.bind("sphere.merge", enclosure::merge<R, M>);
  engine.bind("sphere.from_points", enclosure::sphere_from_points<R, M>);
  engine.bind("sphere.transformed", enclosure::sphere_transformed<R, M>);
  engine.bind("bounds.from_points", enclosure::bounds_from_points<R, M>);
  engine.bind("bounds.transformed", enclosure::bounds_transformed<R, M>);
  engine.bind("frustum.from_matrix", projection::from_matrix<R, M>);
  engine.bind("vector.angle", vector::angle<R, M>);
  engine.bind("vector.project", vector::project<R, M>);
  engine.bind("vector.reflect", vector::reflect<R, M>);
  engine.bind("quat.rotate", vector::rotate<R, M>);
}

template void bind_bounding<float, Unmutated>(binding::Engine&);
template void bind_bounding<double, Unmutated>(binding::Engine&);
template void bind_bounding<float, Mutated>(binding::Engine&);

}  // namespace plumbline::plain
