// Text as letters and digits alone, which neither Markdown nor a chat program will change.
// It is UTF-8, compressed as zlib, in base64 without padding, with z, + and / written zz, zp and zs.
// The checksum of zlib shows a link that was cut short or altered.

import { Problem } from "../problem.js";

/** The most bytes that a link may unpack to. A real case at the limit of an address is far smaller. */
const MOST_UNPACKED_BYTES = 32 * 2 ** 20;

const ESCAPES: Record<string, string> = { z: "zz", "+": "zp", "/": "zs", "=": "" };
const UNESCAPES: Record<string, string> = { zz: "z", zp: "+", zs: "/" };

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/[z+/=]/g, (character) => ESCAPES[character]);
}

/** `what` names the text in a message. Throws a Problem. */
export async function unpack(packed: string, what: string): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  try {
    const base64 = packed.replace(/z./g, (escape) => UNESCAPES[escape] ?? "!");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= MOST_UNPACKED_BYTES) {
      const { done, value } = await reader.read();
      if (done) return text + decoder.decode();
      size += value.length;
      text += decoder.decode(value, { stream: true });
    }
    await reader.cancel();
  } catch {
    throw new Problem(`The ${what} in this link is damaged. The link was probably cut short when it was copied.`);
  }
  throw new Problem(`The ${what} in this link is larger than ${MOST_UNPACKED_BYTES / 2 ** 20} MB, which is the limit.`);
}
