// The Chromium or the Firefox whose path is in BROWSER.

import { chromium, firefox } from "playwright-core";

const executablePath = process.env.BROWSER;

const isFirefox = /firefox/i.test(executablePath);
/** The options of a test that needs what only Chromium can be told to do, such as to have a touch screen. */
export const ONLY_CHROMIUM = { skip: isFirefox && "Firefox's driver lacks this" };
/** This only keeps a broken test from hanging. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 600_000);

/** That channel drives a Firefox as Mozilla ships it. */
export function launch() {
  const options = { executablePath, timeout: PATIENCE_MS };
  // With no window, it would take itself to have no mouse.
  const firefoxUserPrefs = { "ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6 };
  return isFirefox ? firefox.launch({ ...options, channel: "moz-firefox", firefoxUserPrefs }) : chromium.launch(options);
}
