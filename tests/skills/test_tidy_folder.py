"""tidy-folder, through its command line."""

from __future__ import annotations

import os
import unittest

from skill_case import SkillCase

SCRIPT = "tidy-folder/scripts/tidy.py"


class TidyFolder(SkillCase):
    def fill(self, *names: str) -> None:
        for name in names:
            self.write(f"inbox/{name}", name)

    def files(self) -> dict[str, str]:
        inbox = self.folder / "inbox"
        return {
            path.relative_to(inbox).as_posix(): path.read_text("utf-8") for path in inbox.rglob("*") if path.is_file()
        }

    def propose(self, **options: str) -> dict[str, dict[str, str]]:
        self.succeed(SCRIPT, folder="inbox", moves="proposal.csv", **options)
        return {row["from"]: row for row in self.read_table("proposal.csv")}

    def apply(self) -> list[dict[str, str]]:
        self.succeed(SCRIPT, folder="inbox", approved="proposal.csv", moves="record.csv")
        return self.read_table("record.csv")

    def test_nothing_moves_until_the_list_is_approved_and_nothing_is_replaced(self) -> None:
        self.fill("a.pdf", "Documents/a.pdf", "عقد, نهائي.DOCX", "=sums.xlsx")
        before = self.files()
        self.propose()
        self.assertEqual(self.files(), before)
        self.assertEqual([row["status"] for row in self.apply()], ["moved"] * 3)
        self.assertEqual(
            self.files(),
            {
                "Documents/a.pdf": "Documents/a.pdf",
                "Documents/a (2).pdf": "a.pdf",
                "Documents/عقد, نهائي.DOCX": "عقد, نهائي.DOCX",
                "Spreadsheets/=sums.xlsx": "=sums.xlsx",
            },
        )
        self.assertEqual(self.propose(), {})

    def test_what_is_not_the_users_to_sort_stays(self) -> None:
        self.fill(".notes.txt", "code/.git/HEAD", "code/a.txt", "b.pdf.part", "offer.docx", "~$offer.docx", "c.xyz")
        before = self.files()
        self.propose()
        self.apply()
        self.assertEqual(self.files(), before)
        for folder in ("inbox/code", "inbox/code/.git"):
            self.assertIn("repository", self.refuse(SCRIPT, folder=folder, moves="moves.csv"))

    def test_only_equal_contents_are_duplicates(self) -> None:
        for name, text in (("a.txt", "one"), ("old/a copy.txt", "one"), ("b.txt", "two"), ("c.txt", ""), ("d.txt", "")):
            self.write(f"inbox/{name}", text)
        notes = {name: row["note"] for name, row in self.propose().items() if row["note"]}
        self.assertEqual(notes, {"old/a copy.txt": "duplicate of a.txt"})

    def test_folders_are_named_by_language_or_date(self) -> None:
        self.fill("a.pdf")
        middle_of_june_2020 = 1_592_200_000
        os.utime(self.folder / "inbox/a.pdf", (middle_of_june_2020, middle_of_june_2020))
        self.assertEqual(self.propose(language="zh")["a.pdf"]["to"], "文档/a.pdf")
        self.assertEqual(self.propose(by="month")["a.pdf"]["to"], "2020-06/a.pdf")

    def test_a_move_that_cannot_be_made_is_skipped_with_its_reason(self) -> None:
        self.fill("a.txt", "b.txt", ".c")
        moves = [["a.txt", "x/"], ["b.txt", "x/a.txt"], ["gone.txt", "x/"], [".c", "x/c"]]
        self.write_table("proposal.csv", [["From", "To"], *moves])
        self.assertEqual([row["note"] for row in self.apply()], ["", "the place is taken", "no such file", "hidden"])
        self.assertEqual(self.files(), {"x/a.txt": "a.txt", "b.txt": "b.txt", ".c": ".c"})

    def test_one_bad_path_stops_the_whole_list(self) -> None:
        self.fill("a.txt", "b.txt", "code/.git/HEAD")
        for target in ("../b.txt", str(self.folder / "b.txt"), "code/b.txt", ".old/b.txt"):
            self.write_table("list.csv", [["from", "to"], ["a.txt", "x/a.txt"], ["b.txt", target]])
            self.assertIn("nothing was moved", self.refuse(SCRIPT, folder="inbox", approved="list.csv", moves="m.csv"))

    @unittest.skipIf(os.name == "nt", "Making a link needs a privilege on Windows.")
    def test_links_are_not_followed(self) -> None:
        self.fill("a.pdf")
        self.write("elsewhere/b.pdf", "a.pdf")
        (self.folder / "inbox/Documents").symlink_to(self.folder / "elsewhere")
        self.assertEqual(self.propose()["a.pdf"]["note"], "Documents is a link")
