#include "conform/runner/vectors.hpp"

#include <algorithm>
#include <charconv>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/installation.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/line_reader.hpp"

namespace plumbline::conform {

namespace fs = std::filesystem;

std::vector<fs::path> vector_files() {
  const fs::path folder = data_directory() / "spec" / "vectors";
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".jsonl") files.push_back(entry.path());
  }
  if (error) {
    throw InputError("cannot read " + folder.string() + ": " + error.message() +
                     "; set PLUMBLINE_DATA to the folder that holds spec/");
  }
  std::sort(files.begin(), files.end());
  return files;
}

int edition_of_vector(const Json& line) {
  const Json* const key = line.find("edition");
  if (key == nullptr) return 1;
  int edition = 0;
  const char* const end = key->text.data() + key->text.size();
  if (key->type != Json::Type::number ||
      std::from_chars(key->text.data(), end, edition).ptr != end || edition < 1) {
    throw InputError("edition: expected a whole number from 1, not " + key->describe());
  }
  return edition;
}

std::vector<SpecVector> read_vectors() {
  std::vector<SpecVector> vectors;
  for (const fs::path& file : vector_files()) {
    for_each_message(file, [&](const Json& line) {
      if (find_operation(line.text_of("op")) == nullptr) return;  // Of a later edition.
      vectors.push_back({read_request(line), std::string(line.text_of("clause")),
                         std::string(line.text_of("why"))});
    });
  }
  return vectors;
}

}  // namespace plumbline::conform
