#pragma once

// The calls that the page makes. ../page/core.d.ts describes what each takes and gives.

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "conform/judge/judge.hpp"

namespace plumbline::playground {

using Tree = nlohmann::json;

Tree catalog(const Tree& ask);
Tree examine(const Tree& ask);
Tree nearness(const Tree& ask);
Tree move(const Tree& ask);
Tree judge_file(const Tree& ask);

/// An InputError in the profile, which the page shows beside that field.
class ProfileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the calls share.

Tree signature_of(const conform::Operation& operation);

/// The profile of a call, or none. Throws ProfileError.
conform::Profile profile_in(const Tree& ask);

/// The case of a call, without any answer. Throws InputError.
conform::Case request_in(const Tree& ask);

/// One line in the shortest digits. It has the answer unless that is `missing`.
std::string case_text(const conform::Case& request, const conform::Reply& reply = {});

/// An Expectation of ../page/core.d.ts. `known` is the case's exact answer, or null to work it out.
Tree expectation_of(conform::Case request, const oracle::Ruling<conform::Value>* known);

Tree tree_of(const conform::Judgement& judgement);

}  // namespace plumbline::playground
