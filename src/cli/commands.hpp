#pragma once

// The commands of docs/command.md. Each throws a std::exception if its run is broken.

#include <filesystem>
#include <optional>

#include "cli/options.hpp"
#include "conform/runner/bundled.hpp"

namespace plumbline::cli {

Exit check(const Options& options);
Exit diff(const Options& options);
Exit explain(const Options& options);
Exit generate(const Options& options);
Exit judge(const Options& options);
Exit merge(const Options& options);
Exit probe(const Options& options);
Exit schema(const Options& options);
Exit serve(const Options& options);

/// Judges a file of records, or one of requests and one of answers.
Exit judge_files(const Options& options, const std::filesystem::path& requests,
                 const std::optional<std::filesystem::path>& answers,
                 const std::optional<conform::BundledEngine>& bundled);

/// The selection from a suite, with its families spelled out and its names checked.
conform::Selection suite_selection(const Options& options);

/// Why a selection has no case.
std::string nothing_selected(const Options& options);

}  // namespace plumbline::cli
