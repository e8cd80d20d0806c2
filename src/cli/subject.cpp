#include "cli/subject.hpp"

#include "cli/console.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/runner/adapter_engine.hpp"

namespace plumbline::cli {

using namespace conform;

Subject::Subject(const Options& options, std::string_view command)
    : adapter_(options.adapter), name_(options.engine.empty() ? "the adapter" : options.engine) {
  if (options.engine.empty() == options.adapter.words.empty()) {
    throw InputError(std::string(command) +
                     " takes either an ENGINE, such as self or godot3, or -- COMMAND...");
  }
  if (!options.engine.empty() && options.engine != BundledEngine::self) {
    if (!bundled_.emplace(options.engine).recording()) adapter_.words = bundled_->command(complain);
  }
}

std::unique_ptr<Engine> Subject::engine(Notes& notes) const {
  if (bundled_ && bundled_->recording()) {
    throw InputError(name_ + " is only a recording, and cannot be asked anything new");
  }
  if (has_adapter()) return std::make_unique<AdapterEngine>(adapter_, notes);
  return std::make_unique<OwnEngine>(OwnEngine::Kind::library);
}

Profile profile_named(const std::string& name) {
  namespace fs = std::filesystem;
  const bool is_file = name.find_first_of("./") != std::string::npos ||
                       (fs::exists(name) && !fs::is_directory(name));
  return read_profile(is_file ? fs::path(name) : BundledEngine::profile_of(name));
}

}  // namespace plumbline::cli
