"""How a skill's script takes its arguments, and how it refuses them."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn, TypeVar

Choice = TypeVar("Choice")


class BadInput(Exception):
    """One sentence that names the cause, and the cure if there is one."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"The call is wrong: {message}.")


def run(work: Callable[[argparse.Namespace], str], required: Sequence[str], optional: Sequence[str] = ()) -> None:
    """Prints the summary that `work` returns. An optional input that was left out is an empty string."""
    for stream in (sys.stdout, sys.stderr):
        # A sandbox may have no locale, and Windows has one that cannot spell Arabic.
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _Parser(allow_abbrev=False)
    for name in (*required, *optional):
        parser.add_argument(f"--{name}", required=name in required, default="")
    try:
        print(work(parser.parse_args()))
    except BadInput as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or 'a file'}: {error.strerror}.")
    except UnicodeDecodeError:
        sys.exit("An input is not UTF-8 text.")


def choose(name: str, given: str, choices: Mapping[str, Choice]) -> Choice:
    word = given.strip().lower()
    if word not in choices:
        raise BadInput(f'{name} must be one of {", ".join(choices)}, not "{given}".')
    return choices[word]


def first_few(items: Sequence[object], limit: int = 10) -> str:
    shown = ", ".join(map(str, items[:limit]))
    return shown if len(items) <= limit else f"{shown} and {len(items) - limit} more"
