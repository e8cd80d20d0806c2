// Each SIMD path that this CPU has, against the scalar references.

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/subject_types.hpp"
#include "fuzz/cases.hpp"
#include "oracle/exact_vector.hpp"
#include "plumbline/batch.hpp"
#include "plumbline/motion.hpp"
#include "test_support/simd_paths.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using Room = std::span<std::uint32_t>;

/// The shapes of a batch: the last reals of some cases, as one array for each. An array starts at
/// any alignment and ends where its allocation does, so that ASan sees a read past it.
class Columns {
 public:
  Columns(std::span<const Case* const> cases, std::size_t width, std::size_t skew) {
    for (std::size_t i = 0; i < width; ++i) {
      std::vector<float>& array = arrays_.emplace_back((skew + i) % 16 + cases.size());
      views_.push_back(std::span(array).last(cases.size()));
    }
    for (std::size_t row = 0; row < cases.size(); ++row) {
      std::vector<float> reals;
      for_each_real(cases[row]->args, [&](double x) { reals.push_back(static_cast<float>(x)); });
      for (std::size_t i = 0; i < width; ++i) views_[i][row] = reals[reals.size() - width + i];
    }
  }

  std::span<float> operator[](std::size_t i) const { return views_.at(i); }
  Vec3Span points(std::size_t i) const { return {(*this)[i], (*this)[i + 1], (*this)[i + 2]}; }
  TriangleSpan triangles() const { return {points(0), points(3), points(6)}; }
  BoundsSpan boxes() const { return {points(0), points(3)}; }

 private:
  std::vector<std::vector<float>> arrays_;
  std::vector<std::span<float>> views_;
};

template <class T>
T argument(const Case& request, std::size_t i) {
  return Wire<T>::unpack(request.args.items().at(i));
}

/// One call of a batch query. `one` has the shape that the many are tried against.
struct Call {
  const Case& one;
  const Columns& many;
  const Tolerances& tolerances;

  template <class T>
  T type(std::size_t i = 0) const {
    return argument<T>(one, i);
  }
};

struct Query {
  std::string_view single;  ///< The operation that it repeats.
  std::size_t width;        ///< How many of that one's reals, at its end, make one of the many.
  BatchHits (*all)(const Call&, Room);
  std::optional<NearestTriangle> (*nearest)(const Call&) = nullptr;
};

constexpr std::array<Query, 7> queries{{
    {"geometry3d.ray_intersects_triangle", 9,
     [](const Call& c, Room room) {
       return ray_intersects_triangles(c.type<Vec3>(0), c.type<Vec3>(1), c.many.triangles(), room,
                                       c.tolerances);
     },
     [](const Call& c) {
       return ray_nearest_triangle(c.type<Vec3>(0), c.type<Vec3>(1), c.many.triangles(),
                                   c.tolerances);
     }},
    {"geometry3d.segment_intersects_triangle", 9,
     [](const Call& c, Room room) {
       return segment_intersects_triangles(c.type<Vec3>(0), c.type<Vec3>(1), c.many.triangles(),
                                           room, c.tolerances);
     },
     [](const Call& c) {
       return segment_nearest_triangle(c.type<Vec3>(0), c.type<Vec3>(1), c.many.triangles(),
                                       c.tolerances);
     }},
    {"contact.sphere_vs_sphere", 4,
     [](const Call& c, Room room) {
       return sphere_vs_spheres(c.type<Sphere>(), {c.many.points(0), c.many[3]}, room);
     }},
    {"contact.sphere_vs_box", 6,
     [](const Call& c, Room room) {
       return sphere_vs_boxes(c.type<Sphere>(), c.many.boxes(), room);
     }},
    {"bounds.overlaps", 6,
     [](const Call& c, Room room) {
       return box_overlaps_boxes(c.type<Bounds>(), c.many.boxes(), room);
     }},
    {"frustum.intersects", 6,
     [](const Call& c, Room room) {
       return frustum_intersects_boxes(c.type<Frustum>(), c.many.boxes(), room);
     }},
    {"capsule.intersects_capsule", 7,
     [](const Call& c, Room room) {
       const CapsuleSpan capsules{c.many.points(0), c.many.points(3), c.many[6]};
       return capsule_intersects_capsules(c.type<Capsule>(), capsules, room);
     }},
}};

