#pragma once

// Reads a table of cases and prints the answers, for the programs that call an engine directly.
// Nothing here or in them comes from the adapters or the kit.

#include <fmt/format.h>
#include <simdjson.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <initializer_list>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace direct {

using Json = simdjson::dom::element;
using Triple = std::array<double, 3>;

inline Triple plus(const Triple& a, const Triple& b, double times = 1) {
  return {a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times};
}

inline Triple scaled(const Triple& v, double by) { return {v[0] * by, v[1] * by, v[2] * by}; }
inline Triple minus(const Triple& a, const Triple& b) { return plus(a, b, -1); }
inline double dot(const Triple& a, const Triple& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
inline double norm(const Triple& v) { return std::sqrt(dot(v, v)); }

/// Each number of a case is a binary32.
inline double real(Json number) { return static_cast<float>(double(number)); }
inline Triple triple(Json v) { return {real(v.at(0)), real(v.at(1)), real(v.at(2))}; }
inline bool has(Json object, const char* key) { return object[key].error() == simdjson::SUCCESS; }

/// Any shape, as engines place it. A capsule lies along Z.
struct Shape {
  std::string kind;
  Triple origin{};
  std::array<double, 4> turn{0, 0, 0, 1};  ///< A unit quaternion: x, y, z, w.
  Triple axis{0, 0, 1};                    ///< Of a capsule, which has no `turn`.
  double radius = 0;
  double length = 0;
  Triple half_size{};
  std::vector<Triple> points{};

  Shape(std::string name, Json given) : kind(std::move(name)) {
    for (const char* key : {"center", "position"}) {
      if (has(given, key)) origin = triple(given[key]);
    }
    if (has(given, "radius")) radius = real(given["radius"]);
    if (has(given, "half_size")) half_size = triple(given["half_size"]);
    if (has(given, "rotation")) {
      const Triple v = triple(given["rotation"]);
      const double w = real(given["rotation"].at(3));
      const double size = std::hypot(norm(v), w);
      turn = {v[0] / size, v[1] / size, v[2] / size, w / size};
    }
    for (const char* key : {"a", "b", "c", "min", "max"}) {
      if (has(given, key)) points.push_back(triple(given[key]));
    }
    if (kind == "hull") {
      for (const Json point : given["points"]) points.push_back(triple(point));
    } else if (kind == "capsule") {
      const Triple span = minus(points[1], points[0]);
      origin = scaled(plus(points[0], points[1]), 0.5);
      length = norm(span);
      for (std::size_t i = 0; i < 3 && length > 0; ++i) {
        axis.at(i) = span.at(i) / (span[2] < 0 ? -length : length);
      }
    }
  }

  /// The rows of the shortest turn from Z to `axis`.
  std::array<Triple, 3> rows() const {
    const auto [x, y, z] = axis;
    const double k = 1 / (1 + z);
    return {{{1 - k * x * x, -k * x * y, x}, {-k * x * y, 1 - k * y * y, y}, {-x, -y, z}}};
  }
};

inline std::vector<Triple> triples(Json list) {
  std::vector<Triple> all;
  for (const Json each : list) all.push_back(triple(each));
  return all;
}

inline double max_t_of(Json ray) { return has(ray, "max_t") ? real(ray["max_t"]) : HUGE_VAL; }

struct Mesh {
  std::vector<std::array<float, 3>> vertices;
  std::vector<std::array<int, 3>> triangles;

  explicit Mesh(Json given) {
    for (const auto& [x, y, z] : triples(given["vertices"])) {
      vertices.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
    }
    for (const auto& [a, b, c] : triples(given["triangles"])) {
      triangles.push_back({static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)});
    }
  }
};

struct Request {
  std::string query;          ///< Such as "cast", "mesh.cast" or "hull.build".
  std::vector<Shape> shapes;  ///< `a` and `b`, `shape`, or `shapes`.
  Json args;

  Triple vec(const char* key) const { return triple(args[key]); }
  double max_t() const { return max_t_of(args); }
};

inline std::string text(double value) {
  return std::isfinite(value) ? fmt::format("{}", value)
                              : fmt::format("\"{}\"", std::isnan(value) ? std::abs(value) : value);
}

template <class Vector>
std::string vec_text(const Vector& v) {
  return fmt::format("[{},{},{}]", text(v[0]), text(v[1]), text(v[2]));
}

inline std::string object(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string items;
  for (const auto& [key, value] : fields) {
    items += fmt::format("{}\"{}\":{}", items.empty() ? "" : ",", key, value);
  }
  return "{" + items + "}";
}

inline std::string list(const std::vector<std::string>& entries) {
  std::string items;
  for (const std::string& entry : entries) items += (items.empty() ? "" : ",") + entry;
  return "[" + items + "]";
}

inline Request request_of(Json line) {
  const std::string op(std::string_view{line["op"]});
  const std::size_t dot_at = op.find('.');
  const std::size_t bar_at = op.find('_');
  const Json args = line["args"];
  if (op.starts_with("mesh.") || op.starts_with("hull.")) {
    Request request{op.substr(0, bar_at), {}, args};
    if (bar_at == std::string::npos) return request;
    for (const Json shape : args["shapes"])
      request.shapes.emplace_back(op.substr(bar_at + 1), shape);
    return request;
  }
  const std::string first = op.substr(dot_at + 1, bar_at - dot_at - 1);
  if (bar_at == std::string::npos) return {op.substr(0, dot_at), {{first, args["shape"]}}, args};
  return {op.substr(0, dot_at), {{first, args["a"]}, {op.substr(bar_at + 1), args["b"]}}, args};
}

/// Prints a line for each line of stdin. `answer` gives a request's result as JSON, or throws.
template <class Answer>
int answer_each(Answer answer) noexcept try {
  simdjson::dom::parser parser;
  for (std::string line; std::getline(std::cin, line);) {
    const Request request = request_of(parser.parse(line));
    try {
      std::cout << object({{"result", answer(request)}}) << std::endl;
    } catch (const std::exception& error) {
      std::cerr << error.what() << '\n';
      std::cout << object({{"error", "\"see stderr\""}}) << std::endl;
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "not a table of cases: %s\n", error.what());
  return 2;
}

}  // namespace direct
