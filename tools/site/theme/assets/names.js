// Puts the clauses and operations that the search box names above the theme's own results.
/* global document, fetch, URL */
import { element } from "./element.js";

/** @typedef {{name: string, address: string, text: string}} Name */

/** Any more would push the results of the text search out of sight. */
const MOST_SHOWN = 4;
/** Enter opens the result with the highest score, and the theme's own are far below this. */
const TOP_SCORE = 1e15;

const siteTop = new URL("..", import.meta.url);
const field = /** @type {HTMLInputElement} */ (document.querySelector(".md-search__input"));
const list = element("ol", { class: "md-search-result__list names" });
document.querySelector(".md-search-result__list")?.before(list);

/** @type {Promise<Name[]> | undefined} */
let loading;

/**
 * The name itself; or else, if the text is more than a plain word, the names that contain it.
 * @param {string} text
 * @param {Name[]} names
 */
function named(text, names) {
  const exact = names.filter(({ name }) => name.toLowerCase() === text);
  if (exact.length > 0 || !/\w[._-]/.test(text)) return exact;
  return names.filter(({ name }) => name.toLowerCase().includes(text)).slice(0, MOST_SHOWN);
}

/** @param {Name} entry */
function result({ name, address, text }) {
  const href = new URL(address, siteTop).href;
  return element("li", { class: "md-search-result__item" },
    element("a", { class: "md-search-result__link", href, tabindex: "-1" },
      element("article", { class: "md-search-result__article", "data-md-score": `${TOP_SCORE}` },
        element("strong", {}, name), element("p", {}, text))));
}

field.addEventListener("input", async () => {
  loading ??= fetch(new URL("search/names.json", siteTop)).then((response) => response.json());
  const names = await loading;
  list.replaceChildren(...named(field.value.trim().toLowerCase(), names).map(result));
});
field.form?.addEventListener("reset", () => list.replaceChildren());
