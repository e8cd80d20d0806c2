#include "conform/report/picture/view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;

/// In pixels: room for labels and arrows.
constexpr double margin = 36;

/// In pixels: a shape smaller than this gets a close-up, which makes its subject this large.
constexpr double least_legible = 28;
constexpr double close_up_size = 100;

/// An answer is in the frame if it is within this many times the input's size.
constexpr double farthest_framed = 5;

/// A close-up of less than this share of its coordinates would show the rounding of doubles.
constexpr double finest_detail = 0x1p-40;

/// Only so many corners of an answer are compared, since each is compared with all.
constexpr std::size_t most_corners = 2000;

/// A direction that should not be foreshortened, or the normal of a face that should be seen.
struct Wish {
  Point direction;
  double weight = 1;
  bool facing = false;
};

const Point& farthest_along(const std::vector<Point>& points, const Point& direction) {
  return *std::max_element(points.begin(), points.end(), [&](const Point& a, const Point& b) {
    return dot(a - b, direction) < 0;
  });
}

double size_of(const std::vector<Point>& points) {
  const Point middle = middle_of(points);
  double size = 0;
  for (const Point& point : points) size = std::max(size, 2 * length(point - middle));
  return size;
}

/// About the shortest step between the hulls of two sets of points, by Gilbert's algorithm.
Point step_between(const std::vector<Point>& a, const std::vector<Point>& b) {
  constexpr int rounds = 200;
  Point step = a.front() - b.front();
  for (int i = 0; i < rounds; ++i) {
    const Point change = farthest_along(a, -step) - farthest_along(b, step) - step;
    if (dot(change, change) == 0) break;
    step = step + change * std::clamp(-dot(step, change) / dot(change, change), 0.0, 1.0);
  }
  return step;
}

std::vector<Wish> wishes_of(const Scene& scene, const Gap& gap) {
  std::vector<Wish> wishes;
  std::array<Point, 3> pointing{};  // By role.
  for (const Figure& figure : scene.figures) {
    const std::vector<Point>& p = figure.points;
    if (figure.kind == Kind::arrow || figure.kind == Kind::ray || figure.kind == Kind::plane) {
      wishes.push_back({p[1]});
      pointing.at(static_cast<std::size_t>(figure.role)) = p[1];
    }
    if (figure.kind == Kind::plane) {
      wishes.back().weight = 3;
      wishes.push_back({p[1], 1, true});
    } else if (figure.kind == Kind::face && p.size() > 2) {
      wishes.push_back({cross(p[1] - p[0], p[2] - p[0]), 1, true});
    } else if (figure.kind != Kind::arrow && figure.kind != Kind::ray && p.size() == 2) {
      wishes.push_back({p[1] - p[0]});
    }
  }
  // However many the details are, together they count for less than telling the answers apart.
  for (Wish& wish : wishes) wish.weight *= std::min(1.0, 4.0 / static_cast<double>(wishes.size()));
  constexpr double vital = 6;
  wishes.push_back({pointing[2] - pointing[1], vital / 2});
  if (gap) {
    wishes.push_back({(*gap)[1] - (*gap)[0], vital});
  } else if (scene.bodies.size() > 1) {
    // Between shapes that meet, the step is only what the search has left over.
    const Point step = step_between(scene.bodies[0].corners, scene.bodies[1].corners);
    const double size =
        std::min(size_of(scene.bodies[0].corners), size_of(scene.bodies[1].corners));
    if (length(step) > size / 20) wishes.push_back({step, vital});
  }
  for (Wish& wish : wishes) wish.direction = unit(wish.direction);
  return wishes;
}

double merit_of(const Point& eye, const std::vector<Wish>& wishes) {
  // Other things being equal, from the front, the right and above.
  double merit = 0.2 * dot(eye, unit({1, 1, 2}));
  for (const Wish& wish : wishes) {
    const double cosine = std::min(1.0, std::abs(dot(eye, wish.direction)));
    merit += wish.weight * std::sqrt(wish.facing ? cosine : 1 - cosine * cosine);
  }
  return merit;
}

/// The best of some directions above the horizon. None lies along an axis or a diagonal.
Point best_eye(const std::vector<Wish>& wishes) {
  constexpr double degree = std::numbers::pi / 180;
  Point best;
  double most = -1;
  for (int height = 10; height < 90; height += 12) {
    for (int bearing = 8; bearing < 360; bearing += 15) {
      const double level = std::cos(height * degree);
      const Point eye(level * std::sin(bearing * degree), std::sin(height * degree),
                      level * std::cos(bearing * degree));
      if (const double merit = merit_of(eye, wishes); merit > most) {
        most = merit;
        best = eye;
      }
    }
  }
  return best;
}

