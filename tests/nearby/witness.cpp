#include "tests/nearby/witness.hpp"

#include <algorithm>

#include "tests/nearby/neighbours.hpp"

namespace plumbline::conform::nearby {
namespace {

const Conditions& all_conditions() {
  static const Conditions all = [] {
    Conditions merged = conditions_of_hits();
    merged.merge(conditions_of_enclosures());
    merged.merge(conditions_of_hulls());
    merged.merge(conditions_of_lists());
    merged.merge(conditions_of_meshes());
    merged.merge(conditions_of_pairs());
    merged.merge(conditions_of_shapes());
    merged.merge(conditions_of_values());
    merged.merge(conditions_of_volumes());
    return merged;
  }();
  return all;
}

}  // namespace

bool has_witness(const Case& request, const Value& answer, double units) {
  const Real share = units * 0x1p-24;
  return meets_conditions({request, answer, share, share * input_scale(request)});
}

bool meets_conditions(const Trial& trial) {
  const Operation& operation = *trial.request.operation;
  auto found = all_conditions().find(operation.name);
  if (found == all_conditions().end()) found = all_conditions().find(operation.group());
  return found == all_conditions().end() ? trial.is_found_by_search() : found->second(trial);
}

bool Trial::is_found_by_search() const {
  return is_among_neighbours(request, answer, static_cast<double>(share));
}

Vec vec(const Value& value) {
  const auto& [x, y, z] = std::get<Point>(value.data);
  return {x, y, z};
}

Real real(const Value& value) { return std::get<double>(value.data); }

std::int64_t integer(const Value& value) { return std::get<std::int64_t>(value.data); }

bool is_index(const Value& value, std::size_t count) {
  return integer(value) >= 0 && static_cast<std::size_t>(integer(value)) < count;
}

Flat flat(const Value& value) { return {vec(value.items()[0]), real(value.items()[1])}; }

std::vector<Vec> vecs(const Value& list) {
  std::vector<Vec> all(list.items().size());
  std::ranges::transform(list.items(), all.begin(), vec);
  return all;
}

std::vector<Flat> flats(const Value& list) {
  std::vector<Flat> all(list.items().size());
  std::ranges::transform(list.items(), all.begin(), flat);
  return all;
}

Real largest(Vec v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

Real distance_to_segment(Vec point, Vec start, Vec end) {
  const Vec v = end - start;
  const Real t = start == end ? 0 : std::clamp<Real>(dot(point - start, v) / square(v), 0, 1);
  return length(point - start - v * t);
}

Real distance_to_triangle(Vec point, Vec a, Vec b, Vec c) {
  const Vec normal = cross(b - a, c - a);
  Real nearest = plain::infinity<Real>;
  bool is_over = true;
  for (const auto& [start, end] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
    nearest = std::min(nearest, distance_to_segment(point, start, end));
    is_over = is_over && dot(normal, cross(end - start, point - start)) > 0;
  }
  return is_over ? std::abs(dot(unit(normal), point - a)) : nearest;
}

Real least_height(Vec a, Vec b, Vec c) {
  const Real area = length(cross(b - a, c - a));
  return area == 0 ? 0 : area / std::max({length(b - a), length(c - b), length(a - c)});
}

}  // namespace plumbline::conform::nearby
