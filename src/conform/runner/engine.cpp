#include "conform/runner/engine.hpp"

#include "conform/runner/installation.hpp"
#include "conform/runner/parallel.hpp"

namespace plumbline::conform {

OwnEngine::OwnEngine(Kind kind) : kind_(kind) {
  const std::vector<std::string_view> names = operation_names();
  hello_.engine = kind == Kind::library ? "plumbline" : "plumbline oracle";
  hello_.version = version();
  hello_.precision = kind == Kind::library ? Precision::binary32 : Precision::binary64;
  hello_.ops.emplace(names.begin(), names.end());
}

Reply OwnEngine::ask(const Case& request) const {
  return kind_ == Kind::library ? ask_library(request) : ask_oracle(request);
}

void OwnEngine::answer(std::span<Exchange> batch) {
  parallel_for(batch.size(), [&](std::size_t i) { batch[i].reply = ask(batch[i].request); });
}

}  // namespace plumbline::conform
