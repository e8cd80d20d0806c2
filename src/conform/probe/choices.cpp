#include "conform/probe/choices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <tuple>

#include "conform/probe/choice_questions.hpp"
#include "conform/probe/solver_figures.hpp"
#include "conform/shrink/simplify.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using oracle::Conventions;
using Cases = std::vector<const Exchange*>;

/// Cases on a boundary are only odd ones if this many times as many follow the convention.
constexpr std::size_t followers_per_odd_case = 3;

/// In units: an answer within a hundredth or so of the case's scale is roughly right.
constexpr double rough_slack = 0x1p17;

/// The profile's comments show no more odd cases of one switch.
constexpr std::size_t most_odd_cases_shown = 3;

/// The kinds of evidence, the best first. One counts only where those before it say nothing.
constexpr std::array<std::string_view, 3> tier_names{"strict vector", "generated case",
                                                     "example of the spec"};

std::size_t tier_of(const Exchange& exchange) {
  if (exchange.request.family == strict_family) return 0;
  return exchange.request.family == example_family ? 2 : 1;
}

/// What the cases of one tier say of a change of conventions.
struct Support {
  std::size_t tier = tier_names.size();
  Cases gained{};  ///< Right only with it.
  Cases lost{};    ///< Right only without it.
};

std::optional<bool> follows(const Exchange& exchange, const Conventions& conventions) {
  return follows(exchange.request, exchange.reply, conventions);
}

bool has_same_answer(const Case& request, const Conventions& a, const Conventions& b) {
  const Reply one = reply_under(request, a);
  const Reply other = reply_under(request, b);
  return one.status == other.status && same(one.result, other.result);
}

/// Whether a wrong answer is right after a change. One that only gives a strict case its slack back
/// would explain every convention at once, and so explains none.
bool is_explained(const Exchange& exchange, const Conventions& before, const Conventions& after) {
  if (follows(exchange, after) != true) return false;
  Case lenient = exchange.request;
  lenient.strict = false;
  return follows(lenient, exchange.reply, before) == false ||
         !has_same_answer(lenient, before, after);
}

Support support_for(const std::vector<Exchange>& answers, const Conventions& before,
                    const Conventions& after) {
  for (std::size_t tier = 0; tier < tier_names.size(); ++tier) {
    Support support{tier};
    for (const Exchange& each : answers) {
      if (tier_of(each) != tier) continue;
      const std::optional<bool> was = follows(each, before);
      const std::optional<bool> is = follows(each, after);
      if (was && is && *was != *is) (*is ? support.gained : support.lost).push_back(&each);
    }
    if (!support.gained.empty() || !support.lost.empty()) return support;
  }
  return {};
}

/// Whether an answer is so far from right that no rounding, and no other view of a boundary,
/// accounts for it.
bool is_plainly_wrong(const Exchange& exchange, const Conventions& conventions) {
  const Judgement judgement =
      judge_under(exchange.request, exchange.reply, {conventions, std::nullopt});
  return judgement.verdict == Verdict::fault &&
         judgement.units > slack_of(*exchange.request.operation, {});
}

/// Whether the cases against a change are only odd ones: one alone, or cases on its boundary that
/// are few, or that stand against a plain case. No other tier may be plainly against it.
bool has_only_odd_cases(const std::vector<Exchange>& answers, const Support& support,
                        const Conventions& before, const Conventions& after) {
  const auto& [tier, gained, lost] = support;
  if (lost.empty()) return true;
  const Exchange* const alone = lost.size() == 1 && gained.size() > 1 ? lost.front() : nullptr;
  const bool is_plainly_opposed = std::ranges::any_of(answers, [&](const Exchange& each) {
    return &each != alone && is_plainly_wrong(each, after) && follows(each, before) == true;
  });
  if (is_plainly_opposed) return false;
  return alone != nullptr || gained.size() >= followers_per_odd_case * lost.size() ||
         std::ranges::any_of(gained,
                             [&](const Exchange* each) { return is_plainly_wrong(*each, before); });
}

/// Most pairs of shapes have few vectors, so there a plain case of any tier counts against them.
void add_plain_opposition(const std::vector<Exchange>& answers, const Conventions& before,
                          const Conventions& after, Support& support) {
  if (!support.lost.empty() || !is_one_of_many(*answers.front().request.operation)) return;
  for (const Exchange& each : answers) {
    if (is_plainly_wrong(each, after) && follows(each, before) == true)
      support.lost.push_back(&each);
  }
}

/// A value of a switch that explains some answer.
struct Proposal {
  const Switch* which;
  double value;
  Support support;
  std::size_t explained;  ///< In all tiers.
  bool holds = false;     ///< No case is against it, but for odd ones.

