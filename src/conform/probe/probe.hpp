#pragma once

// Measures an engine's conventions (docs/diagnosis.md).

#include <optional>
#include <string>
#include <vector>

#include "conform/runner/engine.hpp"

namespace plumbline::conform {

/// What the answers of one operation say of one switch.
struct Setting {
  const Switch* which = nullptr;
  const Operation* operation = nullptr;
  std::optional<double> value;           ///< Nothing where they fit none of its values.
  std::vector<std::string> evidence;     ///< A sentence, and then any lines that show cases.
  std::vector<std::string> odd_cases{};  ///< Those that go against a value that is set.
};

/// An operation on convex shapes that rounds where a direct algorithm would not (JUDGE-8).
struct Iterative {
  const Operation* operation = nullptr;
  std::string evidence;  ///< A strict vector that shows it. Empty if only the rest of its group do.
};

struct Survey {
  std::vector<const Operation*> operations;  ///< That the engine answered.
  std::vector<Setting> settings;
  std::vector<Iterative> iterative{};
};

/// Throws std::runtime_error if the engine cannot be made to answer.
Survey probe(Engine& engine, const std::vector<const Operation*>& operations);

/// A profile in TOML, with the evidence in comments.
std::string profile_text(const Survey& survey, const Hello& engine);

}  // namespace plumbline::conform
