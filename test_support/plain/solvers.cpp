#include "test_support/plain/solvers.hpp"

#include <string>

#include "test_support/plain/layouts.hpp"
#include "test_support/plain/mutation.hpp"
#include "test_support/plain/ray.hpp"

namespace plumbline::plain {
namespace {

template <class Shape>
std::string name_of_shape() {
  return std::string(conform::Layout<Shape>::name);
}

template <class R, class M, class A, class B>
void bind_pair(binding::Engine& engine, const Tuning& tuning) {
  const std::string pair = name_of_shape<A>() + "_" + name_of_shape<B>();
  const auto of_shapes = [&](auto query) {
    return [query, tuning](const A& a, const B& b) {
      return query(solid_of<R, M>(a, tuning), solid_of<R, M>(b, tuning), tuning);
    };
  };
  engine.bind("overlap." + pair, of_shapes(collision::overlap<R, M>));
  engine.bind("distance." + pair, of_shapes(collision::distance<R, M>));
  engine.bind("penetration." + pair, of_shapes(collision::penetration<R, M>));
  engine.bind("cast." + pair, [tuning](const A& a, const B& b, Vec<R> motion) {
    return cast<R, M>(solid_of<R, M>(a, tuning), solid_of<R, M>(b, tuning), motion, tuning);
  });
}

template <class R, class M, class Shape>
void bind_ray(binding::Engine& engine, const std::string& name) {
  engine.bind("ray." + name, ray::first_hit<R, M, Shape>);
}

/// Binds the queries of the first shape, alone and with each that follows it; and then the rest.
template <class R, class M, class First, class... Rest>
void bind_shapes(binding::Engine& engine, const Tuning& tuning) {
  engine.bind("closest." + name_of_shape<First>(), [](Vec<R> point, const First& shape) {
    return closest::in_shape<R, M>(point, shape);
  });
  bind_ray<R, M, First>(engine, name_of_shape<First>());
  bind_pair<R, M, First, First>(engine, tuning);
  (bind_pair<R, M, First, Rest>(engine, tuning), ...);
  if constexpr (sizeof...(Rest) > 0) bind_shapes<R, M, Rest...>(engine, tuning);
}

}  // namespace

template <class R, class M>
void bind_solvers(binding::Engine& engine, const Tuning& tuning) {
  bind_shapes<R, M, Sphere<R>, Capsule<R>, Box<R>, Triangle<R>, Hull<R>>(engine, tuning);
  bind_ray<R, M, Bounds<R>>(engine, "bounds");
  bind_ray<R, M, frustum::Frustum<R>>(engine, "frustum");
}

template void bind_solvers<float, Unmutated>(binding::Engine&, const Tuning&);
template void bind_solvers<double, Unmutated>(binding::Engine&, const Tuning&);
template void bind_solvers<float, Mutated>(binding::Engine&, const Tuning&);

binding::Engine tuned_solvers(const Tuning& tuning) {
  binding::Engine engine("plain");
  bind_solvers<float, Mutated>(engine, tuning);
  return engine;
}

}  // namespace plumbline::plain
