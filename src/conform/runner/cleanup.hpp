#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <string_view>

namespace plumbline::conform {

/// Makes Ctrl-C and the other polite signals run every Cleanup before they end the process, and a
/// closed pipe give an error in place of a signal. Call it first, before there is another thread.
void handle_signals();

/// Something that must not outlive this process. It is undone at the end of its scope, or on a
/// signal, the latest first.
class Cleanup {
 public:
  using Undo = std::function<void()>;

  /// `create` makes the thing and returns how to undo it. No signal is acted on in between.
  explicit Cleanup(const std::function<Undo()>& create);
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup();

 private:
  std::list<Undo>::iterator undo_;
};

/// A new, private folder, which is removed with all that is in it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path());

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  Cleanup cleanup_;
};

/// Replaces a file, or what it links to, by a whole new one; or throws and leaves it as it was.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// Throws what replace_file() would, so that a long run need not be made first.
void require_replaceable(const std::filesystem::path& path);

}  // namespace plumbline::conform
