#include "conform/baseline/edition.hpp"

#include <fmt/format.h>

#include <charconv>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {

void require_known_edition(int edition, const std::string& source) {
  if (edition >= 1 && edition <= newest_edition()) return;
  throw InputError(fmt::format(
      "{}: this Plumbline has no suite edition {}; they start at 1, and its newest is {}", source,
      edition, newest_edition()));
}

int edition_named(std::string_view digits, const std::string& source) {
  int edition = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), edition);
  if (error != std::errc{} || stop != digits.data() + digits.size()) {
    throw InputError(fmt::format("{}: expected a number such as {}, not {}", source,
                                 newest_edition(), excerpt(digits)));
  }
  require_known_edition(edition, source);
  return edition;
}

int edition_to_run(std::optional<int> asked, const std::optional<Baseline>& baseline,
                   bool replacing) {
  if (asked) require_known_edition(*asked, "the edition asked for");
  if (!baseline || !baseline->suite || (asked && replacing))
    return asked.value_or(newest_edition());
  const int own = baseline->suite->edition;
  require_known_edition(own, "the baseline");
  if (asked.value_or(own) == own) return own;
  throw InputError(
      fmt::format("the baseline is of suite edition {0}, and cannot hold a run of edition {1}; "
                  "run edition {0}, or do without it (--no-baseline), "
                  "or move it (--edition {1} --update-baseline)",
                  own, *asked));
}

std::optional<std::string> note_on_edition(std::optional<int> asked, int edition) {
  if (asked || edition == newest_edition()) return std::nullopt;
  return fmt::format(
      "this run keeps to its baseline's suite edition {0}, and edition {1} has more cases; "
      "to move the baseline, give plumbline check --edition {1} --update-baseline",
      edition, newest_edition());
}

}  // namespace plumbline::conform
