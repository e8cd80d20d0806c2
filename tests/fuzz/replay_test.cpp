// The fuzzers' committed corpora, through the same harnesses, under any compiler.

#include <charconv>
#include <cmath>
#include <fstream>
#include <map>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/steered.hpp"
#include "conform/generators/suite.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "fuzz/cases.hpp"
#include "test_support/cases.hpp"

namespace plumbline::fuzz {
namespace {

using conform::testing::source_files;
using conform::testing::source_root;

using Harness = void (*)(Input);

const std::map<std::string, Harness>& harnesses() {
  static const std::map<std::string, Harness> all{
      {"answers", answers},   {"baseline", baseline}, {"camera", camera}, {"cgal", cgal},
      {"delaunay", delaunay}, {"domain", domain},     {"mesh", mesh},     {"profile", profile},
      {"promise", promise},   {"report", report},     {"simd", simd},     {"wire", wire}};
  return all;
}

/// The inputs of a file in the format of tools/fuzz/corpus.py.
std::vector<std::vector<std::uint8_t>> inputs_in(const std::filesystem::path& path) {
  std::ifstream file(source_root() / path);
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

std::vector<std::vector<std::uint8_t>> corpus_of(const std::string& harness) {
  return inputs_in("fuzz/corpus/" + harness + ".txt");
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

std::set<const conform::Operation*> operations_in(const std::string& harness) {
  std::set<const conform::Operation*> met;
  for (const auto& input : corpus_of(harness)) {
    if (Input rest(input); conform::Address::take_from(rest)) {
      if (const auto decoded = decode_addressed(input)) met.insert(decoded->request.operation);
    }
  }
  return met;
}

TEST(Corpora, NameEveryOperationByItsNumber) {
  EXPECT_EQ(operations_in("promise").size(), conform::operations().size());
  EXPECT_EQ(operations_in("cgal").size(), conform::operations().size());
}

std::string lines_of(const std::vector<conform::Case>& cases) {
  std::string lines;
  for (const conform::Case& request : cases) write_request(lines, request);
  return lines;
}

std::vector<conform::Family> usual_families() {
  const auto all = conform::all_families();
  std::vector<conform::Family> families(all.begin(), all.end());
  std::erase(families, conform::Family::extreme);
  return families;
}

/// An operation that a later edition brings, with a name that would sort first.
conform::Operation newcomer() {
  conform::Operation operation = *conform::find_operation("vector.dot");
  operation.name = "a.newcomer";
  operation.number = 60'000;
  operation.generators.front().edition = 2;
  return operation;
}

TEST(Decoding, InputsOfTheFirstReleaseMeanWhatTheyDid) {
  const conform::Operation added = newcomer();
  std::vector<const conform::Operation*> bound{&added};
  for (const conform::Operation& operation : conform::operations()) bound.push_back(&operation);
  const conform::Steering steering(bound, usual_families(), conform::every_edition);

  const std::filesystem::path folder = "tests/fixtures/1.0";
  std::string in_harness;
  std::string in_engine;
  for (const auto& input : inputs_in(folder / "corpus.txt")) {
    in_harness += lines_of({decode_addressed(input).value().edited(Numbers::finite)});
    in_engine += lines_of(steering.cases(input));
  }
  EXPECT_EQ(in_harness, conform::read_text_file(source_root() / folder / "corpus-harness.jsonl"));
  EXPECT_EQ(in_engine, conform::read_text_file(source_root() / folder / "corpus-engine.jsonl"));
}

TEST(Decoding, AnAddressMeansTheSameWhateverElseIsBound) {
  const conform::Operation added = newcomer();
  const conform::Operation* const project = conform::find_operation("plane.project");
  const conform::Steering before(std::array{project}, usual_families(), 2);
  const conform::Steering after(std::array{&added, project}, usual_families(), 2);
  const std::vector<std::uint8_t> old_input{'P', 'L', 'B', '#', 0, 74, 0, 1, 9, 9};
  ASSERT_EQ(before.cases(old_input).size(), 1U);
  EXPECT_EQ(before.cases(old_input).front().family, "boundary");
  EXPECT_EQ(lines_of(after.cases(old_input)), lines_of(before.cases(old_input)));

  const auto new_input = conform::Address{added.number, 0, 1}.bytes();
  EXPECT_EQ(after.cases(new_input).at(0).operation, &added);
  EXPECT_TRUE(before.cases(new_input).empty());
  EXPECT_TRUE(conform::Steering(std::array{&added}, usual_families(), 1).cases(new_input).empty());
}

TEST(Decoding, AnAddressOfNothingGivesNoCase) {
  using conform::Address;
  constexpr auto seam = static_cast<std::uint8_t>(conform::Family::seam);
  EXPECT_EQ(decode_addressed(Address{74, 0, 0}.bytes()).value().request.operation->name,
            "plane.project");
  for (const Address& address :
       {Address{60'000, 0, 0}, {74, 200, 0}, {74, 0, 200}, {74, 0, seam}}) {
    EXPECT_FALSE(decode_addressed(address.bytes()));
  }
}

TEST(Decoding, AnAddressReachesTheFamiliesOfEdition2) {
  using conform::Family;
  const auto draws = [](std::uint8_t generator, Family family) {
    const conform::Address address{conform::find_operation("geometry3d.clip_polygon")->number,
                                   generator, static_cast<std::uint8_t>(family)};
    return decode_addressed(address.bytes()).has_value();
  };
  for (const Family family : {Family::ordinary, Family::large, Family::zeros, Family::many}) {
    EXPECT_EQ(draws(0, family), family != Family::many) << name_of(family);
    EXPECT_EQ(draws(1, family), family == Family::many) << name_of(family);
  }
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
