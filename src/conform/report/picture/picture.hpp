#pragma once

#include <string>
#include <vector>

#include "conform/report/picture/view.hpp"

namespace plumbline::conform::picture {

struct Picture {
  /// Inline SVG: an overview, and perhaps a close-up. None if the case has nothing to draw.
  std::vector<std::string> panels;

  std::vector<std::string> notes;  ///< Plain sentences.
};

/// The input of a fault, with the engine's answer and the right one.
Picture picture_of(const Example& example);

/// One panel. Its colours come from the page's style, by the classes "input", "right" and "engine".
/// `detail` is another view, whose place it marks.
std::string svg_of(const Scene& scene, const View& view, const std::string& title,
                   const std::optional<View>& detail = {});

}  // namespace plumbline::conform::picture
