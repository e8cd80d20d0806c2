#include "conform/probe/probe.hpp"

#include <algorithm>
#include <iterator>

#include "conform/probe/choices.hpp"
#include "conform/probe/cutoffs.hpp"
#include "conform/runner/parallel.hpp"

namespace plumbline::conform {
namespace {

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

}  // namespace

Survey probe(Engine& engine, const std::vector<const Operation*>& operations) {
  const std::vector<Evidence> evidence = gather_evidence(engine, operations);
  std::vector<std::vector<Setting>> choices(evidence.size());
  parallel_for(evidence.size(), [&](std::size_t i) { choices[i] = evidence[i].choose(); });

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
  Survey survey{evidence.size(), {}};
  for (auto& settings : choices) std::ranges::move(settings, std::back_inserter(survey.settings));
  return survey;
}

}  // namespace plumbline::conform
