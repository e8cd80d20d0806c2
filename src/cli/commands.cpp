#include "cli/commands.hpp"

#include "conform/runner/bundled.hpp"

namespace plumbline::cli {

conform::Selection suite_selection(const Options& options) {
  conform::Selection selection = options.selection;
  selection.require_known_operations();
  selection.require_known_families();
  selection.require_edition(options.suite.edition);
  if (selection.families.empty()) {
    // The library promises every magnitude. Few engines do, so they must ask.
    selection.families = conform::suite_families(options.engine == conform::BundledEngine::self,
                                                 options.suite.edition);
  }
  return selection;
}

std::string nothing_selected(const Options& options) {
  const conform::Selection& selection = options.selection;
  if (selection.case_id) {
    return "there is no case \"" + *selection.case_id + '"' +
           (options.files.empty() ? " under this --ops, --family, --seed, --level and --edition"
                                  : "");
  }
  if (!selection.shard.is_whole()) return "no case falls in this shard";
  if (selection.globs.empty() && selection.families.empty()) return "no case could be read";
  return "no case matches --ops and --family";
}

}  // namespace plumbline::cli
