import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startBrowser } from "./launch.js";

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 667 };

export let address;
export let context;
export let page;
export let surprises;

/** Each test gets a new profile, and fails on an uncaught error or an outside request. */
export function withPage({ name, viewport = LAPTOP, screen = "Coin", served } = {}) {
  let started;
  beforeAll(async () => {
    started = await startBrowser(name, served);
  });
  beforeEach(async () => {
    ({ address } = started);
    surprises = [];
    context = await started.browser.newContext({ locale: "en-US", viewport });
    context.on("weberror", (event) => surprises.push(event.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(data|blob|about):/.test(url)) surprises.push(url);
    });
    page = await context.newPage();
    await page.goto(address);
    await press(screen);
  });
  afterEach(async () => {
    await context.close();
    expect(surprises).toEqual([]);
  });
  afterAll(() => started.stop());
}

export const button = (name) => page.getByRole("button", { name, exact: true });
export const press = (name) => button(name).click();
export const shown = (selector) => expect.poll(() => page.locator(selector).innerText());
export const counted = (selector) => expect.poll(() => page.locator(selector).count());

/** Makes these records all that the page has stored, and opens it afresh. */
export async function storeRecords(stores) {
  await page.evaluate(async (all) => {
    const done = (request, event) => new Promise((resolve) => (request[event] = resolve));
    const opening = indexedDB.open("myosu");
    await done(opening, "onsuccess");
    const transaction = opening.result.transaction(Object.keys(all), "readwrite");
    for (const [name, records] of Object.entries(all)) {
      const store = transaction.objectStore(name);
      store.clear();
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
    await done(transaction, "oncomplete");
    sessionStorage.clear();
  }, stores);
  await page.goto("about:blank");
  await page.goto(address);
}
