#pragma once

#include <type_traits>
#include <variant>

#include "plumbline/bounds.hpp"
#include "plumbline/box.hpp"
#include "plumbline/capsule.hpp"
#include "plumbline/hull.hpp"
#include "plumbline/sphere.hpp"
#include "plumbline/triangle.hpp"
#include "plumbline/vec3.hpp"

namespace plumbline {

/// Any convex shape, as the argument of a query. Each of them converts to it, so you need not name
/// it. Like std::string_view, it refers to the shape, which must outlive it. SHAPE-9.
class ShapeView {
 public:
  ShapeView(const Vec3& point) noexcept : shape_(&point), kind_(Kind::point) {}
  ShapeView(const Sphere& sphere) noexcept : shape_(&sphere), kind_(Kind::sphere) {}
  ShapeView(const Capsule& capsule) noexcept : shape_(&capsule), kind_(Kind::capsule) {}
  ShapeView(const Bounds& bounds) noexcept : shape_(&bounds), kind_(Kind::bounds) {}
  ShapeView(const Box& box) noexcept : shape_(&box), kind_(Kind::box) {}
  ShapeView(const Triangle& triangle) noexcept : shape_(&triangle), kind_(Kind::triangle) {}
  ShapeView(const Hull& hull) noexcept : shape_(&hull), kind_(Kind::hull) {}

  /// The shape that a variant of shapes holds.
  template <class... Shapes>
  ShapeView(const std::variant<Shapes...>& shape) requires(
      std::is_convertible_v<const Shapes&, ShapeView>&&...)
      : ShapeView(std::visit([](const auto& held) { return ShapeView(held); }, shape)) {}

  /// Calls `function` with the shape as its own type, and returns the result.
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    switch (kind_) {
      case Kind::point:
        return function(*static_cast<const Vec3*>(shape_));
      case Kind::sphere:
        return function(*static_cast<const Sphere*>(shape_));
      case Kind::capsule:
        return function(*static_cast<const Capsule*>(shape_));
      case Kind::bounds:
        return function(*static_cast<const Bounds*>(shape_));
      case Kind::box:
        return function(*static_cast<const Box*>(shape_));
      case Kind::triangle:
        return function(*static_cast<const Triangle*>(shape_));
      case Kind::hull:
        break;
    }
    return function(*static_cast<const Hull*>(shape_));
  }

 private:
  // Not a std::variant, whose layout would put the standard library into the binary interface.
  enum class Kind { point, sphere, capsule, bounds, box, triangle, hull };

  const void* shape_;
  Kind kind_;
};

/// Whether `point` is in the shape. The surface counts. SHAPE-9.
bool contains(ShapeView shape, const Vec3& point) noexcept;

/// `point` itself if it is in the shape, and otherwise the nearest point of the surface. That is
/// rounded, so it may lie just outside. SHAPE-7, SHAPE-8.
Vec3 closest_point(ShapeView shape, const Vec3& point) noexcept;

}  // namespace plumbline
