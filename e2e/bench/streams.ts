import type { Turn } from "../support/model";

/** A hundred tokens a second, of four characters each. */
const PACE = { characters: 8, milliseconds: 20 };

const section = (number: number) => `## Finding ${number}

The supplier's **second offer** lowers the unit price by ${number % 9}%, but moves the cost of delivery to us. Clause ${number} of
\`terms.pdf\` lets either side end the agreement with *thirty days'* notice, which is shorter than our own policy asks for.

- Payment falls due within ${number + 14} days of the invoice.
- The warranty covers parts, and [not labour](https://example.com/terms).
- Late delivery costs them 1% a week.

| Item | Count | Price |
|---|--:|--:|
| Chairs | ${number} | 198 |
| Desks | ${number * 2} | 420 |
| Lamps | ${number * 3} | 35 |

\`\`\`python
total = sum(row.count * row.price for row in offer_${number})
print(f"{total:,.2f}")
\`\`\`

`;

/** Markdown of this length, with headings, lists, tables and code. */
export function reportOf(characters: number) {
  let text = "";
  for (let number = 1; text.length < characters; number++) text += section(number);
  return text.slice(0, characters);
}

/** Has each turn write on at a fast model's pace, from a place of its own in a report, until `work` is done. */
export async function whileWriting<T>(turns: Turn[], from: number, work: () => Promise<T>) {
  const text = reportOf(from + 200_000);
  const ends = turns.map((turn, index) => {
    turn.write(text.slice(0, from + index * 97));
    return from + index * 97;
  });
  const began = performance.now();
  let written = 0;
  const timer = setInterval(() => {
    // By the clock, so that a busy machine is not given less to do.
    const due = Math.floor((performance.now() - began) / PACE.milliseconds) * PACE.characters;
    turns.forEach((turn, index) => turn.write(text.slice(ends[index]! + written, ends[index]! + due)));
    written = due;
  }, PACE.milliseconds);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
