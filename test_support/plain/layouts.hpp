#pragma once

// The wire forms of the plain engine's values.

#include "conform/binding/binding.hpp"
#include "test_support/plain/aabb.hpp"
#include "test_support/plain/cast.hpp"
#include "test_support/plain/contact.hpp"
#include "test_support/plain/frustum.hpp"
#include "test_support/plain/segment.hpp"
#include "test_support/plain/transform.hpp"

namespace plumbline::conform {

template <class R>
struct Wire<plain::Vec<R>> : Wire<Point> {
  static Value pack(const plain::Vec<R>& v) { return {Point{v.x, v.y, v.z}}; }
  static plain::Vec<R> unpack(const Value& value) {
    const Point v = Wire<Point>::unpack(value);
    return {static_cast<R>(v.x), static_cast<R>(v.y), static_cast<R>(v.z)};
  }
};

template <class R>
struct Layout<plain::Plane<R>> {
  using T = plain::Plane<R>;
  static constexpr std::string_view name = "plane";
  static constexpr std::tuple members{member("normal", &T::normal), member("d", &T::d)};
};

template <class R>
struct Layout<plain::Hit<R>> {
  using T = plain::Hit<R>;
  static constexpr std::string_view name = "hit";
  static constexpr std::tuple members{member("position", &T::position),
                                      member("normal", &T::normal)};
};

template <class R>
struct Layout<plain::Sphere<R>> {
  using T = plain::Sphere<R>;
  static constexpr std::string_view name = "sphere";
  static constexpr std::tuple members{member("center", &T::center), member("radius", &T::radius)};
};

template <class R>
struct Layout<plain::Bounds<R>> {
  using T = plain::Bounds<R>;
  static constexpr std::string_view name = "bounds";
  static constexpr std::tuple members{member("min", &T::min), member("max", &T::max)};
};

template <class R>
struct Layout<plain::aabb::Aabb<R>> {
  using T = plain::aabb::Aabb<R>;
  static constexpr std::string_view name = "aabb";
  static constexpr std::tuple members{member("position", &T::position), member("size", &T::size)};
};

template <class R>
struct Layout<plain::capsule::Capsule<R>> {
  using T = plain::capsule::Capsule<R>;
  static constexpr std::string_view name = "capsule";
  static constexpr std::tuple members{member("a", &T::a), member("b", &T::b),
                                      member("radius", &T::radius)};
};

template <class R>
struct Layout<plain::contact::Contact<R>> {
  using T = plain::contact::Contact<R>;
  static constexpr std::string_view name = "contact";
  static constexpr std::tuple members{member("hit", &T::hit), member("normal", &T::normal),
                                      member("depth", &T::depth)};
};

template <class R>
struct Layout<plain::transform::Transform<R>> {
  using T = plain::transform::Transform<R>;
  static constexpr std::string_view name = "transform";
  static constexpr std::tuple members{member("basis", &T::basis), member("origin", &T::origin)};
};

template <class R>
struct Layout<plain::segment::PointPair<R>> {
  using T = plain::segment::PointPair<R>;
  static constexpr std::string_view name = "pair";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("on_p", &T::on_p), member("on_q", &T::on_q)};
};

template <class R>
struct Layout<plain::frustum::Vec2<R>> {
  using T = plain::frustum::Vec2<R>;
  static constexpr std::string_view name = "vec2";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("x", &T::x), member("y", &T::y)};
};

template <class R>
struct Layout<plain::frustum::HalfSpace<R>> {
  using T = plain::frustum::HalfSpace<R>;
  static constexpr std::string_view name = "half-space";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("x", &T::x), member("y", &T::y), member("z", &T::z),
                                      member("w", &T::w)};
};

template <class R>
struct Layout<plain::Quat<R>> {
  using T = plain::Quat<R>;
  static constexpr std::string_view name = "quat";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("x", &T::x), member("y", &T::y), member("z", &T::z),
                                      member("w", &T::w)};
};

template <class R>
struct Layout<plain::Box<R>> {
  using T = plain::Box<R>;
  static constexpr std::string_view name = "box";
  static constexpr std::tuple members{member("center", &T::center),
                                      member("half_size", &T::half_size),
                                      member("rotation", &T::rotation)};
};

template <class R>
struct Layout<plain::Triangle<R>> {
  using T = plain::Triangle<R>;
  static constexpr std::string_view name = "triangle";
  static constexpr std::tuple members{member("a", &T::a), member("b", &T::b), member("c", &T::c)};
};

template <class R>
struct Layout<plain::Hull<R>> {
  using T = plain::Hull<R>;
  static constexpr std::string_view name = "hull";
  static constexpr std::tuple members{member("points", &T::points),
                                      member("position", &T::position),
                                      member("rotation", &T::rotation)};
};

template <class R>
struct Layout<plain::collision::Separation<R>> {
  using T = plain::collision::Separation<R>;
  static constexpr std::string_view name = "separation";
  static constexpr std::tuple members{member("distance", &T::distance),
                                      member("point_a", &T::point_a),
                                      member("point_b", &T::point_b)};
};

template <class R>
struct Layout<plain::collision::Penetration<R>> {
  using T = plain::collision::Penetration<R>;
  static constexpr std::string_view name = "penetration";
  static constexpr std::tuple members{member("hit", &T::hit), member("normal", &T::normal),
                                      member("depth", &T::depth), member("point_a", &T::point_a),
                                      member("point_b", &T::point_b)};
};

template <class R>
struct Layout<plain::Impact<R>> {
  using T = plain::Impact<R>;
  static constexpr std::string_view name = "impact";
  static constexpr std::tuple members{member("t", &T::t), member("position", &T::position),
                                      member("normal", &T::normal)};
};

}  // namespace plumbline::conform
