#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace plumbline::detail::mesh {

/// As `reserve`. A walk reads a large tree at random, and in pages of 4 KiB it spends a quarter of
/// its time on looking them up. So on Linux this asks for pages of 2 MiB, which may be declined.
template <class Item>
void reserve_in_large_pages(std::vector<Item>& items, std::size_t count) {
  items.reserve(count);
#ifdef __linux__
  constexpr std::size_t page = std::size_t{1} << 21;
  void* start = items.data();
  std::size_t bytes = count * sizeof(Item);
  if (std::align(page, page, start, bytes)) madvise(start, bytes - bytes % page, MADV_HUGEPAGE);
#endif
}

}  // namespace plumbline::detail::mesh
