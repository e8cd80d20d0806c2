#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "conform/catalog/catalog.hpp"
#include "conform/runner/engine.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::cli {
namespace {

using namespace conform;

void answer(std::string& out, const OwnEngine& engine, JsonParser& parser, const Line& line) {
  std::string id = "null";
  try {
    const Json& message = parse_line(parser, line);
    if (is_hello(message)) return;
    id = id_token(message);
    const std::string_view op = message.text_of("op");
    if (!op.empty() && find_operation(op) == nullptr) {
      return write_refusal(out, id, {Reply::Status::unsupported});
    }
    const Case request = read_request(message);
    write_answer(out, request, engine.ask(request));
  } catch (const InputError& error) {
    const std::string why = "line " + std::to_string(line.number) + ": " + error.what();
    write_refusal(out, id, {Reply::Status::error, {}, why});
  }
}

}  // namespace

Exit serve(const Options& options) {
  const OwnEngine engine(options.oracle ? OwnEngine::Kind::oracle : OwnEngine::Kind::library);
  std::string out;
  write_hello(out, engine.hello());
  // Answers go out before each wait for input: at once for a caller that waits, and otherwise in
  // bulk.
  const std::function<void()> flush = [&out] {
    write_out(out);
    out.clear();
  };
  LineReader input("-");
  JsonParser parser;
  while (const std::optional<Line> line = input.next(flush)) answer(out, engine, parser, *line);
  flush();
  return Exit::pass;
}

}  // namespace plumbline::cli
