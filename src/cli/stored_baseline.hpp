#pragma once

#include <filesystem>
#include <optional>

#include "cli/options.hpp"
#include "conform/baseline/baseline.hpp"
#include "conform/runner/bundled.hpp"

namespace plumbline::cli {

struct StoredBaseline {
  std::filesystem::path path;                ///< Empty if the run has none.
  std::optional<conform::Baseline> content;  ///< Nothing too where the run is to write the first.
};

/// The one that the options name, or else a bundled engine's own. Throws conform::InputError.
StoredBaseline stored_baseline(const Options& options,
                               const std::optional<conform::BundledEngine>& bundled);

}  // namespace plumbline::cli
