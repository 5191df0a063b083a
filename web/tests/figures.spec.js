// Measures, and asserts no time. `npm run figures` prints what docs/browser.md reports.

import { read, ruleFile, test } from "./user.js";

/** @typedef {import("./user.js").User} User */

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    // A task that has a solver is timed from when it is sent until its result comes.
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{ entry?: number, cache?: number }} */ message, /** @type {unknown[]} */ ...rest) {
      const start = performance.now();
      const hear = (/** @type {MessageEvent} */ { data }) => {
        if (!("memory" in data)) return;
        performance.measure(`task ${message.entry}`, { start });
        performance.clearMarks(`sent ${start}`);
        this.removeEventListener("message", hear);
      };
      if (message.cache) {
        performance.mark(`sent ${start}`);
        this.addEventListener("message", hear);
      }
      Reflect.apply(send, this, [message, ...rest]);
    };
  }),
);

/** The time of the kind of task that has taken the most, since the last call. @param {User} user */
async function taskSeconds({ page }) {
  return page.evaluate(() => {
    const sums = new Map();
    for (const { name, duration } of performance.getEntriesByType("measure")) {
      sums.set(name, (sums.get(name) ?? 0) + duration);
    }
    performance.clearMeasures();
    return Math.max(0, ...sums.values()) / 1000;
  });
}

/** Drawing in software would take the processor from the search. @param {User} user */
async function rest({ page }) {
  await page.evaluate(() => {
    const draw = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => Number(setTimeout(() => draw(frame), 500));
  });
}

test("the first frame", async ({ user, page }) => {
  for (const visit of ["first", "second"]) {
    await page.goto("about:blank");
    await page.goto(user.host.address);
    await page.waitForFunction(() => document.title.includes(" - "));
    console.log(`${visit} visit: drawn after ${await page.evaluate(() => Math.round(performance.now()))} ms`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    console.log(`${user.host.sent.splice(0).reduce((sum, { bytes }) => sum + bytes, 0)} bytes fetched`);
  }
});

test("exact searches", async ({ user, page }) => {
  await user.visit();
  await user.pick("tests/cases/stones-drawn-hard.in");
  await user.reads("Read 3 cases");
  await rest(user);
  let seconds = 0;
  for (let board = 0; board < 3; board++) {
    for (let screen; !(screen = await user.screen()).includes("Searched") || screen.includes("Working"); ) {
      await user.clickAny("Go on");
    }
    seconds += await taskSeconds(user);
    await page.keyboard.press("PageDown");
    await page.waitForTimeout(1500);
  }
  console.log(`stones-drawn-hard.in: ${seconds.toFixed(2)} s`);
});

for (const [name, text, to] of /** @type {const} */ ([
  ["0.007", "0.007", 60_000],
  ["helpers.rhai", read("benches/rules/helpers.rhai"), 250],
  ["closures.rhai", read("benches/rules/closures.rhai"), 30_000],
])) {
  test(`the table of ${name}`, async ({ user, page }) => {
    await user.visit(ruleFile(text).replace("), piles", `, to: ${to}), piles`));
    await rest(user);
    const isOver = () => performance.getEntriesByType("measure").length && !performance.getEntriesByType("mark").length;
    await page.waitForFunction(isOver, undefined, { polling: 500 });
    console.log(`${name} to ${to}: ${(await taskSeconds(user)).toFixed(2)} s`);
  });
}
