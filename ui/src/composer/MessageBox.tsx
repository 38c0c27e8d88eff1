import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder as placeholderText } from "@codemirror/view";
import { useEffect, useEffectEvent, useImperativeHandle, useRef, type Ref } from "react";
import { isComposing } from "../text/ime";
import { pastedFiles, type Pasted } from "./clipboard";
import { lineDirection } from "./lineDirection";

export interface Caret {
  /** Rewrites the end of the text before the caret, and takes the focus. */
  edit: (change: (before: string) => { remove: number; insert: string }) => void;
}

/** A list of suggestions that follows the caret. */
export interface Completion {
  /** The ids of the list and of its highlighted option, while it is open. */
  list?: string;
  option?: string;
  /** Gets the text before the caret, or nothing when there is no caret. */
  onCaret: (before: string | null) => void;
  /** Whether it took the key. */
  onKey: (key: string) => boolean;
}

interface Props {
  ref?: Ref<Caret>;
  value: string;
  label: string;
  placeholder: string;
  onChange: (text: string) => void;
  onSubmit: () => void;
  onPasteFiles: (files: Promise<Pasted[]>) => void;
  completion: Completion;
}

const wording = new Compartment();

const look = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", maxHeight: "35vh", overflowY: "auto" },
  ".cm-content": { padding: "12px 16px 6px", minHeight: "46px", caretColor: "var(--color-ink) !important" },
  ".cm-line": { padding: 0 },
  ".cm-placeholder": { color: "var(--color-muted)" },
});

/** An editor rather than a textarea, which cannot give each paragraph the direction of its own prose. */
export function MessageBox({ ref, value, label, placeholder, onChange, onSubmit, onPasteFiles, completion }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  const changed = useEffectEvent(onChange);
  const moved = useEffectEvent(completion.onCaret);
  const keydown = useEffectEvent((event: KeyboardEvent, view: EditorView) => {
    if (isComposing(event)) return event.key === "Enter";
    if (!event.shiftKey && completion.onKey(event.key)) return true;
    if (event.key !== "Enter") return false;
    if (event.shiftKey) return insertNewline(view);
    onSubmit();
    return true;
  });
  const paste = useEffectEvent(({ clipboardData }: ClipboardEvent) => {
    const files = pastedFiles(clipboardData);
    if (files) onPasteFiles(files);
    return files !== null;
  });

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      extensions: [
        EditorView.domEventHandlers({
          keydown: (event, view) => keydown(event, view),
          paste: (event) => paste(event),
          blur: () => moved(null),
        }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
          const typed = transactions.some((transaction) => !transaction.annotation(Transaction.remote));
          if (docChanged && typed) changed(state.doc.toString());
          const { empty, head } = state.selection.main;
          if (docChanged || selectionSet) moved(typed && empty ? state.sliceDoc(0, head) : null);
        }),
        keymap.of([...standardKeymap, ...historyKeymap]),
        history(),
        EditorView.lineWrapping,
        lineDirection,
        look,
        wording.of([]),
      ],
    });
    editor.current = view;
    view.focus();
    return () => view.destroy();
  }, []);

  useEffect(() => {
    const view = editor.current!;
    if (value === view.state.doc.toString()) return;
    const text = view.state.toText(value);
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      selection: { anchor: text.length },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
    view.focus();
  }, [value]);

  const { list, option } = completion;
  useEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-autocomplete": "list",
      ...(list && option && { "aria-controls": list, "aria-activedescendant": option }),
      spellcheck: "true",
      tabindex: "0",
    });
    editor.current!.dispatch({ effects: wording.reconfigure([attributes, placeholderText(placeholder)]) });
  }, [label, placeholder, list, option]);

  useImperativeHandle(ref, () => ({
    edit(change) {
      const view = editor.current!;
      const { from, to } = view.state.selection.main;
      const { remove, insert } = change(view.state.sliceDoc(0, from));
      const start = from - remove;
      view.focus();
      view.dispatch({ changes: { from: start, to, insert }, selection: { anchor: start + insert.length } });
    },
  }));

  return <div ref={parent} className="text-read" />;
}
