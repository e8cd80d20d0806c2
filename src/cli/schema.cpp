#include "conform/wire/schema.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace plumbline::cli {

Exit schema(const Options& /*options*/) {
  write_out(conform::wire_schema());
  return Exit::pass;
}

}  // namespace plumbline::cli
