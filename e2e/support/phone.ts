import { chromium, type Page } from "playwright-core";
import { expect } from "vitest";
import type { Computer } from "./computer";
import { Internet } from "./internet";
import { PATIENCE } from "./patience";
import { ARTIFACTS, test as base } from "./test";

const bare = (text: string) => text.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ");

/** Chromium at a phone's size, worked by what things say. */
class Phone {
  constructor(
    readonly page: Page,
    readonly internet: Internet,
    private readonly computer: Computer,
  ) {}

  readonly driver = { executeScript: (source: string) => this.page.evaluate(source) };

  /** Opens the page as a scanned code does. */
  async scan(name = "My phone") {
    const code = this.internet.proxied(await this.computer.majlis("pair", "phone", name));
    await this.page.goto(`${this.internet.page}#${code}`);
  }

  async pair() {
    await this.scan();
    await this.tap("Pair");
    await this.page.getByRole("button", { name: "Send" }).waitFor();
  }

  async text(selector = "body") {
    return bare((await this.page.locator(selector).allInnerTexts()).join(" "));
  }

  sees(text: string, selector?: string) {
    return expect.poll(() => this.text(selector).catch(() => "")).toContain(text);
  }

  tap(name: string) {
    return this.page.getByRole("button", { name, exact: true }).last().tap();
  }

  async send(text: string) {
    await this.page.locator("main [role=textbox]").fill(text);
    await this.page.keyboard.press("Enter");
  }

  evaluate<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.page.evaluate<Awaited<Result>>(`(${String(script)})(...${JSON.stringify(args)})`);
  }

  async settle() {
    await this.page.screenshot({ animations: "disabled" });
  }

  async screenshot(path: string) {
    await this.page.screenshot({ path, animations: "disabled" });
  }
}

/** Its phone is not yet paired, and its computer's window is open and waits at a relay. */
export const test = base.extend<{ phone: Phone }>({
  async phone({ computer, app, task }, use) {
    const relay = await computer.listen("relay");
    await computer.majlis("devices", "set", "--link", "on", "--relay", `ws://${relay}`);
    const internet = new Internet(relay);
    await internet.start();
    const browser = await chromium.launch({
      executablePath: "/usr/bin/chromium",
      args: [
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
        "--ignore-certificate-errors",
        "--no-proxy-server",
      ],
    });
    const page = await browser.newPage({
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      locale: "en",
    });
    page.setDefaultTimeout(PATIENCE.timeout);
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    await app.find("h1");
    await use(new Phone(page, internet, computer));
    if (task.result?.errors) await page.screenshot({ path: `${ARTIFACTS}/failed/phone-${task.id}.png` });
    await browser.close();
    internet.stop();
    expect(faults).toEqual([]);
  },
});
