#include "conform/runner/notes.hpp"

#include <algorithm>

namespace plumbline::conform {
namespace {

constexpr std::size_t messages_per_topic = 3;

}  // namespace

void Notes::warn(std::string_view topic, std::string message) {
  auto found = std::find_if(topics_.begin(), topics_.end(),
                            [&](const Topic& each) { return each.name == topic; });
  if (found == topics_.end()) found = topics_.insert(found, {topic});
  if (std::find(found->first.begin(), found->first.end(), message) != found->first.end()) return;
  if (++found->count <= messages_per_topic) found->first.push_back(std::move(message));
}

void Notes::fail(std::string_view topic, std::string message) {
  failed_ = true;
  warn(topic, std::move(message));
}

std::vector<std::string> Notes::lines() const {
  std::vector<std::string> all;
  for (const Topic& topic : topics_) {
    all.insert(all.end(), topic.first.begin(), topic.first.end());
    if (topic.count > topic.first.size()) {
      all.push_back(std::string(topic.name) + ": " + std::to_string(topic.count) + " in all");
    }
  }
  return all;
}

}  // namespace plumbline::conform
