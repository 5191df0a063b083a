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
