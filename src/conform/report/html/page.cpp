#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "conform/report/asides.hpp"
#include "conform/report/html/parts.hpp"
#include "conform/report/leaks.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/report/report.hpp"
#include "conform/report/wording.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"

namespace plumbline::conform {
namespace {

/// Printable text, for an element or a quoted attribute.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      safe += c;
    } else {
      safe += fmt::format("&#{};", static_cast<int>(c));
    }
  }
  return safe;
}

/// A long name breaks between its words on a narrow screen.
std::string breakable(std::string_view text) {
  std::string html;
  for (const char c : escaped(text)) {
    html += c;
    if (c == '.' || c == '_') html += "<wbr>";
  }
  return html;
}

std::string badge(std::string_view word) {
  return fmt::format(R"(<span class="badge {0}">{0}</span>)", word);
}

std::string list_of(const std::vector<std::string>& items) {
  std::string html = "<ul>";
  for (const std::string& item : items) html += "<li>" + breakable(item) + "</li>";
  return html + "</ul>";
}

std::string scoreboard(const Summary& run) {
  std::string html = R"(<div class="card scroll"><table><thead><tr><td></td><th>operations</th>)";
  for (const Verdict verdict : all_verdicts) {
    html += fmt::format(R"(<th class="{0}">{0}</th>)", name_of(verdict));
  }
  html += "<td class=\"bar\"></td></tr></thead><tbody>\n";
  for (const Score& score : scores_of(run)) {
    html += fmt::format(R"(<tr class="{0}"><th scope="row">{0}</th><td>{1}/{2}</td>)", score.group,
                        score.judged_operations, score.operations);
    for (const Verdict verdict : all_verdicts) {
      const std::size_t count = score.verdicts[verdict];
      html += fmt::format(R"(<td class="{}">{}</td>)", count == 0 ? "soft" : name_of(verdict),
                          show_count(count));
    }
    html += "<td class=\"bar\">" + html::shares_of(score.verdicts) + "</td></tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

std::string figure_of(const Example& example) {
  const auto [panels, notes] = picture::picture_of(example);
  if (panels.empty() && notes.empty()) return {};
  return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", fmt::join(panels, "\n"),
                     escaped(fmt::to_string(fmt::join(notes, " "))));
}

std::string card_of(const Entry& entry, std::size_t number) {
  std::string input;
  for (const std::string& argument : show_arguments(entry.request())) {
    input += "<div>" + escaped(argument) + "</div>";
  }
  std::string remarks;
  for (const auto& [label, remark] : entry.remarks()) {
    remarks += fmt::format("<dt>{}</dt><dd>{}</dd>", label, escaped(remark));
  }
  return fmt::format(
      R"(<article class="card finding" id="finding-{}"><header><h3>{}{}</h3>
<p>{}</p><p class="soft">{} · {}</p></header>
{}<dl><dt>input</dt><dd>{}</dd>
<dt class="engine">× engine</dt><dd>{}</dd>
<dt class="right">○ right</dt><dd>{}</dd>{}
<dt>replay</dt><dd><pre>{}</pre></dd></dl></article>
)",
      number, badge(name_of(entry.standing)), breakable(entry.title()), escaped(entry.complaint()),
      escaped(entry.charge()), escaped(entry.extent()), figure_of(entry.finding.example), input,
      escaped(entry.engine_answer()), escaped(entry.right_answer()), remarks,
      escaped(entry.finding.example.replay));
}

std::string findings(const std::vector<Entry>& entries) {
  if (entries.empty()) return {};
  std::string index;
  std::string everyday;
  std::string failing;
  std::string others;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Entry& entry = entries[i];
    (entry.everyday ? everyday : entry.fails ? failing : others) += card_of(entry, i + 1);
    if (!entry.is_prominent()) continue;
    index += fmt::format("<p>{}<a href=\"#finding-{}\">{}</a></p>\n",
                         badge(name_of(entry.standing)), i + 1, breakable(entry.title()));
  }
  std::string html = R"(<h2 id="findings">Findings</h2>
<p class="soft">In a picture, the input is grey, the right answer is blue or a ring, and the
engine's is orange and dashed, or a cross.</p>
)";
  if (!index.empty()) html += "<div class=\"card index\">" + index + "</div>\n";
  if (!everyday.empty()) html += "<h2>On everyday input</h2>\n" + everyday;
  if (!failing.empty() || !others.empty()) html += "<h2>Other findings</h2>\n" + failing;
  if (others.empty()) return html;
  return html +
         fmt::format("<details><summary>Findings that do not fail ({})</summary>\n{}</details>\n",
                     std::ranges::count(entries, false, &Entry::is_prominent), others);
}

