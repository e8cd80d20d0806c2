import { element, type Child } from "../dom.js";

/** A link to a page of the site, which is given relative to the site's root. */
export function siteLink(page: string, ...children: Child[]): HTMLAnchorElement {
  return element("a", { href: `../${page}` }, ...children);
}

/** A link to a clause's permanent address. */
export function clauseLink(id: string): HTMLAnchorElement {
  return siteLink(`clause/${encodeURIComponent(id)}/`, id);
}
