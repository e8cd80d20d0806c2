#include "conform/report/diff.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "conform/text/show.hpp"

namespace plumbline::cli {

using namespace conform;

Exit diff(const Options& options) {
  const std::vector<std::string>& files = options.files;
  if (files.size() != 2) {
    throw InputError("diff takes two files: JSON reports, what --verdicts wrote, or records");
  }
  if (files[0] == "-" && files[1] == "-") throw InputError("only one of the files can be stdin");
  Notes notes;
  RunFile a(files[0], notes);
  RunFile b(files[1], notes);
  if (a.kind() != b.kind()) {
    throw InputError(a.name() + " holds " + std::string(name_of(a.kind())) + " and " + b.name() +
                     " holds " + std::string(name_of(b.kind())) + "; diff takes two of a kind");
  }
  const std::size_t count = a.kind() == RunFile::Kind::report
                                ? diff_reports(a.report(), b.report(), write_out)
                                : diff_cases(a, b, write_out);
  for (const std::string& line : notes.lines()) complain(line);
  if (notes.failed()) return Exit::broken;
  write_out(count == 0 ? "No differences.\n" : show_count(count, "difference") + ".\n");
  return count == 0 ? Exit::pass : Exit::findings;
}

}  // namespace plumbline::cli
