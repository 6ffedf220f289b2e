/** Gives the built site its version, and the service worker that keeps a copy of it. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

const FOR_OTHER_PAGES = /^(viewer|live|report|course|projector)\./;
/** TypeScript's completion and Python, which most visitors never need, outweigh all the rest. */
const KEPT_ONCE_USED = /^(language|python)\./;

export async function buildOffline(bundle: BuildOptions & { outdir: string }): Promise<void> {
  const { outdir } = bundle;
  const names = readdirSync(outdir).filter(
    (name) => !FOR_OTHER_PAGES.test(name) && name !== "exercises",
  );
  const hash = createHash("sha256");
  for (const name of names.sort()) hash.update(readFileSync(`${outdir}/${name}`));
  const version = hash.digest("hex").slice(0, 10);

  const page = `${outdir}/index.html`;
  writeFileSync(page, readFileSync(page, "utf8").replaceAll("VERSION", version));

  // As the app asks for them. A chunk has a hash in its name already.
  const addressOf = (name: string): string =>
    /^\w+\.(js|css|wasm|zip)$/.test(name) ? `${name}?v=${version}` : name;
  const files = names.filter((name) => !KEPT_ONCE_USED.test(name)).map(addressOf);
  const later = names.filter((name) => KEPT_ONCE_USED.test(name)).map(addressOf);
  await build({
    ...bundle,
    entryPoints: { offline: "src/web/offline/main.ts" },
    define: { SITE: JSON.stringify({ version, files, later }) },
  });
}
