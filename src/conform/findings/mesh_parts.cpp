#include "conform/findings/mesh_parts.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/queries.hpp"
#include "plumbline/shape.hpp"

namespace plumbline::conform {

bool has_valid_indices(const oracle::MeshData& mesh) {
  const auto is_vertex = [&](int index) { return index >= 0 && index < std::ssize(mesh.vertices); };
  return std::ranges::all_of(mesh.triangles, [&](const std::array<int, 3>& corners) {
    return std::ranges::all_of(corners, is_vertex);
  });
}

Triangle triangle_of(const oracle::MeshData& mesh, std::size_t index) {
  const auto corner = [&](std::size_t i) {
    return mesh.vertices.at(static_cast<std::size_t>(mesh.triangles.at(index).at(i)));
  };
  return {corner(0), corner(1), corner(2)};
}

std::vector<Point> places_of_answers(const Operation& operation, Value query,
                                     std::span<const Value> answers) {
  const Anatomy parts(query, query_type(operation));
  std::vector<Point> places;
  for (const Value& answer : answers) {
    if (const auto* point = std::get_if<Point>(&answer.data)) {
      places.push_back(*point);
    } else if (const auto* hit = std::get_if<Value::Items>(&answer.data)) {
      const auto* position = std::get_if<Point>(&hit->at(1).data);
      const double t = std::get<double>(hit->front().data);
      places.push_back(position != nullptr ? *position
                                           : *parts.positions.at(0) + *parts.directions.at(0) * t);
    }
  }
  std::erase_if(places, [](const Point& place) { return !is_finite(place); });
  if (!places.empty()) return places;
  for (const Point* position : parts.positions) places.push_back(*position);
  return places;
}

std::vector<Point> places_of_answers(const Exchange& exchange) {
  std::vector<Value> answers;
  for (const Reply& reply : {ask_oracle(exchange.request), exchange.reply}) {
    if (reply.status != Reply::Status::result || reply.result.items().size() != 1) continue;
    answers.push_back(reply.result.items().front());
  }
  return places_of_answers(*exchange.request.operation, query_at(exchange.request.args, 0),
                           answers);
}

std::vector<std::size_t> nearest_triangles(const oracle::MeshData& mesh,
                                           std::span<const Point> places, std::size_t most) {
  std::vector<std::pair<double, std::size_t>> ranks;
  ranks.reserve(mesh.triangles.size());
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    double least = oracle::unbounded;
    for (const Point& place : places) {
      const Vec3 nearest = closest_point(triangle_of(mesh, i), Wire<Vec3>::unpack({place}));
      least = std::fmin(least, length(place - nearest));
    }
    ranks.emplace_back(least, i);
  }
  std::vector<std::size_t> nearest(std::min(most, ranks.size()));
  std::partial_sort(ranks.begin(), ranks.begin() + std::ssize(nearest), ranks.end());
  for (std::size_t i = 0; i < nearest.size(); ++i) nearest[i] = ranks[i].second;
  return nearest;
}

oracle::MeshData part_of(const oracle::MeshData& mesh, std::span<const std::size_t> triangles) {
  std::vector<std::size_t> in_order(triangles.begin(), triangles.end());
  std::ranges::sort(in_order);
  oracle::MeshData part;
  std::map<int, int> new_indices;
  for (const std::size_t triangle : in_order) {
    for (int& index : part.triangles.emplace_back(mesh.triangles.at(triangle))) {
      const auto [at, is_new] = new_indices.emplace(index, static_cast<int>(part.vertices.size()));
      if (is_new) part.vertices.push_back(mesh.vertices.at(static_cast<std::size_t>(index)));
      index = at->second;
    }
  }
  return part;
}

}  // namespace plumbline::conform
