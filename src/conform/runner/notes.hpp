#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline::conform {

/// What went wrong around the answers, as opposed to in them. It keeps the first few messages on
/// each topic and counts the rest, so that a flood takes no memory.
class Notes {
 public:
  /// Something that the run got past. `topic` is a literal, in the plural: "unknown ids".
  void warn(std::string_view topic, std::string message);

  /// Something that leaves the run incomplete, so that it cannot pass.
  void fail(std::string_view topic, std::string message);

  bool failed() const { return failed_; }

  std::vector<std::string> lines() const;

 private:
  struct Topic {
    std::string_view name;
    std::vector<std::string> first{};
    std::size_t count = 0;
  };

  std::vector<Topic> topics_;
  bool failed_ = false;
};

}  // namespace plumbline::conform
