// FCL, in doubles, which is how its library is built.

#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/continuous_collision.h>
#include <fcl/narrowphase/distance.h>

#include <map>
#include <memory>
#include <stdexcept>

#include "tools/bench/pairs.hpp"

namespace plumbline::bench {
namespace {

fcl::Vector3d vec(const Vec3& v) { return {v.x, v.y, v.z}; }

struct Placed {
  fcl::Transform3d pose;
  std::shared_ptr<fcl::CollisionGeometryd> shape;
};

class Shapes {
 public:
  Placed operator()(const Capsule& capsule) const {
    const fcl::Vector3d axis = vec(capsule.b) - vec(capsule.a);
    // FCL's capsule lies along Z. Half a turn about the bisector takes Z to the axis.
    const fcl::Vector3d bisector = (axis.z() < 0 ? -axis : axis).normalized() + vec(Vec3::back);
    return {pose_of(capsule.center(), {0, bisector.x(), bisector.y(), bisector.z()}),
            std::make_shared<fcl::Capsuled>(capsule.radius, axis.norm())};
  }

  Placed operator()(const Box& box) const {
    return {pose_of(box.center, turn_of(box.rotation)),
            std::make_shared<fcl::Boxd>(2 * vec(box.half_size))};
  }

  Placed operator()(const Triangle&) const { throw std::invalid_argument("FCL takes no triangle"); }

  Placed operator()(const Hull& hull) {
    std::shared_ptr<fcl::Convexd>& model = hulls_[hull.points().data()];
    if (!model) {
      const auto vertices = std::make_shared<std::vector<fcl::Vector3d>>();
      for (const Vec3& point : hull.points()) vertices->push_back(vec(point));
      const auto faces = std::make_shared<std::vector<int>>();
      const HullMesh mesh = build_hull(hull.points());
      for (const auto& corners : mesh.triangles) {
        faces->push_back(3);
        faces->insert(faces->end(), corners.begin(), corners.end());
      }
      model = std::make_shared<fcl::Convexd>(vertices, mesh.triangles.size(), faces);
    }
    return {pose_of(hull.position, turn_of(hull.rotation)), model};
  }

 private:
  static fcl::Quaterniond turn_of(const Quat& q) { return {q.w, q.x, q.y, q.z}; }

  static fcl::Transform3d pose_of(const Vec3& position, const fcl::Quaterniond& turn) {
    return fcl::Translation3d(vec(position)) * turn.normalized();
  }

  std::map<const Vec3*, std::shared_ptr<fcl::Convexd>> hulls_;
};

struct FclPair {
  Placed a;
  Placed b;
  fcl::Vector3d motion;
};

Answer collide(const FclPair& pair) {
  const auto& [a, b, motion] = pair;
  fcl::CollisionResultd found;
  fcl::collide(a.shape.get(), a.pose, b.shape.get(), b.pose, fcl::CollisionRequestd(), found);
  return {found.isCollision()};
}

/// Not the depth of a contact from `collide`, which is quicker, but is not the least one.
Answer depth_of(const FclPair& pair) try {
  const auto& [a, b, motion] = pair;
  fcl::DistanceResultd found;
  fcl::distance(a.shape.get(), a.pose, b.shape.get(), b.pose, fcl::DistanceRequestd(true, true),
                found);
  return {found.min_distance <= 0, static_cast<float>(std::max(-found.min_distance, 0.0))};
} catch (const std::logic_error&) {
  return {};  // FCL gives up on a degenerate polytope, which counts as a wrong answer.
}

Answer gap_of(const FclPair& pair) {
  const auto& [a, b, motion] = pair;
  fcl::DistanceResultd found;
  fcl::distance(a.shape.get(), a.pose, b.shape.get(), b.pose, fcl::DistanceRequestd(true), found);
  return {false, static_cast<float>(std::max(found.min_distance, 0.0))};
}

/// The default solver only samples ten times along the motion.
Answer swept(const FclPair& pair) {
  const auto& [a, b, motion] = pair;
  fcl::ContinuousCollisionRequestd request;
  request.ccd_solver_type = fcl::CCDC_CONSERVATIVE_ADVANCEMENT;
  fcl::ContinuousCollisionResultd found;
  const fcl::Transform3d end = fcl::Translation3d(motion) * a.pose;
  fcl::continuousCollide(a.shape.get(), a.pose, end, b.shape.get(), b.pose, b.pose, request, found);
  if (!found.is_collide) return {};
  return {true, static_cast<float>(found.time_of_contact * motion.norm())};
}

}  // namespace

Answers fcl_pairs(const PairCases& cases, PairQuery query) {
  Shapes shapes;
  std::vector<FclPair> all;
  for (const auto& [a, b, motion] : cases) {
    all.push_back({std::visit(shapes, a), std::visit(shapes, b), vec(motion)});
  }
  return [all, query](std::size_t i) {
    if (query == PairQuery::distance) return gap_of(all[i]);
    if (query == PairQuery::cast) return swept(all[i]);
    return query == PairQuery::overlap ? collide(all[i]) : depth_of(all[i]);
  };
}

}  // namespace plumbline::bench
