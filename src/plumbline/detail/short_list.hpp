#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace plumbline::detail {

/// A list on the stack. The caller sees to it that there are never more than `Capacity` items.
template <class Item, std::size_t Capacity>
class ShortList {
 public:
  void push_back(const Item& item) noexcept { items_[size_++] = item; }

  std::size_t size() const noexcept { return size_; }
  bool empty() const noexcept { return size_ == 0; }
  const Item& operator[](std::size_t i) const noexcept { return items_[i]; }
  const Item* begin() const noexcept { return items_.data(); }
  const Item* end() const noexcept { return items_.data() + size_; }
  std::span<const Item> items() const noexcept { return {items_.data(), size_}; }

 private:
  std::array<Item, Capacity> items_;
  std::size_t size_ = 0;
};

}  // namespace plumbline::detail
