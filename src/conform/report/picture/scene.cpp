#include "conform/report/picture/scene.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "conform/report/picture/convex.hpp"
#include "conform/report/picture/enclosure.hpp"
#include "conform/report/picture/mesh.hpp"

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;
using Type = WireType::Kind;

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

/// How many arguments a loose shape has.
std::size_t size_of(LooseShape shape) {
  if (shape == LooseShape::triangle) return 3;
  return shape == LooseShape::centered_box || shape == LooseShape::polygon ? 1 : 2;
}

/// Planes and directions have no place of their own, so they go where the rest is.
bool is_placeless(const WireType& type) {
  const WireType& each = type.kind == Type::list ? type.item(0) : type;
  return each.name == "plane" || type.meaning == Meaning::direction;
}

/// Draws one case. An answer may need its arguments: {"t": 0.5} is a point on the path.
class Artist {
 public:
  Artist(Scene& scene, const Case& request)
      : scene_(&scene),
        request_(&request),
        fields_(request.operation->arguments.fields),
        args_(request.args.items()) {}

  void draw_input(bool labelled) {
    labelled_ = labelled;
    Pen pen(*scene_, Role::input);
    std::vector<std::size_t> placeless;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (const LooseShape shape = fields_[i].starts; shape != LooseShape::none) {
        draw_loose(pen, shape, i);
        i += size_of(shape) - 1;
      } else if (is_placeless(fields_[i].type)) {
        placeless.push_back(i);
      } else if (i == 0 && request_->operation->name.ends_with(".transformed")) {
        draw_image(pen, args_[i], fields_[i].type, args_.back(), label(i));
      } else {
        draw(pen, args_[i], fields_[i].type, label(i));
      }
    }
    for (const std::size_t i : placeless) draw(pen, args_[i], fields_[i].type, label(i));
  }

  void draw_answers(const Reply& given, const Reply& right) {
    const WireType& type = request_->operation->result;
    if (type.kind == Type::list && type.item(0).meaning == Meaning::index) {
      return draw_meshes(given, right);
    }
    if (type.name == "hull_mesh") return draw_hulls(*scene_, *request_, given, right);
    for (const auto& [role, reply] : {std::pair{Role::right, &right}, {Role::engine, &given}}) {
      Pen pen(*scene_, role);
      if (reply->status != Reply::Status::result) continue;
      if (is_convex_answer(type)) {
        draw_convex_answer(pen, *request_, reply->result, (reply == &right ? given : right).result);
      } else {
        draw(pen, reply->result, type, "");
      }
    }
  }

 private:
  std::string label(std::size_t i) const { return std::string(labelled_ ? fields_[i].name : ""); }

  /// The first argument of a type, or null.
  const Value* argument_of(std::string_view type) const {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (fields_[i].type.name == type) return &args_[i];
    }
    return nullptr;
  }

  /// Its arguments start at `first`.
  void draw_loose(Pen& pen, LooseShape shape, std::size_t first) {
    const std::span<const Value> parts = args_.subspan(first);
    switch (shape) {
      case LooseShape::segment:
        path_ = {vec(parts[0]), vec(parts[1]) - vec(parts[0])};
        return pen.shape(Kind::line, {vec(parts[0]), vec(parts[1])},
                         {label(first), label(first + 1)});
      case LooseShape::ray:
        path_ = {vec(parts[0]), vec(parts[1])};
        return draw_ray(pen, label(first));
      case LooseShape::triangle:
        corners_ = {vec(parts[0]), vec(parts[1]), vec(parts[2])};
        return pen.shape(Kind::face, {corners_.begin(), corners_.end()},
                         {label(first), label(first + 1), label(first + 2)});
      case LooseShape::sphere:
        return pen.shape(Kind::ball, {vec(parts[0])}, {}, real(parts[1]));
      case LooseShape::cylinder:
        return pen.cylinder(real(parts[1]), real(parts[0]));
      case LooseShape::centered_box:
        return pen.box(-vec(parts[0]), vec(parts[0]), "");
      case LooseShape::polygon:
        is_polygon_ = true;
        return draw_list(pen, parts[0], fields_[first].type);
      case LooseShape::none:
        return;
    }
  }

  /// One with a limit ends there.
  void draw_ray(Pen& pen, const std::string& name) const {
    if (!fields_.back().type.is_limit || args_.back().is_null()) {
      return pen.ray(path_[0], path_[1], name);
    }
    pen.shape(Kind::vector, {path_[0], path_[0] + path_[1] * real(args_.back())},
              {name, label(fields_.size() - 1)});
  }

  void draw(Pen& pen, const Value& value, const WireType& type, const std::string& name) const {
    if (value.is_null()) return;
    if (type.kind == Type::vec) {
      draw_vec(pen, vec(value), type.meaning, name);
    } else if (type.kind == Type::choice) {
      for (std::size_t i = 0; i < type.fields.size(); ++i) {
        draw(pen, value.items()[i], type.item(i), name);
      }
    } else if (type.kind == Type::list) {
      draw_list(pen, value, type, name);
    } else if (is_convex_shape(type)) {
      draw_convex_shape(pen, value, type, name);
    } else if (type.kind == Type::record || type.kind == Type::tuple) {
      draw_record(pen, value, type.name, name);
    }
  }

  void draw_vec(Pen& pen, const Point& v, Meaning meaning, const std::string& name) const {
    if (meaning == Meaning::direction) {
      // Beside a vector, it starts where that does.
      pen.arrow(fields_.front().type.meaning == Meaning::vector ? Point() : pen.middle(), v, name);
    } else if (meaning == Meaning::vector && is_convex_shape(fields_.front().type)) {
      draw_motion(pen, *request_, v, name);
    } else if (meaning == Meaning::vector) {
      pen.shape(Kind::vector, {Point(), v}, {"", name});
    } else if (meaning == Meaning::weights) {
      pen.shape(Kind::dot, {corners_[0] * v.x + corners_[1] * v.y + corners_[2] * v.z}, {name});
    } else if (meaning == Meaning::local_position) {
      pen.shape(Kind::dot, {in_world(v)}, {name});
    } else if (is_position(meaning)) {
      pen.shape(Kind::dot, {v}, {name});
    }
  }

  /// A result is one unless it says otherwise.
  static bool is_position(Meaning meaning) {
    return meaning == Meaning::position || meaning == Meaning::none;
  }

  Point in_world(const Point& local) const {
    const Value* const transform = argument_of("transform");
    if (transform == nullptr) return local;
    const std::vector<Point> basis = vecs(transform->items()[0]);
    return vec(transform->items()[1]) + basis[0] * local.x + basis[1] * local.y +
           basis[2] * local.z;
  }

  static void draw_basis(Pen& pen, const Value& basis, const Point& origin) {
    for (const Point& column : vecs(basis)) pen.shape(Kind::vector, {origin, origin + column});
  }

  void draw_list(Pen& pen, const Value& list, const WireType& type,
                 const std::string& name = {}) const {
    const WireType& item = type.item(0);
    if (item.name == "plane" || item.name == "half-space") {
      std::vector<Pen::HalfSpace> sides;
      for (const Value& side : list.items()) sides.push_back(half_space(side));
      if (!sides.empty()) pen.region(sides, type.name == "frustum" ? name : "");
    } else if (type.name == "basis") {
      draw_basis(pen, list, {});
    } else if (item.kind == Type::vec && is_position(item.meaning)) {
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
    } else if (type == "centered_box") {
      pen.box(end_of(vec(parts[0]), -vec(parts[1])), end_of(vec(parts[0]), vec(parts[1])), name);
    } else if (type == "transform") {
      draw_basis(pen, parts[0], vec(parts[1]));
    } else if (type == "quat") {
      pen.arrow({}, {real(parts[0]), real(parts[1]), real(parts[2])}, name);
    } else if (type == "pair") {
      pen.shape(Kind::line, vecs(value));
      pen.dots(vecs(value));
    } else if (type == "hit" || type == "parameter") {
      const Point at = type == "hit" ? vec(parts[0]) : path_[0] + path_[1] * real(parts[0]);
      pen.dots({at});
      if (parts.size() > 1 && !parts[1].is_null()) pen.arrow(at, vec(parts[1]));
    } else if (type == "contact" && std::get<bool>(parts[0].data) && !parts[1].is_null()) {
      draw_contact(pen, vec(parts[1]), parts[2].is_null() ? 0 : real(parts[2]));
    }
  }

  /// The first shape, moved as the contact says.
  void draw_contact(Pen& pen, const Point& normal, double depth) const {
    if (fields_.front().type.name != "sphere") return pen.arrow(pen.middle(), normal);
    const Value::Items& sphere = args_.front().items();
    const Point moved = vec(sphere[0]) + normal * depth;
    pen.shape(Kind::ball, {moved}, {}, real(sphere[1]));
    pen.arrow(moved, normal);
  }

  /// Tetrahedra, by their indices in the first argument. The edges that both answers have are drawn
  /// as input, so that the others stand out.
  void draw_meshes(const Reply& given, const Reply& right) const {
    const std::vector<Point> points = vecs(args_.front());
    std::map<Edges::value_type, Role> roles;
    for (const auto& edge : edges_of(right, points.size())) roles[edge] = Role::right;
    for (const auto& edge : edges_of(given, points.size())) {
      const bool shared = roles.contains(edge);
      roles[edge] = shared ? Role::input : Role::engine;
    }
    for (const auto& [edge, role] : roles) {
      Pen(*scene_, role).shape(Kind::face, {points[edge.first], points[edge.second]});
    }
    if (given.status == Reply::Status::missing) return;
    scene_->notes.emplace_back("Edges that both answers have are grey.");
  }

  Scene* scene_;
  const Case* request_;
  std::span<const Field> fields_;
  std::span<const Value> args_;
  std::array<Point, 3> corners_{};  ///< Of its triangle.
  std::array<Point, 2> path_{};     ///< Its start, and its step for t = 1.
  bool is_polygon_ = false;
  bool labelled_ = true;
};

Scene scene_on_mesh(const Exchange& exchange, const Reply& right) {
  Scene scene;
  const std::optional<OnOneTriangle> one = on_one_triangle(exchange, right);
  if (!one) return scene;
  Artist artist(scene, one->request);
  artist.draw_input(false);
  Pen pen(scene, Role::input);
  pen.solid(one->neighbours, "");
  if (!one->is_whole) pen.note("Only the triangles near the answers are drawn.");
  artist.draw_answers(one->given, one->right);
  return scene;
}

}  // namespace

Scene scene_of(const Example& example, const Reply& right) {
  if (example.exchange().request.operation->on_mesh)
    return scene_on_mesh(example.exchange(), right);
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
