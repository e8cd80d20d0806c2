#include "conform/runner/suite_stream.hpp"

#include <algorithm>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/vectors.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {

SuiteStream::SuiteStream(const Suite& suite, Selection selection)
    : suite_(suite), selection_(std::move(selection)) {
  for (const Family family : all_families()) {
    if (selection_.takes_family(name_of(family))) families_.push_back(family);
  }
  for (const Operation& operation : operations()) {
    if (operation.edition() <= suite.edition && selection_.takes_operation(operation.name)) {
      operations_.push_back(&operation);
    }
  }
  if (selection_.takes_family(strict_family)) read_strict_vectors();
}

void SuiteStream::read_strict_vectors() {
  for (const std::filesystem::path& file : vector_files()) {
    for_each_message(file, [&](const Json& vector) {
      const Operation* operation = find_operation(vector.text_of("op"));
      if (!vector.has("strict") || edition_of_vector(vector) > suite_.edition ||
          std::find(operations_.begin(), operations_.end(), operation) == operations_.end()) {
        return;
      }
      Case request = read_request(vector);
      request.family = strict_family;
      std::deque<std::vector<Case>>& groups = strict_groups_[operation];
      auto group = std::find_if(groups.begin(), groups.end(), [&](const std::vector<Case>& each) {
        return linked(each.front(), request);
      });
      if (group == groups.end()) group = groups.emplace(group);
      group->push_back(std::move(request));
    });
  }
}

std::vector<Case> SuiteStream::next_group() {
  for (; !operations_.empty(); operations_.pop_front()) {
    const Operation& operation = *operations_.front();
    if (!drawn_) {
      if (std::deque<std::vector<Case>>& strict = strict_groups_[&operation]; !strict.empty()) {
        std::vector<Case> group = std::move(strict.front());
        strict.pop_front();
        return group;
      }
      drawn_.emplace(operation, families_, suite_.level, suite_.seed, suite_.edition);
    }
    if (std::vector<Case> group = drawn_->next(); !group.empty()) return group;
    drawn_.reset();
  }
  return {};
}

Batch SuiteStream::next(std::size_t size) {
  Batch batch;
  batch.exchanges.reserve(size + 1);
  // A slow operation's cases are large, so a batch has as many times fewer of them as a suite has.
  std::size_t load = 0;
  for (std::vector<Case> group; load < size && !(group = next_group()).empty();) {
    if (!selection_.shard.takes(group.front())) continue;
    if (selection_.case_id) {
      const auto is_it = [&](const Case& each) { return each.id == *selection_.case_id; };
      if (std::none_of(group.begin(), group.end(), is_it)) continue;
      operations_.clear();
    }
    load += group.size() * group.front().operation->cost();
    for (Case& request : group) batch.add({std::move(request), {}}, place_++);
  }
  return batch;
}

}  // namespace plumbline::conform
