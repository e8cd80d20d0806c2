import { byId } from "../dom.js";

/** Lets files be dropped anywhere on the page. Dragged text still goes to the fields. */
export function setUpDropping(onFiles: (files: File[]) => void): void {
  const cover = byId("drop-cover");
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    cover.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (event.relatedTarget === null) cover.hidden = true;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    cover.hidden = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    onFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
