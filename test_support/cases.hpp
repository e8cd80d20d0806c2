#pragma once

// What the tests of the spec, the judge and the properties share.

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conform/judge/judge.hpp"

namespace plumbline::conform::testing {

/// The top of the source tree.
std::filesystem::path source_root();

/// The files under `folder` of the source tree that have this extension, sorted.
std::vector<std::filesystem::path> source_files(const std::filesystem::path& folder,
                                                std::string_view extension);

/// The seed of every random test: $PLUMBLINE_SEED, or 1.
std::uint64_t test_seed();

std::vector<const Operation*> every_operation();

/// An operation's name as GoogleTest allows it.
std::string test_name(const ::testing::TestParamInfo<const Operation*>& info);

/// A case from its operation's name and its "args" in JSON.
Case make_case(std::string_view op, std::string_view args);

/// The same, with a "result" in JSON.
Exchange make_exchange(std::string_view op, std::string_view args, std::string_view result);

Judgement judged(std::string_view op, std::string_view args, std::string_view result,
                 const Profile& profile = {});

/// The same, for a case that is marked strict.
Judgement judged_strictly(std::string_view op, std::string_view args, std::string_view result,
                          const Profile& profile = {});

/// A profile with these switches set, each to one of its words or to a number.
Profile profile_with(std::initializer_list<std::pair<std::string_view, std::string_view>> settings);

/// Such as "rounding", or "fault: false hit, TRIANGLE-8".
std::string summary(const Judgement& judgement);

/// The case as a line that `plumbline judge` reads, then the oracle's answer.
std::string describe(const Case& request, const Reply& reply);

}  // namespace plumbline::conform::testing
