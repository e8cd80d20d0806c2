#include "conform/report/asides.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>

#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// To call some cases of an operation unsupported, and answer others, is to decline them.
bool is_declining(const OperationSummary& operation, std::string_view cause) {
  return cause == "declined" || (cause == "unsupported" && operation.verdicts.judged() > 0);
}

std::vector<std::string> declined_cases(const Summary& run) {
  std::vector<std::pair<double, std::string>> by_share;
  for (const auto& [name, operation] : run.operations) {
    std::size_t declined = 0;
    for (const auto& [cause, count] : operation.skipped) {
      if (is_declining(operation, cause)) declined += count;
    }
    if (declined == 0) continue;
    const std::size_t cases = std::max(operation.verdicts.total(), declined);
    by_share.emplace_back(
        -static_cast<double>(declined) / static_cast<double>(cases),
        fmt::format("{} of {} in {}", show_count(declined), show_count(cases), name));
  }
  // A terminal may have room for the first few only.
  std::ranges::sort(by_share);
  std::vector<std::string> parts;
  parts.reserve(by_share.size());
  for (auto& [share, text] : by_share) parts.push_back(std::move(text));
  return parts;
}

std::vector<std::string> other_skipped_cases(const Summary& run) {
  ByName<std::pair<std::size_t, std::vector<std::string>>> by_cause;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [cause, count] : operation.skipped) {
      if (is_declining(operation, cause)) continue;
      by_cause[cause].first += count;
      by_cause[cause].second.push_back(name);
    }
  }
  std::vector<std::string> parts;
  for (const auto& [cause, skipped] : by_cause) {
    const auto& [count, names] = skipped;
    parts.push_back(fmt::format("{} {} ({})", show_count(count), cause, show_operations(names)));
  }
  return parts;
}

/// What is said of one operation.
struct Mention {
  std::string operation;
  std::string words;
};

/// Where more than a few operations of a group have the same words, they get one mention, such as
/// `cast.* (15 operations)`, in the place of the first.
std::vector<Mention> folded_by_group(const std::vector<Mention>& mentions) {
  constexpr std::size_t most_named = 3;
  const auto key_of = [](const Mention& mention) {
    return std::pair(mention.operation.substr(0, mention.operation.find('.')), mention.words);
  };
  std::map<std::pair<std::string, std::string>, std::size_t> counts;
  for (const Mention& mention : mentions) ++counts[key_of(mention)];
  std::vector<Mention> folded;
  for (const Mention& mention : mentions) {
    const auto found = counts.find(key_of(mention));
    if (found == counts.end()) continue;
    folded.push_back(mention);
    if (found->second <= most_named) continue;
    folded.back().operation =
        fmt::format("{}.* ({} operations)", found->first.first, found->second);
    counts.erase(found);
  }
  return folded;
}

std::vector<std::string> unchecked_fields(const Summary& run) {
  std::vector<Mention> never_given;
  std::vector<std::string> at_times;
  for (const auto& [name, operation] : run.operations) {
    for (const auto& [field, counts] : operation.fields) {
      if (counts.left_out == 0) continue;
      if (counts.given == 0) {
        never_given.push_back({name, field});
      } else {
        at_times.push_back(fmt::format("{} of {} ({} of {})", field, name,
                                       show_count(counts.left_out),
                                       show_count(counts.left_out + counts.given, "answer")));
      }
    }
  }
  std::vector<std::string> parts;
  for (const auto& [name, field] : folded_by_group(never_given)) {
    parts.push_back(fmt::format("{} of {}", field, name));
  }
  parts.insert(parts.end(), at_times.begin(), at_times.end());
  return parts;
}

std::vector<std::string> conventions_met(const Summary& run) {
  std::vector<Mention> mentions;
  for (const auto& [name, operation] : run.operations) {
    std::vector<std::string_view> clauses;
    for (const auto& [clause, count] : operation.conventions) {
      if (clause != conservative_clause && clause != loose_clause) clauses.emplace_back(clause);
    }
    if (!clauses.empty()) mentions.push_back({name, fmt::to_string(fmt::join(clauses, ", "))});
  }
  std::vector<std::string> parts;
  for (const auto& [name, clauses] : folded_by_group(mentions)) {
    parts.push_back(fmt::format("{} {}", name, clauses));
  }
  return parts;
}

std::vector<std::string> conservative_tests(const Summary& run) {
  std::vector<Mention> mentions;
  for (const auto& [name, operation] : run.operations) {
    if (operation.conventions.contains(conservative_clause)) mentions.push_back({name, ""});
  }
  std::vector<std::string> parts;
  for (const Mention& mention : folded_by_group(mentions)) parts.push_back(mention.operation);
  if (!parts.empty()) parts.front().insert(0, "frusta are tested plane by plane in ");
  return parts;
}

/// The loosest come first, since a terminal may have room for those alone.
std::vector<std::string> loose_volumes(const Summary& run) {
  std::multimap<double, std::string, std::greater<>> by_looseness;
  for (const auto& [name, operation] : run.operations) {
    if (!operation.conventions.contains(loose_clause)) continue;
    by_looseness.emplace(operation.looseness,
                         fmt::format("{} {}", name, show_looseness(operation.looseness)));
  }
  std::vector<std::string> parts;
  for (const auto& [looseness, text] : by_looseness) parts.push_back(text);
  return parts;
}

}  // namespace

std::vector<std::string> allowances_in(const Summary& run) {
  ByName<std::vector<std::string>> by_setting;
  for (const auto& [name, operation] : run.operations) {
    if (operation.verdicts.judged() == 0) continue;
    for (const std::string& setting : operation.allowances) by_setting[setting].push_back(name);
  }
  std::vector<std::string> parts;
  for (const auto& [setting, names] : by_setting) {
    parts.push_back(fmt::format("{} in {}", setting, show_operations(names)));
  }
  std::stable_partition(parts.begin(), parts.end(),
                        [](const auto& part) { return part.starts_with("slack"); });
  return parts;
}

std::vector<std::string> fixed_findings(const Comparison& comparison) {
  std::map<std::pair<std::string, FaultKind>, std::vector<std::string>> fixed;
  for (const FindingKey& key : comparison.fixed) {
    fixed[{key.operation, key.kind}].push_back(key.family);
  }
  std::vector<std::string> parts;
  parts.reserve(fixed.size());
  for (const auto& [key, families] : fixed) {
    parts.push_back(
        fmt::format("{}: {}, in {}", key.first, name_of(key.second), show_families(families)));
  }
  return parts;
}

std::vector<Aside> asides_of(const Report& report, Aside::Kind kind) {
  using enum Aside::Kind;
  const auto& [run, comparison] = std::tie(report.summary, report.comparison);
  std::vector<Aside> asides{{"allowed", allowances_in(run), caveat},
                            {"declined", declined_cases(run), caveat},
                            {"unchecked", unchecked_fields(run), caveat},
                            {"not compared", comparison.uncompared, caveat},
                            {"fixed", fixed_findings(comparison), change},
                            {"lost", comparison.lost, change},
                            {"waived", comparison.waived, change},
                            {"skipped", other_skipped_cases(run), detail},
                            {"conservative", conservative_tests(run), detail},
                            {"loose", loose_volumes(run), detail},
                            {"conventions", conventions_met(run), detail}};
  std::erase_if(asides,
                [kind](const Aside& each) { return each.kind != kind || each.items.empty(); });
  return asides;
}

}  // namespace plumbline::conform
