#include "cli/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/report_files.hpp"
#include "conform/baseline/edition.hpp"
#include "conform/runner/installation.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::cli {
namespace {

namespace fs = std::filesystem;
using conform::InputError;

constexpr const char* examples = R"(Examples:
  plumbline check godot3                    a bundled engine, with its profile and baseline
  plumbline check -- python3 adapter.py     your own, through a pipe
  plumbline check -- ./game {in} {out}      or through files
  plumbline check embree --mesh level.glb   does it leak on your own model?
  plumbline generate > requests.jsonl       or offline, and then:
  plumbline judge requests.jsonl answers.jsonl
  plumbline probe -- python3 adapter.py     its conventions, as a profile
  plumbline explain SPHERE-5                a rule of the spec

Exit status: 0 for no new finding, 1 for new findings, 2 if the run itself is broken.)";

/// An engine must read a whole model, and build its tree, before it says anything.
constexpr std::chrono::seconds model_timeout{120};

/// The way to this program from the working directory, if that is shorter.
std::string short_path(const fs::path& program) {
  std::error_code error;
  const fs::path relative = program.lexically_relative(fs::current_path(error));
  if (relative.empty() || *relative.begin() == "..") return program.string();
  return (relative.has_parent_path() ? relative : "." / relative).string();
}

