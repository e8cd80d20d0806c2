#pragma once

// spec/transform.md

#include <array>
#include <optional>

#include "oracle/ruling.hpp"
#include "plumbline/transform.hpp"

namespace plumbline::oracle::transform {

struct Answer {
  std::array<Point, 3> basis;
  Point origin;

  Answer() = default;
  Answer(const Transform& given)
      : basis{given.basis.columns[0], given.basis.columns[1], given.basis.columns[2]},
        origin(given.origin) {}
};

using MaybePoint = std::optional<Point>;

Ruling<Answer> from_trs(const Vec3& position, const Vec3& rotation, const Vec3& scale);
Ruling<Point> to_global(const Transform& transform, const Vec3& point);
Ruling<MaybePoint> to_local(const Transform& transform, const Vec3& point,
                            const Conventions& conventions);
Ruling<MaybePoint> try_transform_normal(const Basis& basis, const Vec3& normal,
                                        const Conventions& conventions);

Deviations measure_trs(const Vec3& position, const Vec3& rotation, const Vec3& scale,
                       const Claim<Answer>& claim);
Deviations measure_global(const Transform& transform, const Vec3& point, const Claim<Point>& claim);
Deviations measure_local(const Transform& transform, const Vec3& point,
                         const Claim<MaybePoint>& claim);
Deviations measure_normal(const Basis& basis, const Vec3& normal, const Claim<MaybePoint>& claim);

}  // namespace plumbline::oracle::transform
