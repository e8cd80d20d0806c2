#include "conform/report/picture/scene.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;
using Type = WireType::Kind;

/// The names of the two ends of a segment.
constexpr std::array<std::array<std::string_view, 2>, 5> segment_names{
    {{"from", "to"}, {"begin", "end"}, {"s1", "s2"}, {"p1", "p2"}, {"q1", "q2"}}};

/// What a vec is, which its type does not say.
enum class Meaning { position, direction, vector, weights, local_position, nothing };

/// By the name of an argument, or for a result, of its operation. Any other is a position.
Meaning meaning_of(std::string_view name) {
  if (name == "dir" || name == "normal" || name.ends_with("axis") || name.ends_with("_normal")) {
    return Meaning::direction;
  }
  if (name == "a" || name == "b" || name == "v" || name.starts_with("vector.")) {
    return Meaning::vector;
  }
  if (name == "rotation" || name == "scale" || name == "velocities") return Meaning::nothing;
  if (name.ends_with("barycentric_coords")) return Meaning::weights;
  return name.ends_with("to_local") ? Meaning::local_position : Meaning::position;
}

const Point& vec(const Value& value) { return std::get<Point>(value.data); }
double real(const Value& value) { return std::get<double>(value.data); }

std::vector<Point> vecs(const Value& list) {
  std::vector<Point> points;
  for (const Value& item : list.items()) points.push_back(vec(item));
  return points;
}

/// A box's End is a binary32 sum, which a close-up would tell from the exact one.
Point end_of(const Point& position, const Point& size) {
  Point end = position + size;
  for (std::size_t i = 0; i < 3; ++i) {
    if (std::abs(end[i]) <= std::numeric_limits<float>::max()) end[i] = static_cast<float>(end[i]);
  }
  return end;
}

/// A plane, or a side of a frustum, which faces the other way.
Pen::HalfSpace half_space(const Value& value) {
  const Value::Items& parts = value.items();
  if (parts.size() == 2) return {vec(parts[0]), real(parts[1])};
  return {-Point(real(parts[0]), real(parts[1]), real(parts[2])), real(parts[3])};
}

using Edges = std::set<std::pair<std::size_t, std::size_t>>;

/// Of the tetrahedra in a list of indices, but for those with a corner that is not among `points`.
Edges edges_of(const Reply& reply, std::size_t points) {
  Edges edges;
  if (reply.status != Reply::Status::result) return edges;
  const Value::Items& indices = reply.result.items();
  const auto index = [&](std::size_t at) {
    return static_cast<std::size_t>(std::get<std::int64_t>(indices[at].data));
  };
  for (std::size_t i = 0; i < indices.size(); ++i) {
    for (std::size_t j = i - i % 4; j < i; ++j) {
      if (std::max(index(i), index(j)) < points) edges.insert(std::minmax({index(i), index(j)}));
    }
  }
  return edges;
}

