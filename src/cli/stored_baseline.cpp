#include "cli/stored_baseline.hpp"

#include "conform/runner/installation.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::cli {
namespace {

using namespace conform;

std::filesystem::path baseline_path(const Options& options,
                                    const std::optional<BundledEngine>& bundled) {
  if (options.baseline) return *options.baseline;
  if (bundled && !options.no_baseline) {
    if (options.update_baseline && data_is_installed()) {
      throw InputError(
          "a bundled engine's baseline is part of the installation; add --baseline FILE to keep "
          "one of your own");
    }
    return bundled->baseline();
  }
  if (options.update_baseline) {
    throw InputError("--update-baseline needs --baseline FILE, to say where");
  }
  return {};
}

}  // namespace

StoredBaseline stored_baseline(const Options& options,
                               const std::optional<BundledEngine>& bundled) {
  const std::filesystem::path path = baseline_path(options, bundled);
  if (std::filesystem::exists(path)) return {path, read_baseline(path), !options.baseline};
  if (options.baseline && !options.update_baseline) {
    throw InputError("there is no baseline " + *options.baseline +
                     "; --update-baseline writes one");
  }
  return {path, std::nullopt};
}

std::optional<StoredBaseline> baseline_of_version(const StoredBaseline& usual,
                                                  const std::string& version) {
  if (!usual.is_bundled) return std::nullopt;
  // The version is the engine's own text, so it is compared with names, and never made a path.
  for (const auto& entry : std::filesystem::directory_iterator(usual.path.parent_path())) {
    if (entry.path().filename().string() == "baseline-" + version + ".json") {
      return StoredBaseline{entry.path(), read_baseline(entry.path())};
    }
  }
  return std::nullopt;
}

}  // namespace plumbline::cli
