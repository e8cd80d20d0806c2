#pragma once

// Binds one function of volumes to `classify.*` or `side.*`, for each of their shapes.

#include <string>

#include "test_support/plain/layouts.hpp"
#include "test_support/plain/volumes.hpp"

namespace plumbline::plain {

/// Calls `visit` with the name and a value of each shape that has an inside.
template <class R, class Visit>
void for_each_volume(Visit visit) {
  visit("sphere", Sphere<R>{});
  visit("bounds", Bounds<R>{});
  visit("box", Box<R>{});
  visit("frustum", frustum::Frustum<R>{});
}

/// Binds the operations whose names contain `part`.
template <class R, class M, class Result>
void bind_classify(binding::Engine& engine, Result (*query)(const Volume<R>&, const Volume<R>&),
                   std::string_view part = {}) {
  for_each_volume<R>([&]<class A>(const std::string& first, const A&) {
    const auto bind = [&]<class B>(const std::string& second, const B&) {
      const std::string name = "classify." + first + "_" + second;
      if (name.find(part) == std::string::npos) return;
      engine.bind(name, [query](const A& a, const B& b) {
        return query(volume_of<R, M>(a), volume_of<R, M>(b));
      });
    };
    for_each_volume<R>(bind);
    bind("point", Vec<R>{});
    bind("triangle", Triangle<R>{});
  });
}

template <class R, class M, class Result>
void bind_side(binding::Engine& engine, Result (*query)(Plane<R>, const Volume<R>&)) {
  const auto bind = [&]<class Shape>(const std::string& name, const Shape&) {
    engine.bind("side." + name, [query](Plane<R> plane, const Shape& shape) {
      return query(plane, volume_of<R, M>(shape));
    });
  };
  for_each_volume<R>(bind);
  bind("triangle", Triangle<R>{});
}

}  // namespace plumbline::plain
