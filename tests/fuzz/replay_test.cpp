// The fuzzers' committed corpora, through the same harnesses, under any compiler.

#include <charconv>
#include <cmath>
#include <fstream>
#include <map>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"
#include "fuzz/cases.hpp"
#include "test_support/cases.hpp"

namespace plumbline::fuzz {
namespace {

using conform::testing::source_files;
using conform::testing::source_root;

using Harness = void (*)(Input);

const std::map<std::string, Harness>& harnesses() {
  static const std::map<std::string, Harness> all{
      {"answers", answers},   {"baseline", baseline}, {"camera", camera},   {"cgal", cgal},
      {"delaunay", delaunay}, {"domain", domain},     {"profile", profile}, {"promise", promise},
      {"report", report},     {"simd", simd},         {"wire", wire}};
  return all;
}

/// The inputs of a file in the format of tools/fuzz/corpus.py.
std::vector<std::vector<std::uint8_t>> corpus_of(const std::string& harness) {
  std::ifstream file(source_root() / "fuzz" / "corpus" / (harness + ".txt"));
  std::string line;
  std::getline(file, line);
  EXPECT_EQ(line, "plumbline corpus, format 1");
  std::vector<std::vector<std::uint8_t>> inputs;
  while (std::getline(file, line)) {
    std::vector<std::uint8_t>& input = inputs.emplace_back();
    for (std::size_t i = 0; i < line.size(); ++i) {
      input.push_back(static_cast<std::uint8_t>(line[i]));
      if (line[i] != '%') continue;
      const char* digits = &line.at(i += 2) - 1;
      std::from_chars(digits, digits + 2, input.back(), 16);
    }
  }
  return inputs;
}

class Corpus : public ::testing::TestWithParam<std::string> {};

TEST_P(Corpus, ShowsNothingWrong) {
  const auto inputs = corpus_of(GetParam());
  EXPECT_FALSE(inputs.empty());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    try {
      harnesses().at(GetParam())(inputs[i]);
    } catch (const Finding& finding) {
      ADD_FAILURE() << "fuzz/corpus/" << GetParam() << ".txt:" << i + 2 << ": " << finding.what();
    }
  }
}

std::vector<std::string> committed_corpora() {
  std::vector<std::string> names;
  for (const auto& path : source_files("fuzz/corpus", ".txt")) names.push_back(path.stem());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Harnesses, Corpus, ::testing::ValuesIn(committed_corpora()),
                         [](const auto& harness) { return harness.param; });

TEST(Corpora, ThereIsOneForEachHarness) {
  EXPECT_EQ(committed_corpora().size(), harnesses().size());
}

TEST(Corpora, HaveACaseOfEveryOperation) {
  std::set<const conform::Operation*> met;
  for (const auto& input : corpus_of("promise")) {
    met.insert(decode_addressed(input).value().request.operation);
  }
  EXPECT_EQ(met.size(), conform::operations().size());
}

TEST(Decoding, AnEditChangesOnlyItsPartOfTheCase) {
  const auto reals_of = [](const std::vector<std::uint8_t>& input) {
    std::vector<double> reals;
    const conform::Case request = decode(input, first_operations()).edited(Numbers::finite);
    for_each_real(request.args, [&](double real) { reals.push_back(real); });
    return reals;
  };
  std::vector<double> expected = reals_of({0, 0, 0, 0, 7, 7});
  expected.at(2) = std::nextafter(static_cast<float>(expected.at(2)), HUGE_VALF);
  // One edit: nudge the third real by one step, upwards.
  EXPECT_EQ(reals_of({0, 0, 0, 1, 7, 7, 0, 2, 0, 0}), expected);
}

TEST(Findings, AreRecordsWithTheRightAnswer) {
  const auto [request, reply] =
      conform::testing::make_exchange("vector.dot", R"({"a":[1,2,3],"b":[4,5,6]})", "31");
  try {
    complain("wrong", request, reply);
  } catch (const Finding& finding) {
    const std::string_view text = finding.what();
    conform::JsonParser parser;
    const conform::Json& record = parser.parse(text.substr(text.find('\n') + 1));
    const conform::Operation& operation = *request.operation;
    EXPECT_TRUE(same(read_request(record).args, request.args));
    EXPECT_TRUE(same(read_reply(record, operation).result, conform::Value{31.0}));
    EXPECT_TRUE(same(read_expected(record, operation).value().result, conform::Value{32.0}));
  }
}

}  // namespace
}  // namespace plumbline::fuzz
