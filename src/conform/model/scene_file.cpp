#include "conform/model/scene_file.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <assimp/DefaultLogger.hpp>
#include <assimp/NullLogger.hpp>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <functional>
#include <iterator>
#include <new>
#include <span>
#include <system_error>

#include "conform/text/show.hpp"
#include "conform/wire/encoding.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

constexpr std::uintmax_t gibibyte = std::uintmax_t{1} << 30U;

/// The largest file, and the most memory for reading one. Both are ample for the most triangles.
constexpr std::uintmax_t most_file_gibibytes = 1;
constexpr std::uintmax_t most_memory_gibibytes = 4;

/// The CPU time for reading a file grows with its size. The rate is far below Assimp's for any
/// format, and the least is enough for a small file that names a buffer of the most triangles.
constexpr rlim_t least_seconds = 5;
constexpr std::uintmax_t bytes_per_second = 200'000;

constexpr std::size_t most_warnings = 5;
constexpr std::size_t most_message_bytes = 300;

/// Assimp believes a header's counts, so a damaged one could take all of the machine's memory.
class MemoryCeiling {
 public:
  MemoryCeiling() {
    getrlimit(RLIMIT_DATA, &before_);
    const rlimit lower{std::min<rlim_t>(before_.rlim_cur, most_memory_gibibytes * gibibyte),
                       before_.rlim_max};
    setrlimit(RLIMIT_DATA, &lower);
  }
  MemoryCeiling(const MemoryCeiling&) = delete;
  MemoryCeiling& operator=(const MemoryCeiling&) = delete;
  ~MemoryCeiling() { setrlimit(RLIMIT_DATA, &before_); }

 private:
  rlimit before_{};
};

/// Assimp drops or repairs a damaged face, and says so only in its log.
class WarningLog {
 public:
  explicit WarningLog(std::vector<std::string>& warnings) {
    Assimp::DefaultLogger::set(new Listener(warnings));  // Which owns it.
  }
  WarningLog(const WarningLog&) = delete;
  WarningLog& operator=(const WarningLog&) = delete;
  ~WarningLog() { Assimp::DefaultLogger::kill(); }

 private:
  class Listener : public Assimp::NullLogger {
   public:
    explicit Listener(std::vector<std::string>& warnings) : warnings_(warnings) {}

    void OnError(const char* message) override { OnWarn(message); }

    void OnWarn(const char* message) override {
      std::string text = excerpt(message, most_message_bytes);
      if (warnings_.size() < most_warnings && std::ranges::count(warnings_, text) == 0) {
        warnings_.push_back(std::move(text));
      }
    }

   private:
    std::vector<std::string>& warnings_;
  };
};

/// Most of Assimp's readers of text do not know a byte order mark. That of OBJ would lose the first
/// vertex. The files that a model names are left alone, since they may be binary.
class DecodingFiles : public Assimp::DefaultIOSystem {
 public:
  explicit DecodingFiles(const std::filesystem::path& model) : model_(model) {
    std::ifstream file(model, std::ios::binary);
    std::array<char, 4> start{};
    if (file.read(start.data(), start.size()) &&
        has_byte_order_mark({start.data(), start.size()})) {
      TextDecoder().decode(std::string(std::istreambuf_iterator(file.seekg(0)), {}), true, text_);
    }
  }

  Assimp::IOStream* Open(const char* path, const char* mode) override {
    std::error_code missing;
    if (text_.empty() || !equivalent(model_, path, missing))
      return DefaultIOSystem::Open(path, mode);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text_.data()),
                                      text_.size());
  }

 private:
  std::filesystem::path model_;
  std::string text_;  ///< In UTF-8. It is empty if the model has no mark.
};

/// Assimp aborts, crashes or never ends on some damaged files. So a child process tries first.
void rehearse(const std::function<void()>& read, rlim_t seconds) {
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child == 0) {
    const rlimit time{seconds, seconds + 1};
    const rlimit none{};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &none);
    close(STDERR_FILENO);
    try {
      read();
    } catch (...) {
      _exit(1);  // The parent will meet the same error.
    }
    _exit(0);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!WIFSIGNALED(status)) return;
  throw InputError(
      fmt::format("it cannot be read as a model, and may be cut short or damaged: Assimp {}",
                  WTERMSIG(status) == SIGXCPU ? fmt::format("did not finish in {} seconds", seconds)
                                              : "crashed"));
}

std::uintmax_t usable_size(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(file, error);
  if (error) throw InputError(error.message());
  if (bytes == 0) throw InputError("the file is empty");
  if (bytes > most_file_gibibytes * gibibyte) {
    throw InputError(fmt::format("the file is larger than {} GiB", most_file_gibibytes));
  }
  return bytes;
}

/// Assimp's own validation would also refuse a whole level for one empty object, or a bad material.
void require_indices_in_range(const aiMesh& mesh) {
  for (unsigned i = 0; mesh.HasFaces() && i < mesh.mNumFaces; ++i) {
    for (const unsigned index : std::span(mesh.mFaces[i].mIndices, mesh.mFaces[i].mNumIndices)) {
      if (mesh.HasPositions() && index < mesh.mNumVertices) continue;
      throw InputError(
          fmt::format("face {}, of \"{}\", has the index {}, and there are {} vertices", i,
                      excerpt(mesh.mName.C_Str()), index, mesh.mNumVertices));
    }
  }
}

}  // namespace

SceneFile::SceneFile(const std::filesystem::path& file) {
  const rlim_t seconds = least_seconds + usable_size(file) / bytes_per_second;
  const MemoryCeiling ceiling;
  rehearse([&] { read(file); }, seconds);
  read(file);
}

void SceneFile::read(const std::filesystem::path& file) {
  const WarningLog log(warnings_);
  importer_.SetIOHandler(new DecodingFiles(file));  // Which owns it.
  // Otherwise a file with only bones would get triangles that stand for them.
  importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer_.ReadFile(file.string(), 0);
  require_scene();
  for (const aiMesh* mesh : std::span(scene().mMeshes, scene().mNumMeshes)) {
    require_indices_in_range(*mesh);
  }
  importer_.ApplyPostProcessing(aiProcess_Triangulate);
  require_scene();
}

void SceneFile::require_scene() const {
  if (importer_.GetScene() != nullptr && scene().mRootNode != nullptr) return;
  std::string cause = excerpt(importer_.GetErrorString(), most_message_bytes);
  if (cause == std::bad_alloc().what()) {
    cause = fmt::format("that would take more than {} GiB of memory", most_memory_gibibytes);
  }
  throw InputError("it cannot be read as a model: " + cause);
}

}  // namespace plumbline::conform
