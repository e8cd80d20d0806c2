// Gives each "Cite this" line a button. Only the browser knows the link's whole address.
/* global document */
for (const line of document.querySelectorAll(".cite")) {
  const link = /** @type {HTMLAnchorElement} */ (line.querySelector("a"));
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = "Copy with link";
  button.setAttribute("aria-label", `Copy with link: ${link.textContent}`);
  // The theme copies this attribute on a click, and says that it did.
  button.dataset.clipboardText = `${link.textContent} (${link.href})`;
  line.append(" ", button);
}
