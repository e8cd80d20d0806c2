#pragma once

// A capsule that walks and slides on a mesh, in a world of metres.

#include <plumbline/plumbline.hpp>

namespace example {

using namespace plumbline;

class Walker {
 public:
  static constexpr float radius = 0.3F;
  static constexpr float height = 1.8F;

  /// Its capsule must not touch the level there.
  explicit Walker(const Vec3& middle) : middle_(middle) {}

  Vec3 middle() const { return middle_; }
  Capsule capsule() const { return capsule_at(middle_); }

  /// Moves as far as it can, and then along what it meets.
  void move_and_slide(const Mesh& level, Vec3 motion) {
    Vec3 last_normal;
    for (int slide = 0; slide < most_slides; ++slide) {
      const std::optional<MeshCastHit> hit = level.cast(capsule(), motion);
      if (!hit) return advance(level, motion, Vec3::zero);
      advance(level, motion * hit->t, hit->normal * skin);

      const Vec3 rest = motion * (1 - hit->t);
      motion = rest - projected(rest, hit->normal);
      // Between two faces, only the crease is free.
      if (dot(motion, last_normal) < 0) motion = projected(rest, cross(last_normal, hit->normal));
      last_normal = hit->normal;
    }
  }

 private:
  /// Enough for a floor, two walls and the corner that they make.
  static constexpr int most_slides = 4;

  /// The gap that it keeps. That is ten float steps at 5 km from the origin, and far below the
  /// radius, so neither it nor rounding can carry the capsule through a wall. Pull it down by more
  /// than this in each frame, or it will bob within the gap.
  static constexpr float skin = 0.005F;

  /// A step that is halved this often is too short to see.
  static constexpr int most_tries = 8;

  static Capsule capsule_at(const Vec3& middle) {
    const Vec3 half_axis = Vec3::up * (height / 2 - radius);
    return {middle - half_axis, middle + half_axis, radius};
  }

  /// The path along `step` is free, but its end is rounded, and `lift` may lead into another face.
  /// So the end is checked: the capsule never touches the level, and can always move away from it.
  void advance(const Mesh& level, Vec3 step, const Vec3& lift) {
    for (int tries = 0; tries < most_tries; ++tries) {
      const Vec3 end = middle_ + step + lift;
      if (!level.overlaps(capsule_at(end))) {
        middle_ = end;
        return;
      }
      step = step * 0.5F;
    }
  }

  Vec3 middle_;
};

}  // namespace example
