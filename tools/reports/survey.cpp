#include "tools/reports/survey.hpp"
#include "conform/runner/cleanup.hpp"

#include <exception>
#include <iostream>
#include <stdexcept>
#include <vector>

namespace {

using namespace plumbline::survey;

Document measure(const std::vector<std::string_view>& words) {
  const std::string_view job = words.empty() ? "" : words.front();
  if (words.size() == 1 && job == "accuracy") return accuracy();
  if (words.size() == 1 && job == "drift") return drift();
  if (words.size() == 1 && job == "vectors") return vectors();
  if (words.size() == 2 && job == "answers") return answers(words.back());
  if (words.size() == 2 && job == "findings") return findings(words.back());
  throw std::invalid_argument("it takes accuracy, drift, vectors, answers ENGINE or findings FILE");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    // An adapter that crashes on a case closes its pipe.
    plumbline::conform::handle_signals();
    std::cout << plumbline::conform::document_text(measure({argv + 1, argv + argc}));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "survey: " << error.what() << '\n';
    return 2;
  }
}
