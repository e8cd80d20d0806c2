#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <utility>

namespace plumbline::conform {

/// Calls `work` for each index below `count`, on every core, and rethrows what it throws.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// Makes the next batch on another thread while the caller uses the last. An empty one is the end.
template <class Batch>
class ReadAhead {
 public:
  explicit ReadAhead(std::function<Batch()> make)
      : make_(std::move(make)), coming_(std::async(std::launch::async, make_)) {}

  Batch next() {
    Batch batch = coming_.get();
    if (!batch.empty()) coming_ = std::async(std::launch::async, make_);
    return batch;
  }

 private:
  std::function<Batch()> make_;
  std::future<Batch> coming_;
};

}  // namespace plumbline::conform
