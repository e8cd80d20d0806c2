#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/options.hpp"
#include "conform/baseline/baseline.hpp"
#include "conform/runner/bundled.hpp"

namespace plumbline::cli {

struct StoredBaseline {
  std::filesystem::path path;                ///< Empty if the run has none.
  std::optional<conform::Baseline> content;  ///< Nothing too where the run is to write the first.
  bool is_bundled = false;
};

/// The one that the options name, or else a bundled engine's own. Throws conform::InputError.
StoredBaseline stored_baseline(const Options& options,
                               const std::optional<conform::BundledEngine>& bundled);

/// Systems package different versions of an engine, so a bundled one may have a
/// baseline-VERSION.json beside its usual baseline. Nothing if there is none for this version.
std::optional<StoredBaseline> baseline_of_version(const StoredBaseline& usual,
                                                  const std::string& version);

}  // namespace plumbline::cli
