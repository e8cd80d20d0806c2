#include "conform/probe/solver_figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/queries.hpp"

namespace plumbline::conform {
namespace {

/// A unit quaternion.
struct Turn {
  Point axis;
  double w = 1;

  static Turn toward(const Point& axis, double w) {
    const double norm = std::sqrt(dot(axis, axis) + w * w);
    return {axis / norm, w / norm};
  }

  Point operator()(const Point& v) const { return v + cross(axis, cross(axis, v) + v * w) * 2; }

  Turn after(const Turn& first) const {
    return {first.axis * w + axis * first.w + cross(axis, first.axis),
            w * first.w - dot(axis, first.axis)};
  }
};

/// Every shape is cut from a brick. A triangle is half of its top, a capsule is around an edge of
/// that, and a sphere or a point is at the corner that they all share.
struct Brick {
  std::string_view shape;  ///< Its name on the wire, or nothing for a point.
  Point half;
  double radius = 0;  ///< Only a sphere and a capsule use it.
  Turn turn{};
  Point center{};

  bool is_round() const { return shape == "sphere" || shape == "capsule"; }
  bool has_volume() const { return shape == "box" || shape == "hull"; }
  bool can_turn() const { return shape != "bounds" && shape != "frustum"; }
  double grown() const { return is_round() ? radius : 0; }
  Point corner(double x, double y) const { return center + turn({x * half.x, y * half.y, half.z}); }

