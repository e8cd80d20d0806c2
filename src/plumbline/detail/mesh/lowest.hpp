#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace plumbline::detail::mesh {

/// Keeps the lowest of the values that it is given, in a caller's buffer, and counts them all.
template <class Value, class IsLess>
class Lowest {
 public:
  Lowest(std::span<Value> room, IsLess is_less) noexcept : room_(room), is_less_(is_less) {}

  void add(const Value& value) noexcept {
    const bool was_full = ++total_ > room_.size();
    const std::span<Value> heap = kept();
    if (was_full) {
      if (heap.empty() || !is_less_(value, heap.front())) return;
      std::pop_heap(heap.begin(), heap.end(), is_less_);
    }
    heap.back() = value;
    std::push_heap(heap.begin(), heap.end(), is_less_);
  }

  /// Call it once, at the end.
  std::span<Value> sorted() noexcept {
    const std::span<Value> heap = kept();
    std::sort_heap(heap.begin(), heap.end(), is_less_);
    return heap;
  }

  std::size_t total() const noexcept { return total_; }

 private:
  std::span<Value> kept() const noexcept { return room_.first(std::min(total_, room_.size())); }

  std::span<Value> room_;
  IsLess is_less_;
  std::size_t total_ = 0;
};

}  // namespace plumbline::detail::mesh
