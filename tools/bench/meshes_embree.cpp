// Embree 3 or 4, on one thread and the best instruction set that the CPU has.

#if EMBREE_MAJOR == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <cstring>
#include <limits>
#include <stdexcept>

#include "tools/bench/meshes.hpp"

namespace plumbline::bench {
namespace {

RTCDevice device() {
  static const std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> only(
      rtcNewDevice("threads=1"), rtcReleaseDevice);
  if (!only) throw std::runtime_error("rtcNewDevice failed");
  return only.get();
}

template <class Item>
void fill(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
          const std::vector<Item>& all) {
  std::memcpy(rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), all.size()),
              all.data(), all.size() * sizeof(Item));
}

RTCRay ray_of(const Probe& probe) {
  const Vec3& from = probe.shape.a;
  const Vec3& dir = probe.motion;
  return {from.x, from.y, from.z, 0, dir.x, dir.y, dir.z, 0, std::numeric_limits<float>::infinity(),
          ~0U,    0,      0};
}

/// Embree 3 needs a context, where Embree 4 has default arguments.
void trace(auto query, void* scene, auto* ray) {
#if EMBREE_MAJOR == 3
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  query(static_cast<RTCScene>(scene), &context, ray);
#else
  query(static_cast<RTCScene>(scene), ray, nullptr);
#endif
}

}  // namespace

EmbreeScene::EmbreeScene(const Model& model) {
  const RTCScene scene = rtcNewScene(device());
  scene_.reset(scene, rtcReleaseScene);
  rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
  rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_MEDIUM);
  const RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
  fill(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, model.vertices);
  fill(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, model.triangles);
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
  rtcCommitScene(scene);
  if (rtcGetDeviceError(device()) != RTC_ERROR_NONE) throw std::runtime_error("Embree failed");
}

std::string EmbreeScene::version() { return RTC_VERSION_STRING; }

Answers EmbreeScene::nearest_hits(const Probes& rays) const {
  return [scene = scene_, &rays](std::size_t i) {
    RTCRayHit found;
    found.ray = ray_of(rays[i]);
    found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    trace(rtcIntersect1, scene.get(), &found);
    return found.hit.geomID == RTC_INVALID_GEOMETRY_ID ? Answer{} : Answer{true, found.ray.tfar};
  };
}

Answers EmbreeScene::any_hits(const Probes& rays) const {
  return [scene = scene_, &rays](std::size_t i) {
    RTCRay ray = ray_of(rays[i]);
    trace(rtcOccluded1, scene.get(), &ray);
    return Answer{ray.tfar < 0};
  };
}

}  // namespace plumbline::bench
