#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "conform/report/html/parts.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform::html {
namespace {

// In pixels.
constexpr double bin_width = 10;
constexpr double left = 4;
constexpr double floor_line = 54;
constexpr double tallest = 38;
constexpr double shortest = 3;  // So that one case in a million shows.

constexpr std::size_t sizeless_bin = std::tuple_size_v<Histogram> - 1;

/// Of a size, on the axis. The bin for no size stands apart.
double x_of(double units) { return left + bin_width * std::clamp(std::log2(units) + 1, 0.0, 26.0); }

double x_of_bin(std::size_t bin) {
  return left + bin_width * static_cast<double>(bin == sizeless_bin ? bin + 1 : bin);
}

std::string tick(double x, std::string_view words) {
  return fmt::format(R"(<path d="M{0} {1}v3"/><text x="{0}" y="{2}">{3}</text>)", x, floor_line,
                     floor_line + 13, words);
}

}  // namespace

std::string histogram_of(const OperationSummary& operation) {
  const Histogram& sizes = operation.sizes;
  const auto most = static_cast<double>(*std::max_element(sizes.begin(), sizes.end()));
  const double slack = x_of(operation.slack);
  std::string svg = R"(<svg class="histogram" viewBox="0 0 300 72" role="img" )"
                    R"(aria-label="cases by the size of their error">)";
  for (std::size_t bin = 0; bin < sizes.size(); ++bin) {
    if (sizes.at(bin) == 0) continue;
    const double share =
        std::log(static_cast<double>(sizes.at(bin))) / std::log(std::max(most, 2.0));
    const double height = shortest + (tallest - shortest) * share;
    svg += fmt::format(
        R"(<rect class="{}" x="{}" y="{:.1f}" width="{}" height="{:.1f}"><title>{}: {}</title></rect>)",
        x_of_bin(bin) >= slack && bin > 0 ? "fault" : "rounding", x_of_bin(bin) + 0.5,
        floor_line - height, bin_width - 1, height, show_bin(bin),
        show_count(sizes.at(bin), "case"));
  }
  svg += fmt::format(R"(<path d="M{} {}H{}m{} 0h{}"/>)", left, floor_line,
                     x_of_bin(sizeless_bin - 1) + bin_width, bin_width, bin_width);
  svg += tick(x_of(1), "1") + tick(x_of(0x1p8), "2⁸") + tick(x_of(0x1p16), "2¹⁶") +
         tick(x_of(0x1p24), "2²⁴") + tick(x_of_bin(sizeless_bin) + bin_width / 2, "none");
  return svg + fmt::format(R"(<path class="slack" d="M{:.1f} 3V{}"/>)"
                           R"(<text class="slack" x="{:.1f}" y="10">slack {:g}</text></svg>)",
                           slack, floor_line, std::min(slack + 4, 220.0), operation.slack);
}

std::string shares_of(const VerdictCounts& verdicts) {
  std::string svg = R"(<svg class="shares" viewBox="0 0 100 1" preserveAspectRatio="none" )"
                    R"(aria-hidden="true">)";
  double x = 0;
  for (const Verdict verdict : all_verdicts) {
    if (verdicts[verdict] == 0) continue;
    const double width =
        100.0 * static_cast<double>(verdicts[verdict]) / static_cast<double>(verdicts.total());
    svg += fmt::format(R"(<rect class="{}" x="{:.2f}" width="{:.2f}" height="1"/>)",
                       name_of(verdict), x, width);
    x += width;
  }
  return svg + "</svg>";
}

}  // namespace plumbline::conform::html
