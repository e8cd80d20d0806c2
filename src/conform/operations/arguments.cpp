#include "conform/operations/arguments.hpp"

namespace plumbline::conform::argument {
namespace {

template <class... Types>
Arguments<Types...> loose(LooseShape shape, const Arguments<Types>&... parts) {
  Arguments<Types...> whole{{parts.fields.front()...}};
  whole.fields.front().starts = shape;
  return whole;
}

}  // namespace

Arguments<Vec3> direction(Name name) { return arg<Vec3>(name, Meaning::direction); }
Arguments<Vec3> local_position(Name name) { return arg<Vec3>(name, Meaning::local_position); }
Arguments<int> index(Name name) { return arg<int>(name, Meaning::index); }
Arguments<int> count(Name name) { return arg<int>(name, Meaning::count); }

Arguments<Vec3, Vec3> segment(Name from, Name to) {
  return loose(LooseShape::segment, position(from), position(to));
}

Arguments<Vec3, Vec3> ray(Name from, Name dir) {
  return loose(LooseShape::ray, position(from), direction(dir));
}

Arguments<Vec3, Vec3, Vec3> triangle(Name a, Name b, Name c) {
  return loose(LooseShape::triangle, position(a), position(b), position(c));
}

Arguments<Vec3, float> sphere(Name center, Name radius) {
  return loose(LooseShape::sphere, position(center), length(radius));
}

Arguments<float, float> cylinder(Name height, Name radius) {
  return loose(LooseShape::cylinder, length(height), length(radius));
}

Arguments<Vec3> centered_box(Name extents) {
  return loose(LooseShape::centered_box, length<Vec3>(extents));
}

Arguments<std::vector<Vec3>> polygon(Name points) {
  return loose(LooseShape::polygon, position<std::vector<Vec3>>(points));
}

}  // namespace plumbline::conform::argument
