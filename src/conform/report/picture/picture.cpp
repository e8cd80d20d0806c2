#include "conform/report/picture/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "conform/report/picture/convex.hpp"
#include "conform/report/picture/enclosure.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform::picture {
namespace {

bool is_outside(const Point& place) {
  return !(place.x >= 0 && place.x <= View::width && place.y >= 0 && place.y <= View::height);
}

/// Whether the two answers have normals or directions that can be told apart.
bool point_apart(const Scene& scene) {
  std::array<Point, 3> directions{};  // By role.
  for (const Figure& figure : scene.figures) {
    if (figure.kind != Figure::Kind::arrow && figure.kind != Figure::Kind::plane) continue;
    directions.at(static_cast<std::size_t>(figure.role)) = figure.points[1];
  }
  return length(directions[1] - directions[2]) * arrow_length >= least_visible;
}

/// The fault as a length, or infinity if it has none.
double length_of(const Example& example) {
  const Case& request = example.exchange().request;
  if (!std::isfinite(example.judgement.units)) return oracle::unbounded;
  return std::ldexp(example.judgement.units, -24) * largest_real(request.args);
}

/// A solver's shape is always a little off its place. Where its fault is far larger than that, and
/// so is in its normal, a close-up of the place would mislead.
Gap telling_gap(const Example& example, const Scene& scene) {
  constexpr double least_share_of_fault = 1.0 / 64;
  const WireType& result = example.exchange().request.operation->result;
  if (result.name == "sphere") return gap_between_spheres(scene);
  const Gap gap = gap_of(scene);
  if (!gap || !is_convex_answer(result)) return gap;
  const bool is_beside_the_point =
      point_apart(scene) &&
      length((*gap)[1] - (*gap)[0]) < least_share_of_fault * length_of(example);
  return is_beside_the_point ? std::nullopt : gap;
}

std::string note_on_size(const Example& example, const Scene& scene, const Gap& gap,
                         const View& view) {
  const FaultKind kind = example.judgement.kind;
  const double apart = gap ? length((*gap)[1] - (*gap)[0]) : 0;
  if (apart * view.zoom >= least_visible) return {};
  if (apart > 0 && !point_apart(scene)) {
    return fmt::format("The answers are {:.2g} apart, which is too small to see at full size.",
                       apart);
  }
  if (length_of(example) * view.zoom >= least_visible || (gap && point_apart(scene))) return {};
  if (kind == FaultKind::off) return "The difference is too small to see.";
  return example.judgement.units == 0
             ? "The case lies exactly on the boundary between the two answers."
             : "The case is so near the boundary that the difference is too small to see.";
}

}  // namespace

Picture picture_of(const Example& example) {
  const auto& [request, given] = example.exchange();
  const Reply right = ask_oracle(request);
  const Scene scene = scene_of(example, right);
  Picture picture{{}, scene.notes};
  if (scene.figures.empty()) return picture;
  const Gap gap = telling_gap(example, scene);
  const View overview = overview_of(scene, gap);
  const std::optional<View> close_up = close_up_of(scene, gap, overview);
  picture.panels.push_back(svg_of(scene, overview, "", close_up));
  if (close_up) {
    const double times = close_up->zoom / overview.zoom;
    picture.panels.push_back(svg_of(
        scene, *close_up,
        "close-up, ×" + (times < 1e9 ? show_count(static_cast<std::size_t>(std::lround(times)))
                                     : fmt::format("{:.2g}", times))));
  }

  const Operation& operation = *request.operation;
  if (is_three_way(operation.result) && given.status == Reply::Status::result) {
    picture.notes.push_back(fmt::format("The engine says {}, and the right answer is {}.",
                                        show_reply(given, operation),
                                        show_reply(right, operation)));
  } else if (const FaultKind kind = example.judgement.kind;
             kind == FaultKind::false_hit || kind == FaultKind::false_miss) {
    picture.notes.emplace_back(kind == FaultKind::false_hit
                                   ? "The engine says yes, and the right answer is no."
                                   : "The engine says no, and the right answer is yes.");
  }
  if (std::string note = note_on_size(example, scene, gap, overview); !note.empty()) {
    picture.notes.push_back(std::move(note));
  }
  const std::vector<Point> claimed = scene.corners(Role::engine);
  if (std::any_of(claimed.begin(), claimed.end(),
                  [&](const Point& corner) { return is_outside(overview.place(corner)); })) {
    picture.notes.emplace_back("The engine's answer reaches far outside the frame.");
  }
  return picture;
}

}  // namespace plumbline::conform::picture
