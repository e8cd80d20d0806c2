// A worker of its own for one kind of job, with a line that shows a slow call and can cancel it.

import { button, element } from "../dom.js";
import { CoreClient } from "./client.js";

/** A call that ends sooner than this shows nothing, so that typing does not flicker. In ms. */
const QUIET_MS = 400;

export function clientWithProgress(place: HTMLElement, activity: string): CoreClient {
  const seconds = element("span", { "aria-hidden": "true" });
  const cancel = button("Cancel", () => client.cancel());
  place.replaceChildren(
    element("progress", { "aria-label": activity }),
    element("span", {}, `${activity}… `, seconds),
    cancel,
  );
  place.hidden = true;

  let timer: number | undefined;
  const client = new CoreClient((isBusy) => {
    clearInterval(timer);
    place.hidden = true;
    if (!isBusy) return;
    const since = performance.now();
    timer = setInterval(() => {
      place.hidden = false;
      const elapsed = Math.floor((performance.now() - since) / 1000);
      seconds.textContent = elapsed > 0 ? `${elapsed} s` : "";
    }, QUIET_MS);
  });
  return client;
}
