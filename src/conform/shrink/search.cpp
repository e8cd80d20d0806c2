#include "conform/shrink/search.hpp"

#include <algorithm>
#include <iterator>

#include "conform/judge/queries.hpp"
#include "conform/shrink/meshes.hpp"
#include "conform/shrink/simplify.hpp"

namespace plumbline::conform {
namespace {

// Candidates of one search in one round. A slow operation gets fewer.
constexpr std::size_t most_systematic = 72;
constexpr std::size_t most_random = 24;
constexpr std::size_t most_runners_up = 16;

/// It leaves a round at least one candidate of each kind.
constexpr std::size_t most_thrift = most_random;

/// From 1 to 6: how many times fewer candidates a case gets for its length. One with hundreds of
/// items can take a second to judge, and is no easier to read for a few rounder numbers.
std::size_t thrift_for_length(const Value& args) {
  constexpr std::size_t reals_in_a_short_case = 200;
  std::size_t reals = 0;
  for_each_real(args, [&reals](double) { ++reals; });
  return std::clamp<std::size_t>(reals / reals_in_a_short_case, 1, 6);
}

/// How many times fewer candidates an example gets for its operation. A solver that fails does so
/// in dozens of operations and in every family, and a report shows its everyday examples first.
std::size_t thrift_for_operation(const Operation& operation, const Example& example) {
  if (operation.needs_solver) return example.everyday ? 1 : 4;
  return std::min<std::size_t>(operation.cost(), 3);
}

/// A search ends after so many rounds in a row that found nothing.
constexpr std::size_t patience = 2;

Search::Grounds grounds_of(const Operation& operation, const Value& args) {
  try {
    if (operation.admit) return {operation.admit(args)};
    const oracle::Ruling<Value> ruling = operation.rule(args);
    return {ruling.clause, ruling.scale > 0};
  } catch (const oracle::Refusal& refusal) {
    return {refusal.clause};
  } catch (const oracle::OutsideDomain&) {
    return {};
  }
}

/// How small a fault may become. One that is plain to see stays so, and none sinks to the slack.
double least_size(const Judgement& fault, double slack) {
  if (fault.kind == FaultKind::broken_law) return 0;  // It is a fault at any size.
  const double clear = std::max(clear_size, 16 * slack);
  return fault.units >= std::max(plain_size, clear) ? std::max(plain_size, clear)
                                                    : std::min(fault.units, clear);
}

Case request_at_fault(const Example& example) {
  return judged_part(example.exchange(), example.judgement).request;
}

/// An everyday example stays as moderate as `ordinary` input, or else as it was drawn.
std::optional<Proportions> limits_for(const Example& example) {
  if (!example.everyday) return std::nullopt;
  const Proportions drawn = proportions_of(request_at_fault(example));
  return Proportions{std::max(drawn.reach, ordinary_proportions.reach),
                     std::min(drawn.size, ordinary_proportions.size),
                     std::min(drawn.sine, ordinary_proportions.sine), drawn.inside_out};
}

}  // namespace

Search::Search(Example& example, const Profile& profile)
    : example_(&example),
      profile_(&profile),
      cases_{example.exchange().request},
      type_{.kind = WireType::Kind::tuple},
      grounds_(grounds_of(operation(), request_at_fault(example).args)),
      least_units_(least_size(example.judgement, slack_of(operation(), profile))),
      limits_(limits_for(example)) {
  if (kind() == FaultKind::broken_law && example.group.size() > 1) {
    cases_.clear();
    for (const Exchange& each : example.group) cases_.push_back(each.request);
  } else {
    cases_.front().law = cases_.front().group = "";
  }
  type_.fields.assign(cases_.size(), {"", operation().arguments});
}

Value Search::current() const {
  Value::Items all;
  for (const Case& each : cases_) all.push_back(each.args);
  return {std::move(all)};
}

/// A report that files an example as everyday must show one that is.
bool Search::keeps_class(const Value& args) const {
  return !limits_ || std::ranges::all_of(args.items(), [this](const Value& each) {
    Case request = cases_.front();
    request.args = each;
    return proportions_of(request).within(*limits_) && has_everyday_shapes(request);
  });
}

/// Another clause would make it another fault, and this spares the engine the question.
bool Search::keeps_grounds(const Value& args) const {
  return std::ranges::any_of(args.items(), [this](const Value& each) {
    return grounds_of(operation(), each) == grounds_;
  });
}

std::vector<Value> Search::candidates() {
  const Value args = current();
  Random random(++round_);
  const std::size_t for_length = thrift_for_length(args);
  const std::size_t thrift =
      std::min(for_length * thrift_for_operation(operation(), *example_), most_thrift);
  std::vector<Value> chosen;
  const auto take = [&](std::vector<Value> offered, std::size_t most) {
    std::erase_if(offered, [this](const Value& each) { return !keeps_class(each); });
    random.shuffle(offered);
    const std::size_t limit = chosen.size() + most / thrift;
    offered.resize(std::min(offered.size(), 4 * most / thrift));
    for (Value& each : offered) {
      if (chosen.size() < limit && keeps_grounds(each)) chosen.push_back(std::move(each));
    }
  };
  // These are few, and do the most, so none is left out for thrift.
  for (Value& smaller : smaller_meshes(*example_)) {
    Value candidate{Value::Items{std::move(smaller)}};
    if (complexity(candidate) < complexity(args) && keeps_class(candidate)) {
      chosen.push_back(std::move(candidate));
    }
  }
  take(blends(args, type_, runners_up_), 2 * most_runners_up);
  take(simplifications(args, type_), most_systematic);
  take(random_simplifications(args, type_, 2 * most_random / for_length, random), most_random);
  std::ranges::stable_sort(chosen, {}, complexity);
  return chosen;
}

std::vector<Exchange> Search::propose() {
  std::vector<Exchange> proposed;
  if (barren_rounds_ >= patience) return proposed;
  for (Value& args : candidates()) {
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      proposed.push_back({cases_[i], {}});
      proposed.back().request.args = std::move(args.items()[i]);
    }
  }
  if (proposed.empty()) barren_rounds_ = patience;
  return proposed;
}

bool Search::is_same_fault(const Judgement& judgement) const {
  return judgement.verdict == Verdict::fault && judgement.kind == kind() &&
         judgement.clause == example_->judgement.clause && judgement.units >= least_units_;
}

void Search::learn(std::span<const Exchange> answered) {
  runners_up_.clear();
  ++barren_rounds_;
  for (; !answered.empty() && runners_up_.size() < most_runners_up;
       answered = answered.subspan(cases_.size())) {
    const std::span<const Exchange> group = answered.first(cases_.size());
    const std::vector<Judgement> judgements = judge_group(group, *profile_);
    const auto fault =
        std::ranges::find_if(judgements, [this](const auto& each) { return is_same_fault(each); });
    if (fault == judgements.end()) continue;
    if (barren_rounds_ == 0) {
      Value::Items all;
      for (const Exchange& each : group) all.push_back(each.request.args);
      runners_up_.emplace_back().data = std::move(all);
      continue;
    }
    barren_rounds_ = 0;
    Example simpler{
        {group.begin(), group.end()}, static_cast<std::size_t>(fault - judgements.begin()), *fault};
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      cases_[i].args = group[i].request.args;
      simpler.group[i].request.id = cases_[i].id;
    }
    simpler.digits = digits_of(simpler.exchange().request.args);
    simpler.everyday = example_->everyday;
    simpler.shrunk_from =
        example_->shrunk_from.value_or(Example::Drawn{example_->judgement.units, example_->digits});
    *example_ = std::move(simpler);
  }
}

}  // namespace plumbline::conform
