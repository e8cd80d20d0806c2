#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "conform/baseline/comparison.hpp"
#include "conform/runner/launch.hpp"
#include "conform/runner/selection.hpp"

namespace plumbline::cli {

/// As docs/command.md gives them.
enum class Exit { pass = 0, findings = 1, broken = 2 };

/// A command line, parsed and checked.
struct Options {
  Exit (*command)(const Options&) = nullptr;  ///< Null once --help or --version has been answered.
  std::string program;                        ///< How to call this program again.

  std::string engine;               ///< Empty where `adapter` has the words after `--`.
  conform::AdapterCommand adapter;  ///< For a bundled engine, just its timeout.
  std::vector<std::string> files;
  std::vector<std::string> requests;  ///< As typed after --request.

  std::optional<std::string> mesh;  ///< The user's own model, and where it is moved to.
  std::optional<conform::Point> mesh_shift;

  std::optional<int> edition;  ///< As asked for. A baseline may have a say too.
  conform::Suite suite;
  conform::Selection selection;  ///< With the families as given, and so perhaps none.

  std::map<std::string_view, std::string> reports;  ///< The file for each flag, such as "--json".

  std::optional<conform::BoxForm> box_form;
  std::optional<std::string> output;
  std::optional<std::string> profile;
  std::optional<std::string> baseline;
  conform::FailOn fail_on = conform::FailOn::any;
  bool has_timeout = false;  ///< As opposed to the default.
  bool all = false;
  bool no_profile = false;
  bool no_baseline = false;
  bool update_baseline = false;
  bool no_shrink = false;
  bool verdicts = false;
  bool expected = false;
  bool oracle = false;

  /// A baseline changes its suite edition only when both flags say so.
  bool moves_baseline() const { return update_baseline && edition.has_value(); }
};

/// Throws conform::InputError.
Options parse_options(std::span<char* const> words);

}  // namespace plumbline::cli
