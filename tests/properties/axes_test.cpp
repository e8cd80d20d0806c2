// No axis is special: permuting and mirroring the axes of a case does the same to its answer. A new
// operation is held to all 48 changes, unless the spec gives it a reason to be listed here.

#include <algorithm>
#include <map>

#include "conform/catalog/catalog.hpp"
#include "tests/properties/axis_change.hpp"
#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

bool no_change(const AxisChange& /*change*/) { return false; }
bool rotations(const AxisChange& change) { return change.is_rotation(); }
bool those_that_keep_z(const AxisChange& change) { return change.target[2] == 2; }
bool cycles(const AxisChange& change) { return change.is_cyclic() && !change.mirrors(); }

/// The operations that commute with fewer changes, and with which.
const std::map<std::string_view, bool (*)(const AxisChange&)> fewer_changes{
    // AABB-3 rounds x·y first.
    {"aabb.volume", those_that_keep_z},
    // The bits of the index name the axes (AABB-16).
    {"aabb.get_endpoint", no_change},
    // The planes come in the order of the axes (FRUSTUM-4, CONVEX-11).
    {"frustum.from_camera_2d", no_change},
    {"geometry3d.build_box_planes", no_change},
    // The sides start at the next axis in cyclic order (CONVEX-13).
    {"geometry3d.build_capsule_planes", cycles},
    {"geometry3d.build_cylinder_planes", cycles},
    // The cylinder lies along Z.
    {"geometry3d.segment_intersects_cylinder", those_that_keep_z},
    // A cross product has a handedness (PLANE-1, VECTOR-2), and so has a winding (HULL-2).
    {"hull.build", rotations},
    {"plane.from_points", rotations},
    {"vector.cross", rotations},
    // The angles turn about Z, then X, then Y (TRANSFORM-2).
    {"transform.from_trs", no_change},
};

bool takes_an_aabb(const Operation& operation) {
  return std::ranges::any_of(operation.arguments.fields,
                             [](const Field& field) { return field.type.name == "aabb"; });
}

bool must_commute(const Operation& operation, const AxisChange& change) {
  if (operation.result.kind == WireType::Kind::text) return false;
  // A mirrored box would start at the rounded End, and so need not end at the position (AABB-1).
  if (change.mirrors() && takes_an_aabb(operation)) return false;
  const auto found = fewer_changes.find(operation.name);
  return found == fewer_changes.end() || found->second(change);
}

const std::vector<AxisChange>& changes_for(const Operation& operation) {
  static std::map<std::string, std::vector<AxisChange>> known;
  const auto [entry, is_new] = known.try_emplace(operation.name);
  if (is_new) {
    for (const AxisChange& change : axis_changes()) {
      if (must_commute(operation, change)) entry->second.push_back(change);
    }
  }
  return entry->second;
}

/// Whether the spec answers this case by naming an axis, for want of a better one.
bool is_settled_by_axis(const Case& request) {
  const std::string& name = request.operation->name;
  const bool longest = name == "aabb.get_longest_axis" || name == "aabb.get_longest_axis_index";
  if (longest || name == "aabb.get_shortest_axis" || name == "aabb.get_shortest_axis_index") {
    // AABB-18 and AABB-19.
    const Vec3 size = Wire<Aabb>::unpack(request.args.items().front()).size;
    std::array sizes{size.x, size.y, size.z};
    std::ranges::sort(sizes);
    return sizes[1] == (longest ? sizes[2] : sizes[0]);
  }
  if (ask_oracle(request).status != Reply::Status::result) return false;
  const oracle::Clause clause = request.operation->rule(request.args).clause;
  return clause == "CAPSULE-2" || clause == "CAPSULE-12" || clause == "CONTACT-3" ||
         clause == "CONTACT-8";
}

}  // namespace

void commutes_with_changing_axes(const Case& request, Random& random) {
  const Operation& operation = *request.operation;
  const std::vector<AxisChange>& changes = changes_for(operation);
  const AxisChange& change = changes[random.index(changes.size())];
  Case changed = request;
  change.apply(changed.args, operation.arguments);

  const Reply reply = ask_library(request);
  Reply other = ask_library(changed);
  change.inverse().apply(other.result, operation.result);
  if (is_the_same_reply(request, reply, other)) return;
  RC_PRE(!is_settled_by_axis(request));
  RC_FAIL(describe(request, reply) + "with x, y, z as " + change.to_string() +
          " and back: " + describe(request, other));
}

namespace {

TEST_P(EveryOperation, CommutesWithChangingAxes) {
  if (changes_for(*GetParam()).empty()) return SUCCEED() << "its answer names the axes";
  for_all_cases(*GetParam(), commutes_with_changing_axes);
}

TEST(Axes, EachExceptionIsOfAnOperation) {
  for (const auto& entry : fewer_changes) EXPECT_TRUE(find_operation(entry.first)) << entry.first;
}

// What is left of the law where the answer names the axes.

RC_GTEST_PROP(Aabbs, SwappingXAndZSwapsTheBitsOfACorner, ()) {
  const auto [box] = *drawn<Aabb>("aabb.end");
  const auto swapped = [](const Vec3& v) { return Vec3{v.z, v.y, v.x}; };
  const Aabb other(swapped(box.position), swapped(box.size));
  for (int idx = 0; idx < 8; ++idx) {
    const int other_idx = (idx & 2) | (idx >> 2) | ((idx & 1) << 2);
    RC_ASSERT(other.get_endpoint(other_idx) == swapped(box.get_endpoint(idx)));
  }
}

RC_GTEST_PROP(Frustums, SwappingXAndYSwapsTheSidesOfA2dCamera, ()) {
  const auto [center, zoom, viewport] = *drawn<Vec2, Vec2, Vec2>("frustum.from_camera_2d");
  const Frustum view = Frustum::from_camera_2d(center, zoom, viewport);
  const Frustum other =
      Frustum::from_camera_2d({center.y, center.x}, {zoom.y, zoom.x}, {viewport.y, viewport.x});
  double scale = scale_of(center.x, center.y, viewport.x, viewport.y);
  for (const HalfSpace& side : view.planes) scale = scale_of(scale, side.w);
  for (std::size_t i = 0; i < 4; ++i) {
    RC_ASSERT(is_close(view.planes[i].w, other.planes[(i + 2) % 4].w, scale));
  }
}

// In a mirror across X, turns about the other two axes run backward.
RC_GTEST_PROP(Transforms, MirroringXReversesTheTurnsAboutYAndZ, ()) {
  const auto [position, rotation, scale] = *drawn<Vec3, Vec3, Vec3>("transform.from_trs");
  const auto mirrored = [](const Vec3& v) { return Vec3{-v.x, v.y, v.z}; };
  const Transform placed = Transform::from_trs(position, rotation, scale);
  const Transform image = Transform::from_trs(mirrored(position), -mirrored(rotation), scale);
  RC_ASSERT(image.origin == mirrored(placed.origin));
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 column = mirrored(placed.basis.columns[i]);
    RC_ASSERT(is_close(image.basis.columns[i], i == 0 ? -column : column, scale_of(scale)));
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
