// The scoreboard's filter and tables. Every string from the data or the address goes in as text.
/* global document, fetch, history, location, Option, URL, URLSearchParams */
import { element } from "./element.js";

/**
 * @typedef {{op: string, kind: string, everyday: boolean, page: string, clause: string,
 *   clausePage: string | null, playground: string | null}} Finding
 * @typedef {{name: string, title: string, version: string, page: string,
 *   counts: Record<string, number[]>, findings: Finding[]}} Engine
 * @typedef {{verdicts: string[], engines: Engine[]}} Data
 * @typedef {{engine: string, query: string, everyday: boolean}} Filter
 * @typedef {{label: (Node | string)[], engine: Engine, operations: string[]}} Row
 */

/** Findings that are listed before the reader asks for the rest: a few screens of them. */
const FIRST_FINDINGS = 50;

const form = /** @type {HTMLFormElement} */ (document.getElementById("filter"));
const engineField = /** @type {HTMLSelectElement} */ (form.elements.namedItem("engine"));
const queryField = /** @type {HTMLInputElement} */ (form.elements.namedItem("query"));
const everydayField = /** @type {HTMLInputElement} */ (form.elements.namedItem("everyday"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const results = /** @type {HTMLElement} */ (document.getElementById("results"));

/** @param {number} count */
const figure = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} operation */
const subjectOf = (operation) => operation.split(".")[0];

/**
 * The operations that a query means: one by its name, a subject, or a pattern with `*`. Anything
 * else is looked for within the names, so that the tables follow the typing.
 * @param {string} query
 * @param {string[]} operations
 */
function matching(query, operations) {
  const text = query.trim().toLowerCase();
  if (text.includes("*")) {
    const parts = text.split(/\*+/).map((part) => part.replace(/[^\w]/g, "\\$&"));
    const pattern = new RegExp(`^${parts.join(".*")}$`);
    return operations.filter((name) => pattern.test(name));
  }
  const named = operations.filter((name) => name === text || subjectOf(name) === text);
  return named.length > 0 ? named : operations.filter((name) => name.includes(text));
}

/**
 * @param {Row} row
 * @param {string[]} verdicts
 */
function countsRow({ label, engine, operations }, verdicts) {
  const sums = verdicts.map((_, index) =>
    operations.reduce((sum, name) => sum + engine.counts[name][index], 0));
  const findings = engine.findings.filter((finding) => operations.includes(finding.op));
  const everyday = findings.filter((finding) => finding.everyday).length;
  const cases = sums.reduce((sum, count) => sum + count, 0);
  const figures = [operations.length, cases, ...sums, everyday, findings.length - everyday];
  return element("tr", {}, element("th", { scope: "row" }, ...label),
    ...figures.map((count) => element("td", {}, figure(count))));
}

/**
 * A row for each engine; or, for one engine, its total and then a row for each operation.
 * @param {Engine[]} engines
 * @param {string[]} operations
 * @param {boolean} isOneEngine
 * @returns {Row[]}
 */
function rowsOf(engines, operations, isOneEngine) {
  return engines.flatMap((engine) => {
    const offered = operations.filter((name) => Object.hasOwn(engine.counts, name));
    if (offered.length === 0) return [];
    const label = [element("a", { href: engine.page }, engine.title), " ",
      element("small", {}, engine.version)];
    const each = offered.map((name) =>
      ({ label: [element("code", {}, name)], engine, operations: [name] }));
    return [{ label, engine, operations: offered }, ...(isOneEngine ? each : [])];
  });
}

/** @param {Row[]} rows @param {string[]} verdicts */
function countsTable(rows, verdicts) {
  const columns = ["engine", "operations", "cases", ...verdicts, "everyday findings",
    "other findings"];
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  return element("div", { class: "scrolls", tabindex: "0", role: "region", "aria-label": "Verdicts" },
    element("table", { class: "counts" }, element("thead", {}, head),
      element("tbody", {}, ...rows.map((row) => countsRow(row, verdicts)))));
}

/** @param {{engine: Engine, finding: Finding}} entry */
function findingItem({ engine, finding }) {
  const { page, op, kind, clause, clausePage, playground } = finding;
  return element("li", {},
    element("span", {}, engine.title),
    element("span", {}, element("a", { href: page }, element("code", {}, op), `: ${kind}`),
      ...(finding.everyday ? [" ", element("small", { class: "everyday" }, "everyday")] : [])),
    element("span", {}, clausePage ? element("a", { href: clausePage }, clause) : clause),
    element("span", {}, playground ? element("a", { href: playground }, "Open in the playground") : ""));
}

/** @param {{engine: Engine, finding: Finding}[]} entries */
function findingsList(entries) {
  const list = element("ul", { class: "findings" },
    ...entries.slice(0, FIRST_FINDINGS).map(findingItem));
  if (entries.length <= FIRST_FINDINGS) return [list];
  const more = element("button", { type: "button", class: "md-button" },
    `Show all ${counted(entries.length, "finding")}`);
  more.addEventListener("click", () => {
    const rest = entries.slice(FIRST_FINDINGS).map(findingItem);
    list.append(...rest);
    rest[0].querySelector("a")?.focus();
    more.remove();
  });
  return [list, more];
}

/** @param {Data} data @param {string[]} allOperations @param {Filter} filter */
function show(data, allOperations, filter) {
  const engines = data.engines.filter(({ name }) => !filter.engine || name === filter.engine);
  const operations = matching(filter.query, allOperations);
  const rows = rowsOf(engines, operations, filter.engine !== "");
  if (rows.length === 0) {
    status.textContent = engines.length === 0 ? `There is no engine named “${filter.engine}”.`
      : `${filter.engine ? engines[0].title + " has no" : "No engine has an"} operation that ` +
        `matches “${filter.query}”.`;
    results.replaceChildren();
    return;
  }
  const entries = engines.flatMap((engine) => engine.findings
    .filter((finding) => operations.includes(finding.op) && (finding.everyday || !filter.everyday))
    .map((finding) => ({ engine, finding })))
    .sort((a, b) => Number(b.finding.everyday) - Number(a.finding.everyday));
  status.textContent = [counted(new Set(rows.map((row) => row.engine)).size, "engine"),
    counted(new Set(rows.flatMap((row) => row.operations)).size, "operation"),
    counted(entries.length, filter.everyday ? "everyday finding" : "finding")].join(", ") + ".";
  results.replaceChildren(element("h2", {}, "Verdicts"), countsTable(rows, data.verdicts),
    ...(entries.length > 0 ? [element("h2", {}, "Findings"), ...findingsList(entries)] : []));
}

/** @returns {Filter} */
function filterInAddress() {
  const given = new URLSearchParams(location.search);
  return { engine: given.get("engine") ?? "", query: given.get("query") ?? "",
    everyday: given.has("everyday") };
}

function putFormInAddress() {
  const address = new URL(location.href);
  const fields = { engine: engineField.value, query: queryField.value,
    everyday: everydayField.checked ? "1" : "" };
  address.search = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  history.replaceState(null, "", address);
}

/** @param {Data} data */
function start(data) {
  const operations = [...new Set(data.engines.flatMap(({ counts }) => Object.keys(counts)))].sort();
  const subjects = new Set(operations.map((name) => `${subjectOf(name)}.*`));
  engineField.append(...data.engines.map(({ title, name }) => new Option(title, name)));
  queryField.list?.append(...[...subjects, ...operations].map((name) => new Option("", name)));

  const filter = filterInAddress();
  engineField.value = filter.engine;
  queryField.value = filter.query;
  everydayField.checked = filter.everyday;
  show(data, operations, filter);

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    putFormInAddress();
    show(data, operations, filterInAddress());
  });
}

try {
  const response = await fetch("data.json");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  start(await response.json());
} catch (error) {
  status.textContent = `The scoreboard's data could not be loaded (${error}).`;
}
