#include "conform/shrink/shrink.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "conform/runner/parallel.hpp"
#include "conform/shrink/search.hpp"

namespace plumbline::conform {
namespace {

using Trial = Engine::Trial;

// Every limit is a count and not a time, so that the same run always gives the same examples.
constexpr int most_rounds = 6;        // Each is one launch of the adapter, for all the searches.
constexpr int most_crash_rounds = 2;  // Each is two launches, for one search.
constexpr int most_crashes = 4;       // By surprise. One hang ends all shrinking.

bool is_unanswered(const Exchange& exchange) {
  return exchange.reply.status == Reply::Status::missing;
}

void number(std::vector<Exchange>& batch) {
  for (std::size_t i = 0; i < batch.size(); ++i) batch[i].request.id = "s" + std::to_string(i);
}

/// One round of all the searches. Those that are over are dropped, and so are those of the
/// operation at which the engine stopped, if it did.
Trial run_round(std::vector<Search>& searches, Engine& engine) {
  std::vector<std::vector<Exchange>> proposals(searches.size());
  parallel_for(searches.size(), [&](std::size_t i) { proposals[i] = searches[i].propose(); });
  std::vector<Exchange> batch;
  std::vector<std::size_t> starts{0};
  for (std::vector<Exchange>& proposed : proposals) {
    std::ranges::move(proposed, std::back_inserter(batch));
    starts.push_back(batch.size());
  }
  if (batch.empty()) {
    searches.clear();
    return Trial::finished;
  }
  number(batch);
  const Trial trial = engine.try_once(batch);
  parallel_for(searches.size(), [&](std::size_t i) {
    const auto answers = std::span(batch).subspan(starts[i], starts[i + 1] - starts[i]);
    if (!answers.empty() && !is_unanswered(answers.front())) searches[i].learn(answers);
  });
  if (const auto stop = std::ranges::find_if(batch, is_unanswered); stop != batch.end()) {
    std::erase_if(searches,
                  [&](const Search& each) { return &each.operation() == stop->request.operation; });
  }
  return trial;
}

/// False after a hang.
bool shrink_together(std::vector<Search> searches, Engine& engine) {
  for (int rounds = 0, crashes = 0;
       !searches.empty() && rounds < most_rounds && crashes < most_crashes;) {
    const Trial trial = run_round(searches, engine);
    if (trial == Trial::hung) return false;
    ++(trial == Trial::crashed ? crashes : rounds);
  }
  return true;
}

/// The simplest candidate that crashes is the first with no answer, unless answers were lost in a
/// buffer; so it is tried again by itself. False after a hang.
bool shrink_crash(Search& search, Engine& engine) {
  // A trial does not keep what the adapter wrote.
  const std::string cause = "on the case before it was shrunk, " + search.reply().message;
  for (int round = 0; round < most_crash_rounds; ++round) {
    std::vector<Exchange> batch = search.propose();
    number(batch);
    Trial trial = batch.empty() ? Trial::finished : engine.try_once(batch);
    if (trial != Trial::crashed) return trial != Trial::hung;
    const std::span<Exchange> suspect(std::ranges::find_if(batch, is_unanswered), 1);
    trial = engine.try_once(suspect);
    if (trial != Trial::crashed) return trial != Trial::hung;
    suspect.front().reply = {Reply::Status::crash, {}, cause};
    search.learn(suspect);
  }
  return true;
}

}  // namespace

void shrink_examples(Summary& run, Engine& engine, const Profile& profile) {
  std::set<std::string_view> hanging;
  std::set<std::string_view> crashing;
  for (const auto& [key, finding] : run.findings) {
    if (key.kind == FaultKind::timeout) hanging.insert(key.operation);
    if (key.kind == FaultKind::crash) crashing.insert(key.operation);
  }
  std::vector<Search> safe;
  std::vector<Search> risky;  // Kept apart, so that a crash costs the others no answers.
  std::vector<Search> crashes;
  for (auto& [key, finding] : run.findings) {
    // A strict case is simple already, and its neighbours would have slack.
    if (finding.example.exchange().request.strict || hanging.contains(key.operation)) continue;
    (key.kind == FaultKind::crash       ? crashes
     : crashing.contains(key.operation) ? risky
                                        : safe)
        .emplace_back(finding.example, profile);
  }
  if (!shrink_together(std::move(safe), engine) || !shrink_together(std::move(risky), engine)) {
    return;
  }
  for (Search& search : crashes) {
    if (!shrink_crash(search, engine)) return;
  }
}

}  // namespace plumbline::conform