/// Draws one case. An answer may need its arguments: {"t": 0.5} is a point on the path.
class Artist {
 public:
  Artist(Scene& scene, const Case& request) : scene_(&scene), request_(&request) {
    const std::vector<Field>& fields = request.operation->arguments.fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      args_[fields[i].name] = {&request.args.items()[i], &fields[i].type};
    }
  }

  void draw_input(bool labelled) {
    labelled_ = labelled;
    Pen pen(*scene_, Role::input);
    draw_loose_shapes(pen);
    // Planes and directions have no place of their own, so they go where the rest is.
    for (const bool placeless : {false, true}) {
      for (const auto& [name, argument] : args_) {
        const WireType& shape = *argument.shape;
        const bool is_placeless =
            shape.name == "plane" || name == "planes" || meaning_of(name) == Meaning::direction;
        if (is_placeless != placeless || drawn_.contains(name)) continue;
        draw(pen, *argument.value, shape, meaning_of(name), label(name));
      }
    }
  }

  void draw_answers(const Reply& given, const Reply& right) {
    const WireType& shape = request_->operation->result;
    const WireType& plain = shape.kind == Type::choice ? shape.fields.front().type : shape;
    if (plain.kind == Type::list && plain.fields.front().type.kind == Type::integer) {
      return draw_meshes(given, right);
    }
    for (const auto& [role, reply] : {std::pair{Role::right, &right}, {Role::engine, &given}}) {
      Pen pen(*scene_, role);
      if (reply->status != Reply::Status::result) continue;
      draw(pen, reply->result, shape, meaning_of(request_->operation->name), "");
    }
  }

 private:
  struct Argument {
    const Value* value;
    const WireType* shape;
  };

  std::string label(std::string_view name) const { return std::string(labelled_ ? name : ""); }
  const Value& arg(std::string_view name) const { return *args_.at(name).value; }

  /// Whether there are such arguments. If so, they are the caller's to draw.
  bool claim(std::initializer_list<std::string_view> names) {
    const auto is_there = [&](std::string_view name) { return args_.contains(name); };
    if (!std::all_of(names.begin(), names.end(), is_there)) return false;
    drawn_.insert(names);
    return true;
  }

  /// Those that come as several arguments.
  void draw_loose_shapes(Pen& pen) {
    if (claim({"a", "b", "c"})) {
      pen.shape(Kind::face, {vec(arg("a")), vec(arg("b")), vec(arg("c"))},
                {label("a"), label("b"), label("c")});
    }
    for (const auto& [start, end] : segment_names) {
      if (!claim({start, end})) continue;
      path_ = {vec(arg(start)), vec(arg(end)) - vec(arg(start))};
      pen.shape(Kind::line, {vec(arg(start)), vec(arg(end))}, {label(start), label(end)});
    }
    if (claim({"from", "dir"})) {
      path_ = {vec(arg("from")), vec(arg("dir"))};
      pen.ray(path_[0], path_[1], label("from"));
    }
    for (const auto& [centre, radius] :
         {std::pair{"sphere_position", "sphere_radius"}, {"center", "radius"}}) {
      if (claim({centre, radius})) pen.shape(Kind::ball, {vec(arg(centre))}, {}, real(arg(radius)));
    }
    if (claim({"from", "radius", "height"})) pen.cylinder(real(arg("radius")), real(arg("height")));
    if (claim({"extents"})) pen.box(-vec(arg("extents")), vec(arg("extents")), "");
    if (claim({"points", "plane"})) {
      is_polygon_ = true;
      drawn_.clear();
    }
  }

  void draw(Pen& pen, const Value& value, const WireType& shape, Meaning meaning,
            const std::string& name) const {
    if (value.is_null() || meaning == Meaning::nothing) return;
    if (shape.kind == Type::vec) {
      draw_vec(pen, vec(value), meaning, name);
    } else if (shape.kind == Type::choice) {
      for (std::size_t i = 0; i < shape.fields.size(); ++i) {
        draw(pen, value.items()[i], shape.fields[i].type, meaning, name);
      }
    } else if (shape.kind == Type::list) {
      draw_list(pen, value, shape);
    } else if (shape.kind == Type::record || shape.kind == Type::tuple) {
      draw_record(pen, value, shape.name, name);
    }
  }

  void draw_vec(Pen& pen, const Point& v, Meaning meaning, const std::string& name) const {
    if (meaning == Meaning::direction) return pen.arrow(pen.middle(), v, name);
    if (meaning == Meaning::vector) return pen.shape(Kind::vector, {Point(), v}, {"", name});
    Point position = v;
    if (meaning == Meaning::weights) {
      position = vec(arg("a")) * v.x + vec(arg("b")) * v.y + vec(arg("c")) * v.z;
    } else if (meaning == Meaning::local_position) {
      const std::vector<Point> basis = vecs(arg("transform").items()[0]);
      position =
          vec(arg("transform").items()[1]) + basis[0] * v.x + basis[1] * v.y + basis[2] * v.z;
    }
    pen.shape(Kind::dot, {position}, {name});
  }

  static void draw_basis(Pen& pen, const Value& basis, const Point& origin) {
    for (const Point& column : vecs(basis)) pen.shape(Kind::vector, {origin, origin + column});
  }

  void draw_list(Pen& pen, const Value& list, const WireType& shape) const {
    const WireType& item = shape.fields.front().type;
    if (item.name == "plane" || item.name == "half-space") {
      std::vector<Pen::HalfSpace> sides;
      for (const Value& side : list.items()) sides.push_back(half_space(side));
      if (!sides.empty()) pen.region(sides);
    } else if (item.kind == Type::vec && shape.length) {
      draw_basis(pen, list, {});
    } else if (item.kind == Type::vec) {
      if (is_polygon_) pen.shape(Kind::face, vecs(list));
      pen.dots(vecs(list));
    }
  }

  void draw_record(Pen& pen, const Value& value, std::string_view type,
                   const std::string& name) const {
    const Value::Items& parts = value.items();
    if (type == "plane") {
      pen.plane(half_space(value), name);
    } else if (type == "aabb") {
      pen.box(vec(parts[0]), end_of(vec(parts[0]), vec(parts[1])), name);
    } else if (type == "bounds") {
      pen.box(vec(parts[0]), vec(parts[1]), name);
    } else if (type == "sphere") {
      pen.shape(Kind::ball, {vec(parts[0])}, {name}, real(parts[1]));
    } else if (type == "capsule") {
      pen.shape(Kind::ball, {vec(parts[0]), vec(parts[1])}, {name}, real(parts[2]));
    } else if (type == "basis") {
      draw_basis(pen, value, {});
    } else if (type == "transform") {
      draw_basis(pen, parts[0], vec(parts[1]));
    } else if (type == "pair") {
      pen.shape(Kind::line, vecs(value));
      pen.dots(vecs(value));
    } else if (type == "hit" || type == "parameter") {
      const Point at = type == "hit" ? vec(parts[0]) : path_[0] + path_[1] * real(parts[0]);
      pen.dots({at});
      if (parts.size() > 1 && !parts[1].is_null()) pen.arrow(at, vec(parts[1]));
    } else if (type == "contact" && std::get<bool>(parts[0].data) && !parts[1].is_null()) {
      // The first shape, moved as the contact says.
      const Value::Items& sphere = request_->args.items().front().items();
      const Point moved =
          vec(sphere[0]) + vec(parts[1]) * (parts[2].is_null() ? 0 : real(parts[2]));
      pen.shape(Kind::ball, {moved}, {}, real(sphere[1]));
      pen.arrow(moved, vec(parts[1]));
    }
  }

  /// The edges that both answers have are drawn as input, so that the others stand out.
  void draw_meshes(const Reply& given, const Reply& right) const {
    const std::vector<Point> points = vecs(arg("points"));
    std::map<Edges::value_type, Role> roles;
    for (const auto& edge : edges_of(right, points.size())) roles[edge] = Role::right;
    for (const auto& edge : edges_of(given, points.size())) {
      const bool shared = roles.contains(edge);
      roles[edge] = shared ? Role::input : Role::engine;
    }
    for (const auto& [edge, role] : roles) {
      Pen(*scene_, role).shape(Kind::face, {points[edge.first], points[edge.second]});
    }
    scene_->notes.emplace_back("Edges that both answers have are grey.");
  }

  Scene* scene_;
  const Case* request_;
  std::map<std::string_view, Argument> args_;
  std::set<std::string_view> drawn_;
  std::array<Point, 2> path_{};  ///< Its start, and its step for t = 1.
  bool is_polygon_ = false;
  bool labelled_ = true;
};

}  // namespace

Scene scene_of(const Example& example, const Reply& right) {
  Scene scene;
  Artist artist(scene, example.exchange().request);
  artist.draw_input(true);
  for (const Exchange& linked : example.group) {
    if (&linked != &example.exchange()) Artist(scene, linked.request).draw_input(false);
  }
  artist.draw_answers(example.exchange().reply, right);
  return scene;
}

}  // namespace plumbline::conform::picture
