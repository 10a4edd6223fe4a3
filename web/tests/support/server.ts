// The real server, on a free loopback port, with a data folder of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Server {
  url = "";
  private child?: ChildProcess;
  private readonly data = mkdtempSync(join(tmpdir(), "sosu-test-"));

  /** After a stop, it comes back on the same port with the same data. SOSU_WEB_ROOT replaces the embedded app. */
  async start(): Promise<void> {
    const { SOSU_BIN, SOSU_WEB_ROOT } = process.env;
    if (!SOSU_BIN) throw new Error("Set SOSU_BIN to the sosu program.");
    const port = this.url ? new URL(this.url).port : "0";
    const webRoot = SOSU_WEB_ROOT ? ["--web-root", SOSU_WEB_ROOT] : [];
    const child = spawn(SOSU_BIN, ["serve", "--port", port, "--data", this.data, ...webRoot]);
    this.child = child;
    let output = "";
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
        if (address) resolve(`${address[0]}/`);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
