#pragma once

// The binding for C and C++ engines (docs/binding.md). Define bound_engine() in one file, and link
// that file into an adapter, a fuzzer or a GoogleTest program.

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conform/binding/detail/function.hpp"

namespace testing {
class AssertionResult;
}

namespace plumbline::binding {

// Results in doubles, and the other forms of WIRE-12. The library's own types are results too.
using oracle::Along;
using oracle::CornerBox;
using oracle::EntryAlong;
using oracle::EntryAt;
using oracle::PlaneAnswer;
using oracle::Point;
using oracle::PointPair;
using oracle::SphereAnswer;
using CapsuleAnswer = oracle::capsule::Answer;
using ContactAnswer = oracle::contact::Answer;
using TransformAnswer = oracle::transform::Answer;
using oracle::cast::Impact;
using oracle::collision::DistanceAnswer;
using oracle::collision::PenetrationAnswer;

/// A hull as an argument: its points as they were given, its position and its rotation.
using oracle::HullPoints;

// The arguments of the operations on meshes, and the entries of their results.
using conform::MeshRay;
using oracle::MeshData;
using MeshHitAnswer = oracle::mesh::Hit;
using MeshImpact = oracle::mesh::Impact;
using HullAnswer = oracle::hull_build::Answer;

/// In place of a Frustum argument, for an engine that only builds frusta from matrices: `matrix`
/// and `depth`. A case whose frustum comes with none is declined (WIRE-18).
using conform::FrustumMatrix;

// A function that takes or returns a box in another form than its operation's is asked, and judged,
// in that form (WIRE-17): as an Aabb, a Bounds or one of these.
using CenteredBox = conform::CenteredBoxOf<Vec3>;
using CenteredBoxAnswer = conform::CenteredBoxOf<Point>;

/// Throw this, with the reason, for input that the engine documents as outside its domain.
/// Any other exception is reported as the engine's error.
class Declined : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An engine's functions, each under the name of the operation that it answers.
class Engine {
 public:
  explicit Engine(std::string name, std::string version = {})
      : mapping_{std::move(name), std::move(version)} {}

  /// `function` takes the operation's arguments in their order, and returns its result
  /// (spec/wire.md). It may not be overloaded or generic. Throws std::invalid_argument, which says
  /// what is expected, if the name is unknown or already bound, or if the types do not match.
  template <class Function>
  void bind(std::string_view operation, Function function) {
    bind(operation, {}, std::move(function));
  }

  /// The same, with the engine's own name for what `function` calls. Reports then use that name.
  template <class Function>
  void bind(std::string_view operation, std::string own_name, Function function) {
    mapping_.add(operation,
                 {detail::erased(std::function{std::move(function)}), false, std::move(own_name)});
  }

  /// For a function that does arithmetic of its own (WIRE-13). Findings then say so.
  template <class Function>
  void bind_adapted(std::string_view operation, Function function) {
    bind_adapted(operation, {}, std::move(function));
  }

  template <class Function>
  void bind_adapted(std::string_view operation, std::string own_name, Function function) {
    mapping_.add(operation,
                 {detail::erased(std::function{std::move(function)}), true, std::move(own_name)});
  }

 private:
  friend const detail::Mapping& detail::mapping_of(const Engine& engine);

  detail::Mapping mapping_;
};

/// Yours to define. The adapter and the fuzzer call it once, as they start.
Engine bound_engine();

struct Checks {
  std::string profile{};           ///< The path of a profile, if there is one.
  std::string baseline{};          ///< The path of a baseline, if there is one.
  std::vector<std::string> ops{};  ///< Globs, as for --ops. None for all that are bound.
  std::string level = "quick";     ///< How many cases, as for --level.
  std::uint64_t seed = 1;
  std::optional<int> edition{};  ///< Of the suite. By default the baseline's, or else the newest.
};

/// For EXPECT_TRUE: searches the strict vectors and drawn cases of each operation for a fault that
/// the baseline does not know. A failure shows it as a record, which RapidCheck has shrunk.
::testing::AssertionResult conforms(const Engine& engine, const Checks& checks = {});

}  // namespace plumbline::binding
