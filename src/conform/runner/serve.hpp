#pragma once

#include <functional>
#include <string_view>

#include "conform/wire/codec.hpp"

namespace plumbline::conform {

enum class Flush {
  before_waiting,  ///< At once for a caller that waits, and otherwise in bulk.
  each_answer,     ///< So that a crash falls on the first request without an answer.
};

/// The loop of a pipe adapter: says hello, and answers each request on stdin until that ends.
void serve(const Hello& hello, const std::function<Reply(const Case&)>& ask,
           const std::function<void(std::string_view)>& write, Flush when);

}  // namespace plumbline::conform
