#include "conform/probe/probe.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <tuple>

#include "conform/catalog/catalog.hpp"
#include "conform/probe/choice_questions.hpp"
#include "conform/probe/choices.hpp"
#include "conform/probe/culling.hpp"
#include "conform/probe/cutoffs.hpp"
#include "conform/probe/solver_figures.hpp"
#include "conform/probe/solver_tolerances.hpp"
#include "conform/probe/tightness.hpp"
#include "conform/runner/parallel.hpp"

namespace plumbline::conform {
namespace {

using oracle::Conventions;

/// The operations that the engine answered, each with its answers.
std::vector<Evidence> gather_evidence(Engine& engine,
                                      const std::vector<const Operation*>& operations) {
  const std::vector<SpecVector> vectors = read_vectors();
  std::vector<Exchange> batch;
  for (const Operation* operation : operations) {
    std::ranges::move(choice_questions(*operation, vectors), std::back_inserter(batch));
  }
  engine.answer(batch);
  std::vector<Evidence> evidence;
  for (auto first = batch.begin(); first != batch.end();) {
    const auto last = std::find_if(first, batch.end(), [&](const Exchange& each) {
      return each.request.operation != first->request.operation;
    });
    const auto has_result = [](const Exchange& each) {
      return each.reply.status == Reply::Status::result;
    };
    if (std::any_of(first, last, has_result)) evidence.emplace_back(std::vector(first, last));
    first = last;
  }
  return evidence;
}

/// If this many operations of a group round, one solver answers them all, and the others were
/// lucky.
constexpr std::size_t fewest_for_a_solver = 3;

/// An engine fails in much the same way in each pair of shapes, so a group shows no more odd cases.
constexpr std::size_t most_odd_operations = 2;

const SolverGroup* group_of(const Operation& operation, std::span<const SolverGroup> groups) {
  const auto found = std::ranges::find(groups, operation.wildcard(), [](const SolverGroup& group) {
    return group.operations.front()->wildcard();
  });
  return found == groups.end() ? nullptr : &*found;
}

/// The choices of each operation, less those that several others of its group contradict. A solver
/// that calls touching a hit in some pairs and a miss in others has no convention: it rounds.
std::vector<std::vector<Setting>> undisputed(std::span<const Evidence> evidence,
                                             const std::vector<std::vector<Setting>>& choices) {
  std::map<std::tuple<std::string, const Switch*, std::optional<double>>, bool> disputes;
  const auto is_disputed = [&](const Setting& setting) {
    if (!setting.operation->needs_solver) return false;
    const std::string group = setting.operation->wildcard();
    const auto [known, is_new] = disputes.try_emplace({group, setting.which, setting.value});
    if (!is_new) return known->second;
    std::size_t against = 0;
    for (std::size_t i = 0; i < evidence.size(); ++i) {
      if (evidence[i].operation().wildcard() != group) continue;
      if (evidence[i].contradicts(setting, conventions_of(choices[i]))) ++against;
    }
    return known->second = against >= fewest_for_a_solver;
  };
  std::vector<std::vector<Setting>> kept = choices;
  for (std::vector<Setting>& own : kept) std::erase_if(own, is_disputed);
  return kept;
}

/// Marks the operations whose strict vectors are wrong by rounding, in a way that no choice
/// explains.
std::vector<Iterative> find_iterative(std::span<const Evidence> evidence,
                                      const std::function<Conventions(std::size_t)>& conventions) {
  std::vector<std::optional<std::string>> shown(evidence.size());
  parallel_for(evidence.size(), [&](std::size_t i) {
    if (may_be_solved(evidence[i].operation()))
      shown[i] = evidence[i].rounded_vector(conventions(i));
  });
  std::map<std::string, std::size_t> rounding;
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    if (shown[i]) ++rounding[evidence[i].operation().wildcard()];
  }
  std::vector<Iterative> marked;
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    const Operation& operation = evidence[i].operation();
    if (shown[i] ||
        (operation.needs_solver && rounding[operation.wildcard()] >= fewest_for_a_solver)) {
      marked.push_back({&operation, shown[i].value_or("")});
    }
  }
  return marked;
}

