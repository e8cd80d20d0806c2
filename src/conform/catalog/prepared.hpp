#pragma once

// Between the wire's shapes and the library's.

#include <optional>
#include <string_view>
#include <variant>

#include "oracle/cast.hpp"
#include "oracle/mesh.hpp"
#include "oracle/shape.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/hull.hpp"
#include "plumbline/mesh.hpp"

namespace plumbline::conform {

using PreparedShape = std::variant<Sphere, Capsule, Box, Triangle, Hull>;

/// With no points, or one that is not finite, it is the hull that every query misses (SHAPE-4).
/// Throws std::length_error, which names `argument`, if there are too many (SHAPE-5).
Hull prepared(const oracle::HullPoints& hull, std::string_view argument);

PreparedShape prepared(const oracle::Shape& shape, std::string_view argument);

/// Throws as Mesh's constructor does (MESH-11).
Mesh prepared(const oracle::MeshData& mesh);

oracle::cast::Answer impact_of(const std::optional<CastHit>& hit);

}  // namespace plumbline::conform
