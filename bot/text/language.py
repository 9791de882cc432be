"""Which language is being spoken, and the catalogs that translate into it.

English is written in the source. Each other language is one gettext file in `locales/`, read as
it is, so that there is nothing to compile. Whoever builds a screen first says whom it is for:

    with speaking("de"):
        _("Round {number}", number=3)  # "Runde 3"
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from msgspec import Struct

ENGLISH = "en"
# The contexts of every `Agreeing` message, and of every `description`.
AGREEING = "said of one person, or of a team"
PICKER = "in the command picker; 100 characters at most"

_LOCALES = files("bot.text") / "locales"
_spoken: ContextVar[str] = ContextVar("language", default=ENGLISH)


class Message(Struct, frozen=True):
    """Text that is written down once, and translated each time that it is called.

    A context tells apart the uses of one English word, such as the card Skip and the verb.
    """

    english: str
    context: str = ""

    def __call__(self, **facts: object) -> str:
        if self.context:
            return pgettext(self.context, self.english, **facts)
        return _(self.english, **facts)


class Counted(Struct, frozen=True):
    """Like `Message`, in the form that suits a count, which fills `{count}`."""

    singular: str
    plural: str

    def __call__(self, count: int, /, **facts: object) -> str:
        return ngettext(self.singular, self.plural, count, **facts)


class Agreeing(Struct, frozen=True):
    """A message whose verb agrees with one person or a team, in languages that tell them apart."""

    english: str

    def __call__(self, people: int, /, **facts: object) -> str:
        return npgettext(AGREEING, self.english, self.english, people, **facts)


def _(message: str, /, **facts: object) -> str:
    """Translate a message, and put the facts in its `{placeholders}`."""
    return catalog(spoken()).gettext(message).format(**facts)


def pgettext(context: str, message: str, /, **facts: object) -> str:
    return catalog(spoken()).pgettext(context, message).format(**facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """Translate a message in the form that suits `count`, which fills `{count}`."""
    return catalog(spoken()).ngettext(singular, plural, count).format(count=count, **facts)


def npgettext(context: str, singular: str, plural: str, count: int, /, **facts: object) -> str:
    message = catalog(spoken()).npgettext(context, singular, plural, count)
    return message.format(count=count, **facts)


def description(message: str) -> str:
    """Mark English text for the command picker, which is translated when commands are synced."""
    return message


def translate_description(message: str) -> str:
    """Translate what `description` has marked."""
    return pgettext(PICKER, message)


def spoken() -> str:
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use this language, or the nearest supported one, for all text built in the block."""
    token = _spoken.set(nearest(language))
    try:
        yield
    finally:
        _spoken.reset(token)


def switch_to(language: str) -> None:
    """Change language for the rest of the `speaking` block that this is called in."""
    _spoken.set(nearest(language))


@cache
def languages() -> tuple[str, ...]:
    """Return each supported language's code, such as `de` or `pt_BR`, with English first."""
    names = (entry.name for entry in _LOCALES.iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".po") for name in names if name.endswith(".po")))


@cache
def nearest(wanted: str) -> str:
    """Return the language for a code such as `es-419`: its own, another region's, or English."""
    code = wanted.replace("-", "_")
    related = (each for each in languages() if each.split("_")[0] == code.split("_")[0])
    return code if code in languages() else next(related, ENGLISH)


def native_name(language: str) -> str:
    """Return what a language's speakers call it, such as `Deutsch`."""
    name = Locale.parse(language).get_display_name() or language
    return name[0].upper() + name[1:]


def locale() -> Locale:
    """Return the rules for numbers and lists in the language being spoken."""
    return _locale(spoken())


@cache
def _locale(language: str) -> Locale:
    # World English puts no comma before the "and" of a list.
    return Locale.parse("en_001" if language == ENGLISH else language)


@cache
def catalog(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (_LOCALES / f"{language}.po").open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source, language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
