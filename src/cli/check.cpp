#include <memory>

#include "cli/assessment.hpp"
#include "cli/commands.hpp"
#include "conform/runner/adapter_engine.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/runner/suite_stream.hpp"

namespace plumbline::cli {

using namespace conform;

Exit check(const Options& options) {
  if (options.engine.empty() == options.adapter.words.empty()) {
    throw InputError("check takes either an ENGINE, such as self or godot3, or -- COMMAND...");
  }
  const bool is_self = options.engine == BundledEngine::self;
  AdapterCommand command = options.adapter;
  std::optional<BundledEngine> bundled;
  if (!options.engine.empty() && !is_self)
    command.words = bundled.emplace(options.engine).command();

  const Selection selection = suite_selection(options);
  Assessment assessment(options, selection, options.suite, bundled);
  std::unique_ptr<Engine> engine;
  if (is_self) {
    engine = std::make_unique<OwnEngine>(OwnEngine::Kind::library);
  } else {
    engine = std::make_unique<AdapterEngine>(command, assessment.notes());
  }

  // Drawing, answering and judging each work on a batch of their own.
  SuiteStream stream(options.suite, selection);
  ReadAhead<Batch> drawn([&stream, size = engine->batch_size()] { return stream.next(size); });
  assessment.judge_all([&] {
    Batch batch = drawn.next();
    engine->answer(batch.exchanges);
    return batch;
  });
  return assessment.conclude(engine->hello(), bundled ? options.engine : "the adapter");
}

}  // namespace plumbline::cli
