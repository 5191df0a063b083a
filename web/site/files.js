// Files. Those under HOME are text in the browser's storage, after a line with their time. The
// others are the ones that the user has picked, dropped or downloaded since the page was loaded.

const HOME = "/nimscope";

/** @type {Map<string, Uint8Array>} */
const given = new Map();

export function homeFolder() {
  return HOME;
}

/** @param {string} path */
function isStored(path) {
  return path.startsWith(`${HOME}/`);
}

/** Blocked storage holds nothing. That is reported at the first write. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function storedPaths() {
  return Object.keys(storage() ?? {}).filter(isStored);
}

/** @param {string} path */
export function readFile(path) {
  if (!isStored(path)) return given.get(path);
  const item = storage()?.getItem(path);
  return item ? new TextEncoder().encode(item.slice(item.indexOf("\n") + 1)) : undefined;
}

/** @param {string} path */
export function fileLength(path) {
  return readFile(path)?.length;
}

/** @param {string} path */
export function fileTime(path) {
  return Number.parseInt(storage()?.getItem(path) ?? "", 10) || undefined;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {string | undefined} the name of what went wrong
 */
export function writeFile(path, bytes) {
  try {
    if (isStored(path)) localStorage.setItem(path, `${Date.now()}\n${new TextDecoder().decode(bytes)}`);
    else download(path, bytes.slice());
  } catch (error) {
    return error instanceof Error ? error.name : "Error";
  }
  return undefined;
}

/** @param {string} path */
export function removeFile(path) {
  given.delete(path);
  storage()?.removeItem(path);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // A worker has to leave it to the page.
  if (!globalThis.document) return postMessage({ name, bytes });
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  given.set(name, bytes);
}

/**
 * A worker holds only the file that came with its task.
 * @param {string} path
 * @param {Uint8Array | undefined} bytes
 */
export function holdFile(path, bytes) {
  given.clear();
  if (bytes) given.set(path, bytes);
}

/** A file that cannot be read is then missing, which the program reports. @param {File} file */
async function take(file) {
  given.delete(file.name);
  await file.arrayBuffer().then((bytes) => given.set(file.name, new Uint8Array(bytes)), console.warn);
  return file.name;
}

/** @param {(name?: string) => void} end */
export function pickFile(end) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.oncancel = () => end();
  input.onchange = async () => end(input.files?.[0] && (await take(input.files[0])));
  input.click();
}

/** Holds a drop back from the program until its file has been read. @param {HTMLElement} canvas */
export function acceptDrops(canvas) {
  /** @param {DragEvent} event */
  const hold = async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event === passed) return;
    event.preventDefault();
    event.stopPropagation();
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    await take(file);
    passed = new DragEvent("drop", { dataTransfer });
    canvas.dispatchEvent(passed);
  };
  /** @type {DragEvent | undefined} */
  let passed;
  addEventListener("drop", hold, { capture: true });
}

/** Only a worker may wait like this. @param {string} name */
export function fetchFont(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`fonts/${name}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}