  auto merit() const { return std::tuple(holds, explained, support.lost.empty()); }
};

/// The proposal that explains the most, of those on switches that are not settled yet.
std::optional<Proposal> best_proposal(const std::vector<Exchange>& answers,
                                      const Conventions& current,
                                      const std::vector<Proposal>& settled) {
  // What a missing cutoff explains is no evidence for a choice that only changes the cutoff's form.
  const Conventions bare = with_no_numbers(current);
  Cases wrong;
  for (const Exchange& each : answers) {
    if (follows(each, current) == false && follows(each, bare) != true) wrong.push_back(&each);
  }
  std::optional<Proposal> best;
  for (const Switch& which : switches()) {
    if (which.is_claim() || !which.bears_on(*answers.front().request.operation)) continue;
    if (std::ranges::count(settled, &which, &Proposal::which) > 0) continue;
    for (std::size_t index = 0; index < which.choices.size(); ++index) {
      const auto value = static_cast<double>(index);
      if (value == which.get(current)) continue;
      const Conventions changed = which.with(current, value);
      const auto explained = static_cast<std::size_t>(std::ranges::count_if(
          wrong, [&](const Exchange* each) { return is_explained(*each, current, changed); }));
      if (explained == 0) continue;
      Proposal proposal{&which, value, support_for(answers, current, changed), explained};
      add_plain_opposition(answers, current, changed, proposal.support);
      proposal.holds = has_only_odd_cases(answers, proposal.support, current, changed);
      if (!proposal.support.gained.empty() && (!best || proposal.merit() > best->merit())) {
        best = std::move(proposal);
      }
    }
  }
  return best;
}

/// The cases of the proposal's tier whose right answer it changes, and which are wrong all the
/// same. They stay faults, and a few of them are only a bug beside the convention.
Cases wrong_either_way(const std::vector<Exchange>& answers, const Proposal& proposal,
                       const Conventions& chosen) {
  const Conventions without = proposal.which->with(chosen, proposal.which->get({}));
  Cases wrong;
  for (const Exchange& each : answers) {
    if (std::ranges::count(proposal.support.lost, &each) > 0) continue;
    if (tier_of(each) == proposal.support.tier && follows(each, chosen) == false &&
        !has_same_answer(each.request, chosen, without)) {
      wrong.push_back(&each);
    }
  }
  return wrong;
}

/// The decision in an answer: its word, or else whether it says yes or no.
std::string decision_of(const Value& result, const Operation& operation) {
  const Value& answer = operation.on_mesh && !result.is_null() ? result.items().at(0) : result;
  const auto* items = std::get_if<Value::Items>(&answer.data);
  const Value& first = items != nullptr && !items->empty() ? items->front() : answer;
  const auto* word = std::get_if<std::string>(&first.data);
  if (word != nullptr && operation.result.kind == WireType::Kind::choice) return *word;
  return answer.is_null() || same(first, {false}) ? "no" : "yes";
}

/// An engine that always says yes agrees with every rule that counts touching. So an operation has
/// conventions only if it gets most plain cases of each decision roughly right: hits and misses, or
/// each of three words. Roughly, since an approximate engine has conventions too.
bool works(const std::vector<Exchange>& answers, const Conventions& conventions) {
  std::map<std::string, int> leads;
  for (const auto& [request, reply] : answers) {
    if (request.family != name_of(Family::ordinary)) continue;
    // Many contained shapes are near the surface, and a rough slack would pass any word for them.
    const auto slack =
        answers_in_words(*request.operation) ? std::nullopt : std::optional(rough_slack);
    const Verdict verdict = judge_under(request, reply, {conventions, slack}).verdict;
    if (verdict == Verdict::skipped) continue;
    leads[decision_of(reply_under(request, conventions).result, *request.operation)] +=
        verdict == Verdict::fault ? -1 : 1;
  }
  // One stray case is not a majority.
  return std::ranges::all_of(leads, [](const auto& lead) { return lead.second >= -1; });
}

std::string show_case(const Exchange& exchange) {
  const Case& request = exchange.request;
  return fmt::format("{} gives {}",
                     tier_of(exchange) == 1
                         ? fmt::to_string(fmt::join(show_arguments(request), "  "))
                         : request.id,
                     show_reply(exchange.reply, *request.operation));
}

std::string show_simplest(const Cases& cases) {
  return show_case(**std::ranges::min_element(
      cases, {}, [](const Exchange* each) { return complexity(each->request.args); }));
}

