#include "tests/nearby/forgery.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "conform/operations/anatomy.hpp"
#include "conform/operations/queries.hpp"
#include "tests/nearby/forgery_indices.hpp"
#include "tests/nearby/neighbours.hpp"

namespace plumbline::conform::nearby {
namespace {

/// As a share of S. A larger move makes another case altogether.
constexpr double largest_move = 0.25;

/// On a mesh, it takes a request with one query, and forges that entry.
class Forger {
 public:
  Forger(const Case& request, std::uint64_t seed, double size)
      : request_(request),
        result_(with_meaning(answer_type(*request.operation), Meaning::position)),
        args_(request.args),
        input_(args_, request.operation->arguments),
        random_(seed),
        size_(size),
        step_(size * input_scale(request)) {}

  Value run() {
    if (result_.kind == WireType::Kind::choice && !result_.item(0).words.empty()) return any_word();
    if (random_.one_in(5)) return answer_after(std::min(size_, largest_move));
    if (result_.name == "hull_mesh") return any_hull();
    const bool is_on_mesh = static_cast<bool>(request_.operation->on_mesh);
    if (is_on_mesh && random_.one_in(4)) {
      Value entry = entry_without_some_triangles(request_, random_);
      if (random_.one_in(2)) drop_optional_fields(entry, result_);
      return entry;
    }
    Value answer = answer_in(ask_library(request_));
    // A false hit starts from the hit of an input that is ever farther away.
    for (double share = 0x1p-22; answer.is_null() && share < 1; share *= 4) {
      answer = answer_after(share);
    }
    if (is_on_mesh && result_.nullable && random_.one_in(5)) {
      rename_triangle(answer, request_, random_);
      // Only the time is then left to give the name away.
      if (!answer.is_null() && random_.one_in(2)) {
        std::fill(answer.items().begin() + 1, answer.items().end() - 1, Value{});
      }
      return answer;
    }
    if (random_.one_in(2)) drop_optional_fields(answer, result_);
    if (random_.one_in(6) || std::holds_alternative<bool>(answer.data)) {
      rearrange(answer);
    } else {
      change_numbers(Anatomy(answer, result_));
    }
    return answer;
  }

  /// Changes the order or the number of the entries of a mesh's answer.
  Value with_entries_rearranged() {
    Value answer = ask_library(request_).result;
    if (!answer.items().empty()) rearrange_list(answer.items(), 1);
    return answer;
  }

 private:
  template <class T>
  T& one_of(const std::vector<T*>& items) {
    return *items[random_.index(items.size())];
  }

  Value answer_in(const Reply& reply) const {
    return request_.operation->on_mesh ? reply.result.items().at(0) : reply.result;
  }

  Value any_hull() {
    Value answer = random_.one_in(3) ? answer_after(std::min(size_, largest_move))
                                     : forged_hull(request_, random_);
    if (random_.one_in(3)) drop_optional_fields(answer, result_);
    return answer;
  }

  Value answer_after(double share) {
    const Reply reply = ask_library(moved(request_, share, random_));
    return answer_in(reply.status == Reply::Status::result ? reply : ask_library(request_));
  }

  /// For an answer that is a word, or a bool in its place.
  Value any_word() {
    const auto& words = result_.item(0).words;
    Value::Items forms(2);
    if (random_.one_in(4)) {
      forms[1] = {random_.one_in(2)};
    } else {
      forms[0] = {std::string(words[random_.index(words.size())])};
    }
    return {std::move(forms)};
  }

  /// A normal that is left out cannot give a wrong position away.
  static void drop_optional_fields(Value& value, const WireType& type) {
    auto* items = std::get_if<Value::Items>(&value.data);
    for (std::size_t i = 0; items != nullptr && i < items->size(); ++i) {
      if (type.kind == WireType::Kind::record && type.item(i).nullable) (*items)[i] = {};
      drop_optional_fields((*items)[i], type.item(i));
    }
  }

  /// Along a path, an edge, a direction of the input or an axis.
  Point input_vector() {
    const int kind = random_.integer(0, 4);
    if (kind <= 2 && input_.positions.size() > 1) {
      // A path comes first among the positions.
      const std::size_t i = kind == 0 ? 1 : 1 + random_.index(input_.positions.size() - 1);
      return *input_.positions[i] - *input_.positions[i - 1];
    }
    if (kind <= 3 && !input_.directions.empty()) return one_of(input_.directions);
    Point axis;
    axis[random_.index(3)] = 1;
    return axis;
  }

  /// A unit vector along one of those, or across two.
  Point heading() {
    Point v = input_vector();
    if (random_.one_in(4)) v = cross(v, input_vector());
    return (v == Point{} ? Point{1, 0, 0} : v / length(v)) * random_.sign();
  }

  void tilt(const Anatomy& answer) {
    Point& normal = one_of(answer.directions);
    const double before = length(normal);
    const Point tilted = normal + heading() * (size_ * before);
    if (tilted != Point{}) normal = random_.one_in(8) ? tilted : tilted * (before / length(tilted));
    // A plane turns about a point of its input.
    if (answer.offsets.size() == 1 && !input_.positions.empty()) {
      *answer.offsets[0].d = dot(normal, one_of(input_.positions));
    }
  }

