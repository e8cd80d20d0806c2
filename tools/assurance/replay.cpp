// Hashes the library's answers to the cases that `pack_cases` wrote.
//
//   replay FILE [every-path] [flush]
//
// It prints a table, with a row for each SIMD path and operation. It calls nothing of the kit but
// the catalog's declarations, so it can be built for another processor with the library alone.

#include <algorithm>
#include <bit>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "plumbline/detail/kernels.hpp"
#include "test_support/flush_to_zero.hpp"
#include "test_support/subnormals.hpp"
#include "tools/assurance/packed_cases.hpp"

#ifdef PLUMBLINE_HIGHWAY
#include <hwy/targets.h>
#endif

namespace plumbline::assurance {
namespace {

/// FNV-1a, of the answers in their order.
struct Digest {
  std::size_t cases = 0;
  std::uint64_t hash = 0xcbf29ce484222325;

  void add(const std::string& answer) {
    ++cases;
    for (const char byte : answer) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
};

struct Digests {
  Digest all;
  Digest clear;  ///< Of the cases that are clear of subnormals.
};

/// ACCURACY-3 leaves a NaN's sign and payload open. It goes by the bits, which -ffast-math cannot
/// reason away.
void unify_nan(double& real) {
  constexpr std::uint64_t infinity = 0x7ffULL << 52;
  if (std::bit_cast<std::uint64_t>(real) << 1 > infinity << 1) {
    real = std::bit_cast<double>(~std::uint64_t{0});
  }
}

std::string answer_to(const conform::Operation& operation, const Value& args) {
  try {
    Value result = operation.library(args, {});
    conform::for_each_real(result, unify_nan);
    std::ostringstream bytes;
    pack(bytes, result);
    return bytes.str();
  } catch (const std::logic_error& refusal) {
    return refusal.what();
  }
}

std::map<std::string, Digests> replay(const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + path);
  in.exceptions(std::ios::failbit | std::ios::badbit);
  std::map<std::string, Digests> digests;
  while (in.peek() != std::ifstream::traits_type::eof()) {
    const auto name = std::get<std::string>(unpack(in).data);
    const bool is_clear = std::get<bool>(unpack(in).data);
    const conform::Operation* operation = conform::find_operation(name);
    if (operation == nullptr) throw std::runtime_error("no such operation: " + name);
    const std::string answer = answer_to(*operation, unpack(in));
    digests[name].all.add(answer);
    if (is_clear) digests[name].clear.add(answer);
  }
  return digests;
}

std::map<std::string_view, detail::Kernels> every_path() {
  std::map<std::string_view, detail::Kernels> paths{{"scalar", detail::scalar_kernels}};
#ifdef PLUMBLINE_HIGHWAY
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const detail::Kernels chosen = detail::choose_kernels();
    paths.emplace(chosen.path, chosen);
  }
#endif
  return paths;
}

void print_rows(const std::string& path) {
  for (const auto& [name, digests] : replay(path)) {
    std::cout << detail::kernels().path << '\t' << is_flushing() << '\t' << name << '\t'
              << digests.all.cases << '\t' << digests.all.hash << '\t' << digests.clear.cases
              << '\t' << digests.clear.hash << '\n';
  }
}

void print(const std::vector<std::string>& words) {
  const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
  if (words.size() != std::size_t{1} + has("every-path") + has("flush")) {
    throw std::invalid_argument("usage: replay FILE [every-path] [flush]");
  }
  std::optional<FlushToZero> flushing;
  if (has("flush")) flushing.emplace();
  std::cout << "path\tflushing\toperation\tcases\thash\tclear_cases\tclear_hash\n";
  if (!has("every-path")) return print_rows(words[0]);
  static const auto paths = every_path();
  for (const auto& [name, kernels] : paths) {
    detail::active_kernels = &kernels;
    print_rows(words[0]);
  }
}

}  // namespace
}  // namespace plumbline::assurance

int main(int argc, char** argv) {
  try {
    plumbline::assurance::print({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "replay: " << error.what() << '\n';
    return 2;
  }
}
