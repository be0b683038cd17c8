// Text with a link on each line, such as a class hands in.

export const LINK_START = /(?:https?|file):\/\/|\\?#\w+=|\blab=\d/;

export interface ListedLink {
  /** From 1. */
  line: number;
  /** Whatever stood before the link. */
  name: string;
  text: string;
}

/** Every line that is not blank, even one with no link, so that nobody drops out of the list unnoticed. */
export function listedLinks(list: string): ListedLink[] {
  return list.split(/\r\n?|\n/).flatMap((line, index) => {
    const start = line.search(LINK_START);
    const before = start < 0 ? line : line.slice(0, start);
    const name = before.slice(0, 200).replace(/^[\s"]+|[\s"',;:<([]+$/g, "");
    return line.trim() ? { line: index + 1, name, text: line.slice(Math.max(start, 0)) } : [];
  });
}

/** One link that mail has broken over several lines is no list, and nor is a saved file. */
export function isList(text: string): boolean {
  const hasSettings = ({ text }: ListedLink) => /(#|%23)\w+(=|%3D)/i.test(text);
  return !text.trimStart().startsWith("{") && listedLinks(text).filter(hasSettings).length > 1;
}
