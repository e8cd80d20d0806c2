#include "conform/probe/probe.hpp"

#include <algorithm>
#include <iterator>

#include "conform/probe/cutoffs.hpp"
#include "conform/probe/words.hpp"
#include "conform/runner/parallel.hpp"

namespace plumbline::conform {
namespace {

/// The operations that the engine answered, each with its answers.
std::vector<Testimony> hear(Engine& engine, const std::vector<const Operation*>& operations) {
  const std::vector<SpecVector> vectors = read_vectors();
  std::vector<Exchange> batch;
  for (const Operation* operation : operations) {
    std::ranges::move(word_questions(*operation, vectors), std::back_inserter(batch));
  }
  engine.answer(batch);
  std::vector<Testimony> heard;
  for (auto first = batch.begin(); first != batch.end();) {
    const auto last = std::find_if(first, batch.end(), [&](const Exchange& each) {
      return each.request.operation != first->request.operation;
    });
    const auto has_result = [](const Exchange& each) {
      return each.reply.status == Reply::Status::result;
    };
    if (std::any_of(first, last, has_result)) heard.emplace_back(std::vector(first, last));
    first = last;
  }
  return heard;
}

}  // namespace

Survey probe(Engine& engine, const std::vector<const Operation*>& operations) {
  const std::vector<Testimony> heard = hear(engine, operations);
  std::vector<std::vector<Setting>> words(heard.size());
  parallel_for(heard.size(), [&](std::size_t i) { words[i] = heard[i].choose_words(); });

  // A switch may be set for all operations only if none of them goes against it.
  std::vector<Setting> chosen;
  for (const std::vector<Setting>& settings : words) {
    std::ranges::copy_if(settings, std::back_inserter(chosen),
                         [](const Setting& each) { return each.value.has_value(); });
  }
  parallel_for(heard.size(), [&](std::size_t i) { heard[i].add_dissent(chosen, words[i]); });

  std::vector<Ladder> ladders;
  for (std::size_t i = 0; i < heard.size(); ++i) {
    for (const Gauge& gauge : gauges()) {
      const auto which = std::ranges::find(switches(), gauge.cutoff, &Switch::name);
      if (gauge.operation != heard[i].operation().name || which == switches().end()) continue;
      ladders.emplace_back(gauge, *which, heard[i].operation(), conventions_of(words[i]));
    }
  }
  climb(ladders, engine);

  parallel_for(heard.size(), [&](std::size_t i) {
    std::vector<const Ladder*> own;
    for (const Ladder& ladder : ladders) {
      if (&ladder.operation() == &heard[i].operation()) own.push_back(&ladder);
    }
    add_cutoffs(own, words[i]);
  });
  Survey survey{heard.size(), {}};
  for (auto& settings : words) std::ranges::move(settings, std::back_inserter(survey.settings));
  return survey;
}

}  // namespace plumbline::conform
