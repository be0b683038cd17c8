import { styleText } from "node:util";

/** A failure whose message says all there is to say, so it is shown without a stack. */
export class Failure extends Error {}

/** Progress goes to stderr, which leaves stdout to results. @param {string} step */
export function announce(step) {
  console.error(styleText("bold", `> ${step}`, { stream: process.stderr }));
}

/** Runs a script's body and turns a Failure into its message and exit code 1. @param {() => unknown} body */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
