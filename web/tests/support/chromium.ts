// The system's Chromium, kept off the network, and the devices that it stands in for.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** What a test runs on unless it asks for another. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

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
