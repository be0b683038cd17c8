// Turns the arguments of `run` into the links and files to open.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decode } from "../formats/decode.js";
import { hasRunLink, isList, LINK_START, listedLinks, soleLink } from "../formats/link-list.js";

export interface Failure {
  code: string;
  message: string;
  field?: string;
  values?: unknown;
}

/** `source` says where it came from, and `name` is the text that a list has beside or above the link. */
export type Entry = { source: string; name: string } & ({ text: string } | { error: Failure });

const fileProblems = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder; name the files in it"],
]);

export function whyUnreadable(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return fileProblems.get(code) ?? message;
}

/** A `table` with no source is trained on with the default settings. */
export async function entriesOf(args: string[], table?: string): Promise<Entry[]> {
  if (table && args.length === 0) return [{ source: table, name: "", text: "{}" }];
  const entries: Entry[][] = [];
  for (const [index, argument] of args.entries()) {
    const source = `link ${index + 1}`;
    if (!hasLink(argument) || existsSync(argument)) entries.push(await entriesIn(argument));
    else entries.push(isList(argument) ? listed(source, argument) : [{ source, name: "", text: soleLink(argument) }]);
  }
  return entries.flat();
}

async function entriesIn(path: string): Promise<Entry[]> {
  const source = path === "-" ? "stdin" : path;
  let text: string;
  try {
    ({ text } = await decode(await (path === "-" ? buffer(process.stdin) : readFile(path))));
  } catch (error) {
    return [{ source, name: "", error: { code: "unreadable", message: whyUnreadable(error) } }];
  }
  // A file with no link in it is one mistake, not one for each of its lines.
  if (text.trimStart().startsWith("{") || !hasLink(text)) return [{ source, name: "", text }];
  return listed(source, text);
}

function hasLink(text: string): boolean {
  return LINK_START.test(text) || hasRunLink(text);
}

function listed(source: string, text: string): Entry[] {
  return listedLinks(text).map(({ line, ...link }) => ({ source: `${source}:${line}`, ...link }));
}
