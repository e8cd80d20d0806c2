#include "playground/core/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conform/operations/queries.hpp"
#include "conform/report/picture/view.hpp"
#include "playground/core/handles.hpp"

namespace plumbline::playground {

using namespace conform;
using namespace conform::picture;

namespace {

Scene scene_of_one(Exchange exchange, const Reply& right) {
  return scene_of(Example{.group = {std::move(exchange)}, .judgement = {}}, right);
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
  const View view = scene.figures.empty() ? View{{1, 0, 0}, {0, 1, 0}, {}, View::height}
                                          : overview_of(scene, gap_of(scene));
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
