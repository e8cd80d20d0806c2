#pragma once

// spec/hull.md

#include <array>
#include <optional>
#include <vector>

#include "oracle/ruling.hpp"

namespace plumbline::oracle::hull_build {

struct Answer {
  std::vector<int> vertices;
  std::optional<std::vector<std::array<int, 3>>> triangles{};
};

/// The library's choice (HULL-4). Throws Refusal where the library must refuse (HULL-5).
Ruling<Answer> build(const std::vector<Vec3>& points);

/// Triangles whose union is the surface of the hull of finite points, or all of it if it is flat.
/// They may face either way, and have no area.
std::vector<std::array<int, 3>> cover_of(const std::vector<Vec3>& points);

Deviations measure(const std::vector<Vec3>& points, const Claim<Answer>& claim);

}  // namespace plumbline::oracle::hull_build
