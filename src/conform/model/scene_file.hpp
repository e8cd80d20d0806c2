#pragma once

#include <assimp/Importer.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace plumbline::conform {

/// A file as Assimp reads it, with its polygons cut into triangles. Each face's indices are in
/// range. It forks, and sets Assimp's log and a limit on memory, so no other thread may run.
class SceneFile {
 public:
  /// Throws InputError, which names the cause.
  explicit SceneFile(const std::filesystem::path& file);

  const aiScene& scene() const { return *importer_.GetScene(); }

  /// The first few that differ.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  void read(const std::filesystem::path& file);
  void require_scene() const;

  Assimp::Importer importer_;
  std::vector<std::string> warnings_;
};

}  // namespace plumbline::conform
