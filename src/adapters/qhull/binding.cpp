#include <libqhull_r/qhull_ra.h>

#include <array>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "adapters/cpp/meshes.hpp"

namespace plumbline::binding {
namespace {

// The codes of the messages by which Qhull refuses two kinds of flat input before it looks for a
// plane.
constexpr int same_x = 6013;
constexpr int same_position = 6421;

/// One run of Qhull, and what it has built.
class Run {
 public:
  Run(const std::vector<Vec3>& points, std::string options) {
    require_finite(points);
    if (points.size() < 4) throw Declined("needs at least four points");
    for (const Vec3& point : points) {
      coordinates_.insert(coordinates_.end(), {point.x, point.y, point.z});
    }
    if (!messages_) throw std::runtime_error("cannot open /dev/null");
    qh_.reset(std::make_unique<qhT>().release());
    qh_zero(qh_.get(), messages_.get());
    const int status =
        qh_new_qhull(qh_.get(), 3, static_cast<int>(points.size()), coordinates_.data(), False,
                     options.data(), nullptr, messages_.get());
    if (status == qh_ERRsingular || qh_->last_errcode == same_x ||
        qh_->last_errcode == same_position) {
      throw Declined("needs points that are clearly not in one plane");
    }
    if (status != qh_ERRnone) {
      throw std::runtime_error("Qhull's error QH" + std::to_string(qh_->last_errcode));
    }
  }

  std::vector<int> vertices() const {
    std::vector<int> indices;
    for (const vertexT* each = qh_->vertex_list; each->next != nullptr; each = each->next) {
      indices.push_back(qh_pointid(qh_.get(), each->point));
    }
    return indices;
  }

  std::vector<const facetT*> facets() const {
    std::vector<const facetT*> all;
    for (const facetT* each = qh_->facet_list; each->next != nullptr; each = each->next) {
      all.push_back(each);
    }
    return all;
  }

  std::vector<int> corners(const facetT& facet) const {
    const int count = qh_setsize(qh_.get(), facet.vertices);
    std::vector<int> indices;
    indices.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
      indices.push_back(qh_pointid(qh_.get(), SETelemt_(facet.vertices, i, vertexT)->point));
    }
    return indices;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  struct Free {
    void operator()(qhT* qh) const {
      const std::unique_ptr<qhT> owned(qh);
      int blocks_left = 0;
      int bytes_left = 0;
      qh_freeqhull(qh, False);
      qh_memfreeshort(qh, &blocks_left, &bytes_left);
    }
  };

  std::vector<coordT> coordinates_;
  /// Qhull writes a page of advice for each refusal.
  std::unique_ptr<std::FILE, Close> messages_{std::fopen("/dev/null", "w")};
  std::unique_ptr<qhT, Free> qh_;
};

HullAnswer build_hull(const std::vector<Vec3>& points) {
  const Run run(points, "qhull Qt");
  return {run.vertices(), each_of(run.facets(), [&run](const facetT* facet) {
            const std::vector<int> at = run.corners(*facet);
            return facet->toporient ? std::array{at.at(1), at.at(0), at.at(2)}
                                    : std::array{at.at(0), at.at(1), at.at(2)};
          })};
}

/// The options are those of the program qdelaunay, with the point at infinity that its manual gives
/// for points on one sphere.
std::vector<int> tetrahedralize(const std::vector<Vec3>& points) {
  const Run run(points, "qhull d Qbb Qz");
  std::vector<int> indices;
  for (const facetT* facet : run.facets()) {
    if (facet->upperdelaunay) continue;
    const std::vector<int> corners = run.corners(*facet);
    if (corners.size() != 4) throw Declined("merges the cells of five points on one sphere");
    indices.insert(indices.end(), corners.begin(), corners.end());
  }
  return indices;
}

}  // namespace

Engine bound_engine() {
  Engine engine("qhull", ENGINE_VERSION);
  engine.bind("hull.build", "qh_new_qhull", build_hull);
  engine.bind("geometry3d.tetrahedralize_delaunay", "qh_new_qhull", tetrahedralize);
  return engine;
}

}  // namespace plumbline::binding
