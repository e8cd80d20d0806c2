#pragma once

#include <algorithm>
#include <vector>

#include "oracle/ruling.hpp"

namespace plumbline::oracle {

/// A position along a line that is askew to every small lattice. Two points differ in it by no
/// more than they do on some axis.
inline double sweep_key(const Point& point) {
  return dot(point, {0.4142136, 0.3183099, 0.2360680});
}

/// The greatest distance from one of `items` to the nearest of `others`. No two are nearer than
/// their keys are, so only neighbours in the order of `key` need be tried.
template <class T, class Key, class Distance>
double farthest_stray(const std::vector<T>& items, std::vector<T> others, const Key& key,
                      const Distance& distance) {
  std::ranges::sort(others, {}, key);
  double farthest = 0;
  for (const T& item : items) {
    const double place = key(item);
    auto above = std::ranges::lower_bound(others, place, {}, key);
    auto below = above;
    double nearest = unbounded;
    while (nearest > farthest) {
      const double up = above == others.end() ? unbounded : key(*above) - place;
      const double down = below == others.begin() ? unbounded : place - key(*(below - 1));
      if (std::min(up, down) >= nearest) break;
      nearest = std::min(nearest, distance(item, up < down ? *above++ : *--below));
    }
    farthest = std::max(farthest, nearest);
  }
  return farthest;
}

}  // namespace plumbline::oracle
