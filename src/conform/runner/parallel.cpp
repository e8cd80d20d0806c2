#include "conform/runner/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace plumbline::conform {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  const std::size_t threads = std::min<std::size_t>(count, std::thread::hardware_concurrency());
  // Threads take runs of indices: long enough to be cheap, and short enough to end together.
  const std::size_t run = std::max<std::size_t>(1, count / (64 * threads + 1));
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t first = 0; (first = next.fetch_add(run)) < count;) {
      for (std::size_t i = first; i < std::min(count, first + run); ++i) work(i);
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < threads; ++i) {
    others.push_back(std::async(std::launch::async, take_turns));
  }
  take_turns();
  for (std::future<void>& other : others) other.get();
}

}  // namespace plumbline::conform
