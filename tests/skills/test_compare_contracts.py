"""compare-contracts, through its command line."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

from skill_case import SkillCase

SCRIPT = "compare-contracts/scripts/compare.py"

SERVICES = "Services. The Supplier shall provide the Services with reasonable skill and care."
FEES = "Fees. The Customer shall pay each invoice within thirty (30) days, and a deposit within 10 Business Days."
LIABILITY = "Liability. Neither party is liable for more than 1.5 Million, except under clause 2 of this Agreement."
TERM = "Termination. Either party may end this Agreement by written notice."
LAW = "Law. The courts of England decide any dispute."
AUDIT = "Audit. Records are open to inspection once a year."
UNREAD = "[This page is a picture, and was not read.]"
CLAUSES = (SERVICES, FEES, LIABILITY, TERM, LAW)


def contract(clauses: Sequence[str], width: int = 1000) -> str:
    return "\n".join(textwrap.fill(f"{number}. {text}", width) for number, text in enumerate(clauses, 1))


class CompareContracts(SkillCase):
    def compare(self, old: str, new: str) -> list[str]:
        """Gives the heading of each change."""
        self.succeed(SCRIPT, old=self.write("old.md", old), new=self.write("new.md", new), changes="changes.md")
        self.changes = self.read("changes.md")
        return re.findall("^### (.+)", self.changes, re.MULTILINE)

    def test_each_kind_of_change_is_told_apart_from_renumbering(self) -> None:
        new = contract([LAW, SERVICES, AUDIT, FEES.replace("shall", "may"), LIABILITY.replace("clause 2", "clause 4")])
        self.assertEqual(
            self.compare(contract(CLAUSES), new), ["Moved: 5 → 1", "Added: 3", "Changed: 2 → 4", "Removed: 4"]
        )
        self.assertIn("Customer ~~shall~~ **may** pay", self.changes)
        self.assertIn("- 3 → 5 (its references follow the new numbers)", self.changes)

    def test_a_reference_that_was_not_updated_is_flagged(self) -> None:
        self.assertEqual(self.compare(contract(CLAUSES), contract([AUDIT, *CLAUSES])), ["Added: 1"])
        self.assertIn("4 still refers to 2, which is now 3.", self.changes)

    def test_a_reference_to_another_clause_is_a_change(self) -> None:
        self.assertEqual(
            self.compare(contract(CLAUSES), contract(CLAUSES).replace("clause 2", "clause 1")), ["Changed: 3"]
        )

    def test_layout_is_no_change(self) -> None:
        lines = contract(CLAUSES, 30).replace("Supplier shall", "Sup-\nplier shall").splitlines()
        pages = [lines[:5], lines[5:11], lines[11:]]
        paged = "".join(
            f"[Page {n}]\nAcme terms\n\n" + "\n".join(page) + f"\n\n- {n} -\n" for n, page in enumerate(pages, 1)
        )
        self.assertEqual(self.compare(contract(CLAUSES).replace("Fees.", "**Fees.**"), paged), [])
        self.assertIn("New: Acme terms", self.changes)

    def test_a_figure_that_begins_a_line_is_not_taken_for_a_number(self) -> None:
        for before, after in (("(30)", "(60)"), ("10 B", "20 B"), ("1.5", "2.5")):
            with self.subTest(before):
                old = contract(CLAUSES).replace(f" {before}", f"\n{before}")
                [heading] = self.compare(old, old.replace(before, after))
                self.assertIn("Changed", heading)

    def test_a_figure_in_a_table_is_not_taken_for_a_number(self) -> None:
        old = contract(CLAUSES) + "\n\n| Hours | Role |\n| --- | --- |\n| 7.5 | Engineer |"
        self.assertEqual(self.compare(old, old.replace("7.5", "9.5")), ["Changed: 5"])

    def test_chinese_is_compared_by_character(self) -> None:
        old = "第一条 甲方应当在三十日内支付全部价款。\n第二条 违反本合同\n第一条的，承担违约责任。"
        new = "第一条 双方对价格保密。\n第二条 甲方可以在三十日内支\n付全部价款。\n第三条 违反本合同第二条的，承担违约责任。"
        self.assertEqual(self.compare(old, new), ["Added: 第一条", "Changed: 第一条 → 第二条"])
        self.assertIn("甲方 ~~应当~~ **可以** 在三十日内支付全部价款。", self.changes)

    def test_arabic_is_compared_by_word_whatever_the_digits(self) -> None:
        old = "المادة الأولى: يجب على المستأجر دفع الأجرة خلال ٣٠ يوماً.\nالمادة الثانية: مدة العقد سنة واحدة."
        new = "المادة (1): يجوز على المستأجر دفع الأجرة خلال 30 يوماً.\nالمادة (2): مدة العقد سنة واحدة."
        self.assertEqual(len(self.compare(old, new)), 1)
        self.assertIn("~~يجب~~ **يجوز** على المستأجر دفع الأجرة خلال 30 يوماً.", self.changes)

    def test_a_letter_with_no_numbers_is_compared_by_sentence(self) -> None:
        new = textwrap.fill(" ".join(CLAUSES).replace("England", "Singapore"), 40)
        self.assertEqual(len(self.compare("\n\n".join(CLAUSES), new)), 1)
        self.assertIn("\nThe courts of ~~England~~ **Singapore** decide any dispute.", self.changes)

    def test_subclauses_may_begin_in_lower_case(self) -> None:
        old = "1. The Supplier shall:\n1.1 deliver the goods on time;\n1.2 insure them in transit."
        self.assertEqual(self.compare(old, old.replace("on time", "in time")), ["Changed: 1.1"])

    def test_a_page_that_was_not_read_is_reported(self) -> None:
        self.compare(contract(CLAUSES), f"[Page 1]\n{contract(CLAUSES)}\n[Page 2]\n{UNREAD}\n")
        self.assertIn("new version that could not be read: 1", self.changes)

    def test_a_scan_is_refused(self) -> None:
        documents = {
            "old": self.write("old.md", LAW),
            "new": self.write("signed.md", f"[Page 1]\n{UNREAD}\n[Page 2]\n"),
        }
        self.assertIn("(signed) has no text", self.refuse(SCRIPT, **documents, changes="changes.md"))