/// `one`, with the last `width` reals of `other`.
Case crossed(Case one, const Value& other, std::size_t width) {
  std::vector<double> reals;
  for_each_real(other, [&](double real) { reals.push_back(real); });
  std::size_t next = 0;
  for_each_real(one.args, [&](double& real) {
    if (next + width >= reals.size()) real = reals[next];
    ++next;
  });
  return one;
}

/// A NaN's sign and payload are left to the CPU.
std::vector<std::uint64_t> bits_of(const Value& value) {
  std::vector<std::uint64_t> bits;
  for_each_real(value, [&](double real) {
    bits.push_back(std::isnan(real) ? 1 : std::bit_cast<std::uint64_t>(real));
  });
  return bits;
}

bool says_yes(const Value& result) {
  const auto* fields = std::get_if<Value::Items>(&result.data);
  const auto* yes = std::get_if<bool>(fields == nullptr ? &result.data : &fields->front().data);
  return yes == nullptr ? !result.is_null() : *yes;
}

/// How far along its path a case meets the plane of its triangle.
oracle::Fraction way_to_plane(const Case& hit) {
  const auto at = [&](std::size_t i) { return oracle::Vector(argument<Point>(hit, i)); };
  const oracle::Vector normal = cross(at(3) - at(2), at(4) - at(2));
  const bool is_ray = hit.operation->arguments.fields.front().starts == LooseShape::ray;
  return fraction(dot(at(2) - at(0), normal), dot(is_ray ? at(1) : at(1) - at(0), normal));
}

/// A few cases, the scalar answer to each, and rows that each repeat one of them.
class Batch {
 public:
  Batch(const Query& query, const Decoded& decoded, Random& random, std::size_t length,
        std::size_t skew)
      : query_(query), one_(decoded.edited(Numbers::any)) {
    if (decoded.choice % 2 != 0) tolerances_.ray_parallel = tolerances_.triangle_start = 0;
    // The case after each of its edits, which are all near one contact, and some strangers.
    for (std::size_t used = 0; used <= decoded.edits.size(); used += edit_bytes) {
      Value args = decoded.request.args;
      apply_edits(decoded.edits.last(used), args, one_.operation->arguments, Numbers::any);
      cases_.push_back(crossed(one_, args, query.width));
    }
    for (const Family family : {Family::ordinary, Family::boundary}) {
      const Value stranger = Drawing{one_.operation, 0, family}.arguments(random).front();
      cases_.push_back(crossed(one_, stranger, query.width));
    }
    const test::ScopedPath scalar(detail::scalar_kernels);
    for (const Case& each : cases_) replies_.push_back(ask_library(each, tolerances_));
    for (std::size_t row = 0; row < length; ++row) {
      rows_.push_back(&cases_[random.index(cases_.size())]);
      if (says_yes(reply_to(row).result)) hits_.push_back(static_cast<std::uint32_t>(row));
    }
    many_.emplace(rows_, query.width, skew);
    if (query.nearest != nullptr) find_nearest();
  }

