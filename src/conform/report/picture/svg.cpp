#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/report/picture/picture.hpp"

// Every label here is an argument's name or a number, so nothing needs escaping.

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;
using std::numbers::pi;

/// In the order of Role.
constexpr std::array<std::string_view, 3> classes{"input", "right", "engine"};

// In pixels.
constexpr double bleed = 10;  // A close-up puts corners 1e12 away, so shapes are cut this far out.
constexpr double letter_width = 6.6;
constexpr double letter_height = 12;
constexpr double head_length = 8;
constexpr double longest_scale_bar = 80;

const Point frame_middle(View::width / 2, View::height / 2, 0);

std::vector<Point> within(std::vector<Point> polygon, double border) {
  for (const Point& side : {Point(1, 0, 0), Point(0, 1, 0), Point(-1, 0, 0), Point(0, -1, 0)}) {
    polygon = clipped(polygon, {side, std::max(0.0, 2 * dot(side, frame_middle)) + border});
  }
  return polygon;
}

bool is_in_frame(const Point& place) { return !within({place}, 0).empty(); }

std::string xy(const Point& place) { return fmt::format("{:.1f} {:.1f}", place.x, place.y); }

/// The outline of a ball about the places `a` and `b`, which is finer where it passes the frame.
std::vector<Point> outline(const Point& a, const Point& b, double radius) {
  constexpr int steps = 32;
  const auto angle_of = [](const Point& v) { return std::atan2(v.y, v.x); };
  const double fine = std::min(pi, View::width / radius) / steps;
  std::vector<Point> points;
  for (const auto& [end, other] : {std::pair{a, b}, {b, a}}) {
    const double outward = angle_of(a == b ? Point(points.empty() ? 1 : -1, 0, 0) : end - other);
    const double to_frame = std::remainder(angle_of(frame_middle - end) - outward, 2 * pi);
    std::vector<double> turns;
    for (int i = -steps; i <= steps; ++i) {
      if (i % 2 == 0) turns.push_back(i * pi / 2 / steps);
      const double turn = to_frame + i * fine;
      if (radius > View::height && std::abs(turn) < pi / 2) turns.push_back(turn);
    }
    std::sort(turns.begin(), turns.end());
    for (const double turn : turns) {
      points.push_back(end + Point(std::cos(outward + turn), std::sin(outward + turn), 0) * radius);
    }
  }
  return points;
}

class Canvas {
 public:
  Canvas(const View& view, bool is_close_up) : view_(view), is_close_up_(is_close_up) {}

  void draw(const Figure& figure) {
    if (figure.rough && is_close_up_) return;
    const std::vector<Point>& p = figure.points;
    std::vector<Point> at = places(p);
    switch (figure.kind) {
      case Kind::dot:
        mark(at[0], figure.role);
        break;
      case Kind::name:
        if (!is_close_up_) names_.push_back({at[0], figure.labels[0], 0});
        return;
      case Kind::line:
        path(at, "line");
        if (figure.role == Role::input)
          std::for_each(at.begin(), at.end(), [&](auto& end) { pin(end); });
        break;
      case Kind::vector:
        arrow(at[0], at[1]);
        break;
      case Kind::face:
        path(at, "face");
        break;
      case Kind::ball:
        path(outline(at.front(), at.back(), figure.radius * view_.zoom), "face ball");
        path(at, "faint");
        for (const Point& centre : at) pin(centre, 1.5);
        break;
      case Kind::arrow:
        at[1] = at[0] + view_.step(p[1]) * arrow_length;
        arrow(at[0], at[1]);
        break;
      case Kind::ray:
        ray(at[0], unit(view_.step(p[1])));
        break;
      case Kind::plane:
        at = plane(p[0], p[1]);
    }
    for (std::size_t i = 0; i < std::min(figure.labels.size(), at.size()); ++i) {
      names_.push_back({at[i], figure.labels[i]});
    }
  }

  /// Last, so that they keep clear of the answers.
  void write_names() {
    for (const auto& [at, words, standoff] : names_) label(at, words, standoff);
  }

  void group(std::string_view name) {
    shapes_ += fmt::format(R"({}<g class="{}">)", shapes_.empty() ? "" : "</g>", name);
  }

  void axes() {
    constexpr double arm = 15;
    const Point origin(28, View::height - 26, 0);
    for (std::size_t i = 0; i < 3; ++i) {
      Point axis;
      axis[i] = 1;
      const Point step = view_.step(axis);
      path({origin, origin + step * arm}, "line");
      text(origin + step * arm + unit(step) * 6, std::string(1, "xyz"[i]), "axis");
    }
  }

  void scale_bar() {
    const double most = longest_scale_bar / view_.zoom;
    const double power = std::pow(10, std::floor(std::log10(most)));
    const double size = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    const Point end(View::width - 14, View::height - 10, 0);
    const Point start = end - Point(size * view_.zoom, 0, 0);
    shapes_ += fmt::format(R"(<path class="line" d="M{}v3H{:.1f}v-3"/>)", xy(start), end.x);
    text((start + end) / 2 - Point(0, 7, 0), fmt::format("{:g}", size), "axis");
  }

  void mark_place_of(const View& detail) {
    const double half = std::max(9.0, detail.span() * view_.zoom / 3);
    path(square(view_.place(detail.centre), {0, 0, 1}, half), "faint");
  }

  std::string finish(const std::string& title) const {
    return fmt::format(
        R"(<svg class="scene" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</g>{})"
        R"(<text class="axis title" x="8" y="12">{}</text></svg>)",
        View::width, View::height, title.empty() ? "the input and the two answers" : title, shapes_,
        labels_, title);
  }