/// The choices of each operation, and all that is measured of its solver. A margin moves every
/// answer, so it comes first. The choices say how to read a near tie, and the tolerances then say
/// which choices and marks are still needed.
std::vector<std::vector<Setting>> read_choices(std::vector<Evidence>& evidence, Engine& engine,
                                               Survey& survey) {
  std::vector<SolverGroup> groups = solver_groups(survey.operations);
  measure_margins(groups, engine);
  const auto with_solver = [&](std::size_t i, const Conventions& conventions) {
    const SolverGroup* group = group_of(evidence[i].operation(), groups);
    return group == nullptr ? conventions : group->added_to(conventions);
  };
  std::vector<std::vector<Setting>> choices(evidence.size());
  std::vector<Conventions> known(evidence.size());
  parallel_for(evidence.size(), [&](std::size_t i) {
    known[i] = with_solver(i, {});
    choices[i] = evidence[i].choose(known[i]);
  });
  measure_tolerances(groups, engine, [&](const Operation& operation) {
    const auto found = std::ranges::find(survey.operations, operation.name, &Operation::name);
    return conventions_of(choices[static_cast<std::size_t>(found - survey.operations.begin())]);
  });
  const std::vector<std::vector<Setting>> shared = undisputed(evidence, choices);
  survey.iterative = find_iterative(
      evidence, [&](std::size_t i) { return with_solver(i, conventions_of(shared[i])); });

  parallel_for(evidence.size(), [&](std::size_t i) {
    const Operation& operation = evidence[i].operation();
    const SolverGroup* group = group_of(operation, groups);
    if (group == nullptr) return;
    const bool rounds = std::ranges::count(survey.iterative, &operation, &Iterative::operation) > 0;
    if (rounds) evidence[i].allow_rounding();
    if (rounds || with_solver(i, {}) != known[i])
      choices[i] = evidence[i].choose(with_solver(i, {}));
    std::ranges::move(group->settings_of(operation), std::back_inserter(choices[i]));
  });
  return choices;
}

/// Asks whether the engine errs on the safe side, but only where it is mostly right: one that calls
/// everything outside is right beyond every edge, and is not exact for that.
void add_caution(std::vector<Exchange> (*questions_of)(const Operation&),
                 std::optional<Setting> (*setting_of)(std::span<const Exchange>),
                 std::span<const Evidence> evidence, Engine& engine,
                 std::vector<std::vector<Setting>>& choices) {
  std::vector<std::vector<Exchange>> questions(evidence.size());
  parallel_for(evidence.size(), [&](std::size_t i) {
    // An operation in another box form draws no cases of its own.
    questions[i] = questions_of(*find_operation(evidence[i].operation().name));
    if (!questions[i].empty() && !evidence[i].is_mostly_right(conventions_of(choices[i])))
      questions[i].clear();
  });
  std::vector<Exchange> batch;
  for (const std::vector<Exchange>& own : questions)
    batch.insert(batch.end(), own.begin(), own.end());
  if (batch.empty()) return;
  engine.answer(batch);
  std::span<const Exchange> rest = batch;
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    if (auto setting = setting_of(rest.first(questions[i].size())))
      choices[i].push_back(std::move(*setting));
    rest = rest.subspan(questions[i].size());
  }
}

void thin_out_odd_cases(std::vector<Setting>& settings) {
  std::map<std::pair<const Switch*, std::string>, std::size_t> shown;
  for (Setting& each : settings) {
    if (each.odd_cases.empty() || !is_one_of_many(*each.operation)) continue;
    if (++shown[{each.which, each.operation->wildcard()}] > most_odd_operations)
      each.odd_cases.clear();
  }
}

}  // namespace

Survey probe(Engine& engine, const std::vector<const Operation*>& operations) {
  std::vector<Evidence> evidence = gather_evidence(engine, operations);
  Survey survey;
  for (const Evidence& each : evidence) survey.operations.push_back(&each.operation());
  std::vector<std::vector<Setting>> choices = read_choices(evidence, engine, survey);

  // A switch may be set for all operations only if none of them goes against it.
  std::vector<Setting> chosen;
  for (const std::vector<Setting>& settings : choices) {
    std::ranges::copy_if(settings, std::back_inserter(chosen),
                         [](const Setting& each) { return each.value.has_value(); });
  }
  parallel_for(evidence.size(),
               [&](std::size_t i) { evidence[i].add_exceptions(chosen, choices[i]); });

  std::vector<ThresholdSearch> searches;
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    for (const CutoffProbe& cutoff_probe : cutoff_probes()) {
      const auto which = std::ranges::find(switches(), cutoff_probe.cutoff, &Switch::name);
      if (cutoff_probe.operation != evidence[i].operation().name || which == switches().end())
        continue;
      searches.emplace_back(cutoff_probe, *which, evidence[i].operation(),
                            conventions_of(choices[i]));
    }
  }
  run_searches(searches, engine);

  parallel_for(evidence.size(), [&](std::size_t i) {
    std::vector<const ThresholdSearch*> own;
    for (const ThresholdSearch& search : searches) {
      if (&search.operation() == &evidence[i].operation()) own.push_back(&search);
    }
    add_cutoffs(own, choices[i]);
  });
  add_caution(culling_questions, culling_of, evidence, engine, choices);
  add_caution(tightness_questions, tightness_of, evidence, engine, choices);
  for (auto& settings : choices) std::ranges::move(settings, std::back_inserter(survey.settings));
  thin_out_odd_cases(survey.settings);
  return survey;
}

}  // namespace plumbline::conform
