#include "plumbline/frustum.hpp"

#include <algorithm>

#include "conform/catalog/subjects.hpp"
#include "conform/generators/frustum.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/frustum.hpp"

namespace plumbline::conform {

using oracle::frustum::Side;
using oracle::frustum::Sides;

template <>
struct Layout<Vec2> {
  static constexpr std::string_view name = "vec2";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("x", &Vec2::x), member("y", &Vec2::y)};
};

template <>
struct Layout<Side> {
  static constexpr std::string_view name = "half-space";
  static constexpr bool as_array = true;
  static constexpr std::tuple members{member("nx", &Side::x, Scale::one),
                                      member("ny", &Side::y, Scale::one),
                                      member("nz", &Side::z, Scale::one), member("w", &Side::w)};
};

template <>
struct Wire<Frustum> : Wire<Sides> {
  static Sides sides_of(const Frustum& frustum) {
    Sides sides;
    std::ranges::copy(frustum.planes, sides.begin());
    return sides;
  }
  static Value pack(const Frustum& frustum) { return Wire<Sides>::pack(sides_of(frustum)); }
  static Frustum unpack(const Value& value) {
    Frustum frustum;
    std::ranges::transform(Wire<Sides>::unpack(value), frustum.planes.begin(),
                           [](const Side& side) {
                             return HalfSpace{rounded(side.normal()), rounded(side.w)};
                           });
    return frustum;
  }
};

std::vector<Operation> catalog::frustum() {
  namespace exact = oracle::frustum;
  const auto frustum = arg<Frustum>("frustum");
  const auto box = arg<Bounds>("box");
  return {
      geometric<Sides>("frustum.from_camera", arg<exact::CameraPlanes>("planes"))
          .library([](const exact::CameraPlanes& planes) {
            return Wire<Frustum>::sides_of(Frustum::from_camera(planes));
          })
          .oracle(exact::from_camera, exact::measure_camera)
          .cases(generate::camera_planes, 3),
      geometric<Sides>("frustum.from_camera_2d", arg<Vec2>("center"), arg<Vec2>("zoom"),
                       arg<Vec2>("viewport"))
          .library([](const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                      const Tolerances& tolerances) {
            return Wire<Frustum>::sides_of(
                Frustum::from_camera_2d(center, zoom, viewport, tolerances));
          })
          .oracle(exact::from_camera_2d, exact::measure_camera_2d)
          .cases(generate::camera_2d),
      geometric<bool>("frustum.intersects", frustum, box)
          .library(&Frustum::intersects)
          .oracle(exact::intersects)
          .cases(generate::frustum_and_bounds),
      geometric<bool>("frustum.overlaps", frustum, box)
          .library(&Frustum::overlaps)
          .oracle(exact::overlaps)
          .cases(generate::frustum_and_bounds, 10),
  };
}

}  // namespace plumbline::conform
