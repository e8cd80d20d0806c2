#include "plumbline/frustum.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/catalog/volume_family.hpp"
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
  // Edition 2 adds frusta that carry their matrices.
  const auto culling = [](auto make) {
    return [make](Draw& draw) -> WithMatrices<Frustum, Bounds> {
      const auto [args, matrices] =
          make(draw, generate::ShapeKind::frustum, generate::ShapeKind::bounds);
      return {{std::get<Frustum>(std::get<0>(args)), std::get<Bounds>(std::get<1>(args))},
              matrices};
    };
  };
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
      geometric<Sides>({190, "frustum.from_matrix"}, arg<Matrix4>("matrix"),
                       arg<DepthRange>("depth"))
          .library([](const Matrix4& matrix, DepthRange depth) {
            return Wire<Frustum>::sides_of(Frustum::from_matrix(matrix, depth));
          })
          .oracle(exact::from_matrix, exact::measure_matrix)
          .promising(exact::matrix_promise)
          .cases(Edition{2}, generate::matrix_and_depth, simple_cost),
      geometric<bool>({50, "frustum.intersects"}, frustum, box)
          .library(&Frustum::intersects)
          .oracle(exact::intersects)
          .cases(Edition{1}, generate::frustum_and_bounds)
          .cases(Edition{2}, culling(generate::volume_and_figure), shape_cost)
          .cases(Edition{2}, culling(generate::figures_in_view))
          .only_ordinary(),
      geometric<bool>({51, "frustum.overlaps"}, frustum, box)
          .library(&Frustum::overlaps)
          .oracle(exact::overlaps)
          .cases(Edition{1}, generate::frustum_and_bounds, 10)
          .cases(Edition{2}, culling(generate::volume_and_figure), 10)
          .cases(Edition{2}, culling(generate::figures_in_view), simple_cost)
          .only_ordinary(),
  };
}

}  // namespace plumbline::conform
