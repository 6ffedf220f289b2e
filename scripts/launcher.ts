#!/usr/bin/env node
/**
 * Becomes dist/cli.js and dist/sim-worker.js. Compiling a program takes longer than starting Node, so
 * this runs it from the bytecode that the build saved. Under any other Node, it is compiled as usual.
 */
import { createRequire } from "node:module";

/** The build writes in the name of the program's script. */
declare const SCRIPT: string;

const require = createRequire(import.meta.url);
// Importing Node's modules would also load each part that they leave until it is needed.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { fileURLToPath }: typeof import("node:url") = require("node:url");
const { Script }: typeof import("node:vm") = require("node:vm");

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const filename = beside(`${SCRIPT}.js`);

const bytecodePath = beside(
  `${SCRIPT}-${process.version}-${process.platform}-${process.arch}.bytecode`,
);
export const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: existsSync(bytecodePath) ? readFileSync(bytecodePath) : undefined,
});

await script.runInThisContext()(require, import.meta.url);
