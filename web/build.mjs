// Bundles the web app into flat static files: node web/build.mjs OUTDIR
import { copyFile, mkdir, readdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));

/** The licences of everything that is bundled travel with the app. */
async function licences() {
  const { dependencies } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const texts = [];
  for (const name of Object.keys(dependencies).filter((name) => name !== "esbuild")) {
    const folder = join(root, "node_modules", name);
    const file = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
    texts.push(`${name}\n\n${file ? await readFile(join(folder, file), "utf8") : ""}`);
  }
  return texts.join("\n\n");
}

export function bundle(entryPoints, outdir, options) {
  return build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["es2022", "chrome108", "firefox115", "safari16.4"],
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    logLevel: "warning",
    ...options,
  });
}

/** Keeps the code, words and styles of online play out of the offline app. */
const withoutRooms = {
  name: "without-rooms",
  setup({ onLoad }) {
    onLoad({ filter: /features.online.routes\.ts$/ }, () => ({ contents: "export const onlineRoutes = [];" }));
  },
};

export async function buildApp(outdir, { offline = false } = {}) {
  await mkdir(outdir, { recursive: true });
  await bundle({ app: "src/main.tsx" }, outdir, {
    define: { SOSU_OFFLINE: String(offline) },
    plugins: offline ? [withoutRooms] : [],
  });
  for (const file of await readdir(join(root, "static"))) {
    await copyFile(join(root, "static", file), join(outdir, file));
  }
  await writeFile(join(outdir, "licenses.txt"), await licences());
}

if (process.argv[1] && (await realpath(process.argv[1])) === fileURLToPath(import.meta.url)) {
  if (process.argv.length !== 3) {
    console.error("usage: node web/build.mjs OUTDIR");
    process.exit(2);
  }
  await buildApp(resolve(process.argv[2]));
}
