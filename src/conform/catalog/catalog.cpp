#include "conform/catalog/catalog.hpp"

#include <algorithm>

#include "conform/catalog/subjects.hpp"

namespace plumbline::conform {
namespace {

std::vector<Operation> gather() {
  std::vector<Operation> all;
  for (const auto subject : {
           catalog::aabb,
           catalog::bounds,
           catalog::capsule,
           catalog::contact,
           catalog::convex,
           catalog::cylinder,
           catalog::delaunay,
           catalog::frustum,
           catalog::motion,
           catalog::plane,
           catalog::polygon,
           catalog::segment,
           catalog::sphere,
           catalog::transform,
           catalog::triangle,
           catalog::vector,
       }) {
    for (Operation& operation : subject()) all.push_back(std::move(operation));
  }
  std::ranges::sort(all, {}, &Operation::name);
  return all;
}

}  // namespace

std::span<const Operation> operations() {
  static const std::vector<Operation> all = gather();
  return all;
}

const Operation* find_operation(std::string_view name) {
  const auto all = operations();
  const auto found = std::ranges::lower_bound(all, name, {}, &Operation::name);
  return found != all.end() && found->name == name ? &*found : nullptr;
}

}  // namespace plumbline::conform
