"""The index, and what each skill declares."""

from __future__ import annotations

import json
import re

from skill_case import MARKET, SkillCase

SKILLS = {path.parent.name: path.read_text(encoding="utf-8") for path in MARKET.glob("*/SKILL.md")}


class Market(SkillCase):
    def test_the_index_lists_every_skill(self) -> None:
        listed = json.loads((MARKET / "market.json").read_text(encoding="utf-8"))["skills"]
        self.assertCountEqual([(skill["name"], skill["path"]) for skill in listed], zip(SKILLS, SKILLS))

    def test_descriptions_and_bodies_are_short(self) -> None:
        for name, text in SKILLS.items():
            with self.subTest(name):
                _, front, body = text.split("---\n", 2)
                self.assertIn(f"name: {name}\n", front)
                self.assertLessEqual(len(re.search("^description: (.+)", front, re.MULTILINE)[1]), 60)
                self.assertLess(len(body.split()), 500)

    def test_each_script_takes_exactly_what_its_skill_declares(self) -> None:
        for name, text in SKILLS.items():
            if run := re.search("^run: (.+)", text, re.MULTILINE):
                with self.subTest(name):
                    declared = re.findall(r"^  (\w+): \{type: \w+(, optional: true)?", text, re.MULTILINE)
                    script = f"{name}/{run[1]}"
                    self.assertCountEqual(
                        re.findall(r"--(\w+)", self.refuse(script)), [key for key, optional in declared if not optional]
                    )
                    self.assertNotIn("The call is wrong", self.refuse(script, **{key: "absent" for key, _ in declared}))

    def test_no_shared_file_would_replace_a_script(self) -> None:
        shared = {path.name for path in MARKET.glob("_shared/*.py")}
        self.assertEqual([path for path in MARKET.glob("*/scripts/*.py") if path.name in shared], [])
