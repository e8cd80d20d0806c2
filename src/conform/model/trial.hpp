#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "conform/findings/leaks.hpp"
#include "conform/model/aims.hpp"
#include "conform/model/model_file.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// Asks an engine about rays at one model. Each ray counts as a case of `mesh.rays`, and an example
/// has only the triangles around its fault.
class ModelTrial {
 public:
  /// The model and the profile must outlive it.
  ModelTrial(const UserModel& model, const Profile& profile);

  /// Told how many more rays are done, and their family.
  using Progress = std::function<void(std::size_t, std::string_view)>;

  /// Throws std::runtime_error if the engine gives no answer for the model.
  void run(Engine& engine, const Suite& suite, Summary& summary, const Progress& progress);

  /// The first `most_examples` of them have an example.
  ModelLeaks leaks(std::size_t most_examples) const;

 private:
  struct Fault {
    MeshRay ray;
    Value given;
    Judgement judgement;
    std::string_view family;
    Value missed{};  ///< Of a leak, the hit that it passed. Otherwise the right answer.
    std::vector<std::string> switches{};  ///< The settings of a profile that would explain it.
  };

  void ask(Engine& engine, const std::vector<MeshRay>& rays, std::string_view family,
           Summary& summary);
  void add_fault(Fault fault, Summary& summary);
  void examine(Fault& fault) const;
  bool is_everyday(const Fault& fault) const;
  Example example_of(const Fault& fault) const;

  const UserModel& model_;
  const Profile& profile_;
  Exchange exchange_;  ///< It keeps the mesh from one list of rays to the next.
  Operation one_ray_;
  std::shared_ptr<const oracle::mesh::Surface> surface_;
  std::size_t rays_ = 0;
  bool may_cull_ = false;  ///< A switch would explain some leak through a face.
  std::map<std::size_t, std::vector<Fault>> leaks_;  ///< By triangle.
};

}  // namespace plumbline::conform
