"""Bring every language's catalog up to date with the source, or start a new one.

.venv/bin/python scripts/catalogs.py        adds new messages to each, and drops the unused
.venv/bin/python scripts/catalogs.py it     also starts Italian
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.text.language import AGREEING, PICKER

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "bot" / "text" / "locales"

_COMMENT = re.compile(
    r"# Translators: (?P<comment>.*\n( *#.*\n)*)(?P<code>((?! *# Translators:).+\n)+)"
)
_HEADER = "# Phase 10 for Discord. docs/languages.md says how to correct or add a translation."
# In place of Babel's placeholders, which look like addresses.
_ABOUT = {
    "project": "phase10-bot",
    "version": "0",
    "msgid_bugs_address": " ",
    "last_translator": " ",
    "language_team": " ",
}


def template() -> Catalog:
    """Return every message in the source, untranslated."""
    catalog = Catalog()
    for path in sorted(filter(holds_words, (ROOT / "bot").rglob("*.py"))):
        place = path.relative_to(ROOT / "bot").with_suffix("").as_posix().replace("text/", "")
        comments = _comments(path)
        for line, context, message in _messages(path):
            comment = [comments[line]] if line in comments else []
            catalog.add(message, context=context, locations=[(place, 0)], auto_comments=comment)
    return catalog


def holds_words(path: Path) -> bool:
    """Whether a source file is named `text`, or is in a package of that name."""
    return "text" in path.relative_to(ROOT).with_suffix("").parts


def _comments(path: Path) -> dict[int, str]:
    """Return the `# Translators:` comment on each line. One reaches as far as a blank line."""
    source, comments = path.read_text(encoding="utf-8"), {}
    for found in _COMMENT.finditer(source):
        first = source.count("\n", 0, found.start("code")) + 1
        lines = range(first, first + found["code"].count("\n"))
        comments |= dict.fromkeys(lines, " ".join(found["comment"].replace("# ", "").split()))
    return comments


def _messages(path: Path) -> Iterator[tuple[int, str | None, str | tuple[str, str]]]:
    """Yield each message's line, context and text. Babel's own extractor has no fixed contexts."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        match getattr(call.func, "id", None), texts:
            case "_" | "Message", [str(message)]:
                yield call.lineno, None, message
            case ("Message", [str(message), str(context)]) | (
                "pgettext",
                [str(context), str(message)],
            ):
                yield call.lineno, context, message
            case "ngettext" | "Counted", [str(singular), str(plural), *_]:
                yield call.lineno, None, (singular, plural)
            case "npgettext", [str(context), str(singular), str(plural), _]:
                yield call.lineno, context, (singular, plural)
            case "Agreeing", [str(message)]:
                yield call.lineno, AGREEING, (message, message)
            case "description", [str(message)]:
                yield call.lineno, PICKER, message


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as source:
        return read_po(source, language)


def write(language: str, catalog: Catalog) -> None:
    with (LOCALES / f"{language}.po").open("wb") as target:
        write_po(target, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def main(new_languages: list[str]) -> None:
    catalogs = {
        language: Catalog(language, header_comment=_HEADER, fuzzy=False, **_ABOUT)
        for language in new_languages
    } | {path.stem: read(path.stem) for path in LOCALES.glob("*.po")}
    for language, catalog in catalogs.items():
        catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalog)
        missing = [
            each for each in catalog if not all(each.string if each.pluralizable else [each.string])
        ]
        print(f"{language}: {len(missing)} of {len(catalog)} messages to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
