#include "conform/report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "conform/report/asides.hpp"
#include "conform/report/leaks.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"

namespace plumbline::conform {
namespace {

using Ink = Page::Ink;

// In lines.
constexpr std::size_t screen_height = 40;
constexpr std::size_t most_caveat_lines = 2;
constexpr std::size_t most_change_lines = 3;
constexpr std::size_t most_unlisted_lines = 2;
constexpr std::size_t most_score_lines = 11;
constexpr std::size_t most_leak_lines = 8;

/// In bytes. A replay command is never broken, so one with a long list in it is folded away.
constexpr std::size_t longest_replay = 16 * Page::width;

constexpr std::string_view folded_notice = "--all shows what is folded away.";

std::size_t height_of(const Page& page) {
  return static_cast<std::size_t>(std::ranges::count(page.text(), '\n'));
}

/// Puts the groups that have no fault in one row, before the total.
void fold_faultless(std::vector<Score>& scores) {
  Score others{"others"};
  const auto is_faultless = [](const Score& score) { return score.verdicts[Verdict::fault] == 0; };
  for (const Score& score : scores) {
    if (is_faultless(score)) others.merge(score);
  }
  std::erase_if(scores, is_faultless);
  scores.insert(scores.end() - 1, others);
}

/// False if it folds any rows, which it does to leave the findings room.
bool write_scores(Page& page, const Summary& run, Extent extent) {
  std::vector<Score> scores = scores_of(run);
  if (scores.empty()) return true;
  const auto faultless = std::ranges::count(
      scores, 0U, [](const Score& score) { return score.verdicts[Verdict::fault]; });
  const bool folds = extent != Extent::all && scores.size() > most_score_lines &&
                     scores.back().verdicts[Verdict::fault] > 0 && faultless > 1;
  if (folds) fold_faultless(scores);
  std::string heading = fmt::format("{:<12}{:>10}", "", "operations");
  for (const Verdict verdict : all_verdicts) heading += fmt::format("{:>12}", name_of(verdict));
  page.line(heading);
  for (const Score& score : scores) {
    std::string text = fmt::format("{:<12}{:>10}", score.group,
                                   fmt::format("{}/{}", score.judged_operations, score.operations));
    for (const Verdict verdict : all_verdicts) {
      const std::size_t count = score.verdicts[verdict];
      const std::string cell = fmt::format("{:>12}", show_count(count));
      text += verdict == Verdict::fault && count > 0 ? page.inked(Ink::red, cell) : cell;
    }
    page.line(text);
  }
  return !folds;
}

/// As many of its items as fit in so many lines, and at least one. False if it leaves any out.
bool write_list(Page& page, const Aside& aside, std::size_t most_lines) {
  const auto laid_out = [&](std::size_t count) {
    std::vector<std::string> items(aside.items.begin(),
                                   aside.items.begin() + static_cast<std::ptrdiff_t>(count));
    if (count < aside.items.size()) {
      items.push_back(fmt::format("and {} more", aside.items.size() - count));
    }
    Page list = page.blank();
    list.flow(fmt::format("{:<13}", aside.label), items, "; ");
    return list;
  };
  std::size_t count = aside.items.size();
  while (count > 1 && height_of(laid_out(count)) > most_lines) --count;
  page.append(laid_out(count));
  return count == aside.items.size();
}

/// A change since the baseline has a line of its own, as a finding has.
bool write_changes(Page& page, const Aside& aside, std::size_t most_lines) {
  const Ink ink = aside.label == "lost"    ? Ink::red
                  : aside.label == "fixed" ? Ink::green
                                           : Ink::yellow;
  const std::string label = page.inked(ink, fmt::format("{:<8}", aside.label));
  const std::size_t count = aside.items.size() > most_lines ? most_lines - 1 : aside.items.size();
  for (const std::string& item : std::span(aside.items).first(count)) page.line(label + item);
  if (count == aside.items.size()) return true;
  page.line(fmt::format("{}and {} more", label, aside.items.size() - count));
  return false;
}

/// False if it leaves anything out.
bool write_asides(Page& page, const Report& report, Aside::Kind kind, Extent extent) {
  const std::size_t room = extent == Extent::all         ? std::string::npos
                           : kind == Aside::Kind::caveat ? most_caveat_lines
                           : kind == Aside::Kind::change ? most_change_lines
                                                         : 1;
  bool whole = true;
  for (const Aside& aside : asides_of(report, kind)) {
    whole &= (kind == Aside::Kind::change ? write_changes : write_list)(page, aside, room);
  }
  return whole;
}

void write_leaks(Page& page, const ModelLeaks& model, Extent extent) {
  page.flow("", {show_model(model)});
  const std::size_t most = extent == Extent::all ? model.leaks.size() : most_leak_lines;
  for (const std::string& line : leak_lines(model, most)) {
    page.line(page.inked(Ink::red, "leak    ") + line);
  }
  if (!model.leaks.empty()) page.line("        --html FILE draws them");
}

bool write_overview(Page& page, const Report& report, Extent extent) {
  if (const std::string notice = version_notice(report); !notice.empty()) page.flow("", {notice});
  page.line(page.inked(Ink::bold, show_engine(report.summary)) + ": " + show_scope(report));
  page.line(page.inked(report.passes() ? Ink::green : Ink::red, conclusion_of(report)));
  if (report.model) write_leaks(page, *report.model, extent);
  bool whole = write_asides(page, report, Aside::Kind::caveat, extent);
  whole &= write_asides(page, report, Aside::Kind::change, extent);
  whole &= write_scores(page, report.summary, extent);
  return write_asides(page, report, Aside::Kind::detail, extent) && whole;
}

/// Of these parts, as many follow the title as its line has room for.
void write_heading(Page& page, const Entry& entry, const std::vector<std::string>& parts) {
  const std::string standing = fmt::format("{:<8}", name_of(entry.standing));
  const std::size_t taken = standing.size() + entry.title().size();
  std::string rest;
  for (const std::string& part : parts) {
    if (taken + rest.size() + part.size() <= Page::width) rest += part;
  }
  page.line(page.inked(entry.fails ? Ink::red : Ink::yellow, standing) +
            page.inked(Ink::bold, entry.title()) + rest);
}

void write_brief(Page& page, const Entry& entry) {
  const std::string setting = entry.likely_switch();
  write_heading(page, entry,
                {entry.function.empty() ? "" : " in " + entry.function,
                 setting.empty() ? ", " + entry.charge() : "",
                 "; " + show_count(entry.finding.count, "case")});
  if (!setting.empty()) page.line("  switch  " + setting + " would explain most of them");
}

void write_example(Page& page, const Entry& entry) {
  write_heading(page, entry, {", " + entry.charge()});
  page.flow("  ", {entry.complaint()});
  for (const auto& [label, text] : entry.remarks())
    page.flow(fmt::format("  {:<8}", label), {text});
  page.flow("  seen    ", {entry.extent()});
  page.flow("  input   ", show_arguments(entry.request()), "  ");
  const std::string given = entry.engine_answer();
  const std::string right = entry.right_answer();
  if (const std::string both = "  engine  " + given + "   right  " + right;
      both.size() <= Page::width) {
    page.line(both);
  } else {
    page.flow("  engine  ", {given});
    page.flow("  right   ", {right});
  }
}

void write_in_full(Page& page, const Entry& entry) {
  write_example(page, entry);
  page.line("  replay  " + entry.finding.example.replay);
}

void write_for_screen(Page& page, const Entry& entry) {
  if (entry.finding.example.replay.size() <= longest_replay) return write_in_full(page, entry);
  write_example(page, entry);
  page.line("  replay  is too long for the screen; --all shows it");
}

/// What is written of each entry: all of it, a line, or nothing.
class Listing {
 public:
  Listing(const Page& style, std::vector<Entry> entries)
      : entries_(std::move(entries)), shown_(entries_.size(), style.blank()) {}

