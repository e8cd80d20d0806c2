#include "oracle/path.hpp"

namespace plumbline::oracle {

Path Path::ray(const Vec3& from, const Vec3& dir) {
  return {{Vector(from), Vector(dir)}, true, scale_of(from)};
}

Path Path::segment(const Vec3& from, const Vec3& to) {
  return {Segment::between(from, to), false, scale_of(from, to)};
}

Path Path::under(const Conventions& conventions) const {
  return {line, is_ray, scale, is_ray && conventions.ray_behind == Outcome::hit};
}

Segment Path::part(const Exact& first, const Exact& last, double extent) const {
  const Vector start = both_ways ? line.from : line.at(first);
  if (!is_ray) return Segment::between(start, line.at(last));
  if (line.step.is_zero()) return line;
  // Two points within `far` on every axis are less than 4·far apart.
  const Exact far = scale_of(extent, to_point(start));
  const Vector span = line.step * far * Exact(4 / length(line.step));
  return both_ways ? Segment::between(start - span, start + span) : Segment{start, span};
}

double Path::sway(const Vector& normal, double case_scale) const {
  return length(normal) * (is_ray ? length(line.step) / case_scale : 2);
}

Vector place_of(const Crossing& crossing, const Segment& line) {
  if (const auto* along = std::get_if<Along>(&crossing)) return line.at(along->t);
  return Vector(std::get<Point>(crossing));
}

Vector place_of(const Entry& entry, const Segment& line) {
  if (const auto* along = std::get_if<EntryAlong>(&entry)) return line.at(along->t);
  return Vector(std::get<EntryAt>(entry).position);
}

std::optional<Point> normal_of(const Entry& entry) {
  return std::visit([](const auto& form) { return form.normal; }, entry);
}

}  // namespace plumbline::oracle
