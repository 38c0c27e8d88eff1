import { expect, test } from "vitest";
import { withoutMarks } from "./marks";

test("marks go, and signs that only look like them stay", () => {
  expect(withoutMarks("## Result\n**B** and **C** are in `offers/`: [Offer, page 2](cite:a1)")).toBe(
    "Result\nB and C are in offers/: Offer, page 2",
  );
  expect(withoutMarks("Order #12 is 2 ** 3 ** 4")).toBe("Order #12 is 2 ** 3 ** 4");
});
