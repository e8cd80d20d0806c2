#include "conform/probe/probe.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/report_files.hpp"
#include "cli/subject.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/runner/cleanup.hpp"

namespace plumbline::cli {

using namespace conform;

Exit probe(const Options& options) {
  const Subject subject(options, "probe");
  options.selection.require_known_operations();
  require_report_files(options, {});
  std::vector<const Operation*> selected;
  for (const Operation& operation : operations()) {
    if (options.selection.takes_operation(operation.name)) selected.push_back(&operation);
  }
  Notes notes;
  const std::unique_ptr<Engine> engine = subject.engine(notes);
  const Survey survey = conform::probe(*engine, selected);
  if (survey.operations.empty())
    notes.fail("nothing probed", "nothing was probed: no case got a result");
  for (const std::string& line : notes.lines()) complain(line);
  if (notes.failed()) {
    complain("the run is incomplete, so no profile was written");
    return Exit::broken;
  }

  for (const Setting& setting : survey.settings) {
    for (const std::string& line : setting.odd_cases) {
      complain("an odd case of " + std::string(setting.which->name) + ": " + line);
    }
  }

  Hello hello = engine->hello();
  if (hello.engine.empty()) hello.engine = subject.name();
  const std::string text = profile_text(survey, hello);
  if (options.output) {
    replace_file(*options.output, text);
    complain("wrote " + *options.output);
  } else {
    write_out(text);
  }
  return Exit::pass;
}

}  // namespace plumbline::cli
