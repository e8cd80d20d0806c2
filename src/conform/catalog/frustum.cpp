#include "plumbline/frustum.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/edition_1.hpp"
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
      geometric<Sides>({48, "frustum.from_camera"}, arg<exact::CameraPlanes>("planes"))
          .library([](const exact::CameraPlanes& planes) {
            return Wire<Frustum>::sides_of(Frustum::from_camera(planes));
          })
          .oracle(exact::from_camera, exact::measure_camera)
          .cases(Edition{1}, generate::camera_planes, 3),
      geometric<Sides>({49, "frustum.from_camera_2d"}, argument::position<Vec2>("center"),
                       argument::ratio<Vec2>("zoom"), argument::length<Vec2>("viewport"))
          .library([](const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                      const Tolerances& tolerances) {
            return Wire<Frustum>::sides_of(
                Frustum::from_camera_2d(center, zoom, viewport, tolerances));
          })
          .oracle(exact::from_camera_2d, exact::measure_camera_2d)
          .cases(Edition{1}, generate::camera_2d)
          .keeping(edition_1::proper_viewport),
      geometric<bool>({50, "frustum.intersects"}, frustum, box)
          .library(&Frustum::intersects)
          .oracle(exact::intersects)
          .cases(Edition{1}, generate::frustum_and_bounds),
      geometric<bool>({51, "frustum.overlaps"}, frustum, box)
          .library(&Frustum::overlaps)
          .oracle(exact::overlaps)
          .cases(Edition{1}, generate::frustum_and_bounds, 10),
  };
}

}  // namespace plumbline::conform
