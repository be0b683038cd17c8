import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runPackaged } from "../support/commands.js";
import { root } from "../support/paths.js";
import { announce } from "../support/report.js";
import { entries } from "./entries.js";

const sourceFolder = join(root, "www", "src");
const outputFolder = join(root, "lib", "types");
/** The element's script exports nothing, so its types have a source of their own. */
const elementTypes = { source: "www/src/element/element-types.ts", output: "lib/element.js" };

/** Writes the type declarations of the module entries, and beside each bundle a file that points to them. */
export function buildDeclarations() {
  announce("Writing type declarations");
  const modules = [...entries.filter(({ kind }) => kind === "module"), elementTypes];
  runPackaged("tsc", ["--project", writeProject(modules.map(({ source }) => join(root, source)))]);

  // tsc does not copy declarations that it was given.
  const glue = join("generated", "wasm", "backprop_lab.d.ts");
  // It names Symbol.dispose, which a user's own settings may not have declared.
  const declared = `/// <reference lib="esnext.disposable" />\n${readFileSync(join(sourceFolder, glue), "utf8")}`;
  mkdirSync(dirname(join(outputFolder, glue)), { recursive: true });
  writeFileSync(join(outputFolder, glue), declared);

  for (const { source, output } of modules) {
    const declarations = source.replace("www/src", "./types").replace(/\.ts$/, ".js");
    writeFileSync(join(root, output.replace(/\.js$/, ".d.ts")), `export * from "${declarations}";\n`);
  }
}

/** @param {string[]} files */
function writeProject(files) {
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    stripInternal: true,
    emitDeclarationOnly: true,
    rootDir: sourceFolder,
    outDir: outputFolder,
  };
  const project = join(root, "target", "tsconfig.declarations.json");
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(project, JSON.stringify({ extends: "../tsconfig.json", compilerOptions, files, include: [] }));
  return project;
}
