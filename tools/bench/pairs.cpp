#include "tools/bench/pairs.hpp"

#include <cmath>
#include <numbers>

#include "tools/bench/dice.hpp"

namespace plumbline::bench {
namespace {

/// As a game has a few models, and places each many times.
constexpr unsigned hull_models = 32;

bool has_capsule(PairKind kind) {
  return kind == PairKind::capsule_box || kind == PairKind::capsule_triangle;
}

int points_of(PairKind kind) { return kind == PairKind::hull16 ? 16 : 64; }

Quat any_rotation(Dice& dice) {
  return Quat::from_axis_angle(dice.direction(), dice.number(std::numbers::pi_v<float>));
}

/// On an ellipsoid, so that every point is a corner.
Hull rock(Dice& dice, int count) {
  const Vec3 half = dice.extent() * 0.25F + Vec3::one * 0.5F;
  std::vector<Vec3> points;
  while (std::ssize(points) < count) {
    const Vec3 v = dice.direction();
    points.push_back({v.x * half.x, v.y * half.y, v.z * half.z});
  }
  return Hull(points);
}

class Ordinary {
 public:
  Ordinary(PairKind kind, Dice& dice) : kind_(kind), dice_(dice) {
    while (models_.size() < hull_models) models_.push_back(rock(dice, points_of(kind)));
  }

  PairCase draw() {
    const Vec3 at = dice_.vector(1);
    const Vec3 offset = dice_.vector(2);
    return {has_capsule(kind_) ? capsule(at + offset) : solid(at + offset), solid(at),
            dice_.vector(1.5F) - offset};
  }

 private:
  Solid capsule(const Vec3& at) {
    const Vec3 half = dice_.vector(0.6F);
    return Capsule{at - half, at + half, dice_.radius() / 2};
  }

  Solid solid(const Vec3& at) {
    switch (kind_) {
      case PairKind::box_box:
      case PairKind::capsule_box:
        return Box{at, dice_.extent() / 2, any_rotation(dice_)};
      case PairKind::capsule_triangle:
        return Triangle{at + dice_.vector(1), at + dice_.vector(1), at + dice_.vector(1)};
      default:
        const Hull& model = models_.at(dice_.below(hull_models));
        return model.placed(at, any_rotation(dice_));
    }
  }

  PairKind kind_;
  Dice& dice_;
  std::vector<Hull> models_;
};

/// Lengths are in quarters. On the ramp they are 5/4 as long, so that its turn keeps them exact.
class Stacked {
 public:
  Stacked(PairKind kind, Layout layout, Dice& dice)
      : kind_(kind), is_ramp_(layout == Layout::ramp), dice_(dice) {
    while (models_.size() < hull_models) models_.push_back(barrel(points_of(kind)));
  }

  /// `a` is over the top of `b`, or beside it at that height, and then `lift` higher.
  PairCase draw(float lift) {
    const Vec3 top{steps(-4, 4), steps(-4, 4), steps(-4, 4)};
    const Vec3 foot = top + Vec3{steps(-4, 4), lift, steps(-4, 4)};
    return {has_capsule(kind_) ? capsule(foot) : solid(foot, 1), solid(top, -1),
            tilted({steps(-4, 4), steps(-4, 0), steps(-4, 4)})};
  }

 private:
  float step() const { return is_ramp_ ? 0.3125F : 0.25F; }

  float steps(int least, int most) {
    const auto above = static_cast<int>(dice_.below(static_cast<unsigned>(most - least + 1)));
    return static_cast<float>(least + above) * step();
  }

  Vec3 tilted(const Vec3& v) const {
    return is_ramp_ ? Vec3{v.x, (3 * v.y - 4 * v.z) / 5, (4 * v.y + 3 * v.z) / 5} : v;
  }

  Quat rotation() {
    if (is_ramp_) return {1, 0, 0, 2};
    return dice_.below(2) == 0 ? Quat{} : Quat::from_axis_angle(Vec3::up, dice_.number(3));
  }

  /// Two or four rings, with their corners on a grid of 1/256.
  Hull barrel(int count) {
    const int rings = count == 16 ? 2 : 4;
    const int around = count / rings;
    const float radius = steps(2, 4);
    const auto snapped = [](float x) { return std::round(x * 256) / 256; };
    std::vector<Vec3> points;
    for (int i = 0; i < count; ++i) {
      const int ring = i / around;
      const float y = step() * std::array{-3.0F, 3.0F, -1.0F, 1.0F}.at(std::size_t(ring));
      const float angle = 2 * std::numbers::pi_v<float> * float(i % around) / float(around);
      const float r = ring < 2 ? radius : radius * 1.125F;
      points.push_back({snapped(r * std::cos(angle)), y, snapped(r * std::sin(angle))});
    }
    return Hull(points);
  }

  /// Standing, or lying.
  Solid capsule(const Vec3& foot) {
    const float radius = steps(1, 2);
    const Vec3 end = foot + Vec3::up * radius;
    const Vec3 axis =
        dice_.below(2) == 0 ? Vec3::up * steps(1, 4) : Vec3{steps(1, 4), 0, steps(-4, 4)};
    return Capsule{tilted(end), tilted(end + axis), radius};
  }

  /// With a level face at `face`, and the rest on that `side` of it.
  Solid solid(const Vec3& face, float side) {
    switch (kind_) {
      case PairKind::box_box:
      case PairKind::capsule_box: {
        const Vec3 half{steps(1, 4), steps(1, 4), steps(1, 4)};
        return Box{tilted(face + Vec3::up * (side * half.y)), half, rotation()};
      }
      case PairKind::capsule_triangle:
        return Triangle{tilted(face + Vec3{steps(-6, -1), 0, steps(-6, -1)}),
                        tilted(face + Vec3{steps(-2, 2), 0, steps(1, 6)}),
                        tilted(face + Vec3{steps(1, 6), 0, steps(-6, -1)})};
      default:
        const Hull& model = models_.at(dice_.below(hull_models));
        return model.placed(tilted(face + Vec3::up * (side * 3 * step())), rotation());
    }
  }

  PairKind kind_;
  bool is_ramp_;
  Dice& dice_;
  std::vector<Hull> models_;
};

bool suits(const PairCase& pair, PairQuery query, bool should_hit) {
  const bool meet = overlaps(pair.a, pair.b);
  switch (query) {
    case PairQuery::overlap:
      return meet == should_hit;
    case PairQuery::distance:
      return !meet;
    case PairQuery::penetration:
      return meet;
    case PairQuery::cast:
      break;
  }
  return !meet && cast(pair.a, pair.motion, pair.b).has_value() == should_hit;
}

}  // namespace

PairCases pairs_of(PairKind kind, PairQuery query, Layout layout) {
  Dice dice(Mix::half_hit);
  Ordinary ordinary(kind, dice);
  Stacked stacked(kind, layout, dice);
  const auto draw = [&](bool should_hit) {
    for (;;) {
      if (layout == Layout::ordinary) {
        if (PairCase pair = ordinary.draw(); suits(pair, query, should_hit)) return pair;
      } else if (layout == Layout::landing) {
        PairCase pair = stacked.draw(0.25F);
        pair.motion = Vec3::down;
        const auto hit = cast(pair.a, pair.motion, pair.b);
        if (hit && hit->t == 0.25F) return pair;
      } else if (PairCase pair = stacked.draw(0); overlaps(pair.a, pair.b)) {
        return pair;
      }
    }
  };
  PairCases cases;
  while (cases.size() < pair_count) cases.push_back(draw(dice.below(2) == 0));
  return cases;
}

}  // namespace plumbline::bench
