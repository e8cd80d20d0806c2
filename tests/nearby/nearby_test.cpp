// The judge's own rule (spec/judging.md): an answer passes if it is right for some nearby input,
// and only then. A witness that shares no code with the measures says whether it is.

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "test_support/cases.hpp"
#include "test_support/plain/engines.hpp"
#include "tests/nearby/forgery.hpp"
#include "tests/nearby/neighbours.hpp"
#include "tests/nearby/witness.hpp"

namespace plumbline::conform::nearby {
namespace {

using testing::describe;
using testing::summary;
using testing::test_seed;

/// The witness allows this many times the slack, or this share of it. JUDGE-2 lets a measure be a
/// small factor from the least movement, and the two use different norms.
constexpr double leeway = 8;

constexpr int forgeries_of_a_case = 3;

/// The exponents of a forgery's size: from one unit to far beyond the shapes.
constexpr double least_size = -24;
constexpr double greatest_size = 16;

/// The halvings that narrow those down to within a factor of 2.
constexpr int halvings = 6;

/// The witnesses of lists try every combination, so longer input is left out.
constexpr std::size_t most_reals = 200;

/// The quick level's cases. The witnesses know nothing of overflow or subnormals, so `extreme` is
/// left out.
std::vector<Case> cases_of(const Operation& operation) {
  std::vector<Family> families;
  for (const Family family : all_families()) {
    if (family != Family::extreme && family != Family::seam) families.push_back(family);
  }
  std::vector<Case> cases;
  CaseStream stream(operation, families, Level::quick, test_seed());
  for (std::vector<Case> group; !(group = stream.next()).empty();) {
    std::size_t reals = 0;
    for_each_real(std::as_const(group[0].args), [&](double) { ++reals; });
    if (reals <= most_reals && ask_library(group[0]).status == Reply::Status::result) {
      cases.push_back(std::move(group[0]));
    }
  }
  return cases;
}

/// Those, and each ordinary one strained in several ways.
std::vector<Case> with_strained_cases(const Operation& operation, Random& random) {
  constexpr int strains_of_a_case = 6;
  std::vector<Case> cases;
  for (Case& request : cases_of(operation)) {
    for (int n = 0; request.family == name_of(Family::ordinary) && n < strains_of_a_case; ++n) {
      Case hard = strained(request, random);
      if (ask_library(hard).status == Reply::Status::result) cases.push_back(std::move(hard));
    }
    cases.push_back(std::move(request));
  }
  return cases;
}

Reply as_reply(Value answer) { return {Reply::Status::result, std::move(answer)}; }

bool is_excused(const Judgement& judgement) {
  return judgement.verdict == Verdict::rounding || judgement.verdict == Verdict::convention;
}

/// A request for which many answers are forged and judged. The library's and the oracle's own
/// answers to it stay the same, so each is worked out once. A changed copy of it is answered anew.
class Remembered {
 public:
  explicit Remembered(const Case& request) : operation_(*request.operation), request_(request) {
    request_.operation = &operation_;
    operation_.library = remembering(request.operation->library);
    operation_.solve = remembering(request.operation->solve);
  }

  Remembered(const Remembered&) = delete;
  Remembered& operator=(const Remembered&) = delete;

  const Case& request() const { return request_; }

 private:
  template <class Answer, class Rules>
  using Function = std::function<Answer(const Value&, const Rules&)>;

  template <class Answer, class Rules>
  Function<Answer, Rules> remembering(const Function<Answer, Rules>& answer) const {
    return [this, &answer, known = std::vector<std::pair<Rules, Answer>>()](
               const Value& args, const Rules& rules) mutable {
      if (&args != &request_.args) return answer(args, rules);
      for (const auto& each : known) {
        if (each.first == rules) return each.second;
      }
      return known.emplace_back(rules, answer(args, rules)).second;
    };
  }