  void show_all() {
    for (std::size_t i = 0; i < entries_.size(); ++i) show(i, write_in_full, true);
  }

  /// What fails the run has the first claim on the room, and then what is everyday. The first of
  /// them is always shown in full.
  void fit_in(std::size_t lines) {
    room_ = lines;
    std::vector<std::size_t> order(entries_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(),
                          [this](std::size_t i) { return entries_[i].fails; });
    const auto others =
        std::ranges::find_if(order, [this](std::size_t i) { return !entries_[i].is_prominent(); });
    if (others != order.begin()) {
      show(order.front(), write_for_screen, true);
      const std::span rest(order.begin() + 1, others);
      if (show_each(rest, write_brief)) show_each(rest, write_for_screen);
    }
    show_each({others, order.end()}, write_brief);
  }

  bool is_whole() const { return in_full_ == entries_.size(); }

  /// What the sections need besides their entries: a heading each, and the unlisted operations.
  std::size_t frame_lines() const {
    return (section(true).empty() ? 0 : 1) + (section(false).empty() ? 0 : 1) + most_unlisted_lines;
  }

  /// The operations of the entries that got no line.
  void write_unlisted(Page& page) const {
    Aside unlisted{"not listed", {}};
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const std::string& operation = entries_[i].operation;
      if (shown_[i].text().empty() && std::ranges::count(unlisted.items, operation) == 0) {
        unlisted.items.push_back(operation);
      }
    }
    if (!unlisted.items.empty()) write_list(page, unlisted, most_unlisted_lines);
  }

