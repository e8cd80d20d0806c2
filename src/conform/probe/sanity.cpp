#include "conform/probe/sanity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "conform/generators/suite.hpp"
#include "conform/operations/digits.hpp"
#include "conform/probe/mistakes.hpp"
#include "conform/probe/solver_figures.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

constexpr std::size_t cases_each = 16;
constexpr std::size_t slow_cases_each = 4;

/// Fewer faults than this could fit a mistake by chance.
constexpr std::size_t fewest_faults = 3;

/// Digits count as lost once whole binary32 values are this unlikely to be so short.
constexpr double by_chance = 1e-12;

/// A margin shows in every pair that has the shape. Fewer operations than this have a bug.
constexpr std::size_t fewest_padded = 3;

constexpr std::size_t most_operations_named = 4;

/// What the easy cases of one operation show.
struct Reading {
  std::vector<Exchange> judged;
  std::size_t faults = 0;
  std::vector<Mistake> mistakes;  ///< Each of which explains every answer.
  std::string convention;         ///< A line of a profile that does so too.
  bool fits_a_margin = false;     ///< No mistake does, but the margin of a solver would.
};

std::vector<Exchange> easy_cases(const Operation& operation) {
  CaseStream stream(operation, {Family::ordinary}, Level::quick, 0);
  // A few answers of yes or no would fit some slip by chance.
  const bool is_slow = operation.cost() > 1 && !is_one_of_many(operation);
  std::vector<Exchange> cases;
  for (std::vector<Case> next; cases.size() < (is_slow ? slow_cases_each : cases_each) &&
                               !(next = stream.next()).empty();) {
    cases.push_back({std::move(next.front()), {}});
  }
  return cases;
}

bool passes(Verdict verdict) { return verdict != Verdict::fault && verdict != Verdict::skipped; }

bool passes(const Exchange& exchange, const Profile& profile) {
  return passes(judge(exchange.request, exchange.reply, profile).verdict);
}

/// An engine that never hits fits any slip that turns each case into a miss.
bool are_all_alike(const std::vector<Exchange>& cases) {
  return std::ranges::all_of(cases, [&](const Exchange& each) {
    const Reply& first = cases.front().reply;
    return each.reply.status == first.status && same(each.reply.result, first.result);
  });
}

std::string convention_behind(const std::vector<Exchange>& cases, const Profile& profile) {
  for (const Switch& each : switches()) {
    if (!each.bears_on(*cases.front().request.operation)) continue;
    for (std::size_t i = 0; i < each.choices.size(); ++i) {
      Profile other{profile.terms(*cases.front().request.operation), {}};
      each.set(other.everywhere.conventions, static_cast<double>(i));
      if (std::ranges::all_of(cases, [&](const Exchange& one) { return passes(one, other); })) {
        return each.setting(static_cast<double>(i));
      }
    }
  }
  return {};
}

bool fits_a_margin(const std::vector<Exchange>& cases, const Profile& profile) {
  Profile padded{profile.terms(*cases.front().request.operation), {}};
  padded.everywhere.conventions.solver_margin = greatest_number;
  return std::ranges::all_of(cases, [&](const Exchange& each) { return passes(each, padded); });
}

/// Whether every number of the results is a short decimal, in so many cases that it is no accident.
/// `place_of` gives the last decimal place that a number would keep.
bool are_all_cut(const std::vector<Exchange>& cases, const std::function<int(double)>& place_of) {
  double chance = 1;
  bool all_cut = true;
  for (const auto& [request, reply] : cases) {
    const bool could_be_whole = judge(request, reply).verdict == Verdict::exact;
    for_each_real(reply.result, [&](double real) {
      if (real == 0 || !std::isfinite(to_binary32(real))) return;
      const int place = place_of(real);
      all_cut = all_cut && to_place(real, place) == to_binary32(real);
      // A round number, such as 0.5, says nothing of the printer.
      if (could_be_whole || to_place(real, place + 1) == to_binary32(real)) return;
      chance *= std::min(1.0, std::ldexp(1.0, std::ilogb(real) - 23) / power_of_ten(place));
    });
  }
  return all_cut && chance < by_chance;
}

std::string lost_digits(const std::vector<Exchange>& cases) {
  if (are_all_alike(cases)) return {};
  const auto symptom = [](int count, std::string_view what) {
    return fmt::format("digits were lost on the way out, where numbers keep {} {}", count, what);
  };
  for (int count = 1; count <= 6; ++count) {
    if (are_all_cut(cases,
                    [count](double real) { return decimal_of(real).exponent + 1 - count; })) {
      return symptom(count, "digits");
    }
    if (are_all_cut(cases, [count](double) { return -count; })) return symptom(count, "decimals");
  }
  return {};
}

Reading read(std::span<const Exchange> cases, const Profile& profile) {
  Reading reading;
  for (const Exchange& each : cases) {
    const Verdict verdict = judge(each.request, each.reply, profile).verdict;
    if (verdict != Verdict::skipped) reading.judged.push_back(each);
    if (verdict == Verdict::fault) ++reading.faults;
  }
  if (reading.faults < fewest_faults || are_all_alike(reading.judged)) return reading;
  for (Mistake& mistake : possible_mistakes(*cases.front().request.operation)) {
    const bool explains = std::ranges::all_of(reading.judged, [&](Exchange each) {
      mistake.see_through(each);
      const Judgement judgement = judge(each.request, each.reply, profile);
      // A loose volume passes in spite of many slips, so it is evidence of none.
      return passes(judgement.verdict) && judgement.caution != oracle::Caution::loose;
    });
    const auto is_same = [&](const Mistake& other) { return other.symptom == mistake.symptom; };
    if (explains && std::ranges::none_of(reading.mistakes, is_same)) {
      reading.mistakes.push_back(std::move(mistake));
    }
  }
  if (!reading.mistakes.empty()) reading.convention = convention_behind(reading.judged, profile);
  reading.fits_a_margin = reading.mistakes.empty() && fits_a_margin(reading.judged, profile);
  return reading;
}

