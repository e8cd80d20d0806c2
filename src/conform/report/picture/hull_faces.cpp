// The faces of a convex hull, by gift wrapping in doubles. They are only drawn.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/report/picture/convex.hpp"

namespace plumbline::conform::picture {
namespace {

/// As a share of the hull's size, and far below a pixel. Points this near a plane are in it, so a
/// face that rounding has creased is still drawn as one.
constexpr double flat_within = 0x1p-16;

/// No hull that is drawn has more. This ends a wrapping that rounding has sent astray.
constexpr std::size_t most_faces = 2 * most_drawn_points;

class Wrapping {
 public:
  explicit Wrapping(const std::vector<Vec3>& points) : points_(points.begin(), points.end()) {
    const Point middle = middle_of(points_);
    for (const Point& point : points_) size_ = std::max(size_, magnitude(point - middle));
  }

  std::vector<std::vector<Point>> faces() {
    // A plane that touches a corner rolls onto an edge, and then onto a face.
    Point normal(1, 0, 0);
    std::vector<Point> face = touching(normal);
    for (int rolls = 0; rolls < 2 && face.size() < 3; ++rolls) {
      const Point axis = face.size() == 1 ? across(normal)[0] : unit(face[1] - face[0]);
      normal = refitted(rolled(normal, face[0], axis));
      face = touching(normal);
    }
    std::vector<std::vector<Point>> faces{face};
    std::vector<Point> normals{normal};
    for (std::size_t i = 0; i < faces.size() && faces.size() < most_faces && faces[i].size() > 2;
         ++i) {
      for (std::size_t j = 0; j < faces[i].size(); ++j) {
        const Point edge = faces[i][(j + 1) % faces[i].size()] - faces[i][j];
        const Point next = refitted(rolled(normals[i], faces[i][j], unit(edge)));
        std::vector<Point> found = touching(next);
        const auto is_known = [&](const auto& other) {
          return std::ranges::is_permutation(other, found);
        };
        if (std::ranges::any_of(faces, is_known)) continue;
        faces.push_back(std::move(found));
        normals.push_back(next);
      }
    }
    return faces;
  }

 private:
  /// The normal of a touching plane, once that has turned about a line in it until it meets a
  /// point.
  Point rolled(const Point& normal, const Point& on_line, const Point& axis) const {
    const Point outward = cross(axis, normal);
    double least = std::numbers::pi;
    for (const Point& point : points_) {
      const double ahead = dot(point - on_line, outward);
      const double below = -dot(point - on_line, normal);
      if (std::hypot(ahead, below) <= flat_within * size_) continue;
      least = std::min(least, std::atan2(std::abs(below), ahead));
    }
    return unit(normal * std::cos(least) + outward * std::sin(least));
  }

  /// A plane through three points that are near each other is tilted by their rounding, and leaves
  /// out the far side of a large face. Each round fits it to all that it touches so far.
  Point refitted(Point normal) const {
    for (std::size_t corners = 2;;) {
      const std::vector<Point> face = touching(normal);
      if (face.size() <= corners) return normal;
      corners = face.size();
      Point area;
      for (std::size_t i = 2; i < corners; ++i)
        area = area + cross(face[i - 1] - face[0], face[i] - face[0]);
      normal = unit(area);
    }
  }

  /// The polygon in which the hull touches a plane, counterclockwise about its normal.
  std::vector<Point> touching(const Point& normal) const {
    const auto height = [&](const Point& point) { return dot(point - points_.front(), normal); };
    const double top = height(std::ranges::max(points_, {}, height));
    std::vector<Point> level;
    for (const Point& point : points_) {
      if (height(point) >= top - flat_within * size_) level.push_back(point);
    }
    const std::array<Point, 2> axes = across(normal);
    std::ranges::sort(level, {}, [&](const Point& point) {
      // Slantwise, so that the order along an edge of a tidy face does not rest on rounding.
      return dot(point - points_.front(), axes[0] + axes[1] * std::numbers::inv_pi);
    });
    level.erase(std::unique(level.begin(), level.end()), level.end());
    if (level.size() < 3) return level;

    // Andrew's monotone chain.
    std::vector<Point> polygon;
    for (int half = 0; half < 2; ++half, std::ranges::reverse(level)) {
      const std::size_t start = polygon.size();
      for (const Point& point : level) {
        while (polygon.size() >= start + 2 &&
               !bulges(polygon.end()[-2], polygon.back(), point, normal)) {
          polygon.pop_back();
        }
        polygon.push_back(point);
      }
      polygon.pop_back();
    }
    return polygon;
  }

  bool bulges(const Point& a, const Point& b, const Point& c, const Point& normal) const {
    return dot(cross(b - a, c - a), normal) > flat_within * size_ * length(c - a);
  }

  std::vector<Point> points_;
  double size_ = 0;
};

}  // namespace

std::vector<Vec3> drawn_points(const std::vector<Vec3>& points) {
  if (points.size() <= most_drawn_points) return points;
  const auto is_odd = [](const Point& point) { return !is_finite(point); };
  if (const auto odd = std::ranges::find_if(points, is_odd); odd != points.end()) return {*odd};

  // Each is the point that is farthest from those before it, so they spread over the whole hull.
  std::vector<Vec3> chosen;
  const std::vector<Point> all(points.begin(), points.end());
  const Point middle = middle_of(all);
  std::vector<double> distances;
  distances.reserve(all.size());
  for (const Point& point : all) distances.push_back(length(point - middle));
  while (chosen.size() < most_drawn_points) {
    const auto farthest = std::ranges::max_element(distances) - distances.begin();
    const Point outward = all[static_cast<std::size_t>(farthest)] - middle;
    // It may be inside, so the corner in its direction is taken.
    chosen.push_back(std::ranges::max(
        points, {}, [&](const Point& point) { return dot(point - middle, outward); }));
    for (std::size_t i = 0; i < all.size(); ++i) {
      distances[i] = std::min(distances[i], length(all[i] - middle - outward));
    }
  }
  return chosen;
}

std::vector<std::vector<Point>> hull_faces(const std::vector<Vec3>& points) {
  if (points.empty()) return {};
  // The pen says why it leaves these out.
  if (!std::ranges::all_of(points, [](const Point& point) { return is_finite(point); })) {
    return {{points.begin(), points.end()}};
  }
  return Wrapping(points).faces();
}

}  // namespace plumbline::conform::picture