  void write(Page& page, bool everyday) const {
    const std::span<const Entry> entries = section(everyday);
    if (entries.empty()) return;
    const auto first = static_cast<std::size_t>(entries.data() - entries_.data());
    const auto shown = std::span(shown_).subspan(first, entries.size());
    page.line(page.inked(Ink::bold, everyday ? "On everyday input" : "Other findings") + ": " +
              show_standings(entries));
    for (const Page& each : shown) page.append(each);
  }

 private:
  using Writer = void (*)(Page&, const Entry&);

  std::span<const Entry> section(bool everyday) const {
    const auto split = std::ranges::partition_point(entries_, &Entry::everyday);
    return everyday ? std::span(entries_.begin(), split) : std::span(split, entries_.end());
  }

  bool show(std::size_t i, Writer writer, bool whatever_the_room) {
    Page page = shown_[i].blank();
    writer(page, entries_[i]);
    const std::size_t height = height_of(page);
    const std::size_t room = room_ + height_of(shown_[i]);
    if (height > room && !whatever_the_room) return false;
    room_ = room - std::min(room, height);
    shown_[i] = std::move(page);
    if (writer != write_brief) ++in_full_;
    return true;
  }

  /// Stops at the first that does not fit.
  bool show_each(std::span<const std::size_t> indices, Writer writer) {
    return std::ranges::all_of(indices, [&](std::size_t i) { return show(i, writer, false); });
  }

  std::vector<Entry> entries_;
  std::vector<Page> shown_;
  std::size_t room_ = 0;
  std::size_t in_full_ = 0;
};

}  // namespace

void write_caveats(Page& page, const Report& report, Extent extent) {
  write_asides(page, report, Aside::Kind::caveat, extent);
}

void write_report(Page& page, const Report& report, Extent extent) {
  const bool whole = write_overview(page, report, extent);
  Listing listing(page, entries_of(report));
  if (extent == Extent::all) {
    listing.show_all();
  } else {
    const std::size_t taken = height_of(page) + listing.frame_lines() + 1;
    listing.fit_in(screen_height - std::min(screen_height, taken));
  }
  listing.write(page, true);
  listing.write(page, false);
  listing.write_unlisted(page);
  if (!whole || !listing.is_whole()) page.line(folded_notice);
}

}  // namespace plumbline::conform
