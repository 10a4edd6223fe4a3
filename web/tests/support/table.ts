// A player's hands and eyes at the table, in English.
import { expect, type Page } from "@playwright/test";

const NAMES: Record<string, string> = { A: "A (1)", T: "10", J: "J (11)", Q: "Q (12)", K: "K (13)", X: "Joker" };

export class TablePage {
  constructor(readonly page: Page) {}

  get hand() {
    return this.page.getByRole("toolbar", { name: "Your hand" }).getByRole("button");
  }
  get tray() {
    return this.page.getByRole("toolbar", { name: "Cards laid down" }).getByRole("button");
  }
  get number() {
    return this.page.locator(".tray .big-number");
  }
  get field() {
    return this.page.getByRole("region", { name: "Field" });
  }
  get log() {
    return this.page.getByRole("log");
  }
  get prompt() {
    return this.page.locator(".prompt").getByRole("status");
  }

  /** Starts a game from the parameters of a game link, in place of any other. Bots do not pause unless `pace` is given. */
  async open(params: Record<string, string>): Promise<void> {
    await this.page.goto(`./#/new?${new URLSearchParams({ pace: "0", seed: "1", ...params })}`);
    await this.page.waitForURL(({ hash }) => !hash.startsWith("#/new"));
    if (!this.page.url().endsWith("#/game")) await this.button("Start the new game").click();
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Taps cards and signs, written as in a play: "28=2*2*7". */
  async tap(play: string): Promise<void> {
    for (const key of play) {
      const sign = { "=": "= Factors", "*": "Times", "^": "Exponent" }[key];
      const free = this.page.getByRole("button", { name: NAMES[key] ?? key, exact: true, pressed: false });
      if (sign) await this.page.locator(".tools").getByRole("button", { name: sign }).click();
      else await this.hand.and(free).and(this.page.locator("[aria-pressed], .card-key")).first().click();
    }
  }

  /** Presses Play, and waits until the move is in the log. */
  async submit(): Promise<void> {
    const lines = await this.log.locator("p").count();
    await this.button("Play").click();
    await expect(this.log.locator("p").nth(lines)).toBeAttached();
  }

  async play(play: string): Promise<void> {
    await this.myTurn();
    await this.tap(play);
    await this.submit();
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  /** A banner passes by itself, so start looking before the move that raises it. */
  async seesMoment(kind: string, text: string): Promise<void> {
    await expect(this.page.locator(`.moment.${kind}`)).toContainText(text);
  }

  async myTurn(): Promise<void> {
    await expect(this.prompt).toContainText("Your turn");
  }
}
