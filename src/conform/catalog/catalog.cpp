#include "conform/catalog/catalog.hpp"

#include <algorithm>

#include "conform/catalog/subjects.hpp"

namespace plumbline::conform {
namespace {

const Catalog& sorted_catalog() {
  static const Catalog sorted = [] {
    Catalog whole = current_catalog();
    std::ranges::sort(whole.operations, {}, &Operation::name);
    return whole;
  }();
  return sorted;
}

}  // namespace

Catalog declared_catalog() {
  Catalog all{.newest_edition = 2, .operations = {}};
  for (const auto subject : {
           catalog::aabb,     catalog::bounds,    catalog::capsule,   catalog::cast,
           catalog::classify, catalog::collision, catalog::contact,   catalog::convex,
           catalog::cylinder, catalog::delaunay,  catalog::enclosure, catalog::frustum,
           catalog::hull,     catalog::mesh,      catalog::motion,    catalog::plane,
           catalog::polygon,  catalog::ray,       catalog::segment,   catalog::shape,
           catalog::side,     catalog::sphere,    catalog::transform, catalog::triangle,
           catalog::vector,
       }) {
    for (Operation& operation : subject()) all.operations.push_back(std::move(operation));
  }
  return all;
}

std::span<const Operation> operations() { return sorted_catalog().operations; }

int newest_edition() { return sorted_catalog().newest_edition; }

const Operation* find_operation(std::string_view name) {
  const auto all = operations();
  const auto found = std::ranges::lower_bound(all, name, {}, &Operation::name);
  return found != all.end() && found->name == name ? &*found : nullptr;
}

}  // namespace plumbline::conform
