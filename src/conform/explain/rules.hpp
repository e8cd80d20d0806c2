#pragma once

#include <span>
#include <string_view>

#include "conform/explain/spec_text.hpp"
#include "conform/runner/vectors.hpp"

namespace plumbline::conform {

/// Writes the rules of the spec for a terminal, each with its tolerances, switches and examples.
class RuleWriter {
 public:
  RuleWriter(Page& page, const SpecText& spec, std::span<const SpecVector> vectors)
      : page_(&page), spec_(&spec), vectors_(vectors) {}

  void write_clause(const SpecClause& clause) const;
  void write_operation(const Operation& operation) const;

  /// The operations of one group, and their rules if the spec states those once for all.
  void write_group(std::string_view name, std::span<const Operation* const> group) const;

  /// A tolerance or another switch, and the clauses that it bears on.
  void write_switch(std::string_view name) const;

 private:
  const SpecRow& signature_of(const Operation& operation) const;
  void write_rules(std::string_view citations, std::span<const Operation* const> operations) const;
  void write_heading(std::string_view text) const;
  void write_text(const SpecClause& clause) const;
  void write_tolerance(const SpecRow& row) const;
  void write_choice(const SpecRow& row) const;
  void write_settings(std::span<const SpecClause* const> clauses) const;
  void write_examples(const std::vector<const SpecVector*>& examples, std::size_t in_all) const;

  Page* page_;
  const SpecText* spec_;
  std::span<const SpecVector> vectors_;
};

}  // namespace plumbline::conform
