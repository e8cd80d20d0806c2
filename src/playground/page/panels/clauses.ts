// The text of the clauses that a result cites.

import { findClause, type Markup } from "../data/files.js";
import { byId, element, type Child } from "../dom.js";
import { messageOf } from "../problem.js";
import { siteLink } from "./site_link.js";

export interface Citation {
  id: string;
  /** Such as "decides the answer". */
  role: string;
}

function rendered(markup: Markup): Child {
  if (typeof markup === "string") return markup;
  const children = markup.children.map(rendered);
  if (markup.href !== undefined) return siteLink(markup.href, ...children);
  return element(markup.tag as keyof HTMLElementTagNameMap, {}, ...children);
}

async function article({ id, role }: Citation): Promise<HTMLElement> {
  const heading = (name: Child) => element("h3", {}, name, " ", element("span", { class: "kind" }, role));
  try {
    const clause = await findClause(id);
    if (!clause) return element("article", {}, heading(id));
    const text = element("div", { class: "clause-text" }, ...clause.text.map(rendered));
    return element("article", {}, heading(siteLink(clause.page, id)), text);
  } catch (error) {
    return element("article", {}, heading(id), element("p", { class: "problem" }, messageOf(error)));
  }
}

export class ClausePanel {
  private readonly root = byId("clauses");
  private shown = "";

  async show(citations: Citation[]): Promise<void> {
    const key = JSON.stringify(citations);
    if (key === this.shown) return;
    this.shown = key;
    this.root.replaceChildren();
    const articles = await Promise.all(citations.map(article));
    if (key === this.shown) this.root.replaceChildren(...articles);
  }
}
