// Calls Embree on a table of cases: embree_direct [--robust] < CASES

#if EMBREE_MAJOR == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <algorithm>

#include "tools/direct/requests.hpp"

namespace direct {
namespace {

float single(double value) { return static_cast<float>(value); }

template <class Number>
void set_buffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t width,
                const std::vector<Number>& numbers) {
  void* const buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, width * sizeof(Number),
                                               numbers.size() / width);
  std::ranges::copy(numbers, static_cast<Number*>(buffer));
}

RTCGeometry triangles(RTCDevice device, const std::vector<float>& coordinates,
                      const std::vector<int>& indices) {
  RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  set_buffer(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, 3, coordinates);
  set_buffer(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, 3, indices);
  return geometry;
}

RTCGeometry from_mesh(RTCDevice device, const Mesh& mesh) {
  std::vector<float> coordinates;
  std::vector<int> indices;
  for (const auto& each : mesh.vertices)
    coordinates.insert(coordinates.end(), each.begin(), each.end());
  for (const auto& each : mesh.triangles) indices.insert(indices.end(), each.begin(), each.end());
  return triangles(device, coordinates, indices);
}

RTCGeometry from_shape(RTCDevice device, const Shape& shape) {
  const bool is_sphere = shape.kind == "sphere";
  std::vector<float> numbers;
  for (const Triple& point : is_sphere ? std::vector{shape.origin} : shape.points) {
    numbers.insert(numbers.end(), {single(point[0]), single(point[1]), single(point[2])});
    if (shape.kind != "triangle") numbers.push_back(single(shape.radius));
  }
  if (shape.kind == "triangle") return triangles(device, numbers, {0, 1, 2});
  RTCGeometry geometry = rtcNewGeometry(
      device, is_sphere ? RTC_GEOMETRY_TYPE_SPHERE_POINT : RTC_GEOMETRY_TYPE_ROUND_LINEAR_CURVE);
  set_buffer(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, 4, numbers);
  if (!is_sphere) set_buffer<int>(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT, 1, {0});
  return geometry;
}

RTCRayHit trace(RTCScene scene, Json given) {
  const Triple from = triple(given["from"]);
  const Triple dir = triple(given["dir"]);
  RTCRayHit out{};
  out.ray = {single(from[0]),
             single(from[1]),
             single(from[2]),
             0,
             single(dir[0]),
             single(dir[1]),
             single(dir[2]),
             0,
             single(max_t_of(given)),
             ~0U,
             0,
             0};
  out.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if EMBREE_MAJOR == 3
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcIntersect1(scene, &context, &out);
#else
  rtcIntersect1(scene, &out);
#endif
  return out;
}

std::string on_mesh(RTCScene scene, Json rays) {
  std::vector<std::string> entries;
  for (const Json ray : rays) {
    const RTCRayHit out = trace(scene, ray);
    entries.push_back(
        out.hit.geomID == RTC_INVALID_GEOMETRY_ID
            ? "null"
            : object({{"t", text(out.ray.tfar)}, {"triangle", std::to_string(out.hit.primID)}}));
  }
  return list(entries);
}

std::string on_shape(RTCScene scene, const Request& request) {
  const RTCRayHit out = trace(scene, request.args);
  if (out.hit.geomID == RTC_INVALID_GEOMETRY_ID) return "null";
  const Triple normal{out.hit.Ng_x, out.hit.Ng_y, out.hit.Ng_z};
  const bool from_behind =
      request.shapes[0].kind == "triangle" && dot(normal, request.vec("dir")) > 0;
  const double size = norm(normal) > 0 ? norm(normal) : 1;
  return object({{"t", text(out.ray.tfar)},
                 {"normal", vec_text(scaled(normal, (from_behind ? -1 : 1) / size))}});
}

std::string answer(RTCDevice device, RTCSceneFlags flags, const Request& request) {
  const bool is_mesh = request.query == "mesh.rays";
  RTCGeometry geometry = is_mesh ? from_mesh(device, Mesh(request.args["mesh"]))
                                 : from_shape(device, request.shapes[0]);
  RTCScene scene = rtcNewScene(device);
  rtcSetSceneFlags(scene, flags);
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
  rtcCommitScene(scene);
  std::string result = is_mesh ? on_mesh(scene, request.args["rays"]) : on_shape(scene, request);
  rtcReleaseScene(scene);
  return result;
}

}  // namespace
}  // namespace direct

int main(int argc, char** argv) {
  const bool robust = argc > 1 && std::string_view(argv[1]) == "--robust";
  // Which rays leak depends on the instruction set, and the cases were found with this one.
  RTCDevice device = rtcNewDevice("max_isa=avx2");
  const int status = direct::answer_each([=](const direct::Request& request) {
    return direct::answer(device, robust ? RTC_SCENE_FLAG_ROBUST : RTC_SCENE_FLAG_NONE, request);
  });
  rtcReleaseDevice(device);
  return status;
}