std::string leak_cards(const std::optional<ModelLeaks>& model) {
  if (!model) return {};
  std::string html = "<h2 id=\"leaks\">Leaks</h2>\n<p>" + escaped(show_model(*model)) + "</p>\n";
  if (!model->leaks.empty()) {
    html += "<p class=\"soft\">A ring marks where the ray should have stopped.</p>\n";
  }
  std::vector<std::string> undrawn;
  for (const Leak& leak : model->leaks) {
    if (!leak.example) {
      undrawn.push_back(show_leak(leak));
      continue;
    }
    const auto& [request, reply] = leak.example->exchange();
    html += fmt::format(
        R"(<article class="card finding"><header><h3>{}</h3></header>
{}<dl><dt>input</dt><dd>{}</dd><dt class="engine">× engine</dt><dd>{}</dd></dl></article>
)",
        escaped(show_leak(leak)), figure_of(*leak.example), escaped(show_arguments(request).back()),
        escaped(show_reply(reply, *request.operation)));
  }
  if (undrawn.empty()) return html;
  return html + fmt::format("<details><summary>{} more, which --all draws</summary>{}</details>\n",
                            show_count(undrawn.size()), list_of(undrawn));
}

std::string asides(const Report& report, Aside::Kind kind) {
  std::string html;
  for (const Aside& aside : asides_of(report, kind)) {
    html +=
        fmt::format("<div class=\"card\"><h3>{}</h3>{}</div>\n", aside.label, list_of(aside.items));
  }
  return html;
}

std::string card_of(const std::string& name, const OperationSummary& operation) {
  std::string html = fmt::format(R"(<div class="card" id="{}"><h3>{}</h3>{}<p class="soft">{}</p>)",
                                 name, breakable(name), html::histogram_of(operation),
                                 show_verdicts(operation.verdicts));
  if (!operation.function.empty()) {
    html += "<p><code>" + escaped(printable(excerpt(operation.function))) + "</code></p>";
  }
  for (const std::string& line : details_of(operation)) {
    html += "<p class=\"soft\">" + escaped(line) + "</p>";
  }
  return html + "</div>\n";
}

std::string operations(const Summary& run) {
  std::string cards;
  std::vector<std::string> unjudged;
  for (const auto& [name, operation] : run.operations) {
    if (operation.verdicts.judged() > 0) {
      cards += card_of(name, operation);
    } else {
      unjudged.push_back(name);
    }
  }
  std::string html = R"(<h2 id="operations">Errors by operation</h2>
<p class="soft">Cases by the size of their error, in units of 2⁻²⁴ of the case's scale. Both axes
are logarithmic. An error within the slack is rounding; “none” is a fault with no size, such as NaN.</p>
<div class="grid">)" +
                     cards + "</div>\n";
  if (unjudged.empty()) return html;
  return html + fmt::format("<div class=\"card\"><h3>not judged</h3><p>{}</p></div>\n",
                            fmt::join(unjudged, ", "));
}

}  // namespace

std::string html_report(const Report& report) {
  const std::vector<Entry> entries = entries_of(report);
  std::string problems;
  for (const std::string& problem : report.problems) {
    problems += "<pre class=\"card\">" + escaped(printable_lines(problem, 2)) + "</pre>\n";
  }
  std::string coverage = asides(report, Aside::Kind::detail);
  std::string notice = escaped(version_notice(report));
  if (!notice.empty()) notice = "<p class=\"card\">" + notice + "</p>";
  std::string links = report.model ? R"(<a href="#leaks">Leaks</a>)" : "";
  if (!entries.empty()) links += R"(<a href="#findings">Findings</a>)";
  if (!coverage.empty()) {
    coverage.insert(0, "<h2 id=\"coverage\">Conventions and coverage</h2>\n");
    links += R"(<a href="#coverage">Conventions and coverage</a>)";
  }
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{engine}: Plumbline report</title><style>{style}</style></head>
<body><header>{notice}<p class="soft">Plumbline report</p><h1>{engine}</h1><p class="soft">{scope}</p>
<p>{outcome}{conclusion}</p>
<nav>{links}<a href="#operations">Errors by operation</a></nav></header>
<main>{body}</main></body></html>
)",
      fmt::arg("engine", escaped(show_engine(report.summary))),
      fmt::arg("style", html::style_sheet()), fmt::arg("scope", show_scope(report)),
      fmt::arg("outcome", badge(outcome_of(report))), fmt::arg("conclusion", conclusion_of(report)),
      fmt::arg("links", links), fmt::arg("notice", notice),
      fmt::arg("body", problems + asides(report, Aside::Kind::caveat) +
                           asides(report, Aside::Kind::change) + scoreboard(report.summary) +
                           leak_cards(report.model) + findings(entries) + coverage +
                           operations(report.summary)));
}

}  // namespace plumbline::conform
