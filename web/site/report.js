// What a task tells the page, and asks of it, from its worker.

let ticket = "";

/** @param {string} address */
export function holdTicket(address) {
  ticket = address;
}

export function isWanted() {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** @param {Uint8Array} partial */
export function sendPartial(partial) {
  postMessage({ partial }, { transfer: [partial.buffer] });
}

/**
 * @param {number} width
 * @param {Uint8Array<ArrayBuffer>} rgba
 */
export function sendImage(width, rgba) {
  postMessage({ image: new ImageData(new Uint8ClampedArray(rgba.buffer), width) });
}

/** @param {bigint} progress */
export function sendProgress(progress) {
  postMessage({ progress });
}
