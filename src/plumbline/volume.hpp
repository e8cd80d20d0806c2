#pragma once

#include <type_traits>
#include <variant>

#include "plumbline/bounds.hpp"
#include "plumbline/box.hpp"
#include "plumbline/frustum.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline {

/// Any bounding volume, as the argument of a query. Each of them converts to it, so you need not
/// name it. Like ShapeView, it refers to the volume, which must outlive it.
class VolumeView {
 public:
  VolumeView(const Sphere& sphere) noexcept : volume_(&sphere), kind_(Kind::sphere) {}
  VolumeView(const Bounds& bounds) noexcept : volume_(&bounds), kind_(Kind::bounds) {}
  VolumeView(const Box& box) noexcept : volume_(&box), kind_(Kind::box) {}
  VolumeView(const Frustum& frustum) noexcept : volume_(&frustum), kind_(Kind::frustum) {}

  /// The volume that a variant of volumes holds.
  template <class... Volumes>
  VolumeView(const std::variant<Volumes...>& volume) requires(
      std::is_convertible_v<const Volumes&, VolumeView>&&...)
      : VolumeView(std::visit([](const auto& held) { return VolumeView(held); }, volume)) {}

  /// Calls `function` with the volume as its own type, and returns the result.
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    switch (kind_) {
      case Kind::sphere:
        return function(*static_cast<const Sphere*>(volume_));
      case Kind::bounds:
        return function(*static_cast<const Bounds*>(volume_));
      case Kind::box:
        return function(*static_cast<const Box*>(volume_));
      case Kind::frustum:
        break;
    }
    return function(*static_cast<const Frustum*>(volume_));
  }

 private:
  enum class Kind { sphere, bounds, box, frustum };

  const void* volume_;
  Kind kind_;
};

}  // namespace plumbline
