// What does not depend on the screen.

import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { User, read, ruleFile, shareLine, test } from "./user.js";

const PUZZLE = read("saves/puzzles/1-1-the-last-step.ron");

test("the first visit is at most 5 MB, and the next needs no network", async ({ user, page }) => {
  await user.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { sent } = user.host;
  expect(sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(5e6);
  expect(sent.filter(({ name }) => name.includes("CJK"))).toEqual([]);
  user.host.stop();
  await page.goto("about:blank");
  await user.visit(ruleFile("0.07"));
  await user.reads("Period 34");
});

test("Share gives a link and its QR code, which open the same puzzle", async ({ user, page }) => {
  await user.visit(PUZZLE);
  await user.menu("File", "Share…");
  await user.reads("QR code of the link");
  const { data, width, height } = PNG.sync.read(await page.screenshot({ path: test.info().outputPath("share.png") }));
  const scanned = jsQR.default(new Uint8ClampedArray(data), width, height)?.data ?? "";
  expect(scanned).toContain(`${user.host.address}#nimscope1:`);
  await user.click("Copy the link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(scanned);
  await page.goto("about:blank");
  await page.goto(scanned.slice(0, -1).replaceAll("+", "%2B"));
  await expect(page).toHaveTitle("The last step - nimscope");
});

test("a link never replaces unsaved work", async ({ user, page }) => {
  await user.visit(ruleFile("0.77"));
  await user.fill("Rule's code", "0.07");
  await user.reads("Period 34");
  await page.goto(`${user.host.address}#${shareLine(PUZZLE)}`);
  await user.click("Cancel");
  await user.reads("Period 34");
  await expect(page).toHaveURL(user.host.address);
});

test("two tabs each keep their own work", async ({ user, page, context }) => {
  await user.visit(ruleFile("0.77"));
  await user.fill("Rule's code", "0.07");
  await page.waitForFunction(() => Object.keys(localStorage).some((name) => name.endsWith(".work")));
  const other = new User(await context.newPage(), user.host, false);
  await other.visit(ruleFile("0.77"));
  await other.reads("Period 12");
  expect(await other.screen()).not.toContain("Unsaved work was found");
  await other.fill("Rule's code", "sub:1,3,4");
  await other.reads("Period 7");
  await other.reload();
  await other.click("Restore");
  await other.reads("Period 7");
  await page.bringToFront();
  await user.reload();
  await user.click("Restore");
  await user.reads("Period 34");
});

test("a dropped file opens, and is saved by downloading", async ({ user, page }) => {
  await user.visit();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "kayles.ron"));
    return transfer;
  }, ruleFile("0.77"));
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await user.fill("Rule's code", "0.07");
  await user.menu("File", "Save as…");
  const { name, bytes } = await user.download();
  expect([name, bytes.toString()]).toEqual(["kayles.ron", expect.stringContaining('"0.07"')]);
  await expect(page).toHaveTitle("kayles.ron - nimscope");
});

test("a worker lays a board out, and reads the next case", async ({ user, page }) => {
  await user.visit(`(version: 1, nodes: [(label: "A", at: (0, 200)), (label: "B", at: (0, 0))], edges: [("A", "B")])`);
  const isAbove = async () => (await user.node("A")).y < (await user.node("B")).y;
  await user.clickAt(await user.node("A"));
  expect(await isAbove()).toBe(false);
  await page.keyboard.press("Escape");
  await page.keyboard.press("l");
  await expect.poll(isAbove).toBe(true);
  await page.keyboard.press("Control+z");
  await user.pick("tests/cases/stones-drawn.in");
  await user.click("Next case");
  await expect.poll(async () => (await user.controls()).map(({ value }) => value).join("\n")).toContain("40 88 10");
});

test("full storage is reported", async ({ user, page }) => {
  await user.visit(ruleFile("0.77"));
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await user.fill("Rule's code", "0.07");
  await user.reads("the browser's storage is full");
});

test("blocked storage is reported", async ({ user, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await user.visit(ruleFile("0.77"));
  await user.fill("Rule's code", "0.07");
  await user.reads("the browser's storage is blocked");
});

test("Debug checks pasted output, and sends hunts to the desktop", async ({ user }) => {
  await user.visit(read("saves/stone-game-sample.ron"));
  await user.click("Debug");
  await user.fill("Output", "12345");
  await user.reads("Wrong answer");
  await user.click("Stress");
  await user.reads("Hunts need the desktop app");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("fonts are fetched as they are needed", async ({ user }) => {
    const fonts = () => user.host.sent.map(({ name }) => name).join();
    await user.visit(PUZZLE);
    await user.reads("文件");
    await expect.poll(fonts).toContain("NimscopeCJK-Bold");
    expect(fonts()).not.toContain("NimscopeCJK-Common");
    await user.visit(PUZZLE.replace("The last step", "熊猫的鼻子"));
    await expect.poll(fonts).toContain("NimscopeCJK-Common");
    await user.reads("熊猫的鼻子");
  });
});
