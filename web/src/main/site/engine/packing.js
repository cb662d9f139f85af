// Compresses bytes into text for a script or a link, and gets them back.

/** The most text that is unpacked or read from a file. It keeps a small, hostile input from filling the memory. */
export const MOST_TEXT_BYTES = 64 << 20;

/**
 * @param {Blob} packed
 * @param {CompressionFormat} format
 */
export async function unpack(packed, format) {
  const reader = packed.stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => {
      throw new Error("It is damaged, or a part of it is missing.");
    });
    if (!value) {
      return new Blob(chunks).arrayBuffer();
    }
    size += value.length;
    checkSize(size);
    chunks.push(value);
  }
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MOST_TEXT_BYTES) {
    throw new Error(`It is past the limit of ${MOST_TEXT_BYTES >> 20} MB for a pattern's text in a web page.`);
  }
}

/**
 * Unpacks gzipped bytes that are written in Base64, or in its variant for links.
 *
 * @param {string} text
 */
export async function unpackBase64(text) {
  if (!/^[\w+/-]*=*$/.test(text)) {
    throw new Error("It holds characters that do not belong there.");
  }
  // A lone character at the end holds no whole byte. Without it, the text is found to be cut short.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = binary.charCodeAt(i);
  }
  return unpack(new Blob([bytes]), "gzip");
}

/**
 * Gzips text, and writes it in the variant of Base64 for links.
 *
 * @param {string} text
 */
export async function packBase64(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
