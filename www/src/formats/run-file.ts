/** A saved run shows itself at once, and a list of links within its first lines. */
const HEAD_BYTES = 4096;
const SAVED_RUN = /^[\s\uFFFD]*\{\s*["}]/;
const LINK = /(^|#|%23)lab(=|%3D)\d+(&|%26)|playground\.tensorflow\.org/im;

/** Whether it is a saved run or a link, and so no table, whatever its name. */
export async function holdsRun(file: File): Promise<boolean> {
  // If it cannot be read, the table reader will say so.
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  // Without its zero bytes, UTF-16 reads well enough for this.
  const text = head.replaceAll("\0", "");
  return SAVED_RUN.test(text) || LINK.test(text);
}
