#include "conform/runner/answer_file.hpp"

#include <fmt/format.h>

#include <map>

namespace plumbline::conform {

Reply AnswerFile::reply_to(const Case& request) {
  const std::string id = id_token(request);
  const Json* answer = nullptr;
  std::size_t text_hash = 0;
  if (const auto early = early_.extract(id)) {
    answer = &parser_.parse(early.mapped().text);
    text_hash = hash(early.mapped().text);
  } else if (answer = read_until(id); answer != nullptr) {
    text_hash = hash(file_.text());
  }
  asked_.emplace(hash(id), text_hash);
  if (answer != nullptr) return read_reply(*answer, *request.operation, hello_->precision);
  if (!hello_->offers(*request.operation)) return {Reply::Status::unsupported};
  if (missing_++ == 0)
    first_missing_ = fmt::format("{} ({})", excerpt(id), request.operation->name);
  return {Reply::Status::missing, {}, "no answer"};
}

void AnswerFile::pass_over(const std::string& id) {
  early_.erase(id);
  asked_.emplace(hash(id), 0);
}

const Json* AnswerFile::read_until(const std::string& wanted) {
  while (const Json* answer = file_.next()) {
    std::string id;
    try {
      id = id_token(*answer);
      if (!has_reply(*answer) && answer->has("args")) {
        throw InputError("this is a request, with no result in it");
      }
    } catch (const InputError& error) {
      file_.reject(error.what());
      continue;
    }
    ++answers_;
    if (id == wanted) return answer;
    if (const auto asked = asked_.find(hash(id)); asked != asked_.end()) {
      if (asked->second != 0) note_repeat(id, asked->second);
    } else if (const auto early = early_.find(id); early != early_.end()) {
      note_repeat(id, hash(early->second.text));
    } else {
      early_.emplace(id, Early{std::string(file_.text()), file_.where(), answers_});
    }
  }
  return nullptr;
}

void AnswerFile::note_repeat(const std::string& id, std::size_t first_hash) {
  if (hash(file_.text()) == first_hash) {
    notes_->warn("repeated answers", file_.where() + ": " + excerpt(id) + " is answered twice");
  } else {
    file_.reject(excerpt(id) + " is answered twice, and differently");
  }
}

void AnswerFile::finish() {
  read_until({});
  std::map<std::size_t, std::string> unknown;
  for (const auto& [id, answer] : early_) {
    unknown.emplace(answer.order, answer.where + ": an answer for an unknown id, " + excerpt(id));
  }
  for (auto& [order, message] : unknown) notes_->warn("unknown ids", std::move(message));
  if (missing_ > 0) {
    notes_->fail("missing answers",
                 fmt::format("{}: no answer to {} of the requests; the first is {}", file_.name(),
                             missing_, first_missing_));
  }
}

}  // namespace plumbline::conform
