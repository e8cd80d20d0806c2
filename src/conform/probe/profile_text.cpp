#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "conform/judge/profile_file.hpp"
#include "conform/operations/digits.hpp"
#include "conform/probe/probe.hpp"
#include "conform/probe/solver_figures.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using Settings = std::vector<const Setting*>;

/// A cutoff that was measured is stated even if it is the spec's, unless neither has one.
bool is_worth_stating(const Setting& setting) {
  const bool is_cutoff = setting.which->choices.empty() && setting.value > 0.0;
  return setting.value && (is_cutoff || *setting.value != setting.which->get({}));
}

std::string show_number(double number) {
  std::string text = fmt::format("{}", as_typed(number));
  if (const std::size_t at = text.find("e-0"); at != std::string::npos) text.erase(at + 2, 1);
  return text;
}

std::string comment_on(const Setting& setting, std::string_view subject) {
  std::string text = fmt::format("# {}: {}\n", subject, setting.evidence.front());
  for (std::size_t i = 1; i < setting.evidence.size(); ++i) {
    text += fmt::format("#   {}\n", setting.evidence[i]);
  }
  return text;
}

std::string odd_cases_of(const Setting& setting) {
  if (setting.odd_cases.empty()) return {};
  std::string text = fmt::format("#\n# {} in {}:\n", setting.which->name, setting.operation->name);
  for (const std::string& line : setting.odd_cases) text += fmt::format("#   {}\n", line);
  return text;
}

/// Operations that come by the dozen are named together, by their query.
std::string group_name(const Operation& operation) {
  return is_one_of_many(operation) ? operation.wildcard() : operation.name;
}

/// Settings under the name of their group, in the order in which they came.
std::vector<Settings> by_group(const Settings& settings) {
  std::vector<Settings> groups;
  for (const Setting* each : settings) {
    const auto found = std::ranges::find(
        groups, group_name(*each->operation),
        [](const Settings& group) { return group_name(*group.front()->operation); });
    (found == groups.end() ? groups.emplace_back() : *found).push_back(each);
  }
  return groups;
}

/// The evidence of the first setting, and where the others are. `prefix` comes before its subject.
std::string comments_on(const Settings& settings, const std::string& prefix = {}) {
  const Setting& first = *settings.front();
  // These are measured for a whole group at once.
  const bool is_pooled = first.which->role == Switch::Role::solver;
  std::string text = comment_on(
      first, prefix + (is_pooled ? group_name(*first.operation) : first.operation->name));
  for (const Settings& group : by_group(settings)) {
    const Operation& operation = *group.front()->operation;
    const bool has_first = group.front() == &first;
    if (has_first && (is_pooled || group.size() == 1)) continue;
    if (is_pooled || group.size() == 1) {
      text +=
          fmt::format("# The same in {}.\n", is_pooled ? group_name(operation) : operation.name);
    } else {
      text += fmt::format("# The same in {}{} of {}.\n", group.size() - (has_first ? 1 : 0),
                          has_first ? " more" : "", group_name(operation));
    }
  }
  return text;
}

std::string line_of(const Switch& which, double value) {
  if (which.choices.empty()) return fmt::format("{} = {}\n", which.name, show_number(value));
  return which.setting(value) + '\n';
}

/// Settings that agree, as a paragraph.
std::string entry(const Settings& settings) {
  return '\n' + comments_on(settings) +
         line_of(*settings.front()->which, settings.front()->value.value_or(0));
}

/// The text under each name of an operation or a group.
using Tables = std::map<std::string, std::string>;

/// A value that most of a group's settings have goes in the group's table, and the others in
/// their own. An operation whose answers confirm no value then follows its group.
void add_to_tables(const Settings& group, Tables& tables) {
  Settings most;
  for (const Setting* each : group) {
    Settings same;
    std::ranges::copy_if(group, std::back_inserter(same),
                         [&](const Setting* other) { return other->value == each->value; });
    if (is_worth_stating(*each) && same.size() > 1 && 2 * same.size() > group.size()) most = same;
  }
  if (!most.empty()) tables[group_name(*most.front()->operation)] += entry(most);
  for (const Setting* each : group) {
    if (!each->value || std::ranges::count(most, each) > 0) continue;
    if (is_worth_stating(*each)) {
      tables[each->operation->name] += entry({each});
    } else if (!most.empty()) {
      tables[each->operation->name] +=
          "\n# Unlike the rest of its group.\n" + line_of(*each->which, *each->value);
    }
  }
}