  /// Moves it until its surface, in the direction `outward` from `local`, is at `target`.
  void bring(const Point& local, const Point& outward, const Point& target) {
    center = target - turn(local + outward * grown());
  }
};

template <class... Items>
Value record_of(const Items&... items) {
  return {Value::Items{Value{items}...}};
}

Value value_of(const Brick& brick) {
  const auto& [shape, half, radius, turn, center] = brick;
  const Value rotation = record_of(turn.axis.x, turn.axis.y, turn.axis.z, turn.w);
  if (shape == "sphere") return record_of(brick.corner(1, 1), radius);
  if (shape == "capsule") return record_of(brick.corner(1, 1), brick.corner(-1, 1), radius);
  if (shape == "box") return record_of(center, half, rotation);
  if (shape == "triangle")
    return record_of(brick.corner(1, 1), brick.corner(-1, 1), brick.corner(1, -1));
  if (shape == "bounds") return record_of(center - half, center + half);
  Value::Items items;
  if (shape == "frustum") {
    for (std::size_t i = 0; i < 6; ++i) {
      Point inward;
      inward[i / 2] = i % 2 == 0 ? 1 : -1;
      items.push_back(record_of(inward.x, inward.y, inward.z, half[i / 2] - dot(inward, center)));
    }
    return {items};
  }
  for (const double x : {-half.x, half.x}) {
    for (const double y : {-half.y, half.y}) {
      for (const double z : {-half.z, half.z}) items.push_back({Point(x, y, z)});
    }
  }
  return record_of(items, center, rotation);
}

std::string_view after_the_dot(const Operation& operation) {
  return std::string_view(operation.name).substr(operation.group().size() + 1);
}

/// A point stands for `a` where the operation has only one shape. A mesh has one triangle.
std::array<std::string_view, 2> shapes_in(const Operation& operation) {
  const std::string_view names = after_the_dot(operation);
  const std::size_t split = names.find('_');
  if (operation.on_mesh) return {names.substr(split + 1), "triangle"};
  if (split == std::string_view::npos) return {"", names};
  return {names.substr(0, split), names.substr(split + 1)};
}

/// In a cast or a ray, `a` comes to its place by `motion`.
Case case_of(const Operation& operation, Brick a, const Brick& b, const Point& motion) {
  const std::string_view query = query_of(operation);
  if (query == "cast" || query == "ray") a.center = a.center - motion;
  Case request;
  request.operation = find_operation(operation.name);  // In the declared box form.
  request.family = "solver";
  if (query == "closest") {
    request.args = record_of(a.corner(1, 1), value_of(b));
  } else if (query == "ray") {
    request.args = record_of(a.corner(1, 1), motion / length(motion), value_of(b), length(motion));
  } else {
    request.args = record_of(value_of(a), value_of(b));
    if (query == "cast") request.args.items().push_back({motion});
  }
  if (operation.on_mesh) {
    const Value corners = record_of(std::int64_t{0}, std::int64_t{1}, std::int64_t{2});
    request.args.items().erase(request.args.items().begin() + 1);
    request.args = with_query(record_of(value_of(b), record_of(corners)), request.args);
  }
  for_each_real(request.args, [](double& real) { real = to_binary32(real) + 0.0; });
  return request;
}

Point random_point(Random& random, double low, double high) {
  return {random.real(low, high), random.real(low, high), random.real(low, high)};
}

Turn random_turn(Random& random) {
  const Point axis = random_point(random, -1, 1);
  return Turn::toward(axis, random.real(0.25, 1));
}

/// The smallest shape of a near tie is 2 to this power of the case's size. The error that it can
/// cause is about its square, which is below any slack.
constexpr int least_shrink = -7;

}  // namespace

bool may_be_solved(const Operation& operation) {
  return std::ranges::find(switches(), "solver_margin", &Switch::name)->bears_on(operation);
}

std::string_view query_of(const Operation& operation) {
  if (!operation.on_mesh) return operation.group();
  return after_the_dot(operation).substr(0, after_the_dot(operation).find('_'));
}

bool answers_in_words(const Operation& operation) {
  return operation.group() == "classify" || operation.group() == "side";
}

bool is_one_of_many(const Operation& operation) {
  return may_be_solved(operation) || answers_in_words(operation);
}

std::size_t polytopes_in(const Operation& operation) {
  return static_cast<std::size_t>(
      std::ranges::count_if(shapes_in(operation), [](std::string_view shape) {
        return !shape.empty() && !Brick{shape, {}}.is_round();
      }));
}

Case corner_to_corner(const Operation& operation, double size, double gap) {
  const Point diagonal = Point(1, 1, 1) * std::numbers::inv_sqrt3;
  const Point half = Point(1, 1, 1) * (size / 2);
  const auto [first, second] = shapes_in(operation);
  // A half turn about an axis across the diagonal, and a small one about the diagonal itself.
  Brick a{first, half, size / 2, Turn::toward({1, 2, -3}, 0)};
  Brick b{second, half, size / 2};
  if (b.can_turn()) b.turn = Turn::toward({1, 1, 1}, 5);
  a.bring(half, diagonal, diagonal * gap);
  b.bring(half, diagonal, {});
  return case_of(operation, a, b, diagonal * -size);
}

Case leaving_cast(const Operation& operation, double size) {
  // This cast starts a quarter of the size deep and goes deeper, so it is turned round.
  Case request = corner_to_corner(operation, size, -1.25 * size);
  for_each_real(request.args.items().back(), [](double& of_motion) { of_motion = -of_motion; });
  return request;
}

std::optional<bool> says_they_meet(const Exchange& exchange, double size) {
  const Case& request = exchange.request;
  Reply reply = exchange.reply;
  if (reply.status != Reply::Status::result) return {};
  if (request.operation->on_mesh) {
    if (reply.result.items().size() != 1) return {};
    reply.result = exchange.reply.result.items().front();
  }
  if (reply.result.is_null()) return false;
  const std::string_view query = query_of(*request.operation);
  if (query == "overlap") return std::get<bool>(reply.result.data);
  if (query == "penetration") return std::get<bool>(reply.result.items().front().data);
  if (query == "distance") return std::get<double>(reply.result.items().front().data) <= 0;
  if (query != "closest") return true;
  // A point that is inside may come back with the rounding of a change of frame: 16 units.
  const Point moved =
      std::get<Point>(reply.result.data) - std::get<Point>(request.args.items().front().data);
  return length(moved) <= 0x1p-20 * size;
}

Case near_tie(const Operation& operation, double size, Random& random) {
  const auto [first, second] = shapes_in(operation);
  const double shrink = random.spread(least_shrink, 0);
  const auto brick = [&](std::string_view shape, double scale) {
    return Brick{shape, random_point(random, 0.5, 1) * scale, random.real(0.25, 0.5) * size,
                 random_turn(random)};
  };
  Brick a = brick(first, size * shrink);
  Brick b = brick(second, size * shrink);
  if (!b.can_turn()) b.turn = {};
  const double radii = a.grown() + b.grown();
  const bool is_depth = operation.group() == "penetration";

  if (is_depth && (radii == 0 || (b.has_volume() && random.one_in(2)))) {
    // A small shape inside a large one. Their difference has narrow faces beside the nearest.
    Brick& large = b.has_volume() ? b : a;
    Brick& small = b.has_volume() ? a : b;
    large.half = large.half / shrink;
    small.half = small.half * shrink;
    small.center = random_point(random, -0.25, 0.25) * size;
    return case_of(operation, a, b, {});
  }
  // Small flat sides that face each other from afar. Every pair of their points is nearly closest.
  const Point up{0, 0, 1};
  const Point toward_a = b.turn(up);
  a.turn =
      b.turn.after(Turn::toward(Point(1, 0.5, 0) + random_point(random, -0.5, 0.5) * shrink, 0));
  const Point aside = cross(toward_a, random_point(random, -1, 1)) * (size * shrink / 2);
  const bool moves = query_of(operation) == "cast" || query_of(operation) == "ray";
  const double gap = random.real(0.25, 0.75) * (is_depth ? -radii : moves ? -size : size);
  a.bring(up * a.half.z, up, toward_a * gap + aside);
  b.bring(up * b.half.z, up, {});
  return case_of(operation, a, b, toward_a * (-2 * size));
}

}  // namespace plumbline::conform
