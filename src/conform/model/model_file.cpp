#include "conform/model/model_file.hpp"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "conform/model/scene_file.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

/// One use of one of the scene's meshes.
struct Instance {
  const aiMesh* mesh;
  const aiNode* node;
  aiMatrix4x4t<double> to_world;
};

bool is_triangle(const aiFace& face) { return face.mNumIndices == 3; }

std::span<const aiFace> faces_of(const aiMesh& mesh) { return {mesh.mFaces, mesh.mNumFaces}; }

/// In the file's order. Counting first refuses a small file that repeats a mesh without end.
std::vector<Instance> instances_in(const aiScene& scene) {
  std::vector<Instance> instances;
  std::size_t triangles = 0;
  std::vector<std::pair<const aiNode*, aiMatrix4x4t<double>>> waiting{{scene.mRootNode, {}}};
  while (!waiting.empty()) {
    const auto [node, of_parent] = waiting.back();
    waiting.pop_back();
    if (node == nullptr) throw InputError("a node names a child that is not there");
    const auto to_world = of_parent * static_cast<aiMatrix4x4t<double>>(node->mTransformation);
    for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
      if (index >= scene.mNumMeshes) throw InputError("a node names a mesh that is not there");
      const aiMesh* mesh = scene.mMeshes[index];
      instances.push_back({mesh, node, to_world});
      triangles += static_cast<std::size_t>(std::ranges::count_if(faces_of(*mesh), is_triangle));
      if (triangles > max_model_triangles) {
        throw InputError("it has more than " + show_count(max_model_triangles, "triangle"));
      }
    }
    for (unsigned i = node->mNumChildren; i > 0; --i) {
      waiting.emplace_back(node->mChildren[i - 1], to_world);
    }
  }
  return instances;
}

/// Assimp's own joining of vertices has a tolerance, which would close real cracks.
class Welder {
 public:
  explicit Welder(std::vector<Vec3>& vertices) : vertices_(vertices) {}

  int index_of(const Vec3& v) {
    const auto [at, is_new] =
        indices_.try_emplace({v.x, v.y, v.z}, static_cast<int>(vertices_.size()));
    if (is_new) vertices_.push_back(v);
    return at->second;
  }

 private:
  std::vector<Vec3>& vertices_;
  std::map<std::array<float, 3>, int> indices_;
};

/// Where a format has no names, Assimp makes one up, such as `<OFFRoot>`.
std::string object_name(const aiNode& node) {
  const std::string name = node.mName.C_Str();
  return name.starts_with('<') && name.ends_with('>') ? "" : name;
}

UserModel model_of(const aiScene& scene, const oracle::Point& shift) {
  UserModel model;
  Welder welder(model.mesh.vertices);
  for (const auto& [mesh, node, to_world] : instances_in(scene)) {
    model.objects.push_back({model.mesh.triangles.size(), object_name(*node)});
    for (const aiFace& face : faces_of(*mesh)) {
      if (!is_triangle(face)) continue;
      std::array<int, 3>& corners = model.mesh.triangles.emplace_back();
      for (std::size_t i = 0; i < 3; ++i) {
        const auto p =
            to_world * static_cast<aiVector3t<double>>(mesh->mVertices[face.mIndices[i]]);
        const Vec3 corner{static_cast<float>(p.x + shift.x), static_cast<float>(p.y + shift.y),
                          static_cast<float>(p.z + shift.z)};
        if (!is_finite(oracle::Point(corner))) {
          throw InputError(fmt::format("triangle {}, of \"{}\", has a corner that is not finite",
                                       model.mesh.triangles.size() - 1,
                                       excerpt(model.objects.back().name)));
        }
        corners.at(i) = welder.index_of(corner);
      }
      // A mirror would turn the triangles inside out.
      if (to_world.Determinant() < 0) std::swap(corners[1], corners[2]);
    }
  }
  if (model.mesh.triangles.empty()) throw InputError("it has no triangles");
  return model;
}

}  // namespace

const std::string& UserModel::object_of(std::size_t triangle) const {
  return std::prev(std::ranges::upper_bound(objects, triangle, {}, &Object::first_triangle))->name;
}

UserModel read_model(const std::filesystem::path& file, const oracle::Point& shift) try {
  const SceneFile read(file);
  UserModel model = model_of(read.scene(), shift);
  for (const std::string& warning : read.warnings()) {
    model.warnings.push_back("Assimp says: " + warning);
  }
  const std::size_t kept = model.mesh.vertices.size();
  const std::size_t unmoved =
      shift == oracle::Point{} ? kept : model_of(read.scene(), {}).mesh.vertices.size();
  if (kept < unmoved) {
    model.warnings.push_back(
        fmt::format("where it is moved to, rounding merges its {} vertices into {}",
                    show_count(unmoved), show_count(kept)));
  }
  return model;
} catch (const InputError& error) {
  throw InputError(file.string() + ": " + error.what());
}

}  // namespace plumbline::conform
