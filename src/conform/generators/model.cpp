#include "conform/generators/model.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "conform/generators/body.hpp"
#include "conform/generators/model_kinds.hpp"

namespace plumbline::conform::generate {
namespace {

/// Outside `many`, no list is longer.
constexpr std::size_t most_model_items = 64;

/// The size of a model's unit on each axis.
Point unit_sizes(ShapeDraw& draw) {
  if (draw.draw.family() == Family::mixed) return {draw.size(), draw.size(), draw.size()};
  const double size = draw.is_tidy() ? 2 * draw.size() : draw.size() + draw.size();
  Point sizes{size, size, size};
  if (draw.style() == Style::sliver && draw.random.one_in(2)) {
    const std::size_t axis = draw.random.index(3);
    sizes[axis] *= draw.draw.slight();
  }
  return sizes;
}

Model placed_model(ShapeDraw& draw, Model model) {
  const Point sizes = unit_sizes(draw);
  const Turn turn = draw.turn();
  const Point place = draw.place();
  const auto move = [&](Point& p) {
    const Point sized{p.x * sizes.x, p.y * sizes.y, p.z * sizes.z};
    p = in_floats(place + turn(sized * (draw.is_exact() ? turn.grain() : 1)));
  };
  for (Point& vertex : model.vertices) move(vertex);
  if (model.inside) move(*model.inside);
  return model;
}

void add_tetrahedron(Model& model, const std::array<Point, 3>& face, const Point& apex) {
  auto [a, b, c] = face;
  if (dot(cross(b - a, c - a), apex - a) > 0) std::swap(b, c);
  model.add(b, a, apex);
  model.add(c, b, apex);
  model.add(a, c, apex);
  model.add(a, b, c);
  model.inside = (a + b + c + apex) / 4;
}

/// Each way keeps the parity of every edge.
void add_flaws(Random& random, Model& model) {
  for (int more = random.integer(1, 3); more > 0; --more) {
    const auto [a, b, c] = model.triangles[random.index(model.triangles.size())];
    switch (random.integer(0, 3)) {
      case 0:
        model.triangles.push_back({a, b, random.pick({a, b})});
        break;
      case 1:
        model.triangles.push_back({a, a, a});
        break;
      case 2:
        model.triangles.insert(model.triangles.end(), {{a, b, c}, {a, c, b}});
        break;
      default:
        model.vertices.push_back(model.vertices.front() * 2);  // No triangle uses it.
    }
  }
}

Model unwelded(const Model& model) {
  Model apart;
  for (std::size_t i = 0; i < model.triangles.size(); ++i) {
    const int first = static_cast<int>(apart.vertices.size());
    for (const Point& corner : model.corners(i)) apart.vertices.push_back(corner);
    apart.triangles.push_back({first, first + 1, first + 2});
  }
  return apart;
}

}  // namespace

std::array<Point, 3> Model::corners(std::size_t triangle) const {
  const auto at = [&](std::size_t corner) {
    return vertices.at(static_cast<std::size_t>(triangles.at(triangle).at(corner)));
  };
  return {at(0), at(1), at(2)};
}

void Model::add(const Point& a, const Point& b, const Point& c) {
  const auto index_of = [this](const Point& corner) {
    const auto index = std::ranges::find(vertices, corner) - vertices.begin();
    if (index == std::ssize(vertices)) vertices.push_back(corner);
    return static_cast<int>(index);
  };
  triangles.push_back({index_of(a), index_of(b), index_of(c)});
}

Model any_model(ShapeDraw& draw, bool must_be_closed) {
  const bool is_solid = must_be_closed || draw.random.one_in(2);
  Model model = is_solid ? any_solid_model(draw) : any_open_model(draw);
  if (draw.style() == Style::degenerate && draw.random.one_in(2)) {
    // A triangle with no area that stands out, so that a query can meet it alone.
    const Point root = model.vertices[draw.random.index(model.vertices.size())];
    model.add(root, root * 4, root);
  }
  return placed_model(draw, model);
}

Model model_around(ShapeDraw& draw, const Triangle& triangle, const Point& seen_from,
                   bool must_be_closed) {
  Random& random = draw.random;
  const std::array<Point, 3> corners{triangle.a, triangle.b, triangle.c};
  const Point away = corners[0] - seen_from;
  Model model;
  if (must_be_closed || random.one_in(4)) {
    const Point aside = draw.vector();
    add_tetrahedron(model, corners, in_floats(corners[0] + away + aside));
    return model;
  }
  model.add(corners[0], corners[1], corners[2]);
  for (std::size_t i = 0; i < 3; ++i) {
    if (random.one_in(3)) continue;
    const Point& from = corners.at(i);
    const Point& to = corners.at((i + 1) % 3);
    const Point across = from + to - corners.at((i + 2) % 3);
    model.add(to, from, in_floats(random.one_in(2) ? across : across + away));
  }
  return model;
}

Model long_model(ShapeDraw& draw, std::size_t count) {
  const std::array<Point, 3> top{{{-0.5, 0, -0.5}, {-0.5, 0, 1}, {1, 0, -0.5}}};
  constexpr std::size_t row = 8;
  constexpr double depth = 4;
  Model model;
  for (std::size_t i = 0; i + 1 < count / 4; ++i) {
    const std::size_t rows_before = i / row;
    const Point place{static_cast<double>(i % row) - 4, -depth,
                      static_cast<double>(rows_before) - 4};
    add_tetrahedron(model, {place + top[0] / 2, place + top[1] / 2, place + top[2] / 2},
                    place - Point{0, 0.5, 0});
  }
  // A closed mesh has an even number of triangles that have an area.
  while (model.triangles.size() + 4 < count) model.triangles.push_back({0, 0, 1});
  add_tetrahedron(model, top, {0, -1, 0});
  return placed_model(draw, model);
}

oracle::MeshData mesh_in_order(const Model& model) {
  oracle::MeshData mesh{{}, model.triangles};
  for (const Point& vertex : model.vertices) mesh.vertices.push_back(in_floats(vertex));
  return mesh;
}

oracle::MeshData mesh_of(ShapeDraw& draw, Model model) {
  Random& random = draw.random;
  if (draw.style() == Style::degenerate && !random.one_in(3)) add_flaws(random, model);
  random.shuffle(model.triangles);
  for (std::array<int, 3>& corners : model.triangles) {
    std::rotate(corners.begin(), corners.begin() + random.integer(0, 2), corners.end());
  }
  const bool has_seams = 3 * model.triangles.size() <= most_model_items && random.one_in(4);
  return mesh_in_order(has_seams ? unwelded(model) : model);
}

bool is_closed(const oracle::MeshData& mesh) {
  using Place = std::tuple<float, float, float>;
  std::set<std::pair<Place, Place>> open;
  for (const std::array<int, 3>& corners : mesh.triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      const auto place_of = [&](std::size_t corner) {
        const Vec3& v = mesh.vertices.at(static_cast<std::size_t>(corners.at(corner % 3)));
        return Place{v.x, v.y, v.z};
      };
      const Place from = place_of(i);
      const Place to = place_of(i + 1);
      const std::pair<Place, Place> edge = std::minmax(from, to);
      if (from != to && open.erase(edge) == 0) open.insert(edge);
    }
  }
  return open.empty();
}

}  // namespace plumbline::conform::generate
