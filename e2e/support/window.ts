import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Key, type WebElement } from "selenium-webdriver";
import { expect, vi } from "vitest";
import type { Computer } from "./computer";
import { launch } from "./driver";
import { PATIENCE } from "./patience";

export const CONVERSATION = "main [role=region]";
export const DIALOG = "[role=dialog]";
export const PANEL = "aside, [role=dialog]";
export const MESSAGE_BOX = "main [role=textbox]";

/** The Majlis window, worked as a user would: by what things say. */
export class AppWindow {
  private session: Awaited<ReturnType<typeof launch>> | null = null;

  constructor(private readonly computer: Computer) {}

  get driver() {
    return this.session!.driver;
  }

  get isOpen() {
    return this.session !== null;
  }

  /** Its id on the display. Nothing while it is hidden. */
  get frame() {
    try {
      return this.session!.frame();
    } catch {
      return null;
    }
  }

  get pid() {
    return this.session!.pid();
  }

  get isRunning() {
    return this.session!.isRunning();
  }

  async open() {
    this.session = await launch(this.computer.env);
    await this.find("h1");
  }

  /** Kills the app, which gets no chance to save anything. */
  async close() {
    await this.session?.close();
    this.session = null;
  }

  async restart() {
    await this.close();
    await this.open();
  }

  /** Runs a function in the page. It can use nothing but its arguments. */
  evaluate<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.driver.executeScript<Awaited<Result>>(script, ...args);
  }

  find(selector: string): Promise<WebElement> {
    const absent = () => Promise.reject(new Error(`Nothing matches ${selector}`));
    return vi.waitFor(() => this.driver.findElement({ css: selector }).catch(absent), PATIENCE);
  }

  count(selector: string) {
    return this.evaluate((css) => document.querySelectorAll(css).length, selector);
  }

  /** The text on show, without the marks that isolate its direction. */
  async text(selector = "body") {
    const text = await this.evaluate(
      (css) => [...document.querySelectorAll<HTMLElement>(css)].map((part) => part.innerText).join(" "),
      selector,
    );
    return text
      .replace(/[\u2066-\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim();
  }

  sees(text: string, selector?: string) {
    return expect.poll(() => this.text(selector)).toContain(text);
  }

  /** Waits until no dialog or menu is open. */
  uncovered() {
    return expect.poll(() => this.count("[role=dialog], [role=menu]")).toBe(0);
  }

  async dismiss() {
    await this.press(Key.ESCAPE);
    await this.uncovered();
  }

  /** The last enabled control with this name, or else whose name starts so. An open dialog hides all others. */
  async control(name: string): Promise<WebElement> {
    const found = await this.evaluate((wanted) => {
      const scope = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
      const named = [
        ...scope.querySelectorAll<HTMLInputElement>(
          "button:enabled, input, textarea, summary, a, [role^=menuitem], [role=option]",
        ),
      ].map((element) => {
        const label = element.getAttribute("aria-label") ?? element.labels?.[0]?.innerText ?? element.innerText;
        return {
          element,
          label: label
            .replace(/[\u2066-\u2069]/g, "")
            .replace(/\s+/g, " ")
            .trim(),
        };
      });
      return (
        named.findLast(({ label }) => label === wanted) ?? named.findLast(({ label }) => label.startsWith(wanted))
      )?.element;
    }, name);
    if (!found) throw new Error(`No control is called "${name}"`);
    return found as unknown as WebElement;
  }

  click(name: string) {
    return vi.waitFor(async () => {
      const control = await this.control(name);
      // WebDriver does not scroll to a control whose edge is already in sight.
      await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", control);
      await control.click();
    }, PATIENCE);
  }

  /** Waits for a control, and scrolls it into sight. */
  async reveal(name: string) {
    const control = await vi.waitFor(() => this.control(name), PATIENCE);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
  }

  /** Replaces what a field holds. */
  async fill(label: string, text: string) {
    await this.click(label);
    await this.shortcut("a");
    await this.press(text);
  }

  /** Picks from a drop-down list, whose own pop-up is beyond WebDriver's reach. */
  async choose(label: string, value: string) {
    const pick = (label: string, value: string) => {
      const list = [...document.querySelectorAll("select")].find(({ labels }) => labels[0]?.textContent === label)!;
      list.value = value;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await vi.waitFor(() => this.evaluate(pick, label, value), PATIENCE);
  }

  /** Types into whatever has the focus. */
  async press(...keys: string[]) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async shortcut(key: string) {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  /** Through the display's real clipboard, which web views report in ways of their own. */
  async paste(type: string, input: string | Buffer) {
    const clipboard = ["-selection", "clipboard"];
    execFileSync("xclip", [...clipboard, "-target", type], { input, stdio: ["pipe", "ignore", "ignore"] });
    const offered = () => execFileSync("xclip", [...clipboard, "-out", "-target", "TARGETS"], { stdio: "pipe" });
    await expect.poll(() => String(offered())).toContain(type);
    await this.shortcut("v");
  }

  async write(text: string) {
    await vi.waitFor(async () => (await this.find(MESSAGE_BOX)).click(), PATIENCE);
    await this.press(text);
    await this.sees(text, MESSAGE_BOX);
  }

  /** Opens a page or a section of the settings by the command palette, which is there at every width. */
  async visit(page: string, heading = "h1") {
    await this.shortcut("k");
    await this.find("[role=option]");
    await this.click(page);
    await this.sees(page, heading);
  }

  async send(text: string) {
    await this.write(text);
    await this.press(Key.ENTER);
  }

  async resize(width: number, height: number) {
    this.session!.resize(width, height);
    await expect.poll(() => this.evaluate(() => innerWidth)).toBe(width);
  }

  /** Waits until fonts have loaded, fades have ended and the result is painted. */
  async settle() {
    await this.evaluate(async () => {
      await document.fonts.ready;
      const fades = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(fades.map(({ finished }) => finished));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async screenshot(path: string) {
    await this.settle();
    mkdirSync(dirname(path), { recursive: true });
    this.session!.capture(path);
  }
}
