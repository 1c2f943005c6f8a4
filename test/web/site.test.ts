import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { findChromium } from "../support/chromium.ts";
import { serveSite } from "../support/site.ts";
import { button, dialog, hurried, link, playOn } from "./steps.ts";

/** A name that the browser is told stands for this machine, and which it therefore treats as any insecure host. */
const HOME_NETWORK = "teetotum.test";

const installed = (page) =>
  page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  });

async function playHazard(page) {
  await link(page, "Hazard").click();
  await page.getByText(/About .* for 2 players/).waitFor();
  await button(page, "Start").click();
  await playOn(page);
  expect(await dialog(page).getByRole("heading").innerText()).toMatch(/wins|share the win/);
}

describeInBrowser(
  "the static site",
  (app) => {
    test("needs under 200 kB of compressed script for its first screen", async () => {
      const scripts = [];
      const page = await app.open("", {
        before: (context) =>
          context.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url())),
      });
      await link(page, "Dreidel").waitFor();
      await page.waitForLoadState("networkidle");
      const sizes = scripts.map(
        (url) => gzipSync(readFileSync(`dist/web/${url.slice(app.url.length)}`)).length,
      );
      const total = sizes.reduce((a, b) => a + b);
      expect(total).toBeGreaterThan(50_000);
      expect(total).toBeLessThan(200_000);
    });

    test("can be installed, and after one visit plays offline, bots and all", async () => {
      const site = await serveSite();
      const page = await app.open(site.url, { ...hurried(), serviceWorkers: "allow" });
      await installed(page);
      const devtools = await page.context().newCDPSession(page);
      const { errors, data } = await devtools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(JSON.parse(data)).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
      await site.close();
      await page.context().setOffline(true);
      await page.reload();
      await playHazard(page);
    });

    test("holds an update back while a game is open in any tab", async () => {
      let release = 1;
      const site = await serveSite((path, bytes) => (path === "sw.js" ? `${bytes}\n// ${release}` : bytes));
      const home = await app.open(site.url, { serviceWorkers: "allow" });
      await installed(home);
      const game = await home.context().newPage();
      await game.goto(`${site.url}#/new/dreidel`);
      await button(game, "Start").click();
      await button(game, "Spin").waitFor();
      await game.evaluate(() => (globalThis.undisturbed = true));

      release = 2;
      await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await button(home, "Update now").click();
      await home.getByText("A game is open in another tab").waitFor();
      expect(await game.evaluate(() => globalThis.undisturbed)).toBe(true);

      await link(game, "All games").click();
      await link(game, "Farkle").waitFor();
      await Promise.all([home.waitForEvent("load"), button(home, "Update now").click()]);
      expect(await home.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
      await site.close();
    });

    test("works on plain HTTP, where much of the browser is switched off", async () => {
      const page = await app.open(app.url.replace("127.0.0.1", HOME_NETWORK), hurried());
      expect(
        await page.evaluate(() => [
          globalThis.isSecureContext,
          "serviceWorker" in navigator,
          "subtle" in crypto,
        ]),
      ).toEqual([false, false, false]);
      await playHazard(page);
    });
  },
  [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, "--no-proxy-server"],
);

test("Chromium is found by a setting, which is not passed over if it is wrong", () => {
  expect(findChromium({ CHROMIUM: process.execPath })).toBe(process.execPath);
  expect(findChromium({ CHROMIUM: "no-such-browser", PATH: process.env.PATH })).toBeUndefined();
  expect(findChromium({ PATH: "" })).toBeUndefined();
});
