#include "conform/report/leaks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

constexpr std::size_t most_object_bytes = 32;

Document point_entry(const Point& point) { return {point.x, point.y, point.z}; }

}  // namespace

std::string show_model(const ModelLeaks& model) {
  std::size_t leaking = 0;
  for (const Leak& leak : model.leaks) leaking += leak.rays.size();
  const std::string holes = model.open_edges == 0
                                ? " and is closed."
                                : fmt::format(" and {}. A ray through a hole is no leak.",
                                              show_count(model.open_edges, "open edge"));
  const std::string rays = show_count(model.rays, "ray");
  const auto [x, y, z] = model.shift;
  const std::string moved =
      model.shift == Point{} ? "" : fmt::format(", moved by ({}, {}, {}),", x, y, z);
  return fmt::format("{}{} has {}{} {}", printable(model.file), moved,
                     show_count(model.triangles, "triangle"), holes,
                     leaking == 0
                         ? fmt::format("None of {} leaks.", rays)
                         : fmt::format("Of {}, {} leaked, through {}.", rays, show_count(leaking),
                                       show_count(model.leaks.size(), "triangle")));
}

std::string show_leak(const Leak& leak) {
  const std::string object = printable(excerpt(leak.object, most_object_bytes));
  return fmt::format("({:.7g}, {:.7g}, {:.7g}), triangle {}{}: {}", leak.place.x, leak.place.y,
                     leak.place.z, leak.triangle, object.empty() ? "" : ", in \"" + object + '"',
                     show_count(leak.rays.size(), "ray"));
}

std::vector<std::string> leak_lines(const ModelLeaks& model, std::size_t most) {
  std::vector<std::string> lines;
  for (const Leak& leak : std::span(model.leaks).first(std::min(most, model.leaks.size()))) {
    lines.push_back(show_leak(leak));
  }
  if (const std::size_t rest = model.leaks.size() - lines.size(); rest > 0) {
    lines.push_back(
        fmt::format("and {} more; --json lists every one, and so does the terminal with --all",
                    show_count(rest)));
  }
  return lines;
}

Document model_entry(const ModelLeaks& model) {
  Document leaks = Document::array();
  for (const Leak& leak : model.leaks) {
    Document rays = Document::array();
    for (const MeshRay& ray : leak.rays) {
      rays.push_back({{"from", point_entry(ray.from)}, {"dir", point_entry(ray.dir)}});
    }
    leaks.push_back({{"place", point_entry(leak.place)},
                     {"triangle", leak.triangle},
                     {"object", leak.object},
                     {"rays", rays}});
  }
  return {{"file", model.file},           {"at", point_entry(model.shift)},
          {"triangles", model.triangles}, {"open_edges", model.open_edges},
          {"rays", model.rays},           {"leaks", leaks}};
}

}  // namespace plumbline::conform
