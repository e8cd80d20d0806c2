#include "conform/probe/ladder.hpp"

#include <algorithm>
#include <cmath>

#include "conform/operations/digits.hpp"
#include "conform/probe/words.hpp"

namespace plumbline::conform {
namespace {

constexpr int greatest_exponent = -2;

// Each round is a launch of the adapter. Four rounds of 64 parts split a binade's 2^23 steps.
constexpr int narrowing_rounds = 4;
constexpr int parts = 64;

}  // namespace

bool fits_strictly(const Exchange& rung, const oracle::Conventions& conventions) {
  const Reply right = reply_under(rung.request, conventions);
  // Where the cutoff is between a hit and a miss, an error in the hit is another matter.
  if (rung.request.operation->result.nullable && rung.reply.status == Reply::Status::result) {
    return rung.reply.result.is_null() == right.result.is_null();
  }
  const auto is_empty = [](const Reply& reply) { return same(reply.result, {Value::Items{}}); };
  return follows(rung.request, rung.reply, conventions) != false &&
         is_empty(rung.reply) == is_empty(right);
}

Ladder::Ladder(const Gauge& gauge, const Switch& which, const Operation& operation,
               const oracle::Conventions& words)
    : gauge_(&gauge), which_(&which), operation_(&operation), bare_(with_no_numbers(words)) {}

std::optional<Ladder::Flip> Ladder::flip(std::size_t size) const {
  const Rungs& all = rungs(size);
  const auto wrong = std::find_if(all.rbegin(), all.rend(), [this](const auto& rung) {
    return !fits_strictly(rung.second, bare_);
  });
  if (wrong == all.rend() || wrong == all.rbegin()) return std::nullopt;
  return Flip{std::prev(wrong.base()), wrong.base()};
}

bool Ladder::is_cut_short() const {
  return std::ranges::none_of(rungs_, [this](const Rungs& each) {
    return each.contains(std::ldexp(1.0, gauge_->least_exponent));
  });
}

std::vector<double> Ladder::next_rungs(std::size_t size, bool first) const {
  std::vector<double> xs;
  if (first) {
    for (int exponent = greatest_exponent; exponent >= gauge_->least_exponent; --exponent) {
      xs.push_back(std::ldexp(1.0, exponent));
    }
  } else if (const std::optional<Flip> found = flip(size)) {
    const double low = found->below->first;
    const double high = found->above->first;
    for (int i = 1; i < parts; ++i) {
      const double x = to_binary32(low + (high - low) * i / parts);
      if (x > (xs.empty() ? low : xs.back()) && x < high) xs.push_back(x);
    }
  }
  return xs;
}

Case Ladder::case_at(double x, std::size_t size) const {
  Case request;
  request.operation = operation_;
  request.args = gauge_->args(x, gauge_sizes.at(size));
  for_each_real(request.args, [](double& real) { real = to_binary32(real) + 0.0; });
  request.family = gauge_->cutoff;
  request.strict = true;
  return request;
}

void climb(std::span<Ladder> ladders, Engine& engine) {
  for (int round = 0; round <= narrowing_rounds; ++round) {
    std::vector<Exchange> batch;
    std::vector<std::pair<Ladder::Rungs*, double>> places;
    for (Ladder& ladder : ladders) {
      for (std::size_t size = 0; size < gauge_sizes.size(); ++size) {
        for (const double x : ladder.next_rungs(size, round == 0)) {
          batch.push_back({ladder.case_at(x, size), {}});
          batch.back().request.id = "p" + std::to_string(batch.size());
          places.emplace_back(&ladder.rungs_.at(size), x);
        }
      }
    }
    if (batch.empty()) return;
    engine.answer(batch);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (!follows(batch[i].request, batch[i].reply, {}).has_value()) continue;
      places[i].first->emplace(places[i].second, std::move(batch[i]));
    }
  }
}

}  // namespace plumbline::conform
