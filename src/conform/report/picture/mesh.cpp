#include "conform/report/picture/mesh.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/findings/mesh_parts.hpp"
#include "conform/operations/queries.hpp"

namespace plumbline::conform::picture {
namespace {

/// More would hide the one that matters.
constexpr std::size_t most_drawn_triangles = 48;

/// The operation that asks one query of one triangle, with its arguments.
Case triangle_case(const Case& request, const Triangle& triangle) {
  const WireType& type = request.operation->arguments.item(1).item(0);
  Value::Items parts = query_at(request.args, 0).items();
  std::string name = "closest.triangle";
  if (type.name == "ray") {
    name = "ray.triangle";
    parts = Value::Items(parts.front().items());
  } else if (type.kind != WireType::Kind::vec) {
    name = (parts.size() == 1 ? "overlap." : "cast.") + std::string(type.name) + "_triangle";
  }
  parts.insert(parts.begin() + (type.name == "ray" ? 2 : 1), Wire<Triangle>::pack(triangle));
  return {.id = request.id, .operation = find_operation(name), .args = {std::move(parts)}};
}

/// A bool has nothing to draw, and a hit becomes an impact.
Reply triangle_reply(const Reply& reply) {
  if (reply.status != Reply::Status::result || reply.result.items().size() != 1) return {};
  Value entry = reply.result.items().front();
  if (std::holds_alternative<bool>(entry.data)) return {};
  if (auto* fields = std::get_if<Value::Items>(&entry.data)) {
    fields->pop_back();
    fields->resize(3);
  }
  return {Reply::Status::result, std::move(entry)};
}

/// Each vertex as an edge from itself to itself, and each edge of a triangle.
std::set<std::pair<int, int>> features_of(const Reply& reply) {
  if (reply.status != Reply::Status::result) return {};
  const auto hull = Wire<oracle::hull_build::Answer>::unpack(reply.result);
  std::set<std::pair<int, int>> features;
  for (const int vertex : hull.vertices) features.emplace(vertex, vertex);
  if (!hull.triangles) return features;
  for (const auto& [a, b, c] : *hull.triangles) {
    features.insert({std::minmax(a, b), std::minmax(b, c), std::minmax(c, a)});
  }
  return features;
}

}  // namespace

std::optional<OnOneTriangle> on_one_triangle(const Exchange& exchange, const Reply& right) {
  const Value& args = exchange.request.args;
  const auto mesh = Wire<oracle::MeshData>::unpack(args.items().front());
  if (query_count(args) != 1 || mesh.triangles.empty() || !has_valid_indices(mesh)) return {};
  const std::vector<std::size_t> nearest =
      nearest_triangles(mesh, places_of_answers(exchange), most_drawn_triangles);
  OnOneTriangle one{triangle_case(exchange.request, triangle_of(mesh, nearest.front())),
                    triangle_reply(exchange.reply),
                    triangle_reply(right),
                    {},
                    nearest.size() == mesh.triangles.size()};
  for (const std::size_t index : std::span(nearest).subspan(1)) {
    const auto [a, b, c] = triangle_of(mesh, index);
    one.neighbours.push_back({a, b, c});
  }
  return one;
}

void draw_hulls(Scene& scene, const Case& request, const Reply& given, const Reply& right) {
  const auto points = Wire<std::vector<Point>>::unpack(request.args.items().front());
  const bool gives_edges =
      given.status == Reply::Status::result && !given.result.items()[1].is_null();
  std::map<std::pair<int, int>, Role> roles;
  for (const auto& [from, to] : features_of(right)) {
    roles[{from, to}] = from == to || gives_edges ? Role::right : Role::input;
  }
  for (const auto& feature : features_of(given)) {
    const bool is_shared = roles.contains(feature);
    roles[feature] = is_shared ? Role::input : Role::engine;
  }
  for (const auto& [ends, role] : roles) {
    if (ends.first < 0 || ends.second >= std::ssize(points)) continue;
    const Point& from = points[static_cast<std::size_t>(ends.first)];
    const Point& to = points[static_cast<std::size_t>(ends.second)];
    Pen pen(scene, role);
    if (ends.first != ends.second) {
      pen.shape(Figure::Kind::face, {from, to});
    } else if (role != Role::input) {
      pen.mark(from);
    }
  }
  if (given.status == Reply::Status::missing) return;
  scene.notes.emplace_back("Vertices and edges that both answers have are grey.");
}

}  // namespace plumbline::conform::picture
