// Real WebKit, the engine of every browser on an iPhone: WebKitGTK's own WebDriver, on a virtual screen.
// It has a mouse and no touch, and its window is never narrower than about 450 px.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "./fixtures";
import { LOOK_MS } from "./touch";

const FIND_MS = 30_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export class WebKit {
  private driver?: ChildProcess;
  private address = "";

  constructor(private readonly baseURL: string) {}

  async start(): Promise<void> {
    const port = await freePort();
    // A group of its own, so that the screen, the driver and the browser can be ended together.
    const args = ["-a", "-s", "-screen 0 1280x1024x24 -noreset", "WebKitWebDriver", `--port=${port}`];
    this.driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
    await once(this.driver, "spawn");
    this.address = `http://127.0.0.1:${port}`;
    // The test's own server stands as the proxy for every other host, which keeps the browser off the network.
    const { host } = new URL(this.baseURL);
    const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: ["127.0.0.1"] };
    const capabilities = { alwaysMatch: { proxy, timeouts: { implicit: FIND_MS } } };
    // The driver does not say when it is listening, and gives up on a browser that is slow to start.
    await expect(async () => {
      const { sessionId } = await this.command<{ sessionId: string }>("POST", "/session", { capabilities });
      this.address += `/session/${sessionId}`;
    }, "WebKit starts").toPass({ timeout: 3 * FIND_MS });
    await this.command("POST", "/window/rect", { width: 450, height: 720 });
  }

  async stop(): Promise<void> {
    if (this.address.includes("/session/")) await this.command("DELETE", "").catch(() => {});
    if (this.driver?.pid && this.driver.exitCode === null) process.kill(-this.driver.pid);
  }

  /** Any command of the W3C WebDriver protocol, by its path within the session: `command("POST", "/back")`. */
  async command<T>(method: string, path: string, body: object = {}): Promise<T> {
    const reply = await fetch(this.address + path, {
      method,
      body: method === "POST" ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(FIND_MS + 10_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  goto(url: string): Promise<void> {
    return this.command("POST", "/url", { url: new URL(url, this.baseURL).href });
  }

  /** Runs in the page, so it can use only its arguments. */
  evaluate<T, Args extends unknown[]>(script: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    return this.command("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for the element. A selector that starts with "/" is XPath, and any other is CSS. */
  private async find(value: string): Promise<string> {
    const using = value.startsWith("/") ? "xpath" : "css selector";
    const found = await this.command<object>("POST", "/element", { using, value });
    return `/element/${Object.values(found)[0]}`;
  }

  /** Waits for the element, and for its animations to end. */
  async click(selector: string): Promise<void> {
    const element = await this.find(selector);
    await sleep(LOOK_MS);
    await this.evaluate(async () => {
      const brief = document.getAnimations().filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 1500);
      await Promise.allSettled(brief.map(({ finished }) => finished));
    });
    await this.command("POST", `${element}/click`);
  }

  /** A button or a link, by its English name. */
  press(name: string): Promise<void> {
    return this.click(`//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`);
  }

  async type(selector: string, text: string): Promise<void> {
    await this.command("POST", `${await this.find(selector)}/value`, { text });
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.evaluate(() => document.body.textContent)).toContain(text);
  }
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ baseURL }, use) => {
    const webkit = new WebKit(baseURL ?? "");
    try {
      await webkit.start();
      await use(webkit);
    } finally {
      await webkit.stop();
    }
  },
});
