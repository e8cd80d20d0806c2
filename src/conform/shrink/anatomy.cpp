#include "conform/shrink/anatomy.hpp"

#include <algorithm>
#include <initializer_list>

namespace plumbline::conform {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

void Anatomy::add(Value& value, const WireType& type, std::string_view name) {
  const bool is_ratio = is_among(name, {"t", "dt", "rotation", "scale", "zoom", "frustum"});
  if (auto* real = std::get_if<double>(&value.data)) {
    (is_ratio ? ratios : lengths).push_back(real);
  } else if (auto* point = std::get_if<Point>(&value.data)) {
    if (is_among(name, {"dir", "normal", "axis", "basis", "v", "velocities"})) {
      directions.push_back(point);
    } else if (is_ratio || is_among(name, {"size", "extents"})) {
      std::vector<double*>& reals = is_ratio ? ratios : lengths;
      reals.insert(reals.end(), {&point->x, &point->y, &point->z});
    } else {
      positions.push_back(point);
    }
  } else if (auto* items = std::get_if<Value::Items>(&value.data)) {
    if (type.name == "plane") {
      directions.push_back(&std::get<Point>(items->front().data));
      offsets.push_back({&std::get<double>(items->back().data), directions.back()});
      return;
    }
    // The items of an array go by the name of the whole.
    for (std::size_t i = 0; i < items->size(); ++i) {
      const Field& field = type.fields[type.kind == WireType::Kind::list ? 0 : i];
      add((*items)[i], field.type, type.kind == WireType::Kind::record ? field.name : name);
    }
  }
}

}  // namespace plumbline::conform
