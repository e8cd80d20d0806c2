// Holds the spec's tables to the code. What needs no code is in pages_test.py.

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// The cells of each table row of a page that starts with a name in backticks, by that name.
std::map<std::string, std::vector<std::string>> table_rows(std::string_view page) {
  std::map<std::string, std::vector<std::string>> rows;
  for (const std::string& line : split(read_text_file(source_root() / "spec" / page), '\n')) {
    if (line.starts_with("| `")) rows[split(line, '`').at(1)] = split(line.substr(1), '|');
  }
  return rows;
}

TEST(SpecText, NoTwoVectorsShareAnIdAndEveryOperationHasOne) {
  std::set<std::string> ids;
  std::set<const Operation*> shown;
  for (const auto& file : source_files("spec/vectors", ".jsonl")) {
    for_each_message(file, [&](const Json& vector) {
      const Case request = read_request(vector);
      EXPECT_TRUE(ids.insert(request.id).second) << request.id;
      shown.insert(request.operation);
    });
  }
  EXPECT_EQ(shown.size(), operations().size());
}

TEST(SpecText, TheTolerancesAreThoseOfTheLibrary) {
  const auto rows = table_rows("tolerances.md");
  EXPECT_EQ(rows.size(), sizeof(Tolerances) / sizeof(float));
  for (const auto& [name, cells] : rows) {
    const auto found = std::ranges::find(switches(), name, &Switch::name);
    ASSERT_NE(found, switches().end()) << name;
    EXPECT_EQ(found->get({}), std::stof(cells.at(1))) << name;
  }
}

// JUDGE-9.
TEST(SpecText, TheCutoffsAreThoseThatTheJudgeWaives) {
  const std::string page = read_text_file(source_root() / "spec" / "tolerances.md");
  const std::size_t start = page.find("The *cutoffs* are ");
  ASSERT_NE(start, page.npos);
  const std::string sentence = page.substr(start, page.find('.', start) - start);
  for (const auto& [name, cells] : table_rows("tolerances.md")) {
    const auto found = std::ranges::find(switches(), name, &Switch::name);
    ASSERT_NE(found, switches().end()) << name;
    const bool is_waived = found->get(without_cutoffs(oracle::Conventions{})) == 0;
    EXPECT_EQ(sentence.find('`' + name + '`') != sentence.npos, is_waived) << name;
  }
}

TEST(SpecText, TheSwitchesAreThoseOfTheJudge) {
  const auto tolerances = table_rows("tolerances.md");
  const auto rows = table_rows("profiles.md");
  EXPECT_EQ(rows.size() + tolerances.size(), switches().size());
  for (const Switch& each : switches()) {
    const std::string name(each.name);
    if (tolerances.contains(name)) continue;
    ASSERT_TRUE(rows.contains(name)) << name;
    const std::string& values = rows.at(name).at(1);
    for (const std::string_view word : each.choices) {
      const auto at = values.find("`" + std::string(word) + "`");
      const bool is_default = word == each.choices.at(static_cast<std::size_t>(each.get({})));
      EXPECT_NE(at, values.npos) << name << " " << word;
      EXPECT_EQ(at == 1, is_default) << name << " " << word;
    }
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
