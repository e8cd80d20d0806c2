#pragma once

#include <functional>
#include <utility>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/engine.hpp"

namespace plumbline::tests {

/// An engine in this process. A `crash` or a `timeout` from its function stops a trial, as it would
/// an adapter.
class MockEngine final : public conform::Engine {
 public:
  using Ask = std::function<conform::Reply(const conform::Case&)>;

  explicit MockEngine(Ask ask) : ask_(std::move(ask)) {}

  void answer(std::span<conform::Exchange> batch) override {
    ++launches;
    for (auto& [request, reply] : batch) reply = ask_(request);
  }

  Trial try_once(std::span<conform::Exchange> batch) override {
    using Status = conform::Reply::Status;
    ++launches;
    for (auto& [request, reply] : batch) {
      conform::Reply given = ask_(request);
      if (given.status == Status::crash) return Trial::crashed;
      if (given.status == Status::timeout) return Trial::hung;
      reply = std::move(given);
    }
    return Trial::finished;
  }

  const conform::Hello& hello() const override { return hello_; }
  std::size_t batch_size() const override { return 1024; }

  int launches = 0;

 private:
  Ask ask_;
  conform::Hello hello_{"mock", "1"};
};

/// The operations whose names have `part` in them.
inline std::vector<const conform::Operation*> operations_with(std::string_view part) {
  std::vector<const conform::Operation*> found;
  for (const conform::Operation& each : conform::operations()) {
    if (each.name.find(part) != std::string_view::npos) found.push_back(&each);
  }
  return found;
}

inline conform::Point& point_in(conform::Value& record, std::size_t index) {
  return std::get<conform::Point>(record.items().at(index).data);
}

}  // namespace plumbline::tests
