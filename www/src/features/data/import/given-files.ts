// Tells what the files are that were chosen or dropped.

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

/** Of two files, the one to test on is told by its name, or else by being the smaller. */
export function trainingFirst(files: File[]): File[] {
  const rank = ({ name }: File) =>
    Number(/(?<![a-z])(test|tst|val|eval|walid)|\.te$/i.test(name) || /Test/.test(name)) -
    Number(/train|trening|ucz[aą]c|\.tra?$/i.test(name));
  return [...files].sort((a, b) => rank(a) - rank(b) || b.size - a.size);
}
