// Keeps the spec's text and the code from drifting apart.

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <sstream>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"
#include "tests/support/support.hpp"

namespace plumbline::conform::testing {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// Each clause's id, with its text.
std::multimap<std::string, std::string> read_clauses() {
  std::multimap<std::string, std::string> clauses;
  for (const auto& page : source_files("spec", ".md")) {
    std::string* text = nullptr;
    for (const std::string& line : split(read_text_file(page), '\n')) {
      if (line.starts_with('#')) {
        const bool is_clause = line.starts_with("### ") && std::isdigit(line.back()) != 0;
        text = is_clause ? &clauses.emplace(line.substr(4), "")->second : nullptr;
      } else if (text != nullptr) {
        *text += line + " ";
      }
    }
  }
  return clauses;
}

/// Everything of the form of a clause id, with the prefix of some page, under `folders`.
std::set<std::string> citations(std::initializer_list<std::string_view> folders) {
  std::set<std::string> prefixes;
  for (const auto& [id, text] : read_clauses()) prefixes.insert(id.substr(0, id.find('-') + 1));
  std::set<std::string> cited;
  for (const std::string_view folder : folders) {
    for (const std::string_view extension : {".cpp", ".hpp", ".md", ".jsonl", ".toml"}) {
      for (const auto& file : source_files(folder, extension)) {
        if (file.string().find("node_modules") != std::string::npos) continue;
        const std::string text = read_text_file(file);
        for (const std::string& prefix : prefixes) {
          for (auto at = text.find(prefix); at != text.npos; at = text.find(prefix, at + 1)) {
            const auto end = text.find_first_not_of("0123456789", at + prefix.size());
            if (end > at + prefix.size()) cited.insert(text.substr(at, end - at));
          }
        }
      }
    }
  }
  return cited;
}

/// The cells of each table row of a page that starts with a name in backticks, by that name.
std::map<std::string, std::vector<std::string>> table_rows(std::string_view page) {
  std::map<std::string, std::vector<std::string>> rows;
  for (const std::string& line : split(read_text_file(source_root() / "spec" / page), '\n')) {
    if (line.starts_with("| `")) rows[split(line, '`').at(1)] = split(line.substr(1), '|');
  }
  return rows;
}

TEST(SpecText, NoTwoClausesShareAnId) {
  const auto clauses = read_clauses();
  ASSERT_FALSE(clauses.empty());
  for (const auto& [id, text] : clauses) EXPECT_EQ(clauses.count(id), 1U) << id;
}

TEST(SpecText, EveryCitedClauseExists) {
  const auto clauses = read_clauses();
  for (const std::string& id : citations({"spec", "src", "oracle", "tests", "fuzz", "docs"})) {
    EXPECT_TRUE(clauses.contains(id)) << id;
  }
}

TEST(SpecText, EveryClauseHasAVectorOrATest) {
  const std::set<std::string> tested = citations({"spec/vectors", "tests"});
  for (const auto& [id, text] : read_clauses()) EXPECT_TRUE(tested.contains(id)) << id;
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

TEST(SpecText, TheOperationsAreThoseOfTheCatalog) {
  auto rows = table_rows("wire.md");
  std::erase_if(rows, [](const auto& row) { return row.first.find('.') == std::string::npos; });
  EXPECT_EQ(rows.size(), operations().size());
  for (const Operation& operation : operations()) {
    const std::string name(operation.name);
    ASSERT_TRUE(rows.contains(name)) << name;
    const auto& cells = rows.at(name);
    std::size_t at = 0;
    for (const Field& argument : operation.arguments.fields) {
      at = cells.at(1).find(argument.name, at);
      ASSERT_NE(at, std::string::npos) << name << " " << argument.name;
    }
    const bool is_formula = operation.operation_class == OperationClass::formula;
    EXPECT_EQ(cells.at(3), is_formula ? " formula " : " geometric ") << name;
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
