#include "playground/core/handles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/report/picture/scene.hpp"
#include "playground/core/calls.hpp"

namespace plumbline::playground {

using namespace conform;

namespace {

/// A longer list of points moves only as a whole, since its handles would cover the picture.
constexpr std::size_t most_point_handles = 24;

using Path = std::vector<std::size_t>;

/// The places of some values: their positions, or else a point among their planes, near `hint`.
std::vector<Point> places_of(Value value, const WireType& type, const Point& hint) {
  const Anatomy anatomy(value, type);
  std::vector<Point> places;
  places.reserve(anatomy.positions.size());
  for (const Point* position : anatomy.positions) places.push_back(*position);
  if (!places.empty() || !anatomy.matrix_rows.empty()) return places;
  std::vector<picture::Pen::HalfSpace> sides;
  for (const auto& [d, normal] : anatomy.offsets) {
    if (magnitude(normal) > 0) sides.push_back({picture::unit(normal), *d / length(normal)});
  }
  if (!sides.empty()) places.push_back(picture::amid(sides, hint));
  return places;
}

Point mean_of(const std::vector<Point>& points) {
  Point sum;
  for (const Point& point : points) sum = sum + point;
  return points.empty() ? sum : sum / static_cast<double>(points.size());
}

Path extended(Path path, std::size_t index) {
  path.push_back(index);
  return path;
}

class HandleFinder {
 public:
  explicit HandleFinder(const Case& request) {
    const WireType& type = request.operation->arguments;
    middle_ = mean_of(places_of(request.args, type, {}));
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
      const Field& field = type.fields[i];
      const Value& value = request.args.items()[i];
      if (request.operation->on_mesh && i > 0) {
        add_queries(value, field, i);
        continue;
      }
      add_loose_shape(request, i);
      const bool is_ray = i > 0 && type.fields[i - 1].starts == LooseShape::ray;
      if (is_ray || field.type.meaning == Meaning::vector) {
        // A ray starts at the argument before its direction, and a cast moves its first shape.
        const std::size_t owner = is_ray ? i - 1 : 0;
        add_tip(std::string(field.name), {i}, value,
                mean_of(places_of(request.args.items()[owner], type.item(owner), middle_)));
      } else {
        add(std::string(field.name), {i}, value, field.type);
      }
    }
  }

  std::vector<Handle> found() && { return std::move(handles_); }

 private:
  void keep(Handle handle) {
    if (all_finite(Value{handle.at})) handles_.push_back(std::move(handle));
  }

  void add_tip(std::string name, Path path, const Value& vector, const Point& tail) {
    if (const auto* step = std::get_if<Point>(&vector.data)) {
      keep({std::move(name), tail + *step, std::move(path), 1, true});
    }
  }

  /// A segment or a triangle that is several arguments moves as a whole too.
  void add_loose_shape(const Case& request, std::size_t first) {
    const std::vector<Field>& fields = request.operation->arguments.fields;
    const LooseShape shape = fields[first].starts;
    if (shape != LooseShape::segment && shape != LooseShape::triangle) return;
    std::vector<Point> corners;
    std::vector<std::string_view> names;
    for (std::size_t i = first; i < first + (shape == LooseShape::segment ? 2 : 3); ++i) {
      corners.push_back(std::get<Point>(request.args.items()[i].data));
      names.push_back(fields[i].name);
    }
    keep({fmt::format("{}", fmt::join(names, ", ")), mean_of(corners), {first}, corners.size()});
  }

  /// One for the whole value, and one for each of its points if it has a few.
  void add(const std::string& name, const Path& path, const Value& value, const WireType& type) {
    const std::vector<Point> places = places_of(value, type, middle_);
    if (places.empty()) return;
    keep({name, mean_of(places), path});
    if (type.name == "ray") add_tip(name + ".dir", extended(path, 1), value.items()[1], places[0]);
    if (places.size() > 1 && places.size() <= most_point_handles)
      add_points(name, path, value, type);
  }

