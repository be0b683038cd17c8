// What the subcommands share in reading their arguments.

import { type ParseArgsConfig, parseArgs } from "node:util";

/** 130 is what a shell reports for a program that Ctrl+C ended. */
export const exitCodes = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** A mistake on the command line. */
export class UsageError extends Error {}

export function parse<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's later sentences are advice on its own parser.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function wholeNumber(option: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(`--${option} must be a whole number from ${min} to ${max}, not "${text}".`);
}
