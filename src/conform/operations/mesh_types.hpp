#pragma once

// The types of spec/wire.md for meshes and hulls.

#include "conform/operations/shape_types.hpp"
#include "oracle/hull_build.hpp"
#include "oracle/mesh.hpp"

namespace plumbline::conform {

/// One query of `mesh.rays`.
struct MeshRay {
  Vec3 from;
  Vec3 dir;
  Limit max_t{};
};

template <>
struct Layout<oracle::MeshData> {
  using Data = oracle::MeshData;
  static constexpr std::string_view name = "mesh";
  static constexpr std::tuple members{member("vertices", &Data::vertices, Meaning::position),
                                      member("triangles", &Data::triangles, Meaning::index)};
};

template <>
struct Layout<MeshRay> {
  static constexpr std::string_view name = "ray";
  static constexpr std::tuple members{member("from", &MeshRay::from, Meaning::position),
                                      member("dir", &MeshRay::dir, Meaning::direction),
                                      member("max_t", &MeshRay::max_t, Meaning::length)};
};

template <>
struct Layout<oracle::mesh::Hit> {
  using Hit = oracle::mesh::Hit;
  static constexpr std::string_view name = "mesh_hit";
  static constexpr std::tuple members{member("t", &Hit::t, Meaning::length),
                                      member("position", &Hit::position, Meaning::position),
                                      member("triangle", &Hit::triangle, Meaning::index)};
};

template <>
struct Layout<oracle::mesh::Impact> {
  using Impact = oracle::mesh::Impact;
  static constexpr std::string_view name = "mesh_impact";
  static constexpr std::tuple members{
      member("t", &Impact::t, Meaning::ratio),
      member("position", &Impact::position, Meaning::position),
      member("normal", &Impact::normal, Meaning::direction, Scale::one),
      member("triangle", &Impact::triangle, Meaning::index)};
};

template <>
struct Layout<oracle::hull_build::Answer> {
  using Answer = oracle::hull_build::Answer;
  static constexpr std::string_view name = "hull_mesh";
  static constexpr std::tuple members{member("vertices", &Answer::vertices, Meaning::index),
                                      member("triangles", &Answer::triangles, Meaning::index)};
};

inline bool is_mesh(const WireType& type) { return type.name == Layout<oracle::MeshData>::name; }

}  // namespace plumbline::conform
