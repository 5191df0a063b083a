// What is tried both on a desktop and on a phone.

import { expect } from "@playwright/test";

import { read, ruleFile, shareLine, test } from "./user.js";

const PUZZLE = read("saves/puzzles/1-1-the-last-step.ron");

test("a link opens its puzzle, which is solved and stays solved", async ({ user, page }) => {
  await user.visit(PUZZLE);
  await expect(page).toHaveTitle("The last step - nimscope");
  await user.drag(await user.node("A"), await user.node("B"));
  await user.reads("your opponent answers");
  await user.click("Try again");
  await user.drag(await user.node("A"), await user.node("C"));
  await user.reads("Solved!");
  await page.screenshot({ path: test.info().outputPath("solved.png") });
  await user.reload();
  await user.click("Gallery");
  await user.reads("1 of ");
});

test("a damaged link says so", async ({ user, page }) => {
  const line = shareLine(PUZZLE);
  for (const [damaged, words] of [
    [line.slice(0, 300), "cut short"],
    [line.slice(0, 100) + line.slice(104), "checksum does not match"],
    [line.slice(0, 6), "it is damaged"],
  ]) {
    await page.goto(`${user.host.address}#${damaged}`);
    await user.started();
    await user.reads(words);
    await user.click("OK");
  }
});

test("a typed rule gets its period, and is still there after a reload", async ({ user }) => {
  await user.visit(ruleFile("0.77"));
  await user.reads("Period 12");
  await user.clickAny("The rule");
  await user.fill("Rule's code", "sub:1,3,4");
  await user.reads("Period 7");
  await user.reload();
  await user.click("Restore");
  await user.reads("Period 7");
});

test("a long search is stopped, and goes on from where it was", async ({ user }) => {
  await user.visit();
  await user.pick("tests/cases/stones-large.in");
  await user.click("Go on");
  await user.reads("Still searching");
  await user.click("Stop");
  await user.reads("Stopped");
  await user.click("Go on", "Stop");
  await user.reads("Stopped");
});

test("a worksheet is downloaded as a PDF", async ({ user }) => {
  await user.visit(PUZZLE);
  await user.menu("File", "Print worksheet…");
  await user.reads("Preview of the page");
  await user.click(/Save/);
  const { name, bytes } = await user.download();
  expect(name).toMatch(/\.pdf$/);
  expect(bytes.toString("latin1")).toMatch(/^%PDF-[^]*\/FontFile[^]*%%EOF/);
});

test("a script that never ends is given up, and the page goes on", async ({ user }) => {
  await user.visit(ruleFile("fn moves(n) { loop {} }", [3]));
  await user.reads("unknown");
  await user.menu("File", "Share…");
  await user.reads("QR code of the link");
});
