// What a user does on the page, and what they read there.
/* global document, location */

/** Follows a link, and waits for its case or for the message that refuses it. */
export async function follow(page, link) {
  if (page.url() !== "about:blank") {
    await page.evaluate(() => {
      document.getElementById("form").replaceChildren();
      document.getElementById("trouble").hidden = true;
    });
  }
  await page.goto(link);
  await page.locator("#form > *, #trouble:not([hidden])").first().waitFor();
  if (await page.locator("#trouble").isHidden()) await page.locator("#workspace:not([data-state=working])").waitFor();
}

/** A link to a request or a record, written as plain JSON. */
export function linkTo(address, text, more = "") {
  return `${address}#case=${encodeURIComponent(text)}${more}`;
}

export function field(page, name) {
  return page.getByLabel(name, { exact: true }).and(page.locator("input, textarea, select"));
}

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.locator("#workspace:not([data-state=working])").waitFor();
}

export function textOf(page, id) {
  return page.locator(`#${id}`).textContent();
}

/** The text of the elements that describe a field, as a screen reader finds them. */
export function descriptionOf(locator) {
  return locator.evaluate((box) =>
    box
      .getAttribute("aria-describedby")
      .split(" ")
      .map((id) => document.getElementById(id).textContent)
      .join(" "),
  );
}

/** Presses one of the copy buttons, and returns the text that the page shows for it. */
export async function copied(page, what) {
  await page.locator("#workspace[data-state=current]").waitFor();
  await page.getByRole("button", { name: `Copy ${what}`, exact: true }).click();
  return page.locator("#copied").inputValue();
}

/** Waits until the address holds what is shown, and returns it. */
export async function addressOf(page) {
  const link = await copied(page, "link");
  await page.waitForFunction((wanted) => location.href === wanted, link);
  return link;
}
