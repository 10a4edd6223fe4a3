// Bundles the offline app: node web/build-site.mjs MODULE.wasm OUTDIR
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildApp, bundle } from "./build.mjs";

const root = fileURLToPath(new URL(".", import.meta.url));
const FIRST_VISIT_LIMIT = 1_000_000;

// A static host sends no headers for us, so the policy goes in the page.
const HEAD = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:; base-uri 'none'; object-src 'none'" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <title>`;

async function filesIn(outdir) {
  const names = (await readdir(outdir)).sort();
  return Promise.all(names.map(async (name) => [name, await readFile(join(outdir, name))]));
}

/** Writes the service worker for the files that are in the folder. Any change in them changes it. */
export async function writeServiceWorker(outdir) {
  const files = (await filesIn(outdir)).filter(([name]) => name !== "service-worker.js");
  const digests = files.map(([name, bytes]) => [name, `sha256-${createHash("sha256").update(bytes).digest("base64")}`]);
  const version = createHash("sha256").update(JSON.stringify(digests)).digest("hex").slice(0, 16);
  await bundle({ "service-worker": "workers/service-worker.ts" }, outdir, {
    format: "iife",
    define: { SITE_FILES: JSON.stringify(digests), SITE_VERSION: JSON.stringify(version) },
  });
}

async function buildSite(module, outdir) {
  await rm(outdir, { recursive: true, force: true });
  await buildApp(outdir, { offline: true });
  await bundle({ "table-worker": "workers/table-worker.ts" }, outdir, { format: "iife" });
  await copyFile(module, join(outdir, "sosu.wasm"));
  await copyFile(join(root, "site/manifest.json"), join(outdir, "manifest.json"));
  for (const size of ["192", "512"]) {
    const output = join(outdir, `icon-${size}.png`);
    execFileSync("rsvg-convert", ["-w", size, "-h", size, "-o", output, join(outdir, "icon.svg")]);
  }
  const page = join(outdir, "index.html");
  await writeFile(page, (await readFile(page, "utf8")).replace("<title>", HEAD));
  await writeServiceWorker(outdir);

  const size = (await filesIn(outdir)).reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
  console.log(`The site is in ${outdir}: ${Math.round(size / 1000)} kB with gzip.`);
  if (size >= FIRST_VISIT_LIMIT) throw new Error("The first visit must stay under 1 MB.");
}

if (process.argv[1]?.endsWith("build-site.mjs")) {
  if (process.argv.length !== 4) {
    console.error("usage: node web/build-site.mjs MODULE.wasm OUTDIR");
    process.exit(2);
  }
  await buildSite(process.argv[2], resolve(process.argv[3]));
}
