// An event's organiser and players, as the browser tests act them, and a script's connection to the same server.
import type { Page } from "@playwright/test";
import type { ClientMessage } from "../../src/protocol/messages";
import { expect } from "./fixtures";
import type { Visitor } from "./visitors";

/** Sends one message on a socket of its own, and gives the reply. */
export function ask(page: Page, message: ClientMessage) {
  return page.evaluate(
    async (text) => {
      const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
      socket.onopen = () => socket.send(text);
      const reply = await new Promise<string>((resolve) => {
        socket.onmessage = ({ data }) => JSON.parse(data).id === 1 && resolve(data);
      });
      socket.close();
      return JSON.parse(reply);
    },
    JSON.stringify({ ...message, id: 1 }),
  );
}

export async function enter(player: Visitor, name: string): Promise<Visitor> {
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Enter").click();
  await expect(player.page.getByRole("region", { name: "You", exact: true })).toContainText(name);
  return player;
}

export const show = (visitor: Visitor, tab: string) => visitor.page.getByRole("radio", { name: tab }).check();

export const closeDialog = ({ page }: Visitor) =>
  page.getByRole("dialog").last().getByRole("button", { name: "Close" }).first().click();

export async function sitDown(...players: Visitor[]): Promise<void> {
  for (const player of players) await player.link("Go to the table").click();
  for (const player of players) await expect(player.hand.first()).toBeVisible();
}

/** Opens the match of this player in the round on show. */
export async function openMatch(visitor: Visitor, name: string): Promise<void> {
  await visitor.page.locator("button.match-line", { hasText: name }).click();
}

/** The rank, name and points of each row. */
export async function expectStandings(visitor: Visitor, rows: string[]): Promise<void> {
  await show(visitor, "Standings");
  const read = () =>
    visitor.page.locator(".standings tbody tr").evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .slice(0, 3)
          .map((cell) => cell.textContent)
          .join(" "),
      ),
    );
  await expect.poll(read).toEqual(rows);
}
