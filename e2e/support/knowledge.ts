import type { Computer } from "./computer";
import { MODEL, type Reply, type ScriptedModel } from "./model";
import { pdfOf } from "./pdf";

/** Settings with which the search model is never downloaded. */
export const BY_WORDS = "[library]\nby_meaning = false\n";
export const scriptedEmbedder = (model: ScriptedModel) =>
  `[models.embedding]\nbase_url = "${model.url}"\nname = "${MODEL}-embed"\n`;

/** Settings with the contracts in the library already. */
export const withContracts = (computer: Computer) => `${BY_WORDS}folders = ["${computer.home}/Contracts"]\n`;

export const AGREEMENT = pdfOf([
  [
    "Supply agreement",
    "The supplier delivers 120 office chairs within 28 days of the order.",
    "Payment is due 30 days after the invoice, in one instalment.",
  ],
  [
    "Defects",
    "The warranty runs for five years from the day of acceptance. It covers the",
    "frame, the castors and the gas lift, but not wear of the fabric.",
    "A faulty chair is repaired or replaced within ten working days.",
  ],
]);

/** A made-up folder with three files that can be read, and one that cannot. */
export function addContracts(computer: Computer) {
  computer.write("Contracts/supply-agreement.pdf", AGREEMENT);
  computer.write(
    "Contracts/office-lease.md",
    "# Office lease\n\nThe rent is $4,200 a month, and rises by 3% each March.\n",
  );
  computer.write(
    "Contracts/عقد الصيانة.md",
    "# عقد الصيانة\n\nمدة الضمان سنتان من تاريخ التسليم، وتشمل قطع الغيار وأجور العمل.\n",
  );
  computer.write("Contracts/signed-copy.pdf", "%PDF-1.4\nThe download stopped here");
}

const COSTS = `| Offer | Price | Total | Delivery |
|---|--:|--:|--:|
| A | 212 | 25440 | 21 days |
| B | 189 | 22680 | 45 days |
| C | 198 | 23760 | 28 days |`;

const REPORT = `# Supplier review

Offer C is the cheapest that arrives within five weeks.

## Costs

${COSTS}

## Next steps

- Confirm the delivery date
- Ask for a sample chair`;

/** Writes a document of each kind. */
export const WRITING: Reply = {
  calls: Object.entries({
    "review.pdf": REPORT,
    "review.docx": REPORT,
    "costs.xlsx": `# Offers\n\n${COSTS}\n\n# Budget\n\n| Item | Budget |\n|---|--:|\n| Lighting | 6500 |`,
    "briefing.pptx": "# Three offers\n\n- A is the fastest\n- B is the cheapest\n\n# Recommendation\n\nChoose offer C.",
  }).map(([path, markdown]) => ["write_document", { path, markdown }]),
};

export const PREFERENCE = "Prefers comparisons as short tables.";
export const FINDING = "The offers are in offers/, one file for each supplier.";

export const REMEMBERING: Reply = {
  calls: [
    ["remember", { text: PREFERENCE, about: "user" }],
    ["remember", { text: FINDING, about: "work" }],
  ],
};

export const REFLECTION = {
  reason: "I was corrected for leaving the tax out of a total.",
  profile: { strengths: ["Comparing offers"], weaknesses: ["Forgets tax in totals"] },
  skill: { name: "totals-with-tax", text: "Add tax to every total.\nSay which rate was used, and where it is from." },
};
