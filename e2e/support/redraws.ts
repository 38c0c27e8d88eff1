import { CONVERSATION, type AppWindow } from "./window";

/** The text of each element of the conversation that is redrawn while `action` runs. */
export async function redrawsDuring(app: AppWindow, action: () => Promise<unknown>) {
  type Watched = Window & { redrawn?: Set<Node> };
  await app.settle();
  await app.evaluate((css) => {
    const redrawn = ((window as Watched).redrawn = new Set());
    const note = ({ target }: MutationRecord) => redrawn.add(target instanceof Text ? target.parentNode! : target);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.querySelector(css)!, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  }, CONVERSATION);
  await action();
  await app.settle();
  return app.evaluate(() => [...(window as Watched).redrawn!].map((node) => node.textContent));
}
