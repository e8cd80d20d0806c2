// The one function that the WebAssembly module exports.

#include <map>
#include <new>

#include "playground/core/calls.hpp"

namespace plumbline::playground {
namespace {

Tree failure(const std::string& message, const std::string& source) {
  return {{"error", message}, {"source", source}};
}

Tree reply_to(std::string_view name, std::string_view ask) try {
  const std::map<std::string_view, Tree (*)(const Tree&)> calls{{"catalog", catalog},
                                                                {"examine", examine},
                                                                {"nearness", nearness},
                                                                {"move", move},
                                                                {"judgeFile", judge_file}};
  return calls.at(name)(Tree::parse(ask));
} catch (const ProfileError& error) {
  return failure(error.what(), "profile");
} catch (const std::bad_alloc&) {
  return failure("this needs more memory than the browser gives the page", "text");
} catch (const std::exception& error) {
  return failure(error.what(), "text");
}

}  // namespace
}  // namespace plumbline::playground

/// The reply lasts until the next call.
extern "C" const char* playground_call(const char* name, const char* ask) {
  using namespace plumbline::playground;
  static std::string reply;
  reply = reply_to(name, ask).dump(-1, ' ', false, Tree::error_handler_t::replace);
  return reply.c_str();
}
