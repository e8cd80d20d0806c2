#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "oracle/mesh.hpp"

namespace plumbline::conform {

/// A request holds the whole mesh, and must fit in a line of a file.
inline constexpr std::size_t max_model_triangles = 2'000'000;

/// A user's own level or model, as one mesh.
struct UserModel {
  struct Object {
    std::size_t first_triangle;
    std::string name;  ///< The file's own text.
  };

  oracle::MeshData mesh;  ///< No two of its vertices are at one position.
  std::vector<Object> objects;
  std::vector<std::string> warnings;  ///< On what was left out, repaired or merged.

  const std::string& object_of(std::size_t triangle) const;
};

/// The triangles of every object in the file's scene, each where its node puts it, and then moved
/// by `shift`. Throws InputError, which names the file and the cause.
UserModel read_model(const std::filesystem::path& file, const oracle::Point& shift = {});

}  // namespace plumbline::conform
