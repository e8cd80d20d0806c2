// Profiles and files of records. The kit reads both from paths, so each is first written to
// Emscripten's file system, which is in the page's memory.

#include <filesystem>
#include <fstream>

#include "conform/judge/profile_file.hpp"
#include "conform/runner/recording.hpp"
#include "playground/core/calls.hpp"

namespace plumbline::playground {

using namespace conform;

namespace {

/// Messages quote the path, so it is the name alone, in a folder that holds nothing else.
class ScratchFile {
 public:
  ScratchFile(const std::string& name, const std::string& text) : path_(name) {
    std::filesystem::current_path(std::filesystem::temp_directory_path());
    std::ofstream file(path_, std::ios::binary);
    if (!(file << text)) throw InputError("cannot keep a file under the name " + excerpt(name));
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    std::error_code is_gone;
    std::filesystem::remove(path_, is_gone);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// To the kit, "-" is standard input.
std::string usable_name(const std::string& name) {
  const std::string last = std::filesystem::path(name).filename();
  return last.find_first_not_of(".-") == std::string::npos ? "records" : last;
}

/// Adds the judgement of each case in the batch at its place in the file.
void judge_batch(const Batch& batch, const Profile& profile, Tree& records) {
  const std::span exchanges(batch.exchanges);
  for (std::size_t at = 0; at < batch.size();) {
    for (const Judgement& judgement : judge_group(first_group(exchanges.subspan(at)), profile)) {
      const auto& [request, reply] = exchanges[at];
      Tree& record = records[batch.places[at++]] = tree_of(judgement);
      record["id"] = request.id;
      record["op"] = request.operation->name;
      record["record"] = case_text(request, reply);
    }
  }
}

}  // namespace

Profile profile_in(const Tree& ask) try {
  if (!ask.contains("profile")) return {};
  return read_profile(ScratchFile("profile", ask["profile"]).path());
} catch (const InputError& error) {
  throw ProfileError(error.what());
}

Tree judge_file(const Tree& ask) {
  const Profile profile = profile_in(ask);
  const ScratchFile file(usable_name(ask.at("name")), ask.at("text").get_ref<const std::string&>());
  Notes notes;
  Recording recording(file.path(), std::nullopt, {}, notes);
  Tree records = Tree::array();
  for (Batch batch; !(batch = recording.next()).empty();) judge_batch(batch, profile, records);
  return {{"engine", recording.hello().engine},
          {"records", std::move(records)},
          {"notes", notes.lines()},
          {"isComplete", !notes.failed()}};
}

}  // namespace plumbline::playground