/// With its radius, as a view sees it.
std::vector<Point> outline_of(const Body& body, const View& view) {
  std::vector<Point> points;
  for (const Point& corner : body.corners) {
    for (const Point& side : {view.right, view.up, -view.right, -view.up}) {
      points.push_back(corner + side * body.radius);
    }
  }
  return points;
}

std::vector<Point> framed_points(const Scene& scene, const View& view) {
  std::vector<Point> framed;
  for (const Role role : {Role::input, Role::right, Role::engine}) {
    const Point middle = middle_of(framed);
    const double limit = farthest_framed * size_of(framed);
    for (const Body& body : scene.bodies) {
      if (body.role != role) continue;
      for (const Point& point : outline_of(body, view)) {
        if (limit == 0 || role == Role::right || length(point - middle) <= limit) {
          framed.push_back(point);
        }
      }
    }
  }
  // A plane is drawn as a patch, which needs room.
  const double half_side = size_of(framed) / 3;
  for (const Figure& figure : scene.figures) {
    if (figure.kind != Kind::plane || figure.role == Role::engine) continue;
    const std::vector<Point> patch = square(figure.points[0], figure.points[1], half_side);
    framed.insert(framed.end(), patch.begin(), patch.end());
  }
  return framed;
}

void fit(View& view, const std::vector<Point>& points) {
  view.centre = middle_of(points);
  std::vector<Point> seen;
  seen.reserve(points.size());
  for (const Point& point : points) seen.push_back(view.step(point - view.centre));
  const Point middle = middle_of(seen);
  view.centre = view.centre + view.right * middle.x - view.up * middle.y;
  double fill = 0;
  for (const Point& point : seen) {
    fill = std::max({fill, std::abs(point.x - middle.x) / (View::width / 2 - margin),
                     std::abs(point.y - middle.y) / (View::height / 2 - margin)});
  }
  // A single point has no size, so its distance from the origin stands in.
  if (fill <= finest_detail * magnitude(view.centre) / View::width) {
    fill = (magnitude(view.centre) > 0 ? magnitude(view.centre) : 1) / close_up_size;
  }
  view.zoom = 1 / fill;
}

}  // namespace

Gap gap_of(const Scene& scene) {
  std::array answers{scene.corners(Role::right), scene.corners(Role::engine)};
  if (answers[0].empty() || answers[1].empty()) return std::nullopt;
  Gap gap;
  double widest = -1;
  for (int turn = 0; turn < 2; ++turn, std::swap(answers[0], answers[1])) {
    for (const Point& mine :
         std::span(answers[0]).first(std::min(answers[0].size(), most_corners))) {
      const Point& nearest = *std::min_element(
          answers[1].begin(), answers[1].end(),
          [&](const Point& a, const Point& b) { return length(a - mine) < length(b - mine); });
      if (length(nearest - mine) <= widest) continue;
      widest = length(nearest - mine);
      gap = {mine, nearest};
    }
  }
  return gap;
}

View overview_of(const Scene& scene, const Gap& gap) {
  const auto [right, up] = across(best_eye(wishes_of(scene, gap)));
  View view{right, up};
  fit(view, framed_points(scene, view));
  return view;
}

std::optional<View> close_up_of(const Scene& scene, const Gap& gap, const View& overview) {
  const auto on = [&](const std::vector<Point>& points, double least) -> std::optional<View> {
    const double size = size_of(points);
    const Point middle = middle_of(points);
    if (size <= finest_detail * magnitude(middle) || size * overview.zoom >= least) return {};
    return View{overview.right, overview.up, middle, close_up_size / size};
  };
  std::optional<View> closest;
  if (gap) closest = on({(*gap)[0], (*gap)[1]}, 2 * least_visible);
  // The first two bodies are the shapes of a query; any more are the parts of a mesh.
  for (std::size_t i = 0; i < std::min<std::size_t>(scene.bodies.size(), 2) && !closest; ++i) {
    closest = on(outline_of(scene.bodies[i], overview), least_legible);
  }
  return closest;
}

}  // namespace plumbline::conform::picture
