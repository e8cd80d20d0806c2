#include "plumbline/detail/solver/exact_core.hpp"

#include <algorithm>
#include <type_traits>

namespace plumbline::detail::solver {

ExactCore::ExactCore(ShapeView shape, const Pose* pose) noexcept {
  shape.visit([this]<class Shape>(const Shape& held) {
    if constexpr (std::is_same_v<Shape, Vec3>) {
      set_corners({held});
    } else if constexpr (std::is_same_v<Shape, Sphere>) {
      set_corners({held.center});
      radius_ = held.radius;
    } else if constexpr (std::is_same_v<Shape, Capsule>) {
      set_corners({held.a, held.b});
      radius_ = held.radius;
    } else if constexpr (std::is_same_v<Shape, Triangle>) {
      set_corners({held.a, held.b, held.c});
    } else if constexpr (std::is_same_v<Shape, Bounds>) {
      set_corners({held.min, held.max});
      is_box_ = true;
    } else if constexpr (std::is_same_v<Shape, Box>) {
      set_corners({-held.half_size, held.half_size});
      is_box_ = true;
      position_ = held.center;
      set_rotation(held.rotation);
    } else {
      hull_ = PreparedHull::of(held);
      position_ = held.position;
      set_rotation(held.rotation);
    }
  });
  if (pose == nullptr) return;
  position_ = pose->position;
  set_rotation(pose->rotation);
}

void ExactCore::set_corners(std::initializer_list<Vec3> corners) noexcept {
  std::copy(corners.begin(), corners.end(), corners_.begin());
  corner_count_ = corners.size();
}

void ExactCore::set_rotation(const Quat& q) noexcept {
  if (is_identity(q)) return;
  const auto [x, y, z] = to_exact(Vec3{q.x, q.y, q.z});
  const ExactFloat w = to_exact(q.w);
  rotation_ = scaled_matrix(x, y, z, w);
  denominator_ = squared_norm(x, y, z, w);
}

Vector3<ExactCore::Numerator> ExactCore::numerator(int index) const noexcept {
  const auto i = static_cast<std::size_t>(index);
  const auto local =
      to_exact(is_box_ ? Vec3{corners_[i & 1].x, corners_[i >> 1 & 1].y, corners_[i >> 2 & 1].z}
                       : points()[i]);
  if (!rotation_) return held_as<Numerator>(local + to_exact(position_));
  return rotation_->turn(local) + to_exact(position_) * denominator_;
}

}  // namespace plumbline::detail::solver
