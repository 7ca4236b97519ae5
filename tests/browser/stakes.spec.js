import { expect, test } from "../support/player.js";

const AHEAD = "?throw=3C5C8CTDJCQD&crib=mine&advice=expert&score=103-74";

test("the stakes are chosen beside the score, and go on to Peg", async ({ page, player }) => {
  await player.open(AHEAD);
  await expect(player.readout).toContainText("to skunk");
  await expect(page.locator(".ranking .chances")).toHaveCount(15);
  await player.choose(page.getByLabel("Stakes"), "Club");
  await player.expectLink(`${AHEAD}&stakes=club`);
  await expect(page.getByRole("columnheader", { name: "Value" })).toBeVisible();
  await expect(page.locator(".why")).toContainText("Play for the skunk.");
  await player.press("Peg this hand");
  await player.pick("4D");
  await expect(page.getByLabel("Stakes")).toHaveValue("club");
  await expect(page.locator(".lays .chances").first()).toContainText("skunk");
});

test("the guide has what each throw gives each crib", async ({ page, player }) => {
  await player.open("#guide");
  const fives = page.getByRole("table", { name: "Into your crib" }).getByRole("row").nth(5);
  await expect(fives.getByRole("cell").nth(4)).toHaveText(/^(8\.\d|9\.0)$/);
});
