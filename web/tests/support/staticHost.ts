// The plainest of static hosts, serving a copy of the offline site under a sub-path. It sends no special header.
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PATH = "/games/sosu/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class StaticHost {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "sosu-site-"));
  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || "index.html" : "";
    try {
      const body = readFileSync(join(this.folder, name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  async start(): Promise<void> {
    if (!process.env.SOSU_SITE) throw new Error("Set SOSU_SITE to the folder that scripts/build-site wrote.");
    cpSync(process.env.SOSU_SITE, this.folder, { recursive: true });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  dispose(): void {
    this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
