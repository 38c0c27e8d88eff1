import { createStore } from "zustand";
import type { Attachment, Said, Terms } from "../api/bindings";

export type Draft = ReturnType<typeof createDraft>;

/** A message being written. Every change is saved at once, so closing the window loses nothing. */
export function createDraft(initial: Said, save: (said: Said) => Promise<unknown>) {
  const store = createStore<Said & { error: unknown }>(() => ({ ...initial, error: null }));
  const current = (): Said => {
    const { text, attachments, terms } = store.getState();
    return { text, attachments, terms };
  };
  // Saves and sends go one at a time, so that a late save cannot bring back a message that was sent.
  let queue: Promise<unknown> = Promise.resolve();
  let saveQueued = false;

  function persist() {
    if (saveQueued) return;
    saveQueued = true;
    queue = queue
      .then(() => {
        saveQueued = false;
        return save(current());
      })
      .catch(fail);
  }

  function change(part: Partial<Said>) {
    store.setState(part);
    persist();
  }

  function fail(error: unknown) {
    store.setState({ error });
  }

  /** Puts a message that was not sent back, ahead of whatever was typed since. */
  function restore(said: Said) {
    const { text, attachments, terms } = current();
    change({
      terms: terms ?? said.terms,
      text: [said.text, text].filter(Boolean).join("\n"),
      attachments: [...said.attachments, ...attachments],
    });
  }

  /**
   * Empties the draft for the next message, which begins with `opening`. If the delivery fails, the words come back.
   * A message that joins a run cannot change its terms, so they stay for the next.
   */
  function send(deliver: (said: Said) => Promise<unknown>, joinsRun = false, opening = "") {
    const { terms, ...words } = current();
    const said = joinsRun ? words : { ...words, terms };
    if (isEmpty(said)) return queue;
    store.setState({ text: opening, attachments: [], terms: joinsRun ? terms : undefined, error: null });
    queue = queue
      .then(() => deliver(said))
      .catch((error: unknown) => {
        if (current().text === opening) store.setState({ text: "" });
        restore(said);
        fail(error);
      });
    // A delivery clears the stored draft, along with whatever was typed meanwhile.
    saveQueued = false;
    persist();
    return queue;
  }

  return {
    store,
    persist,
    send,
    restore,
    fail,
    setText: (text: string) => change({ text }),
    setTerms: (terms: Terms | undefined) => change({ terms }),
    attach: (attachment: Attachment) => change({ attachments: [...current().attachments, attachment] }),
    detach: (gone: Attachment) => change({ attachments: current().attachments.filter((kept) => kept !== gone) }),
  };
}

export const isEmpty = ({ text, attachments }: Said) => !text.trim() && attachments.length === 0;
