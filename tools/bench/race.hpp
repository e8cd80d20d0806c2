#pragma once

// Times an engine on a list of cases, and counts its wrong answers.

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "tools/bench/answers.hpp"
#include "tools/bench/timing.hpp"

namespace plumbline::bench {

/// A length that is off by more than this is wrong. Shapes are about 1 across, and it is ten times
/// Jolt's default tolerance.
inline constexpr float wrong_by = 1e-3F;

/// Makes a value at its first use, so that a filtered run pays only for what it times.
template <class Make>
auto lazy(Make make) {
  using Value = decltype(make());
  return [make, value = std::make_shared<std::optional<Value>>()]() -> const Value& {
    if (!*value) value->emplace(make());
    return **value;
  };
}

using LazyAnswers = std::function<const Answers&()>;

/// `exact` is the library.
inline void add_racer(const std::string& name, std::size_t count, const LazyAnswers& engine,
                      const LazyAnswers& exact) {
  const auto counters = lazy([=] {
    double hits = 0;
    double wrong = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Answer found = engine()(i);
      const Answer right = exact()(i);
      hits += right.hit;
      wrong += !(found.hit == right.hit && std::abs(found.length - right.length) <= wrong_by);
    }
    return benchmark::UserCounters{
        {"items", static_cast<double>(count)}, {"hits", hits}, {"wrong", wrong}};
  });
  add_timed(name, [=](benchmark::State& state) {
    state.counters = counters();
    const Answers& answer = engine();
    for ([[maybe_unused]] auto pass : state) {
      for (std::size_t i = 0; i < count; ++i) benchmark::DoNotOptimize(answer(i));
    }
  });
}

}  // namespace plumbline::bench
