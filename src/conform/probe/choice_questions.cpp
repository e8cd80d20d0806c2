#include "conform/probe/choice_questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "conform/generators/suite.hpp"
#include "conform/operations/queries.hpp"
#include "conform/probe/solver_figures.hpp"

namespace plumbline::conform {
namespace {

// Cases of one operation in one family. Each may be judged under every value of every switch.
constexpr std::size_t most_drawn = 60;
constexpr std::size_t fewest_drawn = 4;

/// Plain cases of an operation that answers in one of three words: enough for several of each.
constexpr std::size_t fewest_for_words = 30;

/// Such a vector shows a cutoff's value, which is measured in another way.
bool is_at_a_tolerance(const Case& vector) {
  return std::ranges::any_of(switches(), [&](const Switch& each) {
    return each.choices.empty() && vector.id.find(each.name) != std::string::npos;
  });
}

/// One query on a mesh may be for a convention and the next against it, so each is asked alone.
std::vector<Exchange> one_query_each(const std::vector<Exchange>& questions) {
  std::vector<Exchange> single;
  for (const Exchange& question : questions) {
    const std::size_t count = query_count(question.request.args);
    for (std::size_t i = 0; i < count; ++i) {
      Case& request =
          single.emplace_back(Exchange{with_only_query(question.request, i), {}}).request;
      if (count > 1) request.id = fmt::format("{}[{}]", question.request.id, i);
    }
  }
  return single;
}

}  // namespace

std::vector<Exchange> choice_questions(const Operation& operation,
                                       std::span<const SpecVector> vectors) {
  std::vector<Exchange> questions;
  for (const SpecVector& vector : vectors) {
    if (vector.request.operation != &operation || is_at_a_tolerance(vector.request)) continue;
    // What only the library must refuse, such as a billion planes, could take an engine down.
    if (!follows(vector.request, {Reply::Status::error}, {}).has_value()) continue;
    Case& request = questions.emplace_back(Exchange{vector.request, {}}).request;
    request.family = request.strict ? strict_family : example_family;
  }
  const bool has_words = answers_in_words(operation);
  std::unordered_set<std::string> ids;
  for (const Family family : {Family::ordinary, Family::boundary, Family::degenerate}) {
    const std::size_t drawn =
        std::max(has_words && family == Family::ordinary ? fewest_for_words : fewest_drawn,
                 most_drawn / operation.cost());
    CaseStream stream(operation, {family}, Level::quick, 0);
    std::vector<Case> next;
    for (std::size_t i = 0; i < drawn && !(next = stream.next()).empty(); ++i) {
      if (ids.insert(next.front().id).second) questions.push_back({std::move(next.front()), {}});
    }
  }
  // Few drawn casts start inside and head out, and those tell a convention from a failure.
  if (query_of(operation) == "cast") {
    for (const int size : {1, 2}) {
      questions.push_back({leaving_cast(operation, size), {}});
      questions.back().request.id = fmt::format("{}/leaving-{}", operation.name, size);
    }
  }
  return operation.on_mesh ? one_query_each(questions) : questions;
}

}  // namespace plumbline::conform