  Operation operation_;
  Case request_;
};

struct Outcome {
  std::size_t excused = 0;
  std::size_t refused = 0;
  std::vector<std::string> unwitnessed;  ///< Answers that pass, and should not.
};

/// Each forgery is made as large as the judge will pass, and is then shown to the witness. It
/// stops once `enough` have none.
Outcome forge_answers(const Operation& operation,
                      std::size_t enough = std::numeric_limits<std::size_t>::max()) {
  Outcome outcome;
  Random random(test_seed());
  for (const Case& request : with_strained_cases(operation, random)) {
    const Remembered remembered(request);
    for (int n = 0; n < forgeries_of_a_case; ++n) {
      const std::uint64_t seed = random.index(std::size_t{1} << 30);
      std::optional<Reply> boldest;
      Value before{std::string("no answer")};
      double low = least_size;
      double high = greatest_size;
      for (int step = 0; step < halvings; ++step) {
        const double size = (low + high) / 2;
        Reply reply = as_reply(forged(remembered.request(), seed, std::exp2(size)));
        if (same(reply.result, before)) break;
        before = reply.result;
        const Judgement judgement = judge(remembered.request(), reply);
        (judgement.verdict == Verdict::fault ? high : low) = size;
        if (judgement.verdict == Verdict::fault) ++outcome.refused;
        if (is_excused(judgement)) boldest = std::move(reply);
      }
      if (!boldest) continue;
      ++outcome.excused;
      if (has_witness(request, boldest->result, leeway * slack_of(operation, {}))) continue;
      outcome.unwitnessed.push_back(describe(request, *boldest));
      if (outcome.unwitnessed.size() == enough) return outcome;
    }
  }
  return outcome;
}

bool is_found_out(const Operation& lax) { return !forge_answers(lax, 1).unwitnessed.empty(); }

std::vector<const Operation*> geometric_operations() {
  std::vector<const Operation*> all = testing::every_operation();
  std::erase_if(all, [](const Operation* each) {
    return each->operation_class != OperationClass::geometric;
  });
  return all;
}

class Geometric : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Geometric, WhatPassesIsRightForANearbyInput) {
  const Outcome outcome = forge_answers(*GetParam());
  EXPECT_GT(outcome.excused, 0U);
  EXPECT_GT(outcome.refused, 0U);
  EXPECT_EQ(outcome.unwitnessed.size(), 0U) << outcome.unwitnessed.front();
}

INSTANTIATE_TEST_SUITE_P(Every, Geometric, ::testing::ValuesIn(geometric_operations()),
                         testing::test_name);

/// How many of an engine's answers are faults of some size. None may have a witness.
std::size_t count_real_faults(const binding::Engine& engine, const Operation& operation) {
  std::size_t faults = 0;
  for (const Case& request : cases_of(operation)) {
    const Reply reply = binding::detail::mapping_of(engine).ask(request);
    const Judgement judgement = judge(request, reply);
    if (judgement.verdict != Verdict::fault || judgement.units == oracle::unbounded) continue;
    ++faults;
    EXPECT_FALSE(has_witness(request, reply.result, slack_of(operation, {}) / leeway))
        << summary(judgement) << ", " << judgement.units << " units\n"
        << describe(request, reply);
  }
  return faults;
}

TEST(PlainCode, HasNoFaultThatIsRightForANearbyInput) {
  std::size_t faults = 0;
  for (const Operation* operation : geometric_operations()) {
    // A list can meet its conditions item by item, and still be wrong as a whole.
    if (operation->result.kind == WireType::Kind::list && !operation->result.length) continue;
    faults += count_real_faults(plain::in_floats(), *operation);
  }
  for (const plain::OtherFormula& formula : plain::other_formulas()) {
    faults += count_real_faults(formula.in_floats, *find_operation(formula.operation));
  }
  EXPECT_GT(faults, 100U);
}

// The planted measure takes a triangle's whole plane for the triangle, wherever there is a hit.
TEST(Planted, AMeasureThatLetsAHitLeaveItsTriangleIsFound) {
  const Operation& sound = *find_operation("geometry3d.segment_intersects_triangle");
  Operation lax = sound;
  lax.measure = [&sound](const Value& args, const oracle::Claim<Value>& claim) {
    if (claim.given.is_null() || claim.exact.answer.is_null()) return sound.measure(args, claim);
    const std::vector<Vec> points = vecs(args);
    const Vec hit = vec(claim.given.items()[0]);
    const Vec normal = unit(cross(points[3] - points[2], points[4] - points[2]));
    const Real astray = std::max(std::abs(dot(normal, hit - points[2])),
                                 distance_to_segment(hit, points[0], points[1]));
    return oracle::Deviations{
        oracle::off("TRIANGLE-1", oracle::units(static_cast<double>(astray), claim.exact.scale))};
  };
  EXPECT_TRUE(is_found_out(lax));
}

// The planted measures weigh only the first residual: the distance, the depth or the time.
TEST(Planted, AMeasureThatOverlooksPointsAndNormalsIsFound) {
  for (const std::string_view name :
       {"distance.sphere_box", "penetration.sphere_box", "cast.sphere_box", "ray.sphere"}) {
    const Operation& sound = *find_operation(name);
    Operation lax = sound;
    lax.measure = [&sound](const Value& args, const oracle::Claim<Value>& claim) {
      oracle::Deviations deviations = sound.measure(args, claim);
      if (deviations.size() > 1) deviations.resize(1);
      return deviations;
    };
    EXPECT_TRUE(is_found_out(lax)) << name;
  }
}

// The planted measures take every wrong answer to err on the safe side.
TEST(Planted, AMeasureThatTakesAnUnsafeAnswerForASafeOneIsFound) {
  for (const std::string_view name :
       {"classify.frustum_point", "side.frustum", "bounds.transformed"}) {
    const Operation& sound = *find_operation(name);
    Operation lax = sound;
    lax.measure = [&sound](const Value& args, const oracle::Claim<Value>& claim) {
      oracle::Deviations deviations = sound.measure(args, claim);
      for (oracle::Deviation& each : deviations) each.safe_side = {oracle::Caution::conservative};
      return deviations;
    };
    EXPECT_TRUE(is_found_out(lax)) << name;
  }
}

// The planted measures see only the triangle that the answer names.
TEST(Planted, AMeasureThatOverlooksAnEarlierTriangleIsFound) {
  for (const std::string_view name : {"mesh.rays", "mesh.cast_sphere"}) {
    const Operation& sound = *find_operation(name);
    Operation lax = sound;
    lax.on_mesh = [&sound](const Value& args) {
      Operation one = sound.on_mesh(args);
      one.law = {};
      one.measure = [&sound, args, whole = one.measure](const Value& query,
                                                        const oracle::Claim<Value>& claim) {
        Value alone = args;
        Value::Items& triangles = alone.items()[0].items()[1].items();
        Value hit = claim.given;
        if (hit.is_null() || hit.items().back().is_null() ||
            !is_index(hit.items().back(), triangles.size())) {
          return whole(query, claim);
        }
        triangles = {triangles[static_cast<std::size_t>(integer(hit.items().back()))]};
        hit.items().back() = {std::int64_t{0}};
        const Operation single = sound.on_mesh(alone);
        return single.measure(query, {hit, single.rule(query), claim.conventions});
      };
      return one;
    };
    EXPECT_TRUE(is_found_out(lax)) << name;
  }
}

// The planted measures take no notice of which triangle is named.
TEST(Planted, AMeasureThatOverlooksATrianglesIndexIsFound) {
  for (const std::string_view name : {"mesh.rays", "mesh.cast_sphere"}) {
    const Operation& sound = *find_operation(name);
    Operation lax = sound;
    lax.on_mesh = [&sound](const Value& args) {
      Operation one = sound.on_mesh(args);
      one.measure = [own = one.measure](const Value& query, const oracle::Claim<Value>& claim) {
        Value hit = claim.given;
        if (!hit.is_null()) hit.items().back() = {};
        return own(query, {hit, claim.exact, claim.conventions});
      };
      return one;
    };
    EXPECT_TRUE(is_found_out(lax)) << name;
  }
}

// The planted measures make every error 64 times too small.
TEST(Planted, AMeasureThatUnderstatesAnErrorOnAMeshIsFound) {
  for (const std::string_view name : {"mesh.closest", "mesh.contains", "mesh.overlap_sphere"}) {
    const Operation& sound = *find_operation(name);
    Operation lax = sound;
    lax.on_mesh = [&sound](const Value& args) {
      Operation one = sound.on_mesh(args);
      one.measure = [own = one.measure](const Value& query, const oracle::Claim<Value>& claim) {
        oracle::Deviations deviations = own(query, claim);
        for (oracle::Deviation& each : deviations) each.units /= leeway * leeway;
        return deviations;
      };
      return one;
    };
    EXPECT_TRUE(is_found_out(lax)) << name;
  }
}

// The planted measure takes the claimed vertices for all the points that there are.
TEST(Planted, AMeasureThatOverlooksAHullsLostVertexIsFound) {
  const Operation& sound = *find_operation("hull.build");
  Operation lax = sound;
  lax.measure = [&sound](const Value& args, const oracle::Claim<Value>& claim) {
    const Value::Items& points = args.items()[0].items();
    const Value::Items& vertices = claim.given.items()[0].items();
    const auto is_point = [&](const Value& index) { return is_index(index, points.size()); };
    if (vertices.empty() || !std::ranges::all_of(vertices, is_point)) {
      return sound.measure(args, claim);
    }
    const auto place = [](const Value& index) { return static_cast<std::size_t>(integer(index)); };
    Value::Items claimed(points.size(), points[place(vertices[0])]);
    for (const Value& index : vertices) claimed[place(index)] = points[place(index)];
    const Value fewer{Value::Items{{std::move(claimed)}}};
    return sound.measure(fewer, {claim.given, sound.rule(fewer), claim.conventions});
  };
  EXPECT_TRUE(is_found_out(lax));
}

// The planted measure judges the vertices alone.
TEST(Planted, AMeasureThatOverlooksAHullsTrianglesIsFound) {
  const Operation& sound = *find_operation("hull.build");
  Operation lax = sound;
  lax.measure = [&sound](const Value& args, const oracle::Claim<Value>& claim) {
    const Value bare{Value::Items{claim.given.items()[0], {}}};
    return sound.measure(args, {bare, claim.exact, claim.conventions});
  };
  EXPECT_TRUE(is_found_out(lax));
}

// The judge skips a case that is outside the domain, and its forgeries would show nothing.
TEST(Strained, AClosedMeshStaysClosed) {
  Random random(test_seed());
  std::size_t closed = 0;
  const auto is_judged = [](const Case& request) {
    return judge(request, ask_library(request)).verdict != Verdict::skipped;
  };
  for (const Case& request : cases_of(*find_operation("mesh.contains"))) {
    if (!is_judged(request)) continue;
    ++closed;
    const Case hard = strained(request, random);
    EXPECT_TRUE(is_judged(hard)) << describe(hard, ask_library(hard));
  }
  EXPECT_GT(closed, 0U);
}

class Any : public ::testing::TestWithParam<const Operation*> {};

// JUDGE-10: whether a case is skipped does not depend on how wrong its answer is.
TEST_P(Any, AnswerInTheDomainGetsAVerdict) {
  using Limits = std::numeric_limits<double>;
  Random random(test_seed());
  std::size_t judged = 0;
  for (const Case& request : cases_of(*GetParam())) {
    Reply reply = ask_library(request);
    if (!all_finite(reply.result)) continue;
    for_each_real(reply.result, [&](double& real) {
      if (random.one_in(2)) return;
      real = random.pick({Limits::max(), 0x1p600, 0x1p199, Limits::denorm_min(), 0.0});
      real *= random.sign();
    });
    const Judgement judgement = judge(request, reply);
    ASSERT_NE(judgement.verdict, Verdict::skipped) << judgement.reason << describe(request, reply);
    ASSERT_FALSE(std::isnan(judgement.units)) << describe(request, reply);
    ++judged;
  }
  EXPECT_GT(judged, 0U);
}

INSTANTIATE_TEST_SUITE_P(Every, Any, ::testing::ValuesIn(testing::every_operation()),
                         testing::test_name);

}  // namespace
}  // namespace plumbline::conform::nearby
