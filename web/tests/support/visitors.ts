// People on devices of their own, each with a tap on the wire that records what arrives and can cut the connection.
import type { BrowserContextOptions, Page, WebSocketRoute } from "@playwright/test";
import type { StateMessage } from "../../src/protocol/messages";
import { test as base, expect, PHONE } from "./fixtures";
import { TablePage } from "./table";

export class Visitor extends TablePage {
  readonly frames: string[] = [];
  /** Changes what the server says, on its way to the page. */
  alter = (frame: string) => frame;
  private sockets: WebSocketRoute[] = [];
  private cut = false;
  private readonly silent = new Set<WebSocketRoute>();
  private fatalFrame?: RegExp;

  async tapWire(): Promise<void> {
    await this.page.routeWebSocket(/\/ws$/, (socket) => {
      if (this.cut) return socket.close();
      const server = socket.connectToServer();
      this.sockets.push(socket, server);
      socket.onMessage((frame) => this.silent.has(socket) || server.send(frame));
      socket.onClose(() => this.silent.has(socket) || server.close());
      server.onMessage((frame) => {
        if (this.fatalFrame?.test(String(frame))) {
          this.fatalFrame = undefined;
          this.silent.add(socket);
        }
        if (this.silent.has(socket)) return;
        this.frames.push(String(frame));
        socket.send(this.alter(String(frame)));
      });
    });
  }

  /** The connections that are open carry nothing more, and neither end is told, as when a phone changes network. */
  goSilent(): void {
    for (const socket of this.sockets) this.silent.add(socket);
  }

  /** The same for one connection, starting with the next frame like this from the server. */
  goSilentAt(frame: RegExp): void {
    this.fatalFrame = frame;
  }

  async disconnect(): Promise<void> {
    this.cut = true;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
  }

  reconnect(): Promise<unknown> {
    this.cut = false;
    return this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  /** The latest message that has this field. */
  last<T>(field: keyof T & string): T | undefined {
    return this.frames.map((frame) => JSON.parse(frame)).findLast((message) => field in message);
  }

  get state(): StateMessage | undefined {
    return this.last<StateMessage>("view");
  }

  link(name: string) {
    return this.page.getByRole("link", { name });
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async sit(name: string): Promise<void> {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Take a seat").click();
    await expect(this.page.getByRole("img", { name: "QR code" })).toBeVisible();
  }

  /** Presses a button that makes a move, and waits until the server has stored it. */
  async move(button: string): Promise<void> {
    await this.myTurn();
    const step = this.state?.step ?? 0;
    await this.button(button).click();
    await expect.poll(() => this.state?.step).toBeGreaterThan(step);
  }

  async resign(): Promise<void> {
    await this.button("Menu").click();
    await this.button("Resign").click();
    await this.page.getByRole("dialog", { name: "Resign this game?" }).getByText("Resign", { exact: true }).click();
    await expect(this.log).toContainText("You resigned");
  }

  async copied(button: string): Promise<string> {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
    });
    await this.button(button).click();
    return this.page.evaluate(() => Reflect.get(window, "copied"));
  }
}

/** The players in the order that they move from now. */
export async function inTurnOrder(players: Visitor[]): Promise<Visitor[]> {
  for (const player of players) await expect(player.hand.first()).toBeVisible();
  const due = players[0].state?.view.to_act ?? 0;
  const wait = ({ state }: Visitor) => ((state?.view.seat ?? 0) - due + players.length) % players.length;
  return [...players].sort((a, b) => wait(a) - wait(b));
}

export const test = base.extend<{ visit(url: string, device?: BrowserContextOptions): Promise<Visitor> }>({
  visit: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (url, device = PHONE) => {
      const page = await (await browser.newContext(device)).newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      page.on("console", (message) => /Content.Security/i.test(message.text()) && errors.push(message.text()));
      const visitor = new Visitor(page);
      await visitor.tapWire();
      await page.goto(url);
      return visitor;
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});
