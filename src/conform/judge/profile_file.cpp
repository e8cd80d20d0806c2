#include "conform/judge/profile_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "conform/catalog/catalog.hpp"
#include "conform/wire/codec.hpp"
#include "conform/wire/toml_file.hpp"

namespace plumbline::conform {
namespace {

bool is_for_one_operation(std::string_view key) {
  const auto found = std::ranges::find(switches(), key, &Switch::name);
  if (found != switches().end()) return found->role == Switch::Role::approximation;
  return key == "slack" || key == "iterative";
}

class ProfileReader {
 public:
  explicit ProfileReader(const std::filesystem::path& path)
      : file_(path, profile_format, {"format", "engine", "conventions", "operations"}) {}

  Profile read() const {
    if (const toml::node* engine = file_.root().get("engine"); engine && !engine->is_string()) {
      file_.refuse(engine->source(), "engine: expected a string");
    }
    Profile profile;
    if (const toml::node* conventions = file_.root().get("conventions")) {
      for (const auto& [key, value] : table("conventions", *conventions)) {
        if (is_for_one_operation(key)) {
          file_.refuse(key.source(),
                       std::string(key.str()) + " belongs in the table of an operation");
        }
        set_switch(key, value, profile.everywhere, {});
      }
    }
    if (const toml::node* operations = file_.root().get("operations")) {
      read_operations(table("operations", *operations), profile);
    }
    return profile;
  }

 private:
  const toml::table& table(std::string_view name, const toml::node& node) const {
    if (!node.is_table()) file_.refuse(node.source(), std::string(name) + ": expected a table");
    return *node.as_table();
  }

  /// What a table is for, as in `mesh.*`, `mesh.cast_*` and `mesh.cast_box`.
  enum class Breadth { group, query, operation };

  static Breadth breadth_of(std::string_view name) {
    if (name.ends_with(".*")) return Breadth::group;
    return name.ends_with("_*") ? Breadth::query : Breadth::operation;
  }

  /// A table starts from the broader ones, wherever each is in the file.
  void read_operations(const toml::table& tables, Profile& profile) const {
    for (const Breadth breadth : {Breadth::group, Breadth::query, Breadth::operation}) {
      for (const auto& [name, keys] : tables) {
        if (breadth_of(name) != breadth) continue;
        require_operation(name);
        refuse_idle_switches(name, table(name, keys));
        for (const Operation& operation : operations()) {
          if (!is_named_by(name, operation)) continue;
          profile.by_operation.insert_or_assign(
              operation.name, terms_of(table(name, keys), profile.terms(operation)));
        }
      }
    }
  }

  void require_operation(const toml::key& name) const {
    const auto is_named = [&](const Operation& each) { return is_named_by(name, each); };
    if (std::ranges::any_of(operations(), is_named)) return;
    std::string why = unknown_operation(name, true);
    if (name.str().find('.') == std::string_view::npos) {
      why += R"( (a name needs its quotes, as in [operations."plane.project"]))";
    }
    file_.refuse(name.source(), why);
  }

  /// A profile for release 1.0 may have such a switch, so its operations are let off.
  void refuse_idle_switches(std::string_view name, const toml::table& keys) const {
    for (const Switch& which : switches()) {
      const toml::node* const value = keys.get(which.name);
      const auto takes_it = [&](const Operation& each) {
        return is_named_by(name, each) && (each.edition() == 1 || which.bears_on(each));
      };
      if (value == nullptr || std::ranges::any_of(operations(), takes_it)) continue;
      file_.refuse(
          value->source(),
          fmt::format("{0} has no effect on {1}; see `plumbline explain {0}`", which.name, name));
    }
  }

  Terms terms_of(const toml::table& keys, Terms terms) const {
    for (const auto& [key, value] : keys) {
      if (key == "slack") {
        terms.slack = number(key, value);
      } else if (key == "iterative") {
        if (!value.is_boolean()) file_.refuse(value.source(), "iterative: expected true or false");
        terms.iterative = value.as_boolean()->get();
      } else {
        set_switch(key, value, terms, {"slack", "iterative"});
      }
    }
    return terms;
  }

  /// `names` are the keys that are allowed here besides the switches.
  void set_switch(const toml::key& key, const toml::node& value, Terms& terms,
                  std::vector<std::string_view> names) const {
    for (const Switch& each : switches()) {
      if (key == each.name) {
        return each.set(terms.conventions,
                        each.choices.empty() ? number(each, key, value) : choice(each, value));
      }
      names.push_back(each.name);
    }
    file_.refuse(key.source(), unknown_name("switch", key, names));
  }

  double number(const toml::key& key, const toml::node& value) const {
    const double real = value.is_number() ? value.value_or(-1.0) : -1.0;
    if (!(real >= 0 && real <= std::numeric_limits<float>::max())) {
      file_.refuse(value.source(),
                   std::string(key.str()) + ": expected a finite number that is not negative");
    }
    return real;
  }

  double number(const Switch& which, const toml::key& key, const toml::node& value) const {
    const double real = number(key, value);
    if (real < which.least) {
      file_.refuse(value.source(),
                   fmt::format("{}: expected a number of at least {}", which.name, which.least));
    }
    return real;
  }

  double choice(const Switch& which, const toml::node& value) const {
    const std::string name(which.name);
    if (!value.is_string()) {
      file_.refuse(value.source(), name + ": expected a word in quotes, such as \"" +
                                       std::string(which.choices.back()) + '"');
    }
    const std::string& word = value.as_string()->get();
    const auto found = std::find(which.choices.begin(), which.choices.end(), word);
    if (found == which.choices.end()) {
      file_.refuse(value.source(), name + ": " + unknown_name("value", word, which.choices));
    }
    return static_cast<double>(found - which.choices.begin());
  }

  TomlFile file_;
};

}  // namespace

Profile read_profile(const std::filesystem::path& path) { return ProfileReader(path).read(); }

}  // namespace plumbline::conform
