// A rehearsal of the suite edition after the newest. It brings a family of 15 operations, a second
// generator for an old one, and a change to the oracle's domain.

#include <algorithm>
#include <stdexcept>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/draw.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform {
namespace {

using Solid = std::variant<Sphere, Capsule, Bounds, Aabb, Transform>;

/// Far above those of the real operations.
constexpr unsigned first_number = 60'000;

Vec3 anchor_of(const Sphere& sphere) { return sphere.center; }
Vec3 anchor_of(const Capsule& capsule) { return capsule.a; }
Vec3 anchor_of(const Bounds& box) { return box.min; }
Vec3 anchor_of(const Aabb& box) { return box.position; }
Vec3 anchor_of(const Transform& transform) { return transform.origin; }

bool is_left_of(const Solid& a, const Solid& b) {
  const auto x = [](const auto& shape) { return anchor_of(shape).x; };
  return std::visit(x, a) < std::visit(x, b);
}

oracle::Ruling<bool> rule_left_of(const Solid& a, const Solid& b) {
  return {is_left_of(a, b), "ACCURACY-2", 1};
}

Solid any_solid(Draw& draw, std::size_t alternative) {
  const Vec3 at = rounded(draw.point());
  const float size = rounded(draw.length());
  const Vec3 diagonal{size, size, size};
  const std::array<Solid, std::variant_size_v<Solid>> all{
      Sphere{at, size}, Capsule{at, at + diagonal, size}, Bounds{at, at + diagonal},
      Aabb{at, diagonal}, Transform{Basis{}, at}};
  return all.at(alternative);
}

void add_family(std::vector<Operation>& all, Edition edition) {
  unsigned number = first_number;
  for (const auto& [a, b] : pairs_of<Solid>()) {
    const std::string name = "left_of." + std::string(a.type.name) + "_" + std::string(b.type.name);
    all.push_back(formula<bool>({number++, name}, arg("a", a), arg("b", b))
                      .library(is_left_of)
                      .oracle(rule_left_of)
                      .cases(edition, [first = a.index, second = b.index](Draw& draw) {
                        return std::tuple{any_solid(draw, first), any_solid(draw, second)};
                      }));
  }
}

Operation& named(std::vector<Operation>& all, std::string_view name) {
  const auto found = std::ranges::find(all, name, &Operation::name);
  if (found == all.end()) throw std::logic_error("there is no " + std::string(name));
  return *found;
}

}  // namespace

Catalog current_catalog() {
  Catalog next = declared_catalog();
  ++next.newest_edition;
  add_family(next.operations, Edition{next.newest_edition});

  std::vector<Generator>& generators = named(next.operations, "bounds.overlaps").generators;
  generators.push_back(generators.front());
  generators.back().edition = next.newest_edition;

  named(next.operations, "capsule.volume").solve = [](const Value&, const oracle::Conventions&) {
    return oracle::Ruling<Value>{{0.0}, "CAPSULE-5"};
  };
  return next;
}

}  // namespace plumbline::conform
