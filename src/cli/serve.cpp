#include "conform/runner/serve.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::cli {

using namespace conform;

Exit serve(const Options& options) {
  const OwnEngine engine(options.oracle ? OwnEngine::Kind::oracle : OwnEngine::Kind::library);
  conform::serve(
      engine.hello(), [&engine](const Case& request) { return engine.ask(request); }, write_out,
      Flush::before_waiting);
  return Exit::pass;
}

}  // namespace plumbline::cli
