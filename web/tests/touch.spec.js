// What only a finger does.

import { expect } from "@playwright/test";

import { read, test } from "./user.js";

test("two fingers zoom the board, and make no move", async ({ user }) => {
  await user.visit(read("saves/puzzles/1-1-the-last-step.ron"));
  const span = async () => (await user.node("D")).y - (await user.node("C")).y;
  const [before, { x, y }] = [await span(), await user.node("A")];
  await user.swipe(
    [{ x, y }, { x: x + 60, y: y + 60 }],
    [{ x: x + 10, y: y + 10 }, { x: x + 50, y: y + 50 }],
  );
  expect(await span()).toBeLessThan(0.85 * before);
  expect(await user.screen()).toContain("Node A: 1 stone");
});

test("a game is played by tapping", async ({ user }) => {
  await user.visit(read("saves/puzzles/1-1-the-last-step.ron"));
  await user.clickAt(await user.node("A"));
  await user.clickAt(await user.node("C"));
  await user.reads("Solved!");
});

test("values are typed with the on-screen keyboard", async ({ user, page }) => {
  await user.visit(read("saves/puzzles/1-3-the-missing-number.ron"));
  for (const [node, value] of Object.entries({ A: "0", B: "2", C: "1" })) {
    const field = await user.find(`Value of ${node}`);
    await user.clickAt(field);
    // A browser opens its keyboard for this element, and keeps it in view.
    const place = await page.locator("input:focus").boundingBox();
    expect(Math.abs((place?.y ?? 0) - field.y)).toBeLessThan(30);
    await page.keyboard.insertText(value);
  }
  await user.click("Check");
  await user.reads("Solved!");
});

test("a board is edited on a tablet", async ({ user, page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await user.visit(`(version: 1, nodes: [(label: "A", at: (0, 0)), (label: "B", at: (0, 200))])`);
  await user.click(/^Draw edges/);
  await user.drag(await user.node("A"), await user.node("B"));
  await user.click(/^Drop stones/);
  await user.clickAt(await user.node("A"));
  await user.reads("First player wins");
});
