#pragma once

// The queries that meshes_bench times, and the peers that answer them.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "plumbline/capsule.hpp"
#include "tools/bench/answers.hpp"

namespace plumbline::bench {

struct Model {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// A ray, whose `motion` is a unit vector; a point; or a capsule that moves.
struct Probe {
  Capsule shape;  ///< A ray starts at its `a`, and a point is there.
  Vec3 motion;
};

using Probes = std::vector<Probe>;

/// A scene of Embree's, in robust mode and at medium quality.
class EmbreeScene {
 public:
  explicit EmbreeScene(const Model& model);

  static std::string version();

  // The probes must outlive the answers, here and below.
  Answers nearest_hits(const Probes& rays) const;
  Answers any_hits(const Probes& rays) const;

 private:
  std::shared_ptr<void> scene_;
};

Answers jolt_casts(const Model& model, const Probes& capsules);
Answers cgal_closest(const Model& model, const Probes& points);

}  // namespace plumbline::bench
