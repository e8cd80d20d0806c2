#include "tests/nearby/forgery_indices.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace plumbline::conform::nearby {
namespace {

/// Now and then it is just out of range.
Value any_index(std::size_t count, Random& random) {
  const auto end = static_cast<std::int64_t>(count);
  if (count == 0 || random.one_in(8)) return {random.one_in(2) ? -1 : end};
  return {static_cast<std::int64_t>(random.index(count))};
}

void for_each_index(Value& value, const auto& visit) {
  if (std::holds_alternative<std::int64_t>(value.data)) visit(value);
  if (auto* items = std::get_if<Value::Items>(&value.data)) {
    for (Value& item : *items) for_each_index(item, visit);
  }
}

/// The library's answer without the items of `list`, a part of `request`, that `is_lost` picks by
/// their index. The answer's indices are still those of the whole list.
Value answer_without(Case& request, Value::Items& list, const auto& is_lost) {
  Value::Items kept;
  Value::Items old_indices;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Value index{static_cast<std::int64_t>(i)};
    if (is_lost(index)) continue;
    kept.push_back(list[i]);
    old_indices.push_back(index);
  }
  // The mesh of `mesh.closest` must have a triangle.
  if (kept.empty()) return ask_library(request).result;
  list = std::move(kept);
  Value answer = ask_library(request).result;
  for_each_index(answer, [&](Value& index) {
    index = old_indices.at(static_cast<std::size_t>(std::get<std::int64_t>(index.data)));
  });
  return answer;
}

Value turned_over(Value triangle) {
  std::swap(triangle.items()[0], triangle.items()[1]);
  return triangle;
}

void spoil_triangles(Value::Items& triangles, const Value::Items& vertices, Random& random) {
  const Value::Items before = triangles;
  const auto any_vertex = [&] { return vertices[random.index(vertices.size())]; };
  const int way = random.integer(0, 5);
  if (way == 0 || before.empty()) {
    // A sheet with two sides leaves every edge balanced.
    const Value sheet{Value::Items{any_vertex(), any_vertex(), any_vertex()}};
    triangles.insert(triangles.end(), {sheet, turned_over(sheet)});
  } else if (way == 1) {
    std::ranges::transform(before, triangles.begin(), turned_over);
  } else if (way == 2) {
    triangles.insert(triangles.end(), before.begin(), before.end());
  } else if (way == 3) {
    triangles.clear();
  } else {
    std::swap(triangles[random.index(triangles.size())], triangles.back());
    if (way == 4) triangles.back() = turned_over(triangles.back());
    if (way == 5) triangles.pop_back();
  }
}

}  // namespace

Value entry_without_some_triangles(const Case& request, Random& random) {
  Value right = ask_library(request).result;
  Value named;
  for_each_index(right, [&](const Value& index) { named = index; });
  const bool loses_more = named.is_null() || random.one_in(2);
  const auto is_lost = [&](const Value& index) {
    return same(index, named) || (loses_more && random.one_in(2));
  };
  Case fewer = request;
  return answer_without(fewer, fewer.args.items()[0].items()[1].items(), is_lost).items().at(0);
}

void rename_triangle(Value& hit, const Case& request, Random& random) {
  const std::size_t count = request.args.items()[0].items()[1].items().size();
  for_each_index(hit, [&](Value& index) { index = any_index(count, random); });
}

Value forged_hull(const Case& request, Random& random) {
  Value answer = ask_library(request).result;
  Value::Items& vertices = answer.items()[0].items();
  const Value other = any_index(request.args.items()[0].items().size(), random);
  const int way = random.integer(0, 5);
  if (way == 0 || vertices.empty()) {
    vertices.push_back(other);
    return answer;
  }
  const Value chosen = vertices[random.index(vertices.size())];
  const auto is_chosen = [&](const Value& index) { return same(index, chosen); };
  if (way == 1) {
    Case fewer = request;
    return answer_without(fewer, fewer.args.items()[0].items(), is_chosen);
  }
  if (way == 2) {
    std::erase_if(vertices, is_chosen);
  } else if (way == 3) {
    for_each_index(answer, [&](Value& index) { index = is_chosen(index) ? other : index; });
  } else {
    spoil_triangles(answer.items()[1].items(), vertices, random);
  }
  return answer;
}

}  // namespace plumbline::conform::nearby
