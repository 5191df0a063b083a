// The address bar, the title, the screen and the clipboard.

export function address() {
  return location.href;
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {string} title
 * @param {string} language
 */
export function setTitle(title, language) {
  document.title = title;
  document.documentElement.lang = language;
}

/** @param {boolean} isOn */
export function setFullscreen(isOn) {
  if (isOn) document.documentElement.requestFullscreen?.().catch(console.warn);
  else if (document.fullscreenElement) document.exitFullscreen().catch(console.warn);
}

/** Does what the keys for pasting would. */
export function paste() {
  navigator.clipboard?.readText().then((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, console.warn);
}

/** @param {ImageData} image */
export function copyImage(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  navigator.clipboard?.write([new ClipboardItem({ "image/png": canvas.convertToBlob() })]).catch(console.warn);
}
