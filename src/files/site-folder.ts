/** The folder that a site goes into. Only a site's own files are ever replaced or removed. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { makeFolder } from "./files.js";

/** It is written first, and marks the folder as a site. */
export const STYLE_FILE = "gridarena-site.css";
export const GRID_PAGE = "head-to-head.html";
export const PROJECTOR_PAGE = "projector.html";
const PAGE_FOLDERS = ["bots", "games"];

export function isSite(folder: string): boolean {
  return existsSync(join(folder, STYLE_FILE));
}

export function checkSiteFolder(folder: string): void {
  if (folder === "") throw new InputError("--html needs a folder's name");
  makeFolder(folder);
  if (!isSite(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new InputError(
      `${folder}: holds other files than a tournament's site, so it is left alone; name a new folder`,
    );
  }
}

/** An earlier page may show a game that no longer counts. */
export function clearPages(folder: string): void {
  rmSync(join(folder, GRID_PAGE), { force: true });
  for (const pages of PAGE_FOLDERS.map((name) => join(folder, name))) {
    makeFolder(pages);
    for (const name of readdirSync(pages)) if (/^\d+\.html$/.test(name)) rmSync(join(pages, name));
  }
}
