import { expect, test } from "../support/player.js";

const AHEAD = "?throw=3C5C8CTDJCQD&crib=mine&advice=expert&score=103-74";

test("the stakes are chosen beside the score, and go on to Peg", async ({ page, player }) => {
  await player.open(AHEAD);
  await expect(player.readout).toContainText("to skunk");
  await player.press(player.rows.nth(3).getByRole("button"));
  await expect(page.locator(".about")).toContainText("Skunk");
  await player.press(player.rows.nth(3).getByRole("button"));
  await player.settings();
  await player.choose(page.getByLabel("Stakes"), "Club");
  await player.expectLink(`${AHEAD}&stakes=club`);
  await expect(page.getByRole("columnheader", { name: "Value" })).toBeVisible();
  await expect(page.locator(".why")).toContainText("To skunk them, ");
  await player.press("Peg this hand");
  await player.pick("4");
  await expect(page.getByLabel("Stakes")).toHaveValue("club");
  await player.press(player.rows.first().getByRole("button").first());
  await expect(page.locator(".about")).toContainText("skunk");
});

test("the guide has what each throw gives each crib", async ({ page, player }) => {
  await player.open("#guide");
  const fives = page.getByRole("table", { name: "Into your crib" }).getByRole("row").nth(5);
  await expect(fives.getByRole("cell").nth(4)).toHaveText(/^(8\.\d|9\.0)$/);
});
