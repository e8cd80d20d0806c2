#include "conform/runner/answer_sheet.hpp"

#include <algorithm>

#include "conform/catalog/catalog.hpp"

namespace plumbline::conform {
namespace {

/// The id of a line that is not JSON, as an object by itself; or nothing like one.
std::string id_alone(std::string_view line) {
  const std::string_view from_key = line.substr(std::min(line.size(), line.find("\"id\"")));
  return '{' + std::string(from_key.substr(0, from_key.find_first_of(",}"))) + '}';
}

}  // namespace

AnswerSheet::AnswerSheet(std::span<Exchange* const> asked, Hello& hello, Notes& notes)
    : asked_(asked), hello_(&hello), notes_(&notes) {
  by_id_.reserve(asked.size());
  for (Exchange* exchange : asked) by_id_.emplace(id_token(exchange->request), exchange);
}

void AnswerSheet::take(const Line& line) {
  const Json* message = nullptr;
  try {
    message = &parser_.parse(line.text);
    if (!is_hello(*message)) return take_answer(*message);
  } catch (const InputError& error) {
    return take_unreadable(line, error.what());
  }
  take_hello(*message);
}

void AnswerSheet::take_hello(const Json& message) {
  try {
    *hello_ = read_hello(message);
  } catch (const InputError& error) {
    throw InputError(std::string("the adapter's hello: ") + error.what());
  }
  note_misspelt_operations(*hello_, *notes_);
}

void AnswerSheet::take_answer(const Json& message) {
  const std::string id = id_token(message);
  const auto found = by_id_.find(id);
  if (found == by_id_.end()) {
    notes_->warn("unknown ids", "the adapter answered an unknown id, " + excerpt(id));
  } else if (!has_reply(message) && message.has("args")) {
    notes_->warn("echoed requests", "the adapter echoed a request, with no result in it");
  } else {
    Exchange& exchange = *found->second;
    record(exchange, read_reply(message, *exchange.request.operation, hello_->precision));
  }
}

void AnswerSheet::take_unreadable(const Line& line, const std::string& why) {
  if (line.at_end && !line.text.ends_with('}')) return;  // Cut short by a crash, which is reported.
  notes_->warn("unreadable lines", "line " + std::to_string(line.number) +
                                       " of the adapter's answers: " + why + ": " +
                                       excerpt(line.text));
  try {
    const auto found = by_id_.find(id_token(parser_.parse(id_alone(line.text))));
    if (found != by_id_.end()) record(*found->second, {Reply::Status::malformed, {}, why});
  } catch (const InputError&) {
    return;  // It belongs to no request that we can tell.
  }
}

void AnswerSheet::record(Exchange& exchange, Reply reply) {
  if (exchange.reply.status == Reply::Status::missing) {
    exchange.reply = std::move(reply);
    ++answered_;
    return;
  }
  notes_->warn("repeated answers", "the adapter answered " + id_token(exchange.request) + " twice");
  if (reply.status != exchange.reply.status || !same(reply.result, exchange.reply.result)) {
    exchange.reply = {Reply::Status::malformed, {}, "answered twice, and differently"};
  }
}

void note_misspelt_operations(const Hello& hello, Notes& notes) {
  const std::vector<std::string_view> known = operation_names();
  const auto check = [&](const std::vector<std::string>& listed) {
    for (const std::string& name : listed) {
      if (find_operation(name) != nullptr) continue;
      const std::string_view nearest = nearest_name(name, known);
      if (nearest.empty() || std::find(listed.begin(), listed.end(), nearest) != listed.end()) {
        continue;
      }
      notes.warn("misspelt operations", "the hello: " + unknown_operation(name));
    }
  };
  if (hello.ops) check(*hello.ops);
  check(hello.adapted);
  std::vector<std::string> named;
  named.reserve(hello.functions.size());
  for (const auto& [operation, function] : hello.functions) named.push_back(operation);
  check(named);
  for (const auto& [name, form] : hello.box_forms) check({name});
}

}  // namespace plumbline::conform
