// Someone using the site, by mouse or by finger. Controls are found by name, and then really clicked.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crc32, deflateRawSync } from "node:zlib";

import { test as base, expect } from "@playwright/test";

import { Host } from "./host.js";

export const PATIENCE = Number(process.env.PATIENCE_MS ?? 60_000);

const DRAWERS = ["Text", "Panel", "The rule"];

/** @typedef {{ text: string, value: string, x: number, y: number, width: number, height: number }} Control */

/** @param {string} path from the root of the project */
export function projectFile(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** @param {string} path */
export function read(path) {
  return readFileSync(projectFile(path), "utf8");
}

/** The share line of a scenario's file, made without the program. @param {string} file */
export function shareLine(file) {
  const [sum, packed] = [Buffer.alloc(4), deflateRawSync(file)];
  sum.writeUInt32BE(crc32(packed));
  return `nimscope1:${Buffer.concat([sum, packed]).toString("base64").replaceAll("=", "")}.`;
}

/**
 * @param {string} text
 * @param {number[]} piles
 */
export function ruleFile(text, piles = []) {
  return `(version: 2, rule: (text: ${JSON.stringify(text)}), piles: [${piles}])`;
}

export class User {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {Host} host
   * @param {boolean} hasTouch
   */
  constructor(page, host, hasTouch) {
    this.page = page;
    this.host = host;
    this.hasTouch = hasTouch;
  }

  /** @param {string} [file] a scenario, to be opened by its link */
  async visit(file) {
    await this.page.goto(this.host.address + (file ? `#${shareLine(file)}` : ""));
    await this.started();
  }

  async started() {
    await expect(this.page.locator("#notice")).toBeHidden();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Those in a frame that is drawn after this call. @returns {Promise<Control[]>} */
  async controls() {
    const json = await this.page.evaluate(async () => {
      const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
      const { controls } = await import(new URL("nimscope.js", script.src).href);
      controls();
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return controls();
    });
    /** @type {[string | null, string | null, number[]][]} */
    const all = JSON.parse(json ?? "[]");
    return all.map(([label, value, [left, top, right, bottom]]) => ({
      text: label ?? value ?? "",
      value: value ?? "",
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    }));
  }

  async screen() {
    return (await this.controls()).map(({ text }) => text).join("\n");
  }

  /** Waits for some text. @param {string} text */
  async reads(text) {
    await expect.poll(() => this.screen()).toContain(text);
  }

  /**
   * Waits until a control is in view and at rest.
   * @param {string | RegExp} name all of its text but for icons, or a pattern
   */
  async find(name) {
    /** @type {Control | undefined} */
    let found;
    /** @param {Control} control */
    const isIt = ({ text }) => (typeof name === "string" ? text.replace(/\p{Co}/gu, "").trim() === name : name.test(text));
    await expect(async () => {
      const [before, all] = [found, await this.controls()];
      found = all.findLast(isIt);
      expect(found, `${name} among:\n${all.map(({ text }) => text).join(" | ")}`).toBeDefined();
      if (found) await this.#bringIntoView(found);
      expect(found).toEqual(before);
    }).toPass({ timeout: PATIENCE, intervals: [0, 0, 100, 250] });
    return /** @type {Control} */ (found);
  }

  /** Scrolls a pane by a swipe in its margin, or by the wheel. @param {Control} control */
  async #bringIntoView({ x, y, text }) {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    expect(x, `${text} is beside the screen`).toBeLessThan(width);
    if (y < height - 36 || DRAWERS.includes(text)) return;
    if (this.hasTouch) await this.swipe([{ x: 15, y: height - 50 }], [{ x: 15, y: height - 170 }]);
    else await this.page.mouse.move(x, height - 60).then(() => this.page.mouse.wheel(0, 200));
  }

  /** @param {(string | RegExp)[]} names */
  async click(...names) {
    for (const name of names) await this.clickAt(await this.find(name));
  }

  /** @param {{ x: number, y: number }} at */
  async clickAt({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.controls();
  }

  /** @param {string} label */
  node(label) {
    return this.find(new RegExp(`^Node ${label}: `));
  }

  /**
   * Moves one or more fingers.
   * @param {{ x: number, y: number }[]} from
   * @param {{ x: number, y: number }[]} to
   */
  async swipe(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    /** @param {number} share */
    const fingers = (share) =>
      from.map(({ x, y }, id) => ({ id, x: x + (to[id].x - x) * share, y: y + (to[id].y - y) * share }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
    for (const share of [0.25, 0.5, 0.75, 1, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(share) });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /**
   * @param {Control} from
   * @param {Control} to
   */
  async drag(from, to) {
    if (this.hasTouch) return this.swipe([from], [to]);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.controls();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.controls();
    await this.page.mouse.up();
  }

  /**
   * An on-screen keyboard sends text, and no keys.
   * @param {string} name
   * @param {string} text
   */
  async fill(name, text) {
    await this.click(name);
    await expect(this.page.locator("input:focus")).toHaveCount(1);
    await this.page.keyboard.press("Control+a");
    await (this.hasTouch ? this.page.keyboard.insertText(text) : this.page.keyboard.type(text));
  }

  /**
   * On a phone the menus are in one.
   * @param {string[]} names
   */
  async menu(...names) {
    await this.clickAny("Menus");
    await this.click(...names);
  }

  /** Clicks a control that only some screens have. @param {string} name */
  async clickAny(name) {
    if ((await this.controls()).some(({ text }) => text === name)) await this.click(name);
  }

  /** @param {string} path */
  async pick(path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.menu("File", "Open…");
    await (await chooser).setFiles(projectFile(path));
  }

  /** Clicks Download, and gives the file's name and content. */
  async download() {
    const event = this.page.waitForEvent("download");
    await this.click("Download");
    const download = await event;
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

/** Every test also holds the site to asking no other host, and to throwing no error. */
export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ user: User }, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */ ({
    user: async ({ page, context, hasTouch }, use) => {
      const host = new Host();
      await host.start();
      /** @type {string[]} */
      const faults = [];
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(host.address).origin) faults.push(request.url());
      });
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (message) => /panicked/.test(message.text()) && faults.push(message.text()));
      await use(new User(page, host, hasTouch));
      host.stop();
      expect.soft(faults).toEqual([]);
    },
  }),
);
