"""reconcile-tables, through its command line."""

from __future__ import annotations

import random
from collections import Counter

from skill_case import Rows, SkillCase

SCRIPT = "reconcile-tables/scripts/reconcile.py"


class ReconcileTables(SkillCase):
    def call(self, left: Rows, right: Rows, **options: str) -> dict[str, str]:
        tables = {"left": self.write_table("ledger.csv", left), "right": self.write_table("bank.csv", right)}
        return {**tables, "key": "id", "result": "result.csv", **options}

    def reconcile(self, left: Rows, right: Rows, **options: str) -> list[dict[str, str]]:
        self.summary = self.succeed(SCRIPT, **self.call(left, right, **options))
        return self.read_table("result.csv")

    def statuses(self, left: Rows, right: Rows, **options: str) -> list[str]:
        return [row["status"] for row in self.reconcile(left, right, **options)]

    def differing(self, pairs: Rows, **options: str) -> list[tuple[str, ...]]:
        """Each pair has a column to itself, so that none is evidence for another."""
        header = ["id", *map(str, range(len(pairs)))]
        left, right = ([header, ["1", *cells]] for cells in zip(*pairs))
        [row] = self.reconcile(left, right, **options)
        return [pairs[int(name)] for name in row["differs"].split("; ") if name]

    def test_a_key_is_found_within_text_and_a_payment_may_have_the_opposite_sign(self) -> None:
        left = [["id", "Amount"], ["INV-1001", "1268.93"], ["inv 1002", "0"], ["INV-1003", "5"], ["Total", "9"]]
        right = [["Memo", "Paid"], ["Rechnung ١٠٠١ danke", "-1.268,93"], ["1002", "0,00"], ["No. 1003", "5,00"]]
        options = {"right_key": "Memo", "compare": "Amount=-Paid"}
        rows = self.reconcile(left, right, key_pattern=r"(?:no\. )?(\d{4})", **options)
        self.assertEqual(
            [(row["status"], row["id"], row["Paid (right)"]) for row in rows],
            [
                ("matched", "INV-1001", "-1.268,93"),
                ("matched", "inv 1002", "0,00"),
                ("conflict", "INV-1003", "5,00"),
                ("only_left", "Total", ""),
            ],
        )
        self.reconcile(left, right, **options)
        self.assertIn("give key_pattern", self.summary)

    def test_a_piece_of_a_number_or_one_of_several_is_no_key(self) -> None:
        left = [["id", "Amount"], ["INV-10012", "5"], ["INV-2001", "6"], ["INV-3001", "7"]]
        right = [["Memo", "Amount"], ["paid 10019", "5"], ["2001 and 2002", "6"], ["paid 3001", "7"]]
        rows = self.reconcile(left, right, key_pattern=r"\d{4}", right_key="Memo")
        matched = [(row["id"], row["Memo (right)"]) for row in rows if row["status"] == "matched"]
        self.assertEqual((matched, len(rows)), ([("INV-3001", "paid 3001")], 5))

    def test_the_result_has_every_status_and_both_sides(self) -> None:
        left = [
            ["ID", "Amount", "Memo"],
            ["a", "1", "x"],
            ["b", "2", ""],
            ["c", "3", ""],
            ["d", "4", ""],
            ["", "6", ""],
        ]
        right = [["amount", " i d"], ["9", "e"], ["4", "d"], ["5", "B"], ["1.0", "a"], ["4", "d"], ["6", ""]]
        self.reconcile(left, right)
        self.assertEqual(
            self.read("result.csv").splitlines(),
            [
                "\ufeffstatus,ID,Amount (left),amount (right),Memo (left),differs,note,left_record,right_record",
                "matched,a,1,1.0,x,,,1,4",
                "conflict,b,2,5,,Amount,,2,3",
                "only_left,c,3,,,,,3,",
                'duplicate_key,d,4,,,,"1 on the left, 2 on the right",4,',
                'duplicate_key,d,,4,,,"1 on the left, 2 on the right",,2',
                'duplicate_key,d,,4,,,"1 on the left, 2 on the right",,5',
                "empty_key,,6,,,,,5,",
                "only_right,e,,9,,,,,1",
                "empty_key,,,6,,,,,6",
            ],
        )
        self.assertIn("matched: 1, conflict: 1, only_left: 1, only_right: 1, duplicate_key: 3", self.summary)
        self.assertIn("Not compared, on the left: Memo", self.summary)

    def test_every_record_appears_once(self) -> None:
        chance = random.Random(1)
        keys = ["", *map(str, range(3000))]
        left, right = ([["id", "n"], *([chance.choice(keys), chance.choice("12")] for _ in range(2000))] for _ in "lr")
        rows = self.reconcile(left, right)
        for side in ("left_record", "right_record"):
            self.assertEqual(Counter(int(row[side]) for row in rows if row[side]), Counter(range(1, 2001)))

    def test_spellings_of_one_value_match(self) -> None:
        pairs = [
            (" ACME  Ltd", "acme\u00a0ltd"),
            ("北京 公司", "北京公司"),
            ("\u200fشركـة", "شركة"),
            ("١٬٢٣٤٫٥٠", "１２３４．５"),
            ("1,234.50", "1.234,50"),
            ("1 234,50", "1'234.5"),
            ("12,34,567", "1234567"),
            ("$1,234.50", "1234.5 USD"),
            ("١٢ ر.س.", "SAR 12"),
            ("¥1,234", "1234元"),
            ("1.2万", "12000"),
            ("(12)", "-12"),
            ("($12.00)", "12-"),
            ("−0.50", "-.5"),
            ("12.5%", "0.125"),
            ("٥٪", "5 %"),
            ("0,125", "0.125"),
            ("2026-03-04 00:00:00", "4 March 2026"),
            ("2026年3月4日", "Mar 4th, 2026"),
            ("٤ آذار ٢٠٢٦", "04-Mar-26"),
            ("04.03.2026", "2026/3/4"),
            ("3/25/26 1:30 PM", "2026-03-25T13:30"),
            ("3/4/2026", "03/04/2026"),
            ("1,234", "١,٢٣٤"),
        ]
        self.assertEqual(self.differing(pairs), [])

    def test_values_that_only_look_alike_conflict(self) -> None:
        pairs = [
            ("007", "7"),
            ("$12", "€12"),
            ("USD 12", "CAD 12"),
            ("5%", "5"),
            ("", "0"),
            ("(12)", "12"),
            ("10²", "102"),
            ("12 kg", "12"),
            ("1,2,3", "123"),
            ("1" * 40, "1" * 39 + "2"),
            ("2026-03-04 09:00", "2026-03-04"),
            ("1,234", "5000"),
            ("03/04/2026", "2026-09-09"),
        ]
        self.assertEqual(self.differing(pairs), pairs)

    def test_the_tolerance_is_exact_and_in_points_for_percentages(self) -> None:
        pairs = [("1.10", "1.11"), ("1.10", "1.12"), ("5%", "6%"), ("$1", "€1")]
        self.assertEqual(self.differing(pairs, tolerance="0.01"), pairs[1:])
        self.assertEqual(self.read_table("result.csv")[0]["note"], "0: within tolerance; 3: different currencies")

    def test_a_column_settles_its_own_conventions(self) -> None:
        left = [["id", "n", "day"], ["1", "1,234", "03/04/2026"], ["2", "0.5", "25/04/2026"]]
        right = [["id", "n", "day"], ["1", "1.234", "04/03/2026"], ["2", "0,5", "04/25/2026"]]
        self.assertEqual(self.statuses(left, right), ["matched", "matched"])
        right[1] = left[1]
        self.assertEqual(self.reconcile(left, right)[0]["differs"], "n; day")

    def test_doubt_that_changes_the_outcome_names_the_input_that_settles_it(self) -> None:
        for ours, theirs, option, matching, conflicting in (
            ("1,234", "1234", "decimal_sign", "point", "comma"),
            ("03/04/2026", "2026-04-03", "date_order", "dmy", "mdy"),
            ("03/04/2026", "04/03/2026", "date_order", "dmy,mdy", "dmy"),
        ):
            with self.subTest(theirs):
                left, right = [["id", "Due"], ["1", ours]], [["id", "Due"], ["1", theirs]]
                self.assertRegex(self.refuse(SCRIPT, **self.call(left, right)), f'{ours}.*"Due".*ledger.*{option}')
                self.assertEqual(self.statuses(left, right, **{option: matching}), ["matched"])
                self.assertEqual(self.statuses(left, right, **{option: conflicting}), ["conflict"])
                (self.folder / "result.csv").unlink()

    def test_ids_keep_their_zeros(self) -> None:
        left, right = [["id"], ["007"], ["1.10"], ["١٢"], ["1001.0"]], [["id"], ["7"], ["1.1"], ["12"], ["1001"]]
        expected = ["only_left", "only_left", "matched", "matched", "only_right", "only_right"]
        self.assertEqual(self.statuses(left, right), expected)

    def test_dotted_codes_keep_their_leading_zeros(self) -> None:
        self.assertEqual(self.statuses([["id"], ["01.5"]], [["id"], ["1.5"]]), ["only_left", "only_right"])

    def test_a_key_of_date_and_amount_under_other_names(self) -> None:
        left = [["Date", "Sum, net"], ["03/04/2026", "$1,200.50"], ["04/04/2026", "$7"], ["", "9"]]
        right = [["التاريخ", "المبلغ"], ["2026-04-03", "1200.5"], ["2026-04-04", "€7"], ["", "9"]]
        keys = {"key": "date, Sum, net", "right_key": "التاريخ، المبلغ"}
        self.assertIn("date_order", self.refuse(SCRIPT, **self.call(left, right, **keys)))
        expected = ["matched", "conflict", "empty_key", "empty_key"]
        self.assertEqual(self.statuses(left, right, date_order="dmy", **keys), expected)

    def test_doubtful_keys_that_are_spelled_alike_pair_up(self) -> None:
        left, right = [["id"], ["03/04/2026"], ["05/06/2026"]], [["id"], ["3/4/2026"], ["25/4/2026"]]
        self.assertEqual(self.statuses(left, right), ["matched", "only_left", "only_right"])

    def test_columns_are_paired_by_name_and_a_header_can_give_the_currency(self) -> None:
        left, right = (
            [["id", "Net (USD)", "n", "x"], ["1", "5", "2", "a"]],
            [["id", "Paid (EUR)", "n", "x"], ["1", "5", "2", "b"]],
        )
        self.assertEqual(self.statuses(left, right, compare="n"), ["matched"])
        self.assertEqual(self.reconcile(left, right, compare="net (usd) = paid (eur), n")[0]["differs"], "Net (USD)")

    def test_formulas_stay_text_and_negative_numbers_stay_numbers(self) -> None:
        formulas, numbers = ["=1+1", "@SUM(A1)", "-2+3", "+A1", "-USD12"], ["-12", "-1,234.50", "-$5", "-5%", "-"]
        rows = self.reconcile([["=id"], *([cell] for cell in formulas + numbers)], [["=id"]], key="=id")
        self.assertEqual([row["'=id"] for row in rows], [f"'{cell}" for cell in formulas] + numbers)

    def test_short_rows_and_clashing_headers_lose_nothing(self) -> None:
        [row] = self.reconcile([["status", "n", "n"], ["a", "1", "2", "3"]], [["status", "n"], ["a"]], key="status")
        self.assertEqual([row[name] for name in ("status (key)", "n 2 (left)", "column 4 (left)")], ["a", "2", "3"])

    def test_bad_input_is_named(self) -> None:
        table = [["id", "Amount"], ["1", "2"]]
        for options, cause in (
            ({"key": "ref"}, '"ref" in the left table (ledger), whose headers are "id", "Amount"'),
            ({"compare": "Amount=Paid"}, '"Paid" in the right table'),
            ({"right_key": "id,Amount"}, "equally many"),
            ({"key": ""}, "names no column"),
            ({"tolerance": "-1"}, "tolerance"),
            ({"date_order": "ymd"}, "dmy, mdy"),
        ):
            self.assertIn(cause, self.refuse(SCRIPT, **self.call(table, table, **options)))
        self.assertIn("no header", self.refuse(SCRIPT, **self.call([], table)))
