// The system's Chromium, kept off the network.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.SOSU_CHROMIUM || candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set SOSU_CHROMIUM.");
  return {
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-gpu",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  };
}
