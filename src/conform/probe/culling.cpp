#include "conform/probe/culling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "conform/generators/suite.hpp"
#include "conform/operations/volume_types.hpp"
#include "conform/shrink/simplify.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// Of one family: the cases that are kept, and the most that are drawn to find them.
constexpr std::size_t most_beyond_an_edge = 40;
constexpr std::size_t most_culling_draws = 400;

/// A test that lacks only its edge axes gets about half of such cases right. It is very unlikely
/// to get this many.
constexpr std::size_t fewest_for_exact = 16;

const Switch& frustum_test() {
  return *std::ranges::find(switches(), "frustum_test", &Switch::name);
}

bool is_conservative(const Case& request, const Reply& reply) {
  return judge(request, reply).caution == oracle::Caution::conservative;
}

bool is_beyond_an_edge(const Case& request) {
  const Value meets = Wire<std::variant<Containment, bool>>::pack(Containment::intersects);
  return is_conservative(request, {Reply::Status::result, meets});
}

}  // namespace

std::vector<Exchange> culling_questions(const Operation& operation) {
  std::vector<Exchange> questions;
  if (!frustum_test().bears_on(operation)) return questions;
  for (const Family family : {Family::ordinary, Family::near}) {
    CaseStream stream(operation, {family}, Level::deep, 0);
    const std::size_t enough = questions.size() + most_beyond_an_edge;
    std::vector<Case> next;
    for (std::size_t i = 0;
         i < most_culling_draws && questions.size() < enough && !(next = stream.next()).empty();
         ++i) {
      if (is_beyond_an_edge(next.front())) questions.push_back({std::move(next.front()), {}});
    }
  }
  return questions;
}

std::optional<Setting> culling_of(std::span<const Exchange> answers) {
  std::vector<const Exchange*> kept;
  std::vector<const Exchange*> culled;
  for (const Exchange& each : answers) {
    const Judgement judgement = judge(each.request, each.reply);
    if (judgement.verdict == Verdict::fault) return {};
    if (judgement.caution == oracle::Caution::conservative) kept.push_back(&each);
    if (judgement.verdict == Verdict::exact) culled.push_back(&each);
  }
  if (kept.empty() && culled.size() < fewest_for_exact) return {};
  const auto& [request, reply] = **std::ranges::min_element(
      kept.empty() ? culled : kept, {},
      [](const Exchange* each) { return complexity(each->request.args); });
  const auto test = kept.empty() ? oracle::Culling::exact : oracle::Culling::plane_by_plane;
  return Setting{&frustum_test(),
                 request.operation,
                 static_cast<double>(test),
                 {fmt::format("it keeps {} of {} that are outside, though no one plane shows it.",
                              kept.size(), show_count(kept.size() + culled.size(), "shape")),
                  fmt::format("{} gives {}", fmt::join(show_arguments(request), "  "),
                              show_reply(reply, *request.operation))}};
}

}  // namespace plumbline::conform
