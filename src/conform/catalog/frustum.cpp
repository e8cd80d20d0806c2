#include "plumbline/frustum.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/frustum.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/frustum.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::frustum() {
  namespace exact = oracle::frustum;
  using exact::Sides;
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