std::string list_of(std::vector<std::string_view> names) {
  const std::size_t more = names.size() - std::min(names.size(), most_operations_named);
  names.resize(names.size() - more);
  return fmt::format("{}{}", fmt::join(names, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string show_beside_right(const Exchange& exchange) {
  const Operation& operation = *exchange.request.operation;
  return fmt::format(
      "input   {}\nengine  {}\nright   {}", fmt::join(show_arguments(exchange.request), "  "),
      show_reply(exchange.reply, operation), show_reply(ask_oracle(exchange.request), operation));
}

/// The symptom that most operations share is the likeliest to be the true one in each.
const Mistake* likeliest(const Reading& reading, const std::map<std::string, int>& witnesses) {
  const auto best = std::ranges::max_element(
      reading.mistakes, {}, [&](const Mistake& each) { return witnesses.at(each.symptom); });
  if (best == reading.mistakes.end()) return nullptr;
  return best->could_be_the_engine && witnesses.at(best->symptom) == 1 ? nullptr : &*best;
}

std::vector<std::string> diagnose(const std::vector<Reading>& readings, const Profile& profile) {
  std::map<std::string, int> witnesses;
  for (const Reading& reading : readings) {
    for (const Mistake& mistake : reading.mistakes) ++witnesses[mistake.symptom];
  }
  std::map<std::string, std::vector<std::string_view>> operations;
  std::map<std::string, std::string> examples;
  std::map<std::string, std::vector<std::string_view>> followers;
  std::vector<std::string_view> padded;
  for (const Reading& reading : readings) {
    if (reading.judged.empty()) continue;
    const std::string_view name = reading.judged.front().request.operation->name;
    const Mistake* mistake = likeliest(reading, witnesses);
    if (!reading.convention.empty()) {
      followers[reading.convention].push_back(name);
    } else if (const std::string symptom = mistake ? mistake->symptom : lost_digits(reading.judged);
               !symptom.empty()) {
      operations[symptom].push_back(name);
      const auto fault = std::ranges::find_if(
          reading.judged, [&](const Exchange& each) { return !passes(each, profile); });
      if (fault != reading.judged.end()) {
        examples.emplace(symptom,
                         fmt::format("\ncase    of {}\n{}", name, show_beside_right(*fault)));
      }
    } else if (reading.fits_a_margin) {
      padded.push_back(name);
    }
  }
  std::vector<std::string> doubts;
  doubts.reserve(followers.size() + operations.size() + 1);
  for (const auto& [convention, names] : followers) {
    doubts.push_back(
        fmt::format("{} seem{} to follow another convention, {}; `plumbline probe` "
                    "writes a profile that says so",
                    list_of(names), names.size() == 1 ? "s" : "", convention));
  }
  if (padded.size() >= fewest_padded) {
    doubts.push_back(fmt::format(
        "{} are a little off, as a solver with a margin or a tolerance is; `plumbline probe` "
        "measures those",
        list_of(padded)));
  }
  for (const auto& [symptom, names] : operations) {
    doubts.push_back(fmt::format("the adapter looks wrong: it answers as if {}\nseen in {}{}",
                                 symptom, list_of(names), examples[symptom]));
  }
  return doubts;
}

/// One operation can be all wrong by itself. Several together point at what they share.
bool is_mostly_wrong(const std::vector<Reading>& readings) {
  const auto answered = std::ranges::count_if(
      readings, [](const Reading& reading) { return !reading.judged.empty(); });
  const auto wrong = std::ranges::count_if(
      readings, [](const Reading& reading) { return 2 * reading.faults > reading.judged.size(); });
  return wrong >= 3 && 2 * wrong > answered;
}

}  // namespace

std::vector<std::string> doubts_about_adapter(Engine& engine,
                                              const std::vector<const Operation*>& operations,
                                              const Profile& profile) {
  std::vector<Exchange> batch;
  std::vector<std::size_t> starts{0};
  for (const Operation* operation : operations) {
    std::ranges::move(easy_cases(*operation), std::back_inserter(batch));
    starts.push_back(batch.size());
  }
  if (batch.empty()) return {};
  engine.try_once(batch);  // Any trouble is for the run itself to find and explain.

  std::vector<Reading> readings(operations.size());
  parallel_for(readings.size(), [&](std::size_t i) {
    readings[i] = read(std::span(batch).subspan(starts[i], starts[i + 1] - starts[i]), profile);
  });
  std::vector<std::string> doubts = diagnose(readings, profile);
  if (doubts.empty() && is_mostly_wrong(readings)) {
    doubts.emplace_back(
        "the adapter looks wrong: most easy cases of most operations fail, and no one slip "
        "explains it; see that it reads arguments and writes results as spec/wire.md says");
  }
  return doubts;
}

}  // namespace plumbline::conform
