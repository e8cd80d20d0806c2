// A case and its verdict, to and from the page.

#include "conform/report/terminal.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/typed_case.hpp"
#include "playground/core/calls.hpp"

namespace plumbline::playground {

using namespace conform;

namespace {

/// What follows the id in an answer: `,"result":...}` or the like.
std::string end_of_answer(const Case& request, const Reply& reply) {
  // What could not be read is not kept, so this stands in. It is of no operation's type either.
  if (reply.status == Reply::Status::malformed) {
    return R"(,"result":)" + Tree{{"malformed", reply.message}}.dump() + '}';
  }
  std::string answer;
  write_answer(answer, {.operation = request.operation}, reply);
  answer.pop_back();
  return answer.substr(answer.find(','));
}

}  // namespace

Case request_in(const Tree& ask) {
  return read_typed_request(ask.at("text").get_ref<const std::string&>(), "1");
}

std::string case_text(const Case& request, const Reply& reply) {
  // The page shows one case at a time, so a law that links several has no place in it.
  std::string text = typed_request({.operation = request.operation, .args = request.args});
  text.pop_back();
  if (request.strict) text += R"(,"strict":true)";
  return text + (reply.status == Reply::Status::missing ? "}" : end_of_answer(request, reply));
}

Tree tree_of(const Judgement& judgement) {
  return {{"verdict", name_of(judgement.verdict)},
          {"kind", judgement.verdict == Verdict::fault ? name_of(judgement.kind) : ""},
          {"clause", judgement.clause},
          {"text", show_judgement(judgement)}};
}

}  // namespace plumbline::playground
