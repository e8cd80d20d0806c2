#include "playground/core/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "conform/operations/queries.hpp"
#include "conform/report/picture/view.hpp"
#include "playground/core/handles.hpp"

namespace plumbline::playground {

using namespace conform;
using namespace conform::picture;

namespace {

/// A ray's end is left out of the picture if framing it would shrink the shapes more than this.
constexpr double most_shrinking = 5;

View view_of(const Scene& scene) {
  return scene.figures.empty() ? View{{1, 0, 0}, {0, 1, 0}, {}, View::height}
                               : overview_of(scene, gap_of(scene));
}

/// Takes the `max_t` from each ray, and returns whether there was any.
bool remove_limits(Value& value, const WireType& type) {
  if (type.is_limit) return !std::exchange(value, {}).is_null();
  bool had_limit = false;
  if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (std::size_t i = 0; i < items->size(); ++i) {
      had_limit |= remove_limits((*items)[i], type.item(i));
    }
  }
  return had_limit;
}

/// Games often pass a `max_t` of 1000 or FLT_MAX, beside which the shapes would be a dot.
Scene scene_of_one(Exchange exchange, const Reply& right) {
  Example example{.group = {std::move(exchange)}, .judgement = {}};
  Scene whole = scene_of(example, right);
  Case& request = example.group.front().request;
  if (!remove_limits(request.args, request.operation->arguments)) return whole;
  Scene near = scene_of(example, right);
  if (view_of(whole).span() <= most_shrinking * view_of(near).span()) return whole;
  near.notes.emplace_back("The end of a ray, at its max_t, is too far away to draw.");
  return near;
}

/// A reply with the wrong number of entries has none that can be drawn.
Reply entry_of(const Reply& reply, std::size_t index, std::size_t count) {
  const bool fits = reply.status == Reply::Status::result && reply.result.items().size() == count;
  return fits ? with_only_query(reply, index) : Reply{};
}

template <class T>
void add_new(std::vector<T>& all, const std::vector<T>& more) {
  for (const T& each : more) {
    if (std::ranges::count(all, each) == 0) all.push_back(each);
  }
}

/// The reports draw one query on a mesh. This draws the first few, and the one at fault.
Scene scene_of_queries(const Exchange& exchange, const Reply& right, const Judgement& judgement) {
  const std::size_t count = query_count(exchange.request.args);
  Scene all;
  for (std::size_t i = 0; i < count; ++i) {
    if (i >= most_queries && i != judgement.query) continue;
    const Scene one =
        scene_of_one({with_only_query(exchange.request, i), entry_of(exchange.reply, i, count)},
                     entry_of(right, i, count));
    add_new(all.figures, one.figures);
    add_new(all.notes, one.notes);
    all.bodies.insert(all.bodies.end(), one.bodies.begin(), one.bodies.end());
  }
  if (count > most_queries) {
    all.notes.push_back(fmt::format("Only the first {} queries are drawn{}.", most_queries,
                                    judgement.query >= most_queries ? ", and the one judged" : ""));
  }
  return all;
}

Tree point_tree(const Point& point) { return {point.x, point.y, point.z}; }

Tree figure_tree(const Figure& figure) {
  // In the order of the enums.
  constexpr std::array kinds{"dot",  "name",  "line", "vector", "face",
                             "ball", "arrow", "ray",  "plane"};
  constexpr std::array roles{"input", "right", "engine"};
  Tree points = Tree::array();
  for (const Point& point : figure.points) points.push_back(point_tree(point));
  return {{"kind", kinds.at(static_cast<std::size_t>(figure.kind))},
          {"role", roles.at(static_cast<std::size_t>(figure.role))},
          {"points", std::move(points)},
          {"radius", figure.radius},
          {"labels", figure.labels}};
}

Tree view_tree(const Scene& scene) {
  const View view = view_of(scene);
  return {{"centre", point_tree(view.centre)},
          {"towardEye", point_tree(cross(view.right, view.up))},
          {"span", view.span()}};
}

}  // namespace

Tree drawing_of(const Exchange& exchange, const Reply& right, const Judgement& judgement) {
  Scene scene = exchange.request.operation->on_mesh ? scene_of_queries(exchange, right, judgement)
                                                    : scene_of_one(exchange, right);
  if (scene.figures.empty()) scene.notes.emplace_back("This case has nothing to draw.");
  Tree tree{{"figures", Tree::array()},
            {"handles", Tree::array()},
            {"view", view_tree(scene)},
            {"notes", scene.notes}};
  for (const Figure& figure : scene.figures) tree["figures"].push_back(figure_tree(figure));
  for (const Handle& handle : handles_of(exchange.request)) {
    tree["handles"].push_back({{"name", handle.name}, {"at", point_tree(handle.at)}});
  }
  return tree;
}

}  // namespace plumbline::playground
