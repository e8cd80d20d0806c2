#include "conform/probe/tightness.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conform/generators/suite.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// Of each family.
constexpr std::size_t most_tightness_draws = 60;

/// A quick method, such as Ritter's, is tight on about half of short lists. It is very unlikely to
/// be so on this many.
constexpr std::size_t fewest_for_tight = 40;

const Switch& looseness_switch() {
  return *std::ranges::find(switches(), "looseness", &Switch::name);
}

}  // namespace

std::vector<Exchange> tightness_questions(const Operation& operation) {
  std::vector<Exchange> questions;
  if (!looseness_switch().bears_on(operation)) return questions;
  // An engine that pads its volumes by a fixed length shows it on tiny and degenerate input.
  for (const Family family :
       {Family::ordinary, Family::boundary, Family::degenerate, Family::tiny}) {
    CaseStream stream(operation, {family}, Level::deep, 0);
    std::vector<Case> next;
    for (std::size_t i = 0; i < most_tightness_draws && !(next = stream.next()).empty(); ++i) {
      questions.push_back({std::move(next.front()), {}});
    }
  }
  return questions;
}

std::optional<Setting> tightness_of(std::span<const Exchange> answers) {
  // Whether it rounds outward is another question.
  Profile profile;
  profile.everywhere.conventions.aabb_rounding = oracle::BoxRounding::any;
  profile.everywhere.conventions.sphere_rounding = oracle::BoxRounding::any;
  std::size_t tight = 0;
  for (const auto& [request, reply] : answers) {
    const Judgement judgement = judge(request, reply, profile);
    if (judgement.caution == oracle::Caution::loose) return {};
    if (judgement.verdict != Verdict::fault && judgement.verdict != Verdict::skipped) ++tight;
  }
  if (tight < fewest_for_tight) return {};
  return Setting{&looseness_switch(),
                 answers.front().request.operation,
                 1,
                 {fmt::format("it builds the smallest volume in {}, and a loose one in none.",
                              show_count(tight, "case"))}};
}

}  // namespace plumbline::conform