 private:
  std::vector<Point> places(std::vector<Point> points) const {
    for (Point& point : points) point = view_.place(point);
    return points;
  }

  void path(const std::vector<Point>& at, std::string_view style) {
    std::vector<std::string> corners;
    for (const Point& place : within(at, bleed)) corners.push_back(xy(place));
    if (at.size() == 2) std::sort(corners.begin(), corners.end());  // Cutting doubles a line back.
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.empty()) return;
    shapes_ += fmt::format(R"(<path class="{}" d="M{}{}"/>)", style, fmt::join(corners, " "),
                           corners.size() == 2 ? "" : "Z");
  }

  void pin(const Point& at, double radius = 2.6) {
    if (!is_in_frame(at)) return;
    shapes_ += fmt::format(R"(<circle class="solid" cx="{:.1f}" cy="{:.1f}" r="{}"/>)", at.x, at.y,
                           radius);
  }

  /// A ring for the right answer and a cross for the engine's, so that neither hides the other.
  void mark(const Point& at, Role role) {
    if (role == Role::input) return pin(at);
    if (!is_in_frame(at)) {
      if (!is_close_up_) pointer(frame_middle, unit(at - frame_middle), arrow_length);
    } else if (role == Role::right) {
      shapes_ += fmt::format(R"(<circle class="mark" cx="{:.1f}" cy="{:.1f}" r="6"/>)", at.x, at.y);
    } else {
      shapes_ += fmt::format(R"(<path class="mark" d="M{}m-4-4l8 8m0-8l-8 8"/>)", xy(at));
    }
    taken_.push_back({at, Point(6, 6, 0)});
  }

  void arrow(const Point& from, const Point& to) {
    path({from, to}, "line");
    taken_.push_back({(from + to * 3) / 4, Point(5, 5, 0)});
    const Point back = unit(from - to) * head_length;
    const Point side = Point(-back.y, back.x, 0) * 0.4;
    path({to, to + back + side, to + back - side}, "solid");
  }

  /// An arrow that ends where a path leaves the frame.
  void pointer(const Point& from, const Point& way, double size) {
    const Point far = from + way * (length(from - frame_middle) + View::width);
    const std::vector<Point> part = within({from, far}, -bleed);
    if (part.empty()) return;
    const Point tip = *std::max_element(part.begin(), part.end(),
                                        [&](auto& a, auto& b) { return dot(a - b, way) < 0; });
    arrow(tip - way * size, tip);
  }

  void ray(const Point& from, const Point& way) {
    path({from, from + way * (length(from - frame_middle) + View::width)}, "line");
    pointer(from, way, head_length);
  }

  /// Returns the places of the patch's corners.
  std::vector<Point> plane(const Point& on, const Point& normal) {
    const Point foot = is_close_up_ ? view_.centre + normal * dot(normal, on - view_.centre) : on;
    std::vector<Point> patch = places(square(foot, normal, view_.span() / (is_close_up_ ? 1 : 6)));
    path(patch, "face");
    if (is_close_up_) return {};
    const Point base = view_.place(foot) * 0.4 + patch[1] * 0.6;
    arrow(base, base + view_.step(normal) * arrow_length);
    std::stable_partition(patch.begin(), patch.end(), is_in_frame);
    return patch;
  }

  void text(const Point& at, const std::string& words, std::string_view style) {
    labels_ += fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, at.x, at.y,
                           words);
  }

  /// Away from the middle of the frame, or with no `standoff` on the spot; or else wherever it
  /// fits.
  void label(const Point& at, const std::string& words, double standoff) {
    if (words.empty() || !is_in_frame(at)) return;
    const Point half(letter_width * static_cast<double>(words.size()) / 2, letter_height / 2, 0);
    const double outward = std::atan2(at.y - frame_middle.y, at.x - frame_middle.x);
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
      const double angle = outward + eighths * pi / 4;
      const Point spot =
          at + Point(std::cos(angle) * (half.x + 9), std::sin(angle) * (half.y + 9), 0) *
                   (eighths == 0 ? standoff : 1);
      const auto overlaps = [&](const std::array<Point, 2>& other) {
        return std::abs(spot.x - other[0].x) < half.x + other[1].x &&
               std::abs(spot.y - other[0].y) < half.y + other[1].y;
      };
      if (is_in_frame(spot - half) && is_in_frame(spot + half) &&
          std::none_of(taken_.begin(), taken_.end(), overlaps)) {
        taken_.push_back({spot, half});
        return text(spot, words, "name");
      }
    }
  }

  struct Name {
    Point at;
    std::string words;
    double standoff = 1;
  };

  View view_;
  bool is_close_up_;
  std::string shapes_;
  std::string labels_;
  std::vector<Name> names_;

  /// The middle and the half size of what a label must not cover, starting with the axes.
  std::vector<std::array<Point, 2>> taken_{{Point(28, View::height - 26, 0), Point(22, 22, 0)}};
};

}  // namespace

std::string svg_of(const Scene& scene, const View& view, const std::string& title,
                   const std::optional<View>& detail) {
  Canvas canvas(view, !title.empty());
  for (const Role role : {Role::input, Role::right, Role::engine}) {
    canvas.group(classes.at(static_cast<std::size_t>(role)));
    for (const Figure& figure : scene.figures) {
      if (figure.role == role) canvas.draw(figure);
    }
  }
  canvas.write_names();
  canvas.group("axis");
  canvas.axes();
  canvas.scale_bar();
  if (detail) canvas.mark_place_of(*detail);
  return canvas.finish(title);
}

}  // namespace plumbline::conform::picture
