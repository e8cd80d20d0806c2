// The text of each clause of the specification, as the Markup of ../page/data/files.ts.

import { posix } from "node:path";

import MarkdownIt from "markdown-it";

import { list, pageOf, read } from "./checkout.js";

const CLAUSE_ID = /^[A-Z]+-\d+$/;
const AROUND_CLAUSE_IDS = /\b([A-Z]+-\d+)\b/;

/** Each clause of a page, with the tokens between its heading and the next one. */
function sectionsOf(path) {
  const tokens = new MarkdownIt().parse(read(path), {});
  const starts = tokens.flatMap((token, index) => (token.type === "heading_open" ? [index] : []));
  return starts
    .map((start, index) => ({
      id: tokens[start + 1].content,
      path,
      tokens: tokens.slice(start + 3, starts[index + 1]),
    }))
    .filter(({ id }) => CLAUSE_ID.test(id));
}

/** The site's address for a link on the page at `path`. Undefined unless it leads to a page of the site. */
function target(href, path) {
  const [file, anchor] = href.split("#");
  if (file === "") return pageOf(path, anchor);
  return /^[^:]*\.md$/.test(file) ? pageOf(posix.join(posix.dirname(path), file), anchor) : undefined;
}

/** `pages` gives the address of each clause. Figures are left out, since the playground has its own. */
function markupOf(tokens, path, pages) {
  const open = [{ children: [] }];
  const add = (...parts) => open.at(-1).children.push(...parts.filter((part) => part !== ""));
  const linked = (part) => (pages.has(part) ? { tag: "a", href: pages.get(part), children: [part] } : part);
  for (const token of tokens.flatMap((each) => (each.type === "inline" ? each.children : [each]))) {
    if (token.hidden || token.type === "image") continue;
    if (token.nesting === 1) {
      const href = token.type === "link_open" ? target(token.attrGet("href"), path) : undefined;
      const made = { tag: token.tag === "a" && !href ? "span" : token.tag, href, children: [] };
      add(made);
      open.push(made);
    } else if (token.nesting === -1) {
      open.pop();
    } else if (token.type === "text") {
      add(...(open.some(({ href }) => href) ? [token.content] : token.content.split(AROUND_CLAUSE_IDS).map(linked)));
    } else if (token.tag === "code") {
      add({ tag: token.block ? "pre" : "code", children: [token.content] });
    } else {
      add(" ");
    }
  }
  return open[0].children;
}

export function readClauses() {
  const sections = list("spec", ".md").flatMap(sectionsOf);
  const pages = new Map(sections.map(({ id, path }) => [id, pageOf(path, id.toLowerCase())]));
  return sections.map(({ id, path, tokens }) => ({ id, page: pages.get(id), text: markupOf(tokens, path, pages) }));
}
