#pragma once

// The first stage of the batch queries. A SIMD filter tests many shapes at once in binary32, and
// marks each as a sure hit, a sure miss, or unsure. What it marks as sure is the single query's
// answer.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "plumbline/capsule.hpp"
#include "plumbline/detail/doubles.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::detail {

/// A SIMD filter reads whole groups of shapes. This is the most lanes that it uses.
inline constexpr std::size_t simd_group = 16;

/// A bit for each of 64 shapes, with the first shape in the lowest bit. No shape is in both sets.
struct Marks {
  std::uint64_t hit;
  std::uint64_t unsure;
};

inline constexpr std::size_t shapes_per_marks = 64;

/// The arrays of a shape's N numbers, in the order of its members.
template <std::size_t N>
using Columns = std::array<const float*, N>;

/// Marks `count` shapes, which is a multiple of simd_group.
template <class Query, std::size_t N>
using SimdFilter = void (*)(const Query&, const Columns<N>&, std::size_t count,
                            Marks* out) noexcept;

/// The points from + t·dir. A hit with t > `end` may be marked as a miss.
struct LineQuery {
  Vec3 from;
  Vec3 dir;    ///< It may have been rounded once.
  float sine;  ///< `ray_parallel`, or zero for a segment.
  float start;
  float end;  ///< Infinite if there is none. Any sure hit has t < `end`.
};

/// Writes the indices of the hits, counting from `first`, and returns how many there are. It may
/// also overwrite up to simd_group numbers after them.
using ListHits = std::size_t (*)(std::span<const Marks>, std::uint32_t first,
                                 std::uint32_t* out) noexcept;

/// For each byte, the places of its bits that are set, in rising order.
inline constexpr auto places_of_bits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    std::size_t count = 0;
    for (std::uint8_t bit = 0; bit < 8; ++bit) {
      if ((byte >> bit & 1) != 0) table[byte][count++] = bit;
    }
  }
  return table;
}();

std::size_t list_hits_scalar(std::span<const Marks> marks, std::uint32_t first,
                             std::uint32_t* out) noexcept;

/// The SIMD filters are null on a path without lanes, where every shape is unsure.
struct SimdFilters {
  SimdFilter<LineQuery, 9> line_triangles = nullptr;
  SimdFilter<Sphere, 4> sphere_spheres = nullptr;
  SimdFilter<Sphere, 6> sphere_boxes = nullptr;
  SimdFilter<Bounds, 6> box_boxes = nullptr;
  SimdFilter<Frustum, 6> frustum_boxes = nullptr;
  SimdFilter<Frustum, 4> frustum_spheres = nullptr;
  SimdFilter<Capsule, 7> capsule_capsules = nullptr;
  ListHits list_hits = list_hits_scalar;
};

/// For the best instruction set that Highway allows. Only a build with Highway defines it.
SimdFilters choose_simd_filters() noexcept;

}  // namespace plumbline::detail
