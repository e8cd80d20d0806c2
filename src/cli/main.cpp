#include <exception>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "conform/runner/cleanup.hpp"

int main(int argc, char** argv) {
  using namespace plumbline::cli;
  try {
    plumbline::conform::handle_signals();
    const Options options = parse_options({argv, static_cast<std::size_t>(argc)});
    return static_cast<int>(options.command != nullptr ? options.command(options) : Exit::pass);
  } catch (const OutputClosed&) {
    return static_cast<int>(Exit::broken);
  } catch (const std::exception& error) {
    complain(error.what());
  } catch (...) {
    complain("internal error: an exception of an unknown type");
  }
  return static_cast<int>(Exit::broken);
}
