#pragma once

// A scene of one geometry, for Embree 3 and 4 alike.

#if EMBREE_MAJOR == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <cmath>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "adapters/cpp/repack.hpp"

namespace plumbline::binding::embree {

/// The manual of rtcCommitScene says that a primitive with a larger number is ignored.
inline constexpr float largest_number = 1.844e18F;

inline void require_in_range(float number) {
  if (!(std::abs(number) < largest_number)) throw Declined("needs numbers below 1.844e18");
}

inline void require_in_range(const Vec3& v) {
  for (const float number : {v.x, v.y, v.z}) require_in_range(number);
}

inline RTCDevice device() {
  // Each instruction set rounds in its own way, so CPUs with AVX-512 are held to AVX2.
  static const std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> only(
      rtcNewDevice("threads=1,max_isa=avx2"), rtcReleaseDevice);
  if (!only) throw std::runtime_error("rtcNewDevice failed");
  return only.get();
}

inline void throw_any_error() {
  if (const RTCError code = rtcGetDeviceError(device()); code != RTC_ERROR_NONE) {
    throw std::runtime_error("Embree's error " + std::to_string(code));
  }
}

class Geometry {
 public:
  explicit Geometry(RTCGeometryType type)
      : handle_(rtcNewGeometry(device(), type), rtcReleaseGeometry) {
    throw_any_error();
  }

  /// Embree makes the buffer, since it reads past the last item.
  template <class Item>
  void fill(RTCBufferType type, RTCFormat format, std::span<const Item> items) {
    void* const buffer =
        rtcSetNewGeometryBuffer(get(), type, 0, format, sizeof(Item), items.size());
    throw_any_error();
    if (!items.empty()) std::memcpy(buffer, items.data(), items.size_bytes());
  }

  RTCGeometry get() const { return handle_.get(); }

 private:
  std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> handle_;
};

class Scene {
 public:
  Scene(const Geometry& geometry, RTCSceneFlags flags)
      : handle_(rtcNewScene(device()), rtcReleaseScene) {
    rtcSetSceneFlags(handle_.get(), flags);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(handle_.get(), geometry.get());
    rtcCommitScene(handle_.get());
    throw_any_error();
  }

  std::optional<RTCRayHit> first_hit(const Vec3& from, const Vec3& dir, float max_t) const {
    require_in_range(from);
    require_in_range(dir);
    if (!(max_t >= 0)) throw Declined("a ray cannot end before its start");
    RTCRayHit query{};
    query.ray.org_x = from.x;
    query.ray.org_y = from.y;
    query.ray.org_z = from.z;
    query.ray.dir_x = dir.x;
    query.ray.dir_y = dir.y;
    query.ray.dir_z = dir.z;
    query.ray.tfar = max_t;
    query.ray.mask = ~0U;
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if EMBREE_MAJOR == 3
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(handle_.get(), &context, &query);
#else
    rtcIntersect1(handle_.get(), &query);
#endif
    return hit_if(query.hit.geomID != RTC_INVALID_GEOMETRY_ID, query);
  }

 private:
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> handle_;
};

}  // namespace plumbline::binding::embree
