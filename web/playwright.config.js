import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

import { PATIENCE } from "./tests/user.js";

const folders = (process.env.PATH ?? "").split(delimiter);
const programs = ["chromium", "chromium-browser", "google-chrome"];
const found = programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

const executablePath = process.env.CHROMIUM ?? found;
// The first gives WebGL where there is no graphics card.
const args = ["--enable-unsafe-swiftshader", "--disable-quic"];

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  workers: 1,
  retries: 1,
  timeout: 240_000,
  expect: { timeout: PATIENCE },
  reporter: "list",
  use: {
    locale: "en-GB",
    screenshot: "on",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath, args },
  },
  projects: [
    { name: "desktop", testMatch: /(both|desktop)\.spec/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      testMatch: /(both|touch)\.spec/,
      use: {
        viewport: { width: 360, height: 720 },
        deviceScaleFactor: 2,
        // A scale that is only emulated does not reach the canvas's size in pixels.
        launchOptions: { executablePath, args: [...args, "--force-device-scale-factor=2"] },
        hasTouch: true,
        isMobile: true,
        colorScheme: "dark",
      },
    },
    { name: "figures", testMatch: /figures\.spec/, use: { viewport: { width: 1280, height: 800 } } },
  ],
});
