import type { Element, Root } from "hast";

const BREAK = /^<br\s*\/?>$/i;

/** Markdown has no other way to break a line in a table's cell, so there `<br>` is the one tag that is not text. */
export const rehypeCellBreaks = () => (root: Root) => visit(root, false);

function visit(parent: Root | Element, inCell: boolean) {
  parent.children.forEach((child, index) => {
    if (child.type === "element") visit(child, inCell || child.tagName === "td" || child.tagName === "th");
    else if (inCell && child.type === "raw" && BREAK.test(child.value)) {
      parent.children[index] = { type: "element", tagName: "br", properties: {}, children: [] };
    }
  });
}
