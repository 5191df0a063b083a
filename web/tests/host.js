// The plainest of file hosts: the site is in a subfolder, with no compression and no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../target/web/", import.meta.url);
const FOLDER = "/games/nimscope/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Host {
  /** What has been sent. @type {{ name: string, bytes: number }[]} */
  sent = [];
  address = "";

  #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.address).pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const file = path.startsWith(FOLDER) && (await readFile(new URL(`./${name}`, SITE)).catch(() => undefined));
    if (!file) return void response.writeHead(404).end();
    this.sent.push({ name, bytes: file.length });
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(file);
  });

  async start() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", () => listening(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
