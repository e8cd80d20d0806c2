#include "conform/model/scene_file.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <assimp/DefaultLogger.hpp>
#include <assimp/NullLogger.hpp>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <map>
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
/// vertex.
class DecodingFiles : public Assimp::DefaultIOSystem {
 public:
  Assimp::IOStream* Open(const char* path, const char* mode) override {
    std::ifstream file(path, std::ios::binary);
    std::array<char, 4> start{};
    if (!file.read(start.data(), start.size()) ||
        !has_byte_order_mark({start.data(), start.size()})) {
      return DefaultIOSystem::Open(path, mode);
    }
    const auto [at, is_new] = texts_.try_emplace(path);
    std::string& text = at->second;
    if (is_new) {
      TextDecoder().decode(std::string(std::istreambuf_iterator(file.seekg(0)), {}), true, text);
    }
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                      text.size());
  }

 private:
  std::map<std::string, std::string> texts_;  ///< In UTF-8, by path.
};

void require_usable_size(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t bytes = std::filesystem::file_size(file, error);
  if (error) throw InputError(error.message());
  if (bytes == 0) throw InputError("the file is empty");
  if (bytes > most_file_gibibytes * gibibyte) {
    throw InputError(fmt::format("the file is larger than {} GiB", most_file_gibibytes));
  }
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
  require_usable_size(file);
  const MemoryCeiling ceiling;
  const WarningLog log(warnings_);
  importer_.SetIOHandler(new DecodingFiles);  // Which owns it.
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
