#include "tools/bench/jolt.hpp"
// clang-format off
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
// clang-format on

#include "tools/bench/meshes.hpp"

namespace plumbline::bench {

Answers jolt_casts(const Model& model, const Probes& capsules) {
  jolt::start();
  JPH::MeshShapeSettings settings;
  for (const Vec3& v : model.vertices) settings.mTriangleVertices.emplace_back(v.x, v.y, v.z);
  for (const auto& [a, b, c] : model.triangles) settings.mIndexedTriangles.emplace_back(a, b, c);
  settings.Sanitize();
  const jolt::Placed mesh{JPH::Mat44::sIdentity(), jolt::created(settings)};
  std::vector<jolt::Placed> shapes;
  for (const Probe& probe : capsules) shapes.push_back(jolt::placed(probe.shape));
  return [mesh, shapes, &capsules](std::size_t i) {
    const JPH::Vec3 motion = jolt::vec(capsules[i].motion);
    return jolt::swept({shapes[i].shape, JPH::Vec3::sOne(), shapes[i].pose, motion}, mesh,
                       motion.Length());
  };
}

}  // namespace plumbline::bench
