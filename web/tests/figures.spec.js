// Measures, and asserts no time. `npm run figures` prints what docs/performance.md reports.
// It needs the desktop's release build, for the times to compare with.

import { execFileSync } from "node:child_process";

import { projectFile, read, ruleFile, shareLine, test } from "./user.js";

/** @typedef {import("./user.js").User} User */

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    // A task that has a solver is timed from when it is sent until its result comes.
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{ cache?: number }} */ message, /** @type {unknown[]} */ ...rest) {
      const start = performance.now();
      const hear = (/** @type {MessageEvent} */ { data }) => {
        if (!("memory" in data)) return;
        performance.measure("task", { start });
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

/** The time of the task that is sent first after `ask`. @param {User} user @param {() => Promise<unknown>} ask */
async function firstTaskSeconds({ page }, ask) {
  await page.evaluate(() => performance.clearMeasures());
  await ask();
  const isOver = () => performance.getEntriesByType("measure").length && !performance.getEntriesByType("mark").length;
  await page.waitForFunction(isOver, undefined, { polling: 500 });
  return page.evaluate(() => performance.getEntriesByType("measure")[0].duration / 1000);
}

/** The time of all tasks since the last call. @param {User} user */
async function taskSeconds({ page }) {
  return page.evaluate(() => {
    const all = performance.getEntriesByType("measure");
    performance.clearMeasures();
    return all.reduce((sum, { duration }) => sum + duration, 0) / 1000;
  });
}

/** Drawing in software would take the processor from the search. @param {User} user */
async function rest({ page }) {
  await page.evaluate(() => {
    const draw = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => Number(setTimeout(() => draw(frame), 500));
  });
}

/**
 * Prints a search's time beside the least of three on the command line.
 * @param {string} name
 * @param {number} seconds
 * @param {string[]} command
 * @param {string[]} inputs a process is given each
 */
function compare(name, seconds, command, inputs = [""]) {
  const run = () => {
    const start = performance.now();
    for (const input of inputs) {
      execFileSync(projectFile("target/release/nimscope"), command, { cwd: projectFile("."), input, maxBuffer: 1e8 });
    }
    return (performance.now() - start) / 1000;
  };
  const desktop = Math.min(run(), run(), run());
  console.log(`${name}: ${seconds.toFixed(2)} s, desktop ${desktop.toFixed(2)} s, ${(seconds / desktop).toFixed(1)} times`);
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
  await page.goto("about:blank");
  // Given all three, the command line would work on two at once.
  const boards = read("tests/cases/stones-drawn-hard.in").split(/^(?=\d+ \d+ \d+$)/m);
  compare("stones-drawn-hard.in", seconds, ["solve", "stones", "--exact"], boards);
});

for (const [rule, last] of [
  ["0.007", "60000"],
  ["0.6", "300000"],
  ["benches/rules/helpers.rhai", "250,250"],
  ["benches/rules/closures.rhai", "30000"],
  ["benches/rules/tables.rhai", "20000"],
]) {
  test(`the table of ${rule}`, async ({ user, page }) => {
    // The workers are started, and the page is at rest, before the table is made long.
    await user.visit(ruleFile(rule.endsWith(".rhai") ? read(rule) : rule).replace("), piles", ", to: 9), piles"));
    await user.fill("Last index", `${parseInt(last)}`);
    await page.waitForTimeout(6000);
    await rest(user);
    const seconds = await firstTaskSeconds(user, () => page.keyboard.press("Enter"));
    await page.goto("about:blank");
    compare(`${rule} to ${last}`, seconds, ["table", rule, "--to", last]);
  });
}

for (const nodes of [400, 4000]) {
  test(`the steps on a board of ${nodes} nodes`, async ({ user, page }) => {
    const edges = Array.from({ length: 15 * nodes }, (_, at) => {
      const from = 1 + (at % (nodes - 1));
      return `(${from}, ${((at * 2654435761) % 2 ** 32) % from})`;
    });
    const stones = Array.from({ length: nodes / 20 }, (_, at) => 19 * at + 1);
    /** Prints the longest that the page was held up. @param {string} name @param {() => Promise<unknown>} act */
    const step = async (name, act) => {
      await page.evaluate(() => Reflect.set(window, "longest", 0));
      await act();
      await page.waitForTimeout(2000);
      const longest = await page.evaluate(() => Reflect.get(window, "longest"));
      console.log(`${nodes} nodes, ${name}: ${longest ? Math.round(longest) : "under 50"} ms`);
    };
    await user.visit(ruleFile("0.77"));
    await page.evaluate(() =>
      new PerformanceObserver((tasks) => {
        const times = tasks.getEntries().map(({ duration }) => duration);
        Reflect.set(window, "longest", Math.max(Reflect.get(window, "longest") ?? 0, ...times));
      }).observe({ type: "longtask" }),
    );
    const link = `${user.host.address}#${shareLine(`(version: 1, edges: [${edges}], stones: [${stones}])`)}`;
    await step("opening a link", () => page.goto(link));
    await page.mouse.click(640, 110);
    for (const [name, key] of [
      ["layout", "l"],
      ["undo", "Control+z"],
      ["Explain", "Control+2"],
      ["Play", "Control+3"],
      ["Debug", "Control+4"],
      ["Puzzles", "Control+5"],
      ["Explore", "Control+1"],
      ["a share line", "Control+l"],
      ["a picture's preview", "Control+e"],
    ]) {
      await step(name, () => page.keyboard.press(key));
    }
    await page.keyboard.press("Escape");
    await user.menu("File", "Save as…");
    await step("saving", () => user.download());
  });
}
