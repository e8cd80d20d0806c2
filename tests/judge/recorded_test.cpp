// The judge against answers that real engines gave.
//
// engine-faults.jsonl and solver-faults.jsonl hold wrong answers that were found by comparing
// engines with rational arithmetic. Each names its engine and version, and gives the right answer.
// A solver's also names the call, and the settings that it was made with.

#include <map>

#include "conform/judge/profile_file.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::recorded_test {
namespace {

Exchange exchange_in(const Json& record) {
  Case request = read_request(record);
  Reply reply = read_reply(record, *request.operation);
  return {std::move(request), std::move(reply)};
}

/// The same miss of the same ray, at the triangle across the edge.
Exchange at_neighbour(Exchange exchange, const Json& triangle) {
  const auto& fields = exchange.request.operation->arguments.fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (const Json* corner = triangle.find(fields[i].name)) {
      exchange.request.args.items()[i] = read_arguments(*corner, fields[i].type);
    }
  }
  return exchange;
}

TEST(Recorded, EveryKnownWrongAnswerIsAFaultAndItsCorrectionIsNot) {
  std::size_t count = 0;
  for_each_message(source_root() / "tests/judge/engine-faults.jsonl", [&](const Json& record) {
    std::vector<Exchange> group{exchange_in(record)};
    const Case request = group[0].request;
    if (const Json* neighbour = record.find("neighbour")) {
      EXPECT_EQ(summary(judge(request, group[0].reply)), "rounding") << request.id;
      group[0].request.law = "watertight";
      group.push_back(at_neighbour(group[0], *neighbour));
    }
    EXPECT_EQ(judge_group(group).at(0).verdict, Verdict::fault) << request.id;
    const Verdict corrected = judge(request, *read_expected(record, *request.operation)).verdict;
    EXPECT_TRUE(corrected == Verdict::exact || corrected == Verdict::rounding) << request.id;
    ++count;
  });
  EXPECT_GT(count, 0U);
}

/// Each field that is expected is the oracle's, to 2^-44 of S or of a whole motion.
void expect_agreement(const Value& expected, const Value& exact, double scale) {
  ASSERT_EQ(expected.data.index(), exact.data.index());
  if (const auto* real = std::get_if<double>(&expected.data)) {
    EXPECT_NEAR(*real, std::get<double>(exact.data), 0x1p-44 * scale);
  } else if (const auto* fields = std::get_if<Value::Items>(&expected.data)) {
    for (std::size_t i = 0; i < fields->size(); ++i) {
      if (!(*fields)[i].is_null()) expect_agreement((*fields)[i], exact.items()[i], scale);
    }
  } else {
    EXPECT_TRUE(same(expected, exact));
  }
}

TEST(Recorded, EveryGrossErrorOfASolverIsAFaultAndTheOracleHasItsCorrection) {
  std::size_t count = 0;
  for_each_message(source_root() / "tests/judge/solver-faults.jsonl", [&](const Json& record) {
    const auto [request, reply] = exchange_in(record);
    SCOPED_TRACE(request.id);
    EXPECT_EQ(judge(request, reply).verdict, Verdict::fault);
    const Reply expected = *read_expected(record, *request.operation);
    const Judgement corrected = judge(request, expected);
    EXPECT_TRUE(corrected.verdict == Verdict::exact || corrected.verdict == Verdict::rounding);
    EXPECT_LT(corrected.units, 0.01);
    const auto exact = request.operation->rule(request.args);
    expect_agreement(expected.result, exact.answer,
                     request.operation->group() == "cast" ? 1 : exact.scale);
    ++count;
  });
  EXPECT_EQ(count, 31U);
}

/// The judgement of each record of Godot 4, by its id.
std::map<std::string, Judgement> judge_godot4(const Profile& profile) {
  std::map<std::string, Judgement> judgements;
  for_each_message(source_root() / "src/adapters/godot4/recording.jsonl", [&](const Json& record) {
    if (is_hello(record)) return;
    const auto [request, reply] = exchange_in(record);
    judgements[request.id] = judge(request, reply, profile);
  });
  return judgements;
}

TEST(Recorded, EachDefectOfGodot4BeyondTheSlackIsFound) {
  const auto judgements = judge_godot4({});
  for (const std::string probe :
       {"sphere-3mm-head-on", "sphere-3mm-inside-start", "sphere-3mm-end-inside", "cyl-3mm",
        "segseg-5cm-cross", "segseg-shallow-cross", "aabb-merge-loses", "aabb-expand-loses-point",
        "tet-1mm", "ray-3mm-triangle", "segtri-2cm", "bary-sliver-zero", "bary-sliver-wrong",
        "mesh-apex-lost-10000-0", "pl-underflow", "pl-overflow", "pl-norm-underflow",
        "pl-norm-overflow"}) {
    EXPECT_EQ(judgements.at("probe/" + probe).verdict, Verdict::fault) << probe;
  }
}

TEST(Recorded, OnOrdinaryInputGodot4OnlyRoundsBoxesInward) {
  std::size_t ordinary = 0;
  for (const auto& [id, judgement] :
       judge_godot4(read_profile(source_root() / "src/adapters/godot4-recording/profile.toml"))) {
    if (id.find("/ordinary/") == id.npos) continue;
    ++ordinary;
    if (judgement.verdict != Verdict::fault) continue;
    EXPECT_EQ(summary(judgement), "fault: broken law, LAW-1") << id;
  }
  EXPECT_GT(ordinary, 0U);
}

}  // namespace
}  // namespace plumbline::conform::testing::recorded_test
