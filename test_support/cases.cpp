#include "test_support/cases.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform::testing {

std::filesystem::path source_root() { return PLUMBLINE_SOURCE_ROOT; }

std::vector<std::filesystem::path> source_files(const std::filesystem::path& folder,
                                                std::string_view extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_root() / folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::uint64_t test_seed() {
  const char* seed = std::getenv("PLUMBLINE_SEED");
  return seed != nullptr ? std::stoull(seed) : 1;
}

std::vector<const Operation*> every_operation() {
  std::vector<const Operation*> all;
  for (const Operation& operation : operations()) all.push_back(&operation);
  return all;
}

std::string test_name(const ::testing::TestParamInfo<const Operation*>& info) {
  std::string name(info.param->name);
  std::ranges::replace(name, '.', '_');
  return name;
}

Case make_case(std::string_view op, std::string_view args) {
  return make_exchange(op, args, "null").request;
}

Exchange make_exchange(std::string_view op, std::string_view args, std::string_view result) {
  const std::string line = R"({"id":"test","op":")" + std::string(op) + R"(","args":)" +
                           std::string(args) + R"(,"result":)" + std::string(result) + "}";
  JsonParser parser;
  const Json& record = parser.parse(line);
  Case request = read_request(record);
  Reply reply = read_reply(record, *request.operation);
  return {std::move(request), std::move(reply)};
}

Judgement judged(std::string_view op, std::string_view args, std::string_view result,
                 const Profile& profile) {
  const auto [request, reply] = make_exchange(op, args, result);
  return judge(request, reply, profile);
}

Judgement judged_strictly(std::string_view op, std::string_view args, std::string_view result,
                          const Profile& profile) {
  auto [request, reply] = make_exchange(op, args, result);
  request.strict = true;
  return judge(request, reply, profile);
}

Profile profile_with(
    std::initializer_list<std::pair<std::string_view, std::string_view>> settings) {
  Profile profile;
  for (const auto& [name, value] : settings) {
    const auto found = std::ranges::find(switches(), name, &Switch::name);
    if (found == switches().end()) throw std::invalid_argument("no switch " + std::string(name));
    const auto& words = found->choices;
    const auto word = std::ranges::find(words, value);
    found->set(profile.everywhere.conventions, word != words.end()
                                                   ? static_cast<double>(word - words.begin())
                                                   : std::stod(std::string(value)));
  }
  return profile;
}

std::string summary(const Judgement& judgement) {
  std::string text(name_of(judgement.verdict));
  if (judgement.verdict != Verdict::fault) return text;
  return text + ": " + std::string(name_of(judgement.kind)) + ", " + std::string(judgement.clause);
}

std::string describe(const Case& request, const Reply& reply) {
  std::string text;
  write_record(text, request, reply);
  text += "the oracle: ";
  write_answer(text, request, ask_oracle(request));
  return text;
}

}  // namespace plumbline::conform::testing
