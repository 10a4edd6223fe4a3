// One saved game, seen from other screens and other tabs.
import { expect, test } from "./support/fixtures";
import { TablePage } from "./support/table";

const goHome = ({ page }: TablePage) => page.getByRole("link", { name: "Back to the start" }).click();
const goOn = ({ page }: TablePage) => page.getByRole("link", { name: "Continue" }).click();

test("two tabs take turns at one game, and no move is lost", { tag: "@site" }, async ({ context, table }) => {
  await table.open({ hands: "2557799,KQ", stock: "468" });
  await table.myTurn();
  await goHome(table);
  const other = new TablePage(await context.newPage());
  await other.page.goto("./#/game");
  await other.play("57");
  await goHome(other);

  await goOn(table);
  await expect(table.hand).toHaveCount(5);
  await table.play("57");
  await goOn(other);
  await expect(other.hand).toHaveCount(3);
  await other.button("Draw").click();
  await expect(other.hand).toHaveCount(4);
  await table.page.reload();
  await expect(table.hand).toHaveCount(4);
});

test("Continue goes to the game that another tab began", { tag: "@site" }, async ({ context, table }) => {
  await table.open({ hands: "37K,Q" });
  await expect(table.hand).toHaveCount(3);
  await goHome(table);
  const other = new TablePage(await context.newPage());
  await other.open({ hands: "2379K,Q" });
  await expect(other.hand).toHaveCount(5);
  await other.page.close();
  await goOn(table);
  await expect(table.hand).toHaveCount(5);
});

test("the player is away while another screen is open, so the clock waits", async ({ page, table }) => {
  const sent: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(`${payload}`).type)));
  await table.open({ hands: "37K,Q", turn: "180" });
  await table.myTurn();
  await goHome(table);
  await expect.poll(() => sent.at(-1)).toBe("away");
  await goOn(table);
  await table.play("K7");
});
