// Turns a lesson's Markdown into HTML: formulas into MathML, and {{names}} into measured numbers.

import { Marked } from "marked";
import temml from "temml";

const SECTIONS = ["predict", "try", "goal", "explain"];

/** @param {string} tex @param {boolean} displayMode */
function mathML(tex, displayMode) {
  // A strict content security policy forbids style attributes, and these formulas read the same without them.
  return temml.renderToString(tex, { displayMode, throwOnError: true }).replace(/ style="[^"]*"/g, "");
}

const markdown = new Marked({
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer(source) {
        const [raw, fence, tex] = /^(\$\$?)([^$]+)\1/.exec(source) ?? [];
        return raw ? { type: "formula", raw, tex, isBlock: fence === "$$" } : undefined;
      },
      renderer: ({ tex, isBlock }) => mathML(tex, isBlock),
    },
  ],
});

/** @param {object} findings @param {string} path @param {boolean} isPercent @param {string} language */
function numberAt(findings, path, isPercent, language) {
  const value = path.split(".").reduce((/** @type {any} */ inner, key) => inner?.[key], findings);
  if (!Number.isFinite(value)) throw new Error(`{{${path}}} is ${value}, not a measured number`);
  const digits = Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 };
  return value.toLocaleString(language, isPercent ? { style: "percent" } : digits).replace("-", "−");
}

/** @param {string} source @param {object} findings @param {string} language */
export function renderLesson(source, findings, language) {
  const filled = source.replace(/\{\{([\w.]+)(%?)\}\}/g, (_, path, percent) =>
    numberAt(findings, path, percent !== "", language),
  );
  const [, title, body = ""] = /^# (.+?)\r?\n(.*)$/s.exec(filled) ?? [];
  if (!title) throw new Error("The first line must be the title, after a #");
  const [introduction = "", ...sections] = body.split(/^## /m);
  const toHtml = (/** @type {string} */ text) =>
    markdown.parse(text.replaceAll("$ = ", "$\u00a0=\u00a0"), { async: false });
  const text = { introduction: toHtml(introduction), predict: "", try: "", goal: "", explain: "" };
  for (const section of sections) {
    const [name = ""] = section.split(/\s/, 1);
    if (!SECTIONS.includes(name)) throw new Error(`"${name}" is not one of the sections ${SECTIONS.join(", ")}`);
    Object.assign(text, { [name]: toHtml(section.slice(name.length)) });
  }
  return { title, text };
}