  void add_points(const std::string& name, const Path& path, const Value& value,
                  const WireType& type) {
    if (const auto* point = std::get_if<Point>(&value.data)) {
      if (type.meaning == Meaning::position) keep({name, *point, path});
    } else if (const auto* items = std::get_if<Value::Items>(&value.data)) {
      for (std::size_t i = 0; i < items->size(); ++i) {
        add_points(type.kind == WireType::Kind::list
                       ? fmt::format("{}[{}]", name, i)
                       : fmt::format("{}.{}", name, type.fields[i].name),
                   extended(path, i), (*items)[i], type.item(i));
      }
    }
  }

  /// A list with an item for each query on a mesh. A motion starts at the shape of its query.
  void add_queries(const Value& list, const Field& field, std::size_t argument) {
    const WireType& type = field.type.item(0);
    for (std::size_t i = 0; i < std::min(list.items().size(), most_queries); ++i) {
      const std::string name = fmt::format("{}[{}]", field.name, i);
      const Value& item = list.items()[i];
      if (type.meaning != Meaning::vector) {
        add(name, {argument, i}, item, type);
        query_places_.push_back(mean_of(places_of(item, type, middle_)));
      } else if (i < query_places_.size()) {
        add_tip(name, {argument, i}, item, query_places_[i]);
      }
    }
  }

  Point middle_;
  std::vector<Point> query_places_;
  std::vector<Handle> handles_;
};

/// Adds to the decimal that the page shows, so that 0.1 and 0.2 come to 0.3.
void shift(double& real, double by) {
  if (by == 0 || !std::isfinite(real)) return;
  real = to_binary32(as_typed(real) + by);
  // At infinity the part would lose its handle, and could not be dragged back.
  if (!std::isfinite(real)) throw InputError("the move goes past the largest float");
}

void shift(Point& point, const Point& by) {
  for (std::size_t i = 0; i < 3; ++i) shift(point[i], by[i]);
}

void translate(Value& value, const WireType& type, const Point& by) {
  const Anatomy anatomy(value, type);
  for (Point* position : anatomy.positions) shift(*position, by);
  for (const auto& [d, normal] : anatomy.offsets) shift(*d, dot(normal, by));
}

}  // namespace

std::vector<Handle> handles_of(const Case& request) { return HandleFinder(request).found(); }

Value moved(const Case& request, const Handle& handle, const Point& by) {
  Value args = request.args;
  change_with_matrices(args, request.operation->arguments, [&](Value& all, const WireType& whole) {
    Value* parent = &all;
    const WireType* type = &whole;
    for (const std::size_t index : std::span(handle.path).first(handle.path.size() - 1)) {
      parent = &parent->items()[index];
      type = &type->item(index);
    }
    for (std::size_t i = handle.path.back(); i < handle.path.back() + handle.count; ++i) {
      Value& part = parent->items()[i];
      handle.is_tip ? shift(std::get<Point>(part.data), by) : translate(part, type->item(i), by);
    }
  });
  // Each frustum now has planes made from its matrix, but an argument that stays keeps its bits.
  const std::size_t first = handle.path.front();
  for (std::size_t i = 0; i < args.items().size(); ++i) {
    if (i < first || i >= first + handle.count) args.items()[i] = request.args.items()[i];
  }
  return args;
}

Tree move(const Tree& ask) {
  Case request = request_in(ask);
  const double grid = ask.at("grid");
  Point by;
  for (std::size_t i = 0; i < 3; ++i) {
    const double along = ask.at("by").at(i);
    by[i] = grid > 0 ? grid * std::round(along / grid) : along;
  }
  request.args = moved(request, handles_of(request).at(ask.at("handle")), by);
  request.strict = false;
  return {{"request", case_text(request)}};
}

}  // namespace plumbline::playground
