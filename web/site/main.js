// Fetches the program, with a progress bar, and starts it on the canvas.

import { acceptDrops } from "./files.js";
import { claimAbandoned } from "./locks.js";
import init, { keepWork, openLink, start } from "./nimscope.js";
import { startWorkers } from "./tasks.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
const words = /** @type {HTMLElement} */ (notice.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (notice.querySelector("progress"));

// These are needed when the program, which has all other sentences, is not running.
const SENTENCES = navigator.language.startsWith("zh")
  ? {
      notFetched: "未能下载 nimscope。请检查网络连接，然后重新加载页面。",
      notStarted: "nimscope 未能启动。它需要支持 WebAssembly 和 WebGL 的较新浏览器。",
      brokeDown: "nimscope 因自身故障而停止。重新加载页面即可恢复未保存的工作。",
    }
  : {
      notFetched: "nimscope could not be fetched. Check the connection, and reload the page.",
      notStarted: "nimscope could not start. It needs a recent browser, with WebAssembly and WebGL.",
      brokeDown: "nimscope has stopped, through a fault of its own. Reload the page to restore unsaved work.",
    };

/**
 * @param {string} sentence
 * @param {unknown} cause
 */
function fail(sentence, cause) {
  words.textContent = `${sentence} (${cause})`;
  bar.hidden = true;
  notice.hidden = false;
}

/** The module is stored as xz, which is a third smaller than gzip, and is compiled as it comes. */
async function fetchModule() {
  const address = new URL("nimscope.wasm.xz", import.meta.url);
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const [packed, copy] = response.body.pipeThrough(counter).tee();
  const module = compile(packed);
  // Its failure is reported once the download is known to be sound.
  module.catch(() => {});
  const file = await new Response(copy).blob();
  // Left to the service worker, it would be fetched a second time. The cache is named for the folder.
  const kept = globalThis.caches
    ?.open(new URL(".", import.meta.url).pathname)
    .then(async (cache) => (await cache.match(address)) ?? cache.put(address, new Response(file)));
  return { module, kept };
}

/** @param {ReadableStream<Uint8Array>} packed */
async function compile(packed) {
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(packed), { headers }));
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  startWorkers(module);
  await Promise.all([init({ module_or_path: module }), claimAbandoned()]);
  await start(canvas);
  acceptDrops(canvas);
  addEventListener("hashchange", () => openLink());
  // A phone ends a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => keepWork());
  addEventListener("pagehide", () => keepWork());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail(SENTENCES.brokeDown, error);
  });
  notice.hidden = true;
  canvas.focus();
}

fetchModule().then(
  async ({ module, kept }) => {
    await module.then(run).catch((cause) => fail(SENTENCES.notStarted, cause));
    // Where storage is blocked, the page works, but not offline.
    await kept?.then(() => navigator.serviceWorker?.register("offline.js")).catch(console.warn);
  },
  (cause) => fail(SENTENCES.notFetched, cause),
);
