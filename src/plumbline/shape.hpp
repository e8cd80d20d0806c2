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
  ShapeView(const Vec3& point) noexcept : shape_(&point) {}
  ShapeView(const Sphere& sphere) noexcept : shape_(&sphere) {}
  ShapeView(const Capsule& capsule) noexcept : shape_(&capsule) {}
  ShapeView(const Bounds& bounds) noexcept : shape_(&bounds) {}
  ShapeView(const Box& box) noexcept : shape_(&box) {}
  ShapeView(const Triangle& triangle) noexcept : shape_(&triangle) {}
  ShapeView(const Hull& hull) noexcept : shape_(&hull) {}

  /// The shape that a variant of shapes holds.
  template <class... Shapes>
  ShapeView(const std::variant<Shapes...>& shape) requires(
      std::is_convertible_v<const Shapes&, ShapeView>&&...)
      : ShapeView(std::visit([](const auto& held) { return ShapeView(held); }, shape)) {}

  /// Calls `function` with the shape as its own type, and returns the result.
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    return std::visit([&](const auto* shape) -> decltype(auto) { return function(*shape); },
                      shape_);
  }

 private:
  std::variant<const Vec3*, const Sphere*, const Capsule*, const Bounds*, const Box*,
               const Triangle*, const Hull*>
      shape_;
};

/// Whether `point` is in the shape. The surface counts. SHAPE-9.
bool contains(ShapeView shape, const Vec3& point) noexcept;

/// `point` itself if it is in the shape, and otherwise the nearest point of the surface. That is
/// rounded, so it may lie just outside. SHAPE-7, SHAPE-8.
Vec3 closest_point(ShapeView shape, const Vec3& point) noexcept;

}  // namespace plumbline
