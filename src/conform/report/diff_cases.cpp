#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "conform/report/diff.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

/// A size counts only in a fault, since all rounding is equally right.
std::string verdict_in(const Json& line) {
  std::string text(line.text_of("verdict"));
  if (text.empty()) throw InputError("\"verdict\" is missing");
  const bool is_fault = text == name_of(Verdict::fault);
  if (line.has("kind")) text += fmt::format(": {}", line.text_of("kind"));
  if (line.has("clause")) text += fmt::format(", {}", line.text_of("clause"));
  if (is_fault && line.has("units")) {
    const Value units = read_result(*line.find("units"), {.kind = WireType::Kind::real});
    text += fmt::format(", {} units", std::get<double>(units.data));
  }
  return printable(text);
}

/// The words of an error are the engine's own affair.
bool agree(const Outcome& a, const Outcome& b) {
  if (a.operation != b.operation || a.verdict != b.verdict) return false;
  if (!a.record || !b.record) return true;
  return same(a.record->request.args, b.record->request.args) &&
         a.record->reply.status == b.record->reply.status &&
         same(a.record->reply.result, b.record->reply.result);
}

/// A record's answer has all its digits, and the verdict on it with no profile.
std::string show(const Outcome& outcome) {
  if (!outcome.record) return outcome.verdict;
  const auto& [request, reply] = *outcome.record;
  std::string answer;
  if (reply.status == Reply::Status::result) {
    write_result(answer, reply.result, request.operation->result);
  } else {
    answer = show_reply(reply, *request.operation);
  }
  return fmt::format("{}  ({})", excerpt(answer, 400), name_of(judge(request, reply).verdict));
}

std::string heading_of(const Outcome& outcome) {
  return fmt::format("{} {}", excerpt(outcome.id), printable(excerpt(outcome.operation)));
}

std::string show_pair(const Outcome& a, const Outcome& b) {
  const bool same_input = a.operation == b.operation &&
                          (!a.record || same(a.record->request.args, b.record->request.args));
  return fmt::format("{}{}\n  A  {}\n  B  {}\n", heading_of(a),
                     same_input ? "" : ": B has another input under this id", show(a), show(b));
}

}  // namespace

RunFile::RunFile(const std::filesystem::path& path, Notes& notes) : file_(path, hello_, notes) {
  const Json* message = file_.next();
  if (message == nullptr) {
    const std::vector<std::string> causes = notes.lines();
    throw InputError(fmt::format("{} holds no report, verdict or record{}{}", name(),
                                 causes.empty() ? "" : "\n", fmt::join(causes, "\n")));
  }
  if (message->has("format") && message->find("id") == nullptr) {
    kind_ = Kind::report;
    report_ = read_report(file_.text(), name());
    if (file_.next() != nullptr) throw InputError(file_.where() + ": more follows the report");
    return;
  }
  if (message->has("verdict") && !message->has("args")) kind_ = Kind::verdicts;
  try {
    first_ = read(*message);
  } catch (const InputError& error) {
    throw InputError(file_.where() + ": not a report, a verdict or a record: " + error.what());
  }
}

Outcome RunFile::read(const Json& message) const {
  Outcome outcome{id_token(message), std::string(message.text_of("op"))};
  if (kind_ == Kind::verdicts) {
    outcome.verdict = verdict_in(message);
    return outcome;
  }
  Case request = read_request(message);
  if (!has_reply(message)) throw InputError("a request with no \"result\"");
  Reply reply = read_reply(message, *request.operation, hello_.precision);
  outcome.record = {std::move(request), std::move(reply)};
  return outcome;
}

std::optional<Outcome> RunFile::next() {
  if (first_) return std::exchange(first_, std::nullopt);
  while (const Json* message = file_.next()) {
    try {
      return read(*message);
    } catch (const InputError& error) {
      file_.reject(error.what());
    }
  }
  return std::nullopt;
}

std::string_view name_of(RunFile::Kind kind) {
  constexpr std::array<std::string_view, 3> names{"a report", "verdicts", "records"};
  return names.at(static_cast<std::size_t>(kind));
}

std::size_t diff_cases(RunFile& a, RunFile& b, const Output& output) {
  // The files are read in step, so that two in the same order take no memory.
  const std::array files{&a, &b};
  std::array<std::multimap<std::string, Outcome>, 2> waiting;
  std::size_t count = 0;
  const auto take = [&](std::size_t side) {
    std::optional<Outcome> mine = files.at(side)->next();
    if (!mine) return false;
    auto& others = waiting.at(1 - side);
    const auto other = others.lower_bound(mine->id);
    if (other == others.end() || other->first != mine->id) {
      std::string id = mine->id;
      waiting.at(side).emplace(std::move(id), std::move(*mine));
      return true;
    }
    if (!agree(*mine, other->second)) {
      output(side == 0 ? show_pair(*mine, other->second) : show_pair(other->second, *mine));
      ++count;
    }
    others.erase(other);
    return true;
  };
  for (bool more_a = true, more_b = true; more_a || more_b;) {
    more_a = more_a && take(0);
    more_b = more_b && take(1);
  }
  for (std::size_t side = 0; side < waiting.size(); ++side) {
    for (const auto& [id, outcome] : waiting.at(side)) {
      output(fmt::format("{}: only in {}\n", heading_of(outcome), side == 0 ? 'A' : 'B'));
      ++count;
    }
  }
  return count;
}

}  // namespace plumbline::conform
