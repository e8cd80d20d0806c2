// All that the page says of one case.

#include "conform/explain/nearness.hpp"
#include "conform/findings/summary.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/codec.hpp"
#include "playground/core/calls.hpp"
#include "playground/core/drawing.hpp"

namespace plumbline::playground {

using namespace conform;

namespace {

Tree answer_of(const Reply& reply, const Operation& operation) {
  Tree answer{{"text", show_reply(reply, operation)}};
  if (reply.status != Reply::Status::result) return answer;
  std::string json;
  write_result(json, reply.result, operation.result);
  answer["json"] = std::move(json);
  return answer;
}

struct RightAnswer {
  Reply reply;
  Tree tree;
  std::optional<oracle::Ruling<Value>> exact{};
};

RightAnswer right_answer(const Case& request) try {
  const oracle::Ruling<Value> exact = request.operation->rule(request.args);
  RightAnswer right{{Reply::Status::result, exact.answer}, {}, exact};
  right.tree = answer_of(right.reply, *request.operation);
  right.tree["clause"] = exact.clause;
  return right;
} catch (const oracle::Refusal& refusal) {
  return {{Reply::Status::error},
          {{"text", refusal.binds_other_engines ? "an error" : "an error, in the library"},
           {"clause", refusal.clause}}};
} catch (const oracle::OutsideDomain& outside) {
  return {
      {Reply::Status::declined},
      {{"text", "none; it is outside the domain: " + std::string(outside.reason)}, {"clause", ""}}};
}

Reply reply_in(const Tree& ask, const Operation& operation, Precision precision) {
  JsonParser parser;
  const Json& message = parser.parse(ask.at("text").get_ref<const std::string&>());
  if (!has_reply(message)) return {};
  return read_reply(message, operation, precision);
}

/// The parts of an answer that were left out, and so were not judged (JUDGE-5).
Tree unchecked_fields(const Exchange& exchange, const Judgement& judgement) {
  Summary summary;
  summary.count(exchange.request, exchange.reply, judgement);
  Tree names = Tree::array();
  for (const auto& [name, counts] : summary.operations.begin()->second.fields) {
    if (counts.left_out > 0) names.push_back(name);
  }
  return names;
}

/// The verdict if the answer's digits stand for floats, as they do when an engine prints a float.
Verdict verdict_as_floats(const Tree& ask, const Exchange& exchange, const Profile& profile,
                          Verdict as_given) {
  const Exchange rounded{exchange.request,
                         reply_in(ask, *exchange.request.operation, Precision::binary32)};
  if (same(rounded.reply.result, exchange.reply.result)) return as_given;
  return judge_group({&rounded, 1}, profile).front().verdict;
}

}  // namespace

Tree examine(const Tree& ask) {
  Exchange exchange{request_in(ask), {}};
  const Case& request = exchange.request;
  const Operation& operation = *request.operation;
  const Precision precision =
      ask.value("binary32", false) ? Precision::binary32 : Precision::binary64;
  const Reply& reply = exchange.reply = reply_in(ask, operation, precision);
  const Profile profile = profile_in(ask);
  const RightAnswer right = right_answer(request);
  std::string wire_request;
  write_request(wire_request, request);
  wire_request.pop_back();

  Tree tree{{"signature", signature_of(operation)},
            {"request", case_text(request)},
            {"record", case_text(request, reply)},
            {"wireRequest", wire_request},
            {"right", right.tree},
            {"expectation", expectation_of(request, right.exact ? &*right.exact : nullptr)},
            {"library", answer_of(ask_library(request), operation)}};
  if (reply.status == Reply::Status::malformed) tree["record"] = ask["text"];
  Judgement judgement;
  if (reply.status != Reply::Status::missing) {
    judgement = judge_group({&exchange, 1}, profile).front();
    tree["engine"] = answer_of(reply, operation);
    tree["judgement"] = tree_of(judgement);
    tree["unchecked"] = unchecked_fields(exchange, judgement);
    tree["verdictAsFloats"] = name_of(verdict_as_floats(ask, exchange, profile, judgement.verdict));
  }
  tree["scene"] = drawing_of(exchange, right.reply, judgement);
  return tree;
}

Tree nearness(const Tree& ask) {
  Case request = request_in(ask);
  Tree tree{{"remarks", Tree::array()}};
  Nearness found;
  try {
    found = nearness_of(request, request.operation->rule(request.args), Change::of_outcome);
  } catch (const oracle::Refusal&) {
    return tree;
  } catch (const oracle::OutsideDomain&) {
    return tree;
  }
  for (const auto& [label, text] : found.remarks) {
    tree["remarks"].push_back({{"label", label}, {"text", text}});
  }
  if (found.flip) {
    request.args = std::move(found.flip->args);
    request.strict = false;
    tree["flip"] = {{"name", found.flip->name}, {"request", case_text(request)}};
  }
  return tree;
}

}  // namespace plumbline::playground