template <class Number>
std::optional<Number> number_in(const std::string& text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

bool runs_an_engine(const Options& options) {
  return options.command == check || options.command == probe;
}

void refuse_conflicts(const Options& options) {
  const auto refuse = [](bool both, const std::string& flags) {
    if (both) throw InputError(flags + " cannot be used together");
  };
  refuse(options.profile && options.no_profile, "--profile and --no-profile");
  refuse(options.baseline && options.no_baseline, "--baseline and --no-baseline");
  refuse(options.update_baseline && options.no_baseline, "--update-baseline and --no-baseline");
  refuse(options.update_baseline && options.selection.case_id, "--update-baseline and --case");
  refuse(!options.requests.empty() && (options.baseline || options.update_baseline),
         "--request and a baseline");
  refuse(!options.requests.empty() && options.selection.case_id, "--request and --case");
  const bool sharded = !options.selection.shard.is_whole();
  refuse(sharded && options.update_baseline, "--update-baseline, which merge takes, and --shard");
  refuse(sharded && options.selection.case_id, "--shard and --case");
  refuse(sharded && !options.requests.empty(), "--shard and --request");
  if (options.mesh_shift && !options.mesh) throw InputError("--at needs --mesh");
  if (!options.mesh) return;
  const conform::Selection& selection = options.selection;
  refuse(!selection.globs.empty() || !selection.families.empty() || selection.case_id || sharded ||
             options.edition || !options.requests.empty(),
         "--mesh, which draws its own rays, and a choice of cases");
  refuse(options.baseline || options.update_baseline, "--mesh and a baseline");
  refuse(options.verdicts, "--mesh and --verdicts");
}

conform::Shard shard_in(const std::string& text) {
  const std::size_t slash = text.find('/');
  const conform::Shard shard{number_in<std::size_t>(text.substr(0, slash)).value_or(0),
                             number_in<std::size_t>(text.substr(slash + 1)).value_or(0)};
  if (slash != std::string::npos && shard.is_valid()) return shard;
  throw InputError("--shard: expected I/N with I from 1 to N, such as 1/4, not " + text);
}

conform::FailOn fail_on_named(const std::string& name) {
  using conform::fail_on_names;
  const auto* const found = std::ranges::find(fail_on_names, name);
  if (found == fail_on_names.end()) {
    throw InputError("--fail-on: " + conform::unknown_name("value", name, fail_on_names));
  }
  return static_cast<conform::FailOn>(found - fail_on_names.begin());
}

class Parser {
 public:
  explicit Parser(Options& options) : options_(options) {
    app_.set_version_flag("--version", "plumbline " + std::string(conform::version()));
    app_.footer(examples);
    app_.allow_extras();  // They are refused below, with a suggestion.
    app_.require_subcommand(0, 1);
    app_.option_defaults()->take_last();
    app_.get_formatter()->column_width(26);
    declare_check(command("check", check, "Run an engine on a suite of cases, and judge it"));
    declare_generate(command("generate", generate, "Write the requests of a suite to stdout"));
    declare_judge(command("judge", judge, "Judge answers that were recorded elsewhere"));
    declare_probe(command("probe", probe, "Measure an engine's conventions, as a profile"));
    declare_explain(command("explain", explain, "Show a rule, or why a case has its answer"));
    declare_merge(command("merge", merge, "Join the JSON reports of a run's shards"));
    command("diff", diff, "Show what two runs disagree on")
        .add_option("FILE", options_.files, "Two JSON reports, files of verdicts, or of records")
        ->take_all();
    command("schema", schema, "Write the JSON Schema of the wire format to stdout");
    command("serve", serve, "Answer requests on stdin, as an adapter for the library")
        .add_flag("--oracle", options_.oracle, "Give the oracle's exact answers instead");
  }

  void parse(std::vector<std::string> words) {
    std::reverse(words.begin(), words.end());  // As CLI11 takes them.
    try {
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      options_.command = nullptr;
      return write_out(app_.help());
    } catch (const CLI::CallForVersion& version) {
      options_.command = nullptr;
      return write_out(std::string(version.what()) + '\n');
    } catch (const CLI::ParseError& error) {
      throw InputError(error.what());
    }
    refuse_extras();
    refuse_conflicts(options_);
    if (options_.command == nullptr) throw InputError("no command was given\n" + app_.help());
  }

 private:
  CLI::App& command(const std::string& name, Exit (*run)(const Options&),
                    const std::string& about) {
    return *app_.add_subcommand(name, about)->callback([this, run] { options_.command = run; });
  }

  template <class Take>
  static CLI::Option* flag(CLI::App& app, const std::string& name, const std::string& type,
                           const std::string& about, Take take) {
    return app.add_option_function<std::string>(name, take, about)->type_name(type);
  }

  static void list_flag(CLI::App& app, const std::string& name, const std::string& type,
                        const std::string& about, std::vector<std::string>& into) {
    app.add_option(name, into, about + "; repeat it, or use commas")
        ->option_text(type)
        ->take_all()
        ->delimiter(',')
        ->allow_extra_args(false);
  }

  void declare_selection(CLI::App& app) {
    conform::Selection& selection = options_.selection;
    list_flag(app, "--ops", "GLOB", "Only these operations", selection.globs);
    list_flag(app, "--family", "NAME", "Only these families of input", selection.families);
    flag(app, "--case", "ID", "Only this case, in full",
         [&selection](const std::string& id) { selection.case_id = id; });
    flag(app, "--shard", "I/N", "Only part I of N, counted from 1",
         [&selection](const std::string& text) { selection.shard = shard_in(text); });
  }

  void declare_suite(CLI::App& app) {
    flag(app, "--seed", "N", "The seed of the cases (default 1)", [this](const std::string& text) {
      const auto seed = number_in<std::uint64_t>(text);
      if (!seed)
        throw InputError("--seed: expected a whole number from 0 to 2^64 - 1, not " + text);
      options_.suite.seed = *seed;
    });
    flag(app, "--level", "LEVEL", "How many cases: quick, standard (default) or deep",
         [this](const std::string& name) { options_.suite.level = conform::level_named(name); });
    declare_edition(app, "The suite edition (default: the baseline's, or the newest)");
  }

  void declare_edition(CLI::App& app, const std::string& about) {
    flag(app, "--edition", "N", about, [this](const std::string& text) {
      options_.edition = options_.suite.edition = conform::edition_named(text, "--edition");
    });
  }

  void declare_judging(CLI::App& app) {
    flag(app, "--profile", "FILE", "The engine's conventions: a file, or a bundled engine",
         [this](const std::string& name) { options_.profile = name; });
    app.add_flag("--no-profile", options_.no_profile, "Allow no conventions but the spec's");
    declare_reporting(app);
    app.add_flag("--verdicts", options_.verdicts, "Write a line of JSON a case, and no report");
  }

  void declare_reporting(CLI::App& app) {
    flag(app, "--baseline", "FILE", "The findings that are known, and so do not fail",
         [this](const std::string& path) { options_.baseline = path; });
    app.add_flag("--no-baseline", options_.no_baseline, "Take every finding as new");
    app.add_flag("--update-baseline", options_.update_baseline, "Write this run to the baseline");
    flag(app, "--fail-on", "WHICH", "The findings that fail the run: any (default) or everyday",
         [this](const std::string& name) { options_.fail_on = fail_on_named(name); });
    app.add_flag("--all", options_.all, "Show every finding in full, and not just one screen");
    for (const ReportForm& form : report_forms) {
      flag(app, std::string(form.flag), "FILE", std::string(form.about),
           [this, &form](const std::string& path) { options_.reports[form.flag] = path; });
    }
  }

  void declare_merge(CLI::App& app) {
    app.add_option("REPORT", options_.files, "What --json wrote for each shard")->take_all();
    declare_edition(app, "The shards' suite edition, where the baseline is to move to it");
    declare_reporting(app);
  }

  void declare_engine(CLI::App& app) {
    app.add_option("ENGINE", options_.engine,
                   "A bundled engine, or self; for your own, end with -- COMMAND...");
  }

  void declare_check(CLI::App& app) {
    declare_engine(app);
    declare_selection(app);
    declare_suite(app);
    declare_judging(app);
    app.add_option("--request", options_.requests, "Only this request, in full; repeat it for more")
        ->option_text("JSON")
        ->take_all()
        ->allow_extra_args(false);
    flag(app, "--mesh", "FILE", "Look for leaks in your own model: OBJ, glTF, STL, PLY and more",
         [this](const std::string& path) { options_.mesh = path; });
    app.add_option_function<std::array<double, 3>>(
           "--at",
           [this](const std::array<double, 3>& at) {
             options_.mesh_shift = conform::Point{at[0], at[1], at[2]};
             if (!is_finite(*options_.mesh_shift)) throw InputError("--at: a number is not finite");
           },
           "Move that model by this much first")
        ->option_text("X,Y,Z")
        ->delimiter(',');
    app.add_flag("--no-shrink", options_.no_shrink, "Show each finding by a case as it was drawn");
    declare_timeout(app);
  }

  void declare_timeout(CLI::App& app) {
    flag(app, "--timeout", "SECONDS",
         "How long the adapter may be silent (default 10; 120 with --mesh)",
         [this](const std::string& text) {
           const double seconds = number_in<double>(text).value_or(0);
           if (!(seconds > 0)) throw InputError("--timeout: expected seconds above 0, not " + text);
           options_.adapter.timeout = std::chrono::duration<double>(seconds);
           options_.has_timeout = true;
         });
  }

  void declare_probe(CLI::App& app) {
    declare_engine(app);
    list_flag(app, "--ops", "GLOB", "Only these operations", options_.selection.globs);
    flag(app, "-o,--output", "FILE", "Write the profile there, and not to stdout",
         [this](const std::string& path) { options_.output = path; });
    declare_timeout(app);
  }

  void declare_explain(CLI::App& app) {
    app.add_option("TOPIC", options_.files,
                   "A clause, an operation or a switch; or a case: a vector's id, a request or a "
                   "record, or a file of them; - is stdin")
        ->take_all();
    flag(app, "--case", "ID", "Only this case of the file",
         [this](const std::string& id) { options_.selection.case_id = id; });
    flag(app, "--profile", "FILE", "The conventions to judge a record under",
         [this](const std::string& name) { options_.profile = name; });
  }

  void declare_generate(CLI::App& app) {
    declare_selection(app);
    declare_suite(app);
    app.add_flag("--expected", options_.expected, "Add the exact answer and its clause to each");
    flag(app, "--box-form", "FORM", "Boxes as position_size, min_max or center_half_size",
         [this](const std::string& name) { options_.box_form = conform::box_form_named(name); });
  }

  void declare_judge(CLI::App& app) {
    app.add_option("FILE", options_.files, "RECORDS, or REQUESTS ANSWERS; - is stdin")->take_all();
    declare_selection(app);
    declare_judging(app);
  }

  void refuse_extras() const {
    const std::vector<std::string> extras = app_.remaining(true);
    if (extras.empty()) return;
    const std::string typed = extras.front().substr(0, extras.front().find('='));
    const std::vector<CLI::App*> chosen = app_.get_subcommands();
    if (!chosen.empty() && !app_.remaining().empty()) {
      throw InputError("the command comes first, before " + typed);
    }
    const CLI::App& app = chosen.empty() ? app_ : *chosen.front();
    std::vector<std::string> names;
    if (typed.starts_with('-')) {
      for (const CLI::Option* option : app.get_options()) {
        if (option->nonpositional()) names.push_back(option->get_name());
      }
    } else if (chosen.empty()) {
      for (const CLI::App* each : app.get_subcommands({})) names.push_back(each->get_name());
    } else {
      throw InputError("unexpected \"" + typed + '"' +
                       (runs_an_engine(options_) ? "; an adapter's command goes after --" : ""));
    }
    const std::vector<std::string_view> choices(names.begin(), names.end());
    throw InputError(
        conform::unknown_name(typed.starts_with('-') ? "flag" : "command", typed, choices));
  }

  Options& options_;
  CLI::App app_{"Checks an engine's 3D geometry queries against exact arithmetic.", "plumbline"};
};

}  // namespace

Options parse_options(std::span<char* const> words) {
  Options options;
  options.program = short_path(words.front());
  const auto dashes = std::find(words.begin() + 1, words.end(), std::string_view("--"));
  Parser(options).parse({words.begin() + 1, dashes});
  if (options.mesh && !options.has_timeout) options.adapter.timeout = model_timeout;
  if (options.command != nullptr && dashes != words.end()) {
    if (!runs_an_engine(options) && options.command != judge) throw InputError("unexpected --");
    std::vector<std::string>& rest =
        runs_an_engine(options) ? options.adapter.words : options.files;
    rest.insert(rest.end(), dashes + 1, words.end());
  }
  return options;
}

}  // namespace plumbline::cli
