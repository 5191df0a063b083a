// Each tab holds a lock on its recovery file, so work whose lock can be taken has lost its tab.

import { storedPaths } from "./files.js";

/** How to free each lock that this tab holds. @type {Map<string, () => void>} */
const held = new Map();
/** @type {string[]} */
let abandoned = [];

/**
 * Without locks, as on a page that is not https, any tab's work counts as abandoned.
 * @param {string} path
 * @returns {Promise<boolean>} whether this tab now has it
 */
function tryLock(path) {
  const freed = new Promise((free) => held.set(path, () => free(undefined)));
  return new Promise((answer) => {
    if (!navigator.locks) return answer(true);
    const hold = (/** @type {Lock | null} */ lock) => (answer(lock !== null), lock && freed);
    navigator.locks.request(path, { ifAvailable: true }, hold).catch(() => answer(true));
  });
}

/** Locks cannot be waited for once the program runs, so they are taken before. */
export async function claimAbandoned() {
  const paths = storedPaths().filter((path) => path.endsWith(".work"));
  const taken = await Promise.all(paths.map(tryLock));
  abandoned = paths.filter((_, index) => taken[index]);
}

/** @param {string} folder */
export function takeAbandoned(folder) {
  return abandoned.splice(0).filter((path) => path.startsWith(folder));
}

/** @param {string} folder */
export function lockFresh(folder) {
  const path = `${folder}/${crypto.getRandomValues(new Uint32Array(3)).join("-")}.work`;
  void tryLock(path);
  return path;
}

/** @param {string} path */
export function unlock(path) {
  held.get(path)?.();
  held.delete(path);
}
