// Retakes the README's screenshots. With the program in SOSU_BIN, run `npm run screenshots` in web/.
import { fileURLToPath } from "node:url";
import { expect, test } from "../../web/tests/support/fixtures.ts";

const POSITION = { seats: "human,normal,strong", hands: "A2345779QKX,3468JT,25689TJQ", field: "QK" };

for (const language of ["en", "ja"]) {
  test.describe(language, () => {
    test.use({ locale: language, viewport: { width: 860, height: 770 } });

    test("a game", async ({ page, table }) => {
      await table.open(POSITION);
      await page.locator(".typed").fill("kq=2^5*4a");
      await expect(table.number).toHaveText("1312 = 2^5 × 41");
      await page.locator("main").focus();
      await page.screenshot({ path: fileURLToPath(new URL(`game-${language}.png`, import.meta.url)) });
    });
  });
}
