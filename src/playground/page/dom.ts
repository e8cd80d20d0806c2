// Builds the page's elements. A string only ever becomes a text node, never markup.

export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(text: string, onClick: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", onClick);
  return made;
}

/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (found === null) throw new Error(`The page has no element "${id}".`);
  return found as T;
}

let idCount = 0;

export function newId(): string {
  return `made-${++idCount}`;
}

/** Puts a message in `place`, which describes `field`. An empty message clears it. */
export function showProblem(field: HTMLElement, place: HTMLElement, message: string): void {
  if (place.textContent !== message) place.textContent = message;
  field.setAttribute("aria-invalid", String(message !== ""));
}

/** Such as "1 record" or "2,500 records". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
