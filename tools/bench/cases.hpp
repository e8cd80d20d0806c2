#pragma once

// The inputs of one benchmark, and the same as a structure of arrays.

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "tools/bench/works.hpp"

namespace plumbline::bench {

/// For two segments, a hit is a closest pair at none of their ends.
template <class Work>
bool hits(const typename Work::Query& query, const typename Work::Item& item) {
  if constexpr (std::is_same_v<Work, SegmentSegment>) {
    const auto [p, q] = Work::ours(query, item);
    return p != query.from && p != query.second && q != item.from && q != item.second;
  } else {
    return is_hit(Work::ours(query, item));
  }
}

/// Too many for a branch predictor to learn.
inline constexpr std::size_t case_count = 65536;
inline constexpr std::size_t batch_size = 4096;

/// Each query has `run` items in a row.
template <class Work>
struct Cases {
  std::size_t run;
  std::vector<typename Work::Query> queries;
  std::vector<typename Work::Item> items;

  Cases(Mix mix, std::size_t items_per_query) : run(items_per_query) {
    Dice dice(mix);
    while (items.size() < case_count) {
      if (items.size() % run == 0) queries.push_back(Work::query(dice));
      items.push_back(mix == Mix::boundary ? Work::touching(dice, queries.back())
                                           : near(dice, dice.below(mix == Mix::half_hit ? 2 : 20)));
    }
  }

 private:
  /// A hit if `roll` is zero. A query that is too hard to hit gets a miss.
  typename Work::Item near(Dice& dice, unsigned roll) const {
    constexpr int most_tries = 1000;
    for (int tries = 1;; ++tries) {
      const auto item = Work::near(dice, queries.back());
      if (hits<Work>(queries.back(), item) == (roll == 0) || tries == most_tries) return item;
    }
  }
};

/// Owns the arrays behind the views that it makes.
class Arrays {
 public:
  TriangleSpan view(std::span<const Triangle> all) {
    return {points(all, &Triangle::a), points(all, &Triangle::b), points(all, &Triangle::c)};
  }
  SphereSpan view(std::span<const Sphere> all) {
    return {points(all, &Sphere::center), floats(all, &Sphere::radius)};
  }
  BoundsSpan view(std::span<const Bounds> all) {
    return {points(all, &Bounds::min), points(all, &Bounds::max)};
  }
  CapsuleSpan view(std::span<const Capsule> all) {
    return {points(all, &Capsule::a), points(all, &Capsule::b), floats(all, &Capsule::radius)};
  }

 private:
  template <class Shape, class Get>
  std::span<const float> floats(std::span<const Shape> all, Get get) {
    std::vector<float>& column = columns_.emplace_back(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) column[i] = std::invoke(get, all[i]);
    return column;
  }

  template <class Shape>
  Vec3Span points(std::span<const Shape> all, Vec3 Shape::*member) {
    return {floats(all, [&](const Shape& shape) { return (shape.*member).x; }),
            floats(all, [&](const Shape& shape) { return (shape.*member).y; }),
            floats(all, [&](const Shape& shape) { return (shape.*member).z; })};
  }

  std::deque<std::vector<float>> columns_;
};

/// Cases in runs of batch_size, each with its view.
template <class Work>
struct Batches : Cases<Work> {
  Arrays arrays;
  std::vector<decltype(arrays.view(std::span<const typename Work::Item>{}))> views;

  explicit Batches(Mix mix) : Cases<Work>(mix, batch_size) {
    for (std::size_t k = 0; k < this->queries.size(); ++k) views.push_back(arrays.view(batch(k)));
  }

  std::span<const typename Work::Item> batch(std::size_t k) const {
    return std::span(this->items).subspan(k * batch_size, batch_size);
  }
};

using Room = std::span<std::uint32_t>;

inline BatchHits our_batch(RayTriangle, const Line& ray, const TriangleSpan& all, Room room) {
  return ray_intersects_triangles(ray.from, ray.second, all, room);
}
inline BatchHits our_batch(SegmentTriangle, const Line& line, const TriangleSpan& all, Room room) {
  return segment_intersects_triangles(line.from, line.second, all, room);
}
inline BatchHits our_batch(SphereSphere, const Sphere& sphere, const SphereSpan& all, Room room) {
  return sphere_vs_spheres(sphere, all, room);
}
inline BatchHits our_batch(SphereBox, const Sphere& sphere, const BoundsSpan& all, Room room) {
  return sphere_vs_boxes(sphere, all, room);
}
inline BatchHits our_batch(BoxBox, const Bounds& box, const BoundsSpan& all, Room room) {
  return box_overlaps_boxes(box, all, room);
}
inline BatchHits our_batch(FrustumBox, const Frustum& frustum, const BoundsSpan& all, Room room) {
  return frustum_intersects_boxes(frustum, all, room);
}
inline BatchHits our_batch(FrustumSphere, const Frustum& frustum, const SphereSpan& all,
                           Room room) {
  return frustum_intersects_spheres(frustum, all, room);
}
inline BatchHits our_batch(CapsuleCapsule, const Capsule& first, const CapsuleSpan& all,
                           Room room) {
  return capsule_intersects_capsules(first, all, room);
}

}  // namespace plumbline::bench
