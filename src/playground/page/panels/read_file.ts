import { messageOf, Problem, quoted } from "../problem.js";

export const MEGABYTE = 2 ** 20;

/** The text of a file in UTF-8, or in UTF-16 with a byte order mark. Rejects with a Problem. */
export function readFile(file: File, mostBytes: number, advice = ""): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > mostBytes) {
      const size = (Math.ceil((10 * file.size) / MEGABYTE) / 10).toFixed(1);
      throw new Problem(
        `${quoted(file.name)} is ${size} MB, and the limit is ${mostBytes / MEGABYTE} MB. ${advice}`.trim(),
      );
    }
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Problem(`${quoted(file.name)} could not be read: ${messageOf(reader.error)}`));
    reader.readAsText(file);
  });
}

/** Makes `trigger` open the browser's file chooser, by way of the hidden `input`. */
export function chooseFileWith(trigger: HTMLElement, input: HTMLInputElement, onFile: (file: File) => void): void {
  trigger.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // Or choosing the same file again would do nothing.
    if (file) onFile(file);
  });
}
