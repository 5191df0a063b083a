// The workers, each of which does one task at a time.
//
// A busy worker gets no messages, and with no special headers it shares no memory. So each task has
// a blob's address as its ticket: the page revokes it to say stop, and the worker tries it now and
// then. That lets a search keep what it has found. A worker that does not stop is ended.

import { download } from "./files.js";
import { isCancelled, takePartial, takeProgress, takeResult } from "./nimscope.js";
import { copyImage } from "./page.js";

const MOST_WORKERS = 8;
const PATIENCE_MS = 1500;
/** A worker's memory never shrinks, so one that has grown beyond this is ended once it has rested. */
const LARGE_BYTES = 200e6;
const REST_MS = 30_000;

/**
 * @typedef {{ number: number, cache?: number, entry: number, message: Uint8Array }} Task
 * @typedef {{ number: number, ticket: string, stoppedAt?: number }} Job
 * @typedef {{ worker: Worker, cache?: number, job?: Job, retirement?: number }} Seat
 * @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> } | { image: ImageData }} Delivery
 * @typedef {{ partial: Uint8Array } | { progress: bigint } | Delivery | { result?: Uint8Array, memory: number }} News
 */

/** @type {WebAssembly.Module} */
let module;
/** The one that was last given a task is last. @type {Set<Seat>} */
const seats = new Set();
/** @type {Task[]} */
const waiting = [];
/** @type {number | undefined} */
let watch;

/** Has one worker ready for the first task. @param {WebAssembly.Module} compiled */
export function startWorkers(compiled) {
  module = compiled;
  hire();
}

/** @param {() => void} work */
export function soon(work) {
  setTimeout(work);
}

/**
 * @param {number} number
 * @param {number | undefined} cache
 * @param {number} entry
 * @param {Uint8Array} message
 */
export function sendTask(number, cache, entry, message) {
  waiting.push({ number, cache, entry, message });
  // The program is in the middle of a frame, and must not be called back.
  queueMicrotask(assign);
}

function hire() {
  /** @type {Seat} */
  const seat = { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }) };
  seat.worker.onmessage = (event) => hear(seat, event.data);
  seat.worker.onerror = (event) => {
    // It is the task that has failed, and not the page.
    event.preventDefault();
    console.warn(event.message);
    dismiss(seat);
  };
  seat.worker.postMessage(module);
  seats.add(seat);
  return seat;
}

/** The worker that has the task's cache, or else one that has none to lose. @param {Task} task */
function seatFor(task) {
  const idle = [...seats].filter((seat) => !seat.job);
  return (
    idle.find((seat) => seat.cache === task.cache) ??
    idle.find((seat) => seat.cache === undefined) ??
    (task.cache === undefined && idle.length < 2 ? undefined : idle[0]) ??
    (seats.size < MOST_WORKERS ? hire() : idle[0])
  );
}

function assign() {
  for (let task; (task = waiting[0]); waiting.shift()) {
    if (isCancelled(task.number)) {
      takeResult(task.number, undefined);
      continue;
    }
    const seat = seatFor(task);
    if (!seat) return;
    clearTimeout(seat.retirement);
    seats.delete(seat);
    seats.add(seat);
    seat.cache = task.cache ?? seat.cache;
    seat.job = { number: task.number, ticket: URL.createObjectURL(new Blob()) };
    seat.worker.postMessage({ ...task, ticket: seat.job.ticket }, [task.message.buffer]);
    watch ??= setInterval(passOnStops, 20);
  }
}

function passOnStops() {
  for (const seat of [...seats]) {
    const { job } = seat;
    if (!job || !isCancelled(job.number)) continue;
    URL.revokeObjectURL(job.ticket);
    job.stoppedAt ??= performance.now();
    if (performance.now() - job.stoppedAt > PATIENCE_MS) dismiss(seat);
  }
  if (![...seats].some((seat) => seat.job)) {
    clearInterval(watch);
    watch = undefined;
  }
}

/**
 * @param {Seat} seat
 * @param {News} news
 */
function hear(seat, news) {
  if (!seat.job) return;
  if ("partial" in news) return takePartial(seat.job.number, news.partial);
  if ("progress" in news) return takeProgress(seat.job.number, news.progress);
  if ("name" in news) return download(news.name, news.bytes);
  if ("image" in news) return copyImage(news.image);
  if (news.memory > LARGE_BYTES) seat.retirement = setTimeout(() => dismiss(seat), REST_MS);
  finish(seat, news.result);
}

/** @param {Seat} seat */
function dismiss(seat) {
  seat.worker.terminate();
  seats.delete(seat);
  finish(seat, undefined);
}

/**
 * @param {Seat} seat
 * @param {Uint8Array | undefined} result
 */
function finish(seat, result) {
  const { job } = seat;
  seat.job = undefined;
  if (job) {
    URL.revokeObjectURL(job.ticket);
    takeResult(job.number, result);
  }
  assign();
}