Setting setting_of(const Proposal& proposal, const std::vector<Exchange>& answers,
                   const Conventions& chosen) {
  const auto& [tier, gained, lost] = proposal.support;
  const std::string_view choice =
      proposal.which->choices.at(static_cast<std::size_t>(proposal.value));
  Setting setting{proposal.which, answers.front().request.operation, std::nullopt, {}};
  const auto refuse = [&](std::string_view why, const std::string& against) {
    setting.evidence = {fmt::format("\"{}\" explains some answers, but {}.", choice, why),
                        "for: " + show_simplest(proposal.support.gained)};
    if (!against.empty()) setting.evidence.push_back("against: " + against);
    return setting;
  };
  if (!proposal.holds) return refuse("others follow the spec", show_simplest(lost));
  if (!works(answers, chosen)) return refuse("plain cases are wrong too", {});
  if (const Cases wrong = wrong_either_way(answers, proposal, chosen);
      wrong.size() >= gained.size()) {
    return refuse("as many are wrong either way", show_simplest(wrong));
  }
  setting.value = proposal.value;
  // A switch that was chosen later may account for some.
  Cases odd;
  std::ranges::copy_if(lost, std::back_inserter(odd),
                       [&](const Exchange* each) { return follows(*each, chosen) == false; });
  setting.evidence = {
      fmt::format(
          "shown by {}, {}.", show_count(gained.size(), tier_names.at(tier)),
          odd.empty() ? "and none is against it" : "with " + show_count(odd.size(), "odd case")),
      show_simplest(gained)};
  odd.resize(std::min(odd.size(), most_odd_cases_shown));
  for (const Exchange* each : odd) {
    setting.odd_cases.push_back(
        fmt::format("{}, where \"{}\" would give {}", show_case(*each), choice,
                    show_reply(reply_under(each->request, chosen), *each->request.operation)));
  }
  return setting;
}

}  // namespace

Conventions conventions_of(std::span<const Setting> settings) {
  Conventions conventions;
  for (const Setting& each : settings) {
    if (each.value) each.which->set(conventions, *each.value);
  }
  return conventions;
}

Conventions with_no_numbers(Conventions conventions) {
  for (const Switch& each : switches()) {
    if (each.choices.empty()) each.set(conventions, 0);
  }
  return conventions;
}

Reply reply_under(const Case& request, const Conventions& conventions) {
  try {
    return {Reply::Status::result, request.operation->rule(request.args, conventions).answer};
  } catch (const oracle::Refusal&) {
    return {Reply::Status::error};
  } catch (const oracle::OutsideDomain&) {
    return {Reply::Status::declined};
  }
}

std::vector<Setting> Evidence::choose(const Conventions& known) const {
  Conventions chosen = known;
  std::vector<Proposal> settled;
  while (std::optional<Proposal> proposal = best_proposal(answers_, chosen, settled)) {
    if (proposal->holds) proposal->which->set(chosen, proposal->value);
    settled.push_back(std::move(*proposal));
  }
  std::vector<Setting> settings;
  settings.reserve(settled.size());
  for (const Proposal& proposal : settled)
    settings.push_back(setting_of(proposal, answers_, chosen));
  return settings;
}

bool Evidence::is_mostly_right(const Conventions& conventions) const {
  return works(answers_, conventions);
}

std::optional<std::string> Evidence::rounded_vector(const Conventions& conventions) const {
  const auto is_fault = [&](const Exchange& each, bool iterative) {
    const Profile profile{{conventions, std::nullopt, iterative}, {}};
    return judge(each.request, each.reply, profile).verdict == Verdict::fault;
  };
  for (const Exchange& each : answers_) {
    if (each.request.strict && is_fault(each, false) && !is_fault(each, true))
      return show_case(each);
  }
  return {};
}

void Evidence::allow_rounding() {
  for (Exchange& each : answers_) each.request.strict = false;
}

bool Evidence::contradicts(const Setting& other, const Conventions& own) const {
  const Conventions changed = other.which->with(own, other.value.value_or(other.which->get(own)));
  return changed != own && std::ranges::any_of(answers_, [&](const Exchange& each) {
           return follows(each, changed) == false && follows(each, own) == true;
         });
}

void Evidence::add_exceptions(std::span<const Setting> chosen, std::vector<Setting>& own) const {
  const Conventions current = conventions_of(own);
  std::vector<const Switch*> decided;
  decided.reserve(own.size());
  for (const Setting& each : own) decided.push_back(each.which);
  for (const Setting& other : chosen) {
    if (!other.value || !other.which->bears_on(operation())) continue;
    if (std::ranges::count(decided, other.which) > 0) continue;
    decided.push_back(other.which);
    if (contradicts(other, current)) {
      own.push_back({other.which, &operation(), other.which->get({}), {}});
    }
  }
}

}  // namespace plumbline::conform