/// The spec's value binds nothing, and is stated once. Any other makes faults of answers that would
/// pass, so it goes only under the operations that showed it, and reaches none that was not probed.
std::string add_cautions(const Settings& settings, Tables& tables) {
  Settings usual;
  for (const Setting* each : settings) {
    if (is_worth_stating(*each)) {
      tables[each->operation->name] += entry({each});
    } else {
      usual.push_back(each);
    }
  }
  return usual.empty() ? "" : entry(usual);
}

void add_iterative(const Survey& survey, Tables& tables) {
  std::map<std::string, std::vector<const Iterative*>> groups;
  for (const Iterative& each : survey.iterative)
    groups[group_name(*each.operation)].push_back(&each);
  for (auto& [name, marks] : groups) {
    const auto answered = std::ranges::count(
        survey.operations, name, [](const Operation* each) { return group_name(*each); });
    const bool is_whole = answered > 1 && answered == std::ssize(marks);
    std::erase_if(marks, [](const Iterative* each) { return each->evidence.empty(); });
    for (const Iterative* mark : marks) {
      tables[is_whole ? name : mark->operation->name] += fmt::format(
          "\n# {}: a strict vector is wrong, but only by rounding.\n#   {}\n{}iterative = true\n",
          mark->operation->name, mark->evidence,
          is_whole && marks.size() > 1
              ? fmt::format("# The same in {} more of {}.\n", marks.size() - 1, name)
              : "");
      if (is_whole) break;
    }
  }
}

std::string heading(const Survey& survey, const Hello& engine) {
  const std::string name = printable(excerpt(engine.engine));
  std::string text = fmt::format(
      "# The conventions of {}{}{}, as `plumbline probe` measured them in {}.\nformat = {}\n", name,
      engine.version.empty() ? "" : " ", printable(excerpt(engine.version)),
      show_count(survey.operations.size(), "operation"), profile_format);
  text += "engine = ";
  write_text(text, name);  // Printable text is escaped alike in JSON and TOML.
  return text + '\n';
}

}  // namespace

std::string profile_text(const Survey& survey, const Hello& engine) {
  std::string everywhere;
  Tables tables;
  std::string unset;
  std::string odd;
  for (const Switch& which : switches()) {
    Settings settings;
    for (const Setting& each : survey.settings) {
      if (each.which != &which) continue;
      settings.push_back(&each);
      odd += odd_cases_of(each);
    }
    if (settings.empty()) continue;
    if (which.role == Switch::Role::caution) {
      everywhere += add_cautions(settings, tables);
      continue;
    }
    const auto agrees = [&](const Setting* each) { return each->value == settings.front()->value; };
    if (is_worth_stating(*settings.front()) && std::ranges::all_of(settings, agrees)) {
      everywhere += entry(settings);
      continue;
    }
    for (Settings group : by_group(settings)) {
      add_to_tables(group, tables);
      std::erase_if(group, [](const Setting* each) { return each->value.has_value(); });
      if (!group.empty()) unset += "#\n" + comments_on(group, std::string(which.name) + " in ");
    }
  }
  add_iterative(survey, tables);
  std::string text = heading(survey, engine) + "\n[conventions]\n" + everywhere;
  for (const auto& [name, entries] : tables) {
    text += fmt::format("\n[operations.\"{}\"]\n{}", name, entries);
  }
  if (!odd.empty())
    text += "\n# Odd cases, in which the engine departs from its own convention:\n" + odd;
  if (!unset.empty()) text += "\n# Not set, since the answers do not confirm them:\n" + unset;
  return text;
}

}  // namespace plumbline::conform