  /// On the active path. `room` may be too small.
  void check(std::size_t room) const {
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      const Reply reply = ask_library(cases_[i], tolerances_);
      if (!same(reply.result, replies_[i].result) ||
          bits_of(reply.result) != bits_of(replies_[i].result)) {
        complain(on_path("the bits are not those of the scalar reference"), cases_[i], reply);
      }
    }
    const Call call{one_, *many_, tolerances_};
    check_hits(call, rows_.size());
    check_hits(call, room);
    if (query_.nearest != nullptr && query_.nearest(call) != nearest_) {
      blame(nearest_ ? nearest_->index : 0, "the nearest triangle is wrong");
    }
  }

 private:
  const Reply& reply_to(std::size_t row) const {
    return replies_[static_cast<std::size_t>(rows_[row] - cases_.data())];
  }

  void find_nearest() {
    std::vector<const Case*> met;
    for (const std::uint32_t row : hits_) {
      if (std::ranges::find(met, rows_[row]) != met.end()) continue;
      met.push_back(rows_[row]);
      if (!nearest_ || way_to_plane(*rows_[row]) < way_to_plane(*rows_[nearest_->index])) {
        nearest_ = {row, Wire<Vec3>::unpack(position_in(reply_to(row).result))};
      }
    }
  }

  /// The point among the forms that a hit may take.
  static const Value& position_in(const Value& result) {
    const auto* forms = std::get_if<Value::Items>(&result.data);
    return forms == nullptr ? result : forms->front();
  }

  void check_hits(const Call& call, std::size_t room) const {
    constexpr std::uint32_t untouched = 0xffffffff;
    std::vector<std::uint32_t> given(room, untouched);
    std::vector<std::uint32_t> wanted = hits_;
    wanted.resize(room, untouched);
    const BatchHits found = query_.all(call, given);
    if (const auto [a, b] = std::ranges::mismatch(given, wanted); a != given.end()) {
      blame(std::min(*a, *b), "a batch and the single query disagree");
    }
    if (found.total != hits_.size() || found.indices.size() != std::min(room, hits_.size())) {
      blame(0, "a batch has miscounted");
    }
  }

  [[noreturn]] void blame(std::size_t row, const std::string& words) const {
    const std::string text = on_path(words) + ", at index " + std::to_string(row) + " of " +
                             std::to_string(rows_.size());
    if (row >= rows_.size()) throw Finding(text);
    complain(text, *rows_[row], reply_to(row));
  }

  static std::string on_path(const std::string& words) {
    return "on " + std::string(detail::kernels().path) + ", " + words;
  }

  const Query& query_;
  Case one_;
  Tolerances tolerances_;
  std::vector<Case> cases_;
  std::vector<Reply> replies_;
  std::vector<const Case*> rows_;
  std::optional<Columns> many_;
  std::vector<std::uint32_t> hits_;
  std::optional<NearestTriangle> nearest_;
};

/// MOTION-3. The reals of the case are dealt out to six arrays, over and over.
void check_motion(const Case& request, std::size_t length, std::size_t skew) {
  std::vector<float> reals;
  for_each_real(request.args, [&](double real) { reals.push_back(static_cast<float>(real)); });
  const auto moved = [&](auto step) {
    std::array<std::vector<float>, 6> arrays;
    std::array<std::span<float>, 6> v;
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      arrays.at(i).resize((skew + i) % 16 + length, 1);
      v.at(i) = std::span(arrays.at(i)).last(length);
      for (std::size_t k = 0; k < length; ++k) v.at(i)[k] = reals[(i + 7 * k) % reals.size()];
    }
    step(v[0], v[1], v[2], v[3], v[4], v[5], reals.back());
    Value::Items all;
    for (const std::vector<float>& array : arrays) {
      for (const float real : array) all.push_back({double{real}});
    }
    return bits_of({all});
  };
  if (moved(integrate) == moved(integrate_scalar)) return;
  complain("on " + std::string(detail::kernels().path) + ", " + std::to_string(length) +
               " points made of these numbers move otherwise than in the scalar reference",
           request, ask_library(request));
}

}  // namespace

void simd(Input input) {
  static const std::vector<detail::Kernels> paths = test::every_path();
  Bytes bytes(input);
  const std::size_t which = bytes.next() % (queries.size() + 1);
  // Mostly a few vectors and a tail, and sometimes more than any block that a query works in.
  const std::size_t size = bytes.next();
  const std::size_t length = size < 240 ? size % 80 : (size - 239) * 67;
  const std::size_t skew = bytes.next();
  const std::size_t room = bytes.next() % (length + 1);
  Random random(bytes.next());

  const bool is_motion = which == queries.size();
  const Operation* single =
      find_operation(is_motion ? "motion.integrate" : queries.at(which).single);
  const Decoded decoded = decode(bytes.rest(), {&single, 1});
  std::optional<Batch> batch;
  if (!is_motion) batch.emplace(queries.at(which), decoded, random, length, skew);
  for (const detail::Kernels& path : paths) {
    const test::ScopedPath active(path);
    batch ? batch->check(room) : check_motion(decoded.edited(Numbers::any), length, skew);
  }
}

}  // namespace plumbline::fuzz
