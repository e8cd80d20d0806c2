#pragma once

// The buffers that a Mesh is built from, laid out as a renderer keeps them. These are views, like
// std::span. A Mesh copies what it needs, so they need not outlive its constructor.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "plumbline/vec3.hpp"

namespace plumbline {

/// The positions of vertices.
class VertexBuffer {
 public:
  VertexBuffer() noexcept = default;

  /// From a span, a vector or an array of Vec3.
  template <std::convertible_to<std::span<const Vec3>> Range>
  VertexBuffer(const Range& vertices) noexcept
      : bytes_(std::as_bytes(std::span<const Vec3>(vertices))),
        size_(bytes_.size() / sizeof(Vec3)) {}

  /// From interleaved vertices. Position i is the three floats that start at byte `offset` +
  /// i·`stride`, and may have any alignment. Throws std::invalid_argument if `stride` is less than
  /// the 12 bytes of a position; the try_ form then gives nothing.
  VertexBuffer(std::span<const std::byte> bytes, std::size_t stride, std::size_t offset = 0);
  static std::optional<VertexBuffer> try_from(std::span<const std::byte> bytes, std::size_t stride,
                                              std::size_t offset = 0) noexcept;

  /// The number of whole positions.
  std::size_t size() const noexcept { return size_; }

  /// `i` must be below size().
  Vec3 operator[](std::size_t i) const noexcept {
    Vec3 position;
    std::memcpy(&position, bytes_.data() + i * stride_, sizeof position);
    return position;
  }

 private:
  std::span<const std::byte> bytes_;  ///< From the first position on.
  std::size_t size_ = 0;
  std::size_t stride_ = sizeof(Vec3);
};

/// Three indices of vertices for each triangle.
class IndexBuffer {
 public:
  /// From a span, a vector or an array of 32-bit or 16-bit indices.
  template <std::convertible_to<std::span<const std::uint32_t>> Range>
  IndexBuffer(const Range& indices) noexcept
      : wide_(std::span<const std::uint32_t>(indices).data()), size_(std::size(indices)) {}

  template <std::convertible_to<std::span<const std::uint16_t>> Range>
  IndexBuffer(const Range& indices) noexcept
      : narrow_(std::span<const std::uint16_t>(indices).data()), size_(std::size(indices)) {}

  /// From whole triangles, as build_hull gives them.
  template <std::convertible_to<std::span<const std::array<std::uint32_t, 3>>> Range>
  IndexBuffer(const Range& triangles) noexcept
      : triples_(std::data(triangles)), size_(3 * std::size(triangles)) {}

  /// The indices 0, 1, 2 and so on, for vertices that come three to a triangle.
  static IndexBuffer in_order(std::size_t count) noexcept {
    IndexBuffer indices;
    indices.size_ = count;
    return indices;
  }

  std::size_t size() const noexcept { return size_; }

  /// `i` must be below size().
  std::uint32_t operator[](std::size_t i) const noexcept {
    if (wide_ != nullptr) return wide_[i];
    if (triples_ != nullptr) return triples_[i / 3][i % 3];
    return narrow_ != nullptr ? narrow_[i] : static_cast<std::uint32_t>(i);
  }

 private:
  IndexBuffer() noexcept = default;

  const std::array<std::uint32_t, 3>* triples_ = nullptr;
  const std::uint32_t* wide_ = nullptr;
  const std::uint16_t* narrow_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace plumbline
