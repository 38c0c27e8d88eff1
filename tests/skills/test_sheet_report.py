"""sheet-report, through its command line."""

from __future__ import annotations

from skill_case import Rows, SkillCase

SCRIPT = "sheet-report/scripts/summarize.py"


class SheetReport(SkillCase):
    def report(self, rows: Rows, **options: str) -> str:
        self.succeed(SCRIPT, table=self.write_table("sales.csv", rows), summary="summary.md", **options)
        return self.read("summary.md")

    def test_totals_are_exact_and_groups_ignore_spelling(self) -> None:
        rows = [
            ["Order No", "Region", "Amount"],
            ["1", "North", "0.1"],
            ["2", "north ", "٠٫٢"],
            ["3", "", "(1,000.00)"],
        ]
        report = self.report(rows, group_by="region")
        for line in (
            "| North | 2 | 0.3 |",
            "| (empty) | 1 | -1,000.00 |",
            "| (all) | 3 | -999.70 |",
            '"North" = "north"',
        ):
            self.assertIn(line, report)
        self.assertNotIn("Order No", report)

    def test_subtotals_and_totals_are_not_counted_twice(self) -> None:
        for subtotal, total in (
            ("North total", "Total:"),
            ("小计", "合 计"),
            ("إجمالي الشمال", "المجموع"),
            ("Subtotal", ""),
        ):
            with self.subTest(subtotal):
                rows = [
                    ["Item", "Amount"],
                    ["a", "1"],
                    ["b", "2"],
                    [subtotal, "3"],
                    ["c", "4"],
                    ["d", "5"],
                    [total, "12"],
                ]
                report = self.report(rows)
                self.assertIn("| Amount | 4 | 12 |", report)
                self.assertNotIn("not the sum", report)

    def test_a_wrong_total_is_reported(self) -> None:
        report = self.report([["Item", "Amount"], ["a", "1"], ["b", "2"], ["Total", "4"]])
        self.assertIn("| Amount | 2 | 3 |", report)
        self.assertIn("row 3 states 4 for Amount", report)

    def test_a_total_labelled_in_a_column_of_numbers_is_found(self) -> None:
        self.assertIn("| Amount | 2 | 3 |", self.report([["Line", "Amount"], ["1", "1"], ["2", "2"], ["Total", "3"]]))

    def test_a_company_named_total_is_counted(self) -> None:
        rows = [
            ["Supplier", "City", "Amount"],
            ["Acme", "Doha", "5"],
            ["Total Freight", "Doha", "5"],
            ["Total", "Lyon", "7"],
        ]
        self.assertIn("| Amount | 3 | 17 |", self.report(rows))

    def test_currencies_are_totalled_apart_and_percentages_not_at_all(self) -> None:
        rows = [["Fee", "Currency", "Rate"], ["1", "USD", "5%"], ["$2", "", "10%"], ["4", "eur", "15%"]]
        report = self.report(rows)
        for line in ("| Fee (USD) | 2 | 3 |", "| Fee (EUR) | 1 | 4 |", "| Rate | 3 |  | 10.00% |"):
            self.assertIn(line, report)

    def test_gaps_words_and_repeats_are_noted(self) -> None:
        report = self.report([["Item", "Amount"], ["a", "1"], ["a", "1"], ["b", "n/a"], ["c", ""], ["d", "2"]])
        for note in ('left out, in rows: 3 ("n/a")', "empty in rows: 4", "are counted: 2 (as 1)"):
            self.assertIn(note, report)

    def test_many_groups_still_add_up(self) -> None:
        report = self.report([["Client", "Amount"], *([f"c{n}", str(n)] for n in range(1, 104))], group_by="Client")
        self.assertIn("| (3 smaller groups) | 3 | 6 |\n| (all) | 103 | 5,356 |", report)

    def test_a_table_with_no_rows_has_a_summary(self) -> None:
        self.assertIn("0 rows", self.report([["Item", "Amount"]], group_by="Item", values="Amount"))

    def test_bad_input_is_named(self) -> None:
        rows = [["Item", "Amount"], ["a", "1,234"]]
        call = {"table": self.write_table("sales.csv", rows), "summary": "summary.md"}
        self.assertIn("decimal_sign", self.refuse(SCRIPT, **call))
        self.assertIn('"Item", "Amount"', self.refuse(SCRIPT, **call, group_by="Region"))
        self.assertIn("no numbers", self.refuse(SCRIPT, **call, values="Item"))
        self.assertIn("| Amount | 1 | 1.234 |", self.report(rows, decimal_sign="comma"))

    def test_it_follows_a_reconciliation(self) -> None:
        left = [["Bill", "Amount"], ["11", "10"], ["12", "-2.50"], ["13", "4"], ["Total", "11.50"]]
        right = [["Bill", "Amount"], ["11", "10,00"], ["12", "-3"], ["14", "8"], ["Total", "15"]]
        tables = {"left": self.write_table("left.csv", left), "right": self.write_table("right.csv", right)}
        self.succeed("reconcile-tables/scripts/reconcile.py", **tables, key="bill", result="result.csv")
        self.succeed(SCRIPT, table="result.csv", summary="summary.md")
        report = self.read("summary.md")
        for line in (
            "| status | Rows | Amount (left) | Amount (right) |",
            "| conflict | 1 | -2.50 | -3 |",
            "| (all) | 4 | 11.50 | 15.00 |",
        ):
            self.assertIn(line, report)
        self.assertNotRegex(report, "is empty|not the sum")
