import { fireEvent, render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { MessageBox } from "./MessageBox";

function show(value: string) {
  const handlers = { onChange: vi.fn(), onSubmit: vi.fn(), onPasteFiles: vi.fn() };
  render(
    <MessageBox
      value={value}
      label="Message"
      placeholder=""
      completion={{ onCaret: () => {}, onKey: () => false }}
      {...handlers}
    />,
  );
  return { box: screen.getByRole("textbox"), ...handlers };
}

test("F61 the Enter that confirms a candidate in the message box does not send, and the next one does", () => {
  const { box, onSubmit, onChange } = show("你好");
  fireEvent.compositionStart(box);
  fireEvent.keyDown(box, { key: "Enter", keyCode: 13, isComposing: true });
  fireEvent.compositionEnd(box);
  fireEvent.keyDown(box, { key: "Enter", keyCode: 229 });
  expect(onSubmit).not.toHaveBeenCalled();
  fireEvent.keyDown(box, { key: "Enter", keyCode: 13 });
  expect(onSubmit).toHaveBeenCalledOnce();
  expect(onChange).not.toHaveBeenCalled();
});

test("Shift+Enter starts a new line", () => {
  const { box, onSubmit, onChange } = show("one");
  fireEvent.keyDown(box, { key: "Enter", keyCode: 13, shiftKey: true });
  expect(onChange).toHaveBeenCalledWith("one\n");
  expect(onSubmit).not.toHaveBeenCalled();
});

test("F62 each paragraph in the message box takes its own direction", () => {
  const { box } = show("Please check this.\nMajlis راجع الملف offers/a.md من فضلك.");
  expect([...box.children].map((line) => line.getAttribute("dir"))).toEqual(["ltr", "rtl"]);
  expect(box.querySelector("[dir=rtl] [dir=ltr]")?.textContent).toBe("offers/a.md");
});
