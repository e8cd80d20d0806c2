import { messageOf, Problem, quoted } from "../problem.js";

export const MEGABYTE = 2 ** 20;

/** In characters. It covers the header of a picture or an archive, and is shorter than any record. */
const SIGNATURE_LENGTH = 16;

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
    reader.onload = () => {
      const text = reader.result as string;
      // Other encodings and most binary files have a NUL early on. A log that a crash cut short may end in some.
      if (!text.slice(0, SIGNATURE_LENGTH).includes("\0")) return resolve(text);
      reject(new Problem(`${quoted(file.name)} is not text in UTF-8, or in UTF-16 with a byte order mark.`));
    };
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
