#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace plumbline {

enum class Axis { x, y, z };

/// A point or a direction. Up is +Y and forward is -Z.
///
/// The operators are conveniences: plain binary32 steps, compiled with the caller's flags.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  static const Vec3 zero, one, right, left, up, down, back, forward;

  /// The positive unit vector along `axis`.
  static constexpr Vec3 unit(Axis axis) noexcept {
    Vec3 result;
    result[axis] = 1;
    return result;
  }

  /// From any type with the members x, y and z, such as glm::vec3. Doubles are rounded.
  template <class Other>
  static constexpr Vec3 from(const Other& v) noexcept {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
  }

  /// As any such type: `hit.position.as<glm::vec3>()`.
  template <class Other>
  constexpr Other as() const {
    Other v{};
    v.x = x;
    v.y = y;
    v.z = z;
    return v;
  }

  /// Component 0, 1 or 2. Any other index names z.
  constexpr float& operator[](std::size_t i) noexcept { return i == 0 ? x : i == 1 ? y : z; }
  constexpr float operator[](std::size_t i) const noexcept { return i == 0 ? x : i == 1 ? y : z; }
  constexpr float& operator[](Axis axis) noexcept {
    return (*this)[static_cast<std::size_t>(axis)];
  }
  constexpr float operator[](Axis axis) const noexcept {
    return (*this)[static_cast<std::size_t>(axis)];
  }

  /// Whether no component is NaN or infinite.
  bool is_finite() const noexcept;

  /// `(x, y, z)`, in the formats of Aabb::to_string. Throws std::invalid_argument for any other.
  std::string to_string(std::string_view format = {}) const;
  std::optional<std::string> try_to_string(std::string_view format = {}) const;

  /// IEEE equality: +0 equals -0, and NaN equals nothing.
  friend constexpr bool operator==(const Vec3&, const Vec3&) noexcept = default;

  friend constexpr Vec3 operator-(const Vec3& v) noexcept { return {-v.x, -v.y, -v.z}; }
  friend constexpr Vec3 operator+(const Vec3& a, const Vec3& b) noexcept {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Vec3 operator-(const Vec3& a, const Vec3& b) noexcept {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr Vec3 operator*(const Vec3& v, float k) noexcept {
    return {v.x * k, v.y * k, v.z * k};
  }
  friend constexpr Vec3 operator*(float k, const Vec3& v) noexcept { return v * k; }
  friend constexpr Vec3 operator/(const Vec3& v, float k) noexcept {
    return {v.x / k, v.y / k, v.z / k};
  }

  constexpr Vec3& operator+=(const Vec3& v) noexcept { return *this = *this + v; }
  constexpr Vec3& operator-=(const Vec3& v) noexcept { return *this = *this - v; }
  constexpr Vec3& operator*=(float k) noexcept { return *this = *this * k; }
  constexpr Vec3& operator/=(float k) noexcept { return *this = *this / k; }
};

inline constexpr Vec3 Vec3::zero{0, 0, 0};
inline constexpr Vec3 Vec3::one{1, 1, 1};
inline constexpr Vec3 Vec3::right{1, 0, 0};
inline constexpr Vec3 Vec3::left{-1, 0, 0};
inline constexpr Vec3 Vec3::up{0, 1, 0};
inline constexpr Vec3 Vec3::down{0, -1, 0};
inline constexpr Vec3 Vec3::back{0, 0, 1};
inline constexpr Vec3 Vec3::forward{0, 0, -1};

}  // namespace plumbline

/// Equal vectors hash alike, +0 and -0 included.
template <>
struct std::hash<plumbline::Vec3> {
  std::size_t operator()(const plumbline::Vec3& v) const noexcept;
};