  void slide(const Anatomy& answer) {
    const Point shift = heading() * step_;
    const Point* const only = random_.one_in(3) ? nullptr : &one_of(answer.positions);
    for (Point* position : answer.positions) {
      if (only == nullptr || position == only) *position = *position + shift;
    }
  }

  void change_numbers(const Anatomy& answer) {
    std::vector<void (*)(Forger&, const Anatomy&)> ways;
    if (!answer.positions.empty()) ways.push_back([](Forger& f, const Anatomy& a) { f.slide(a); });
    if (!answer.directions.empty()) ways.push_back([](Forger& f, const Anatomy& a) { f.tilt(a); });
    if (!answer.lengths.empty() || !answer.offsets.empty() || !answer.singles.empty()) {
      ways.push_back([](Forger& f, const Anatomy& a) { f.change_a_real(a); });
    }
    if (!ways.empty()) ways[random_.index(ways.size())](*this, answer);
  }

  void change_a_real(const Anatomy& answer) {
    std::vector<double*> lengths = answer.lengths;
    for (const Anatomy::Offset& offset : answer.offsets) lengths.push_back(offset.d);
    const double sign = random_.sign();
    if (random_.index(lengths.size() + answer.singles.size()) < lengths.size()) {
      one_of(lengths) += sign * step_;
      return;
    }
    // What one weight gains, another may lose.
    one_of(answer.singles) += sign * size_;
    if (!random_.one_in(4)) one_of(answer.singles) -= sign * size_;
  }

  /// Changes a decision, a sign or a list.
  void rearrange(Value& answer) {
    const WireType& type = result_;
    if (auto* decision = std::get_if<bool>(&answer.data)) {
      *decision = !*decision;
    } else if (type.kind == WireType::Kind::list && !type.length && !answer.items().empty()) {
      rearrange_list(answer.items(), type.item(0).kind == WireType::Kind::integer ? 4 : 1);
    } else if (type.nullable && random_.one_in(2)) {
      answer = {};
    } else if (random_.one_in(4)) {
      for_each_real(answer, [](double& real) { real = 0; });
    } else {
      const Anatomy parts(answer, type);
      for (Point* normal : parts.directions) *normal = -*normal;
      for (const Anatomy::Offset& offset : parts.offsets) *offset.d = -*offset.d;
      if (!parts.positions.empty() && !input_.positions.empty()) {
        Point& position = one_of(parts.positions);
        position = one_of(input_.positions);
      }
    }
  }

  /// The list is made of groups of `width` items.
  void rearrange_list(Value::Items& items, std::ptrdiff_t width) {
    const auto groups = static_cast<std::size_t>(std::ssize(items) / width);
    const auto first = items.begin() + static_cast<std::ptrdiff_t>(random_.index(groups)) * width;
    const int way = random_.integer(0, 3);
    if (way == 0) {
      std::iter_swap(first, items.begin());
    } else if (way == 1) {
      const Value::Items again(first, first + width);
      items.insert(first, again.begin(), again.end());
    } else {
      items.erase(first, way == 2 ? first + width : items.end());
    }
  }

  const Case& request_;
  WireType result_;  ///< A result's numbers are positions unless it says otherwise.
  Value args_;
  Anatomy input_;
  Random random_;
  double size_;
  double step_;  ///< `size_` as a length.
};

}  // namespace

Case strained(Case request, Random& random) {
  const Anatomy parts(request.args, request.operation->arguments);
  const double small = random.spread(-22, -6);
  const int way = random.integer(0, 3);
  if (way == 0 && parts.positions.size() > 1) {
    const std::size_t i = 1 + random.index(parts.positions.size() - 1);
    const Point start = *parts.positions[i - 1];
    const double factor = random.one_in(3) ? 1 / std::sqrt(small) : small;
    const Point end = *parts.positions[i];
    // A closed mesh stays closed only if every copy of a vertex moves (MESH-2).
    for (Point* position : parts.positions) {
      if (request.operation->on_mesh ? *position == end : position == parts.positions[i]) {
        *position = start + (end - start) * factor;
      }
    }
  } else if (way == 1 && !parts.lengths.empty()) {
    *parts.lengths[random.index(parts.lengths.size())] *= small;
  } else if (way == 1 && !parts.directions.empty()) {
    Point& direction = *parts.directions[random.index(parts.directions.size())];
    direction = direction * (random.one_in(2) ? small : 1 / std::sqrt(small));
  } else if (way == 2 && !parts.singles.empty()) {
    *parts.singles[random.index(parts.singles.size())] /= small * 64;
  } else {
    const std::size_t axis = random.index(3);
    for (Point* position : parts.positions) (*position)[axis] *= small;
    for (Point* direction : parts.directions) (*direction)[axis] *= small;
  }
  for_each_real(request.args, [](double& real) { real = static_cast<float>(real); });
  return request;
}

Value forged(const Case& request, std::uint64_t seed, double size) {
  if (!request.operation->on_mesh) return Forger(request, seed, size).run();
  Random random(mix(seed, 1));
  const std::size_t count = query_count(request.args);
  if (count == 0 || random.one_in(16)) return Forger(request, seed, size).with_entries_rearranged();
  const std::size_t index = random.index(count);
  Value answer = ask_library(request).result;
  answer.items()[index] = Forger(with_only_query(request, index), seed, size).run();
  return answer;
}

}  // namespace plumbline::conform::nearby
