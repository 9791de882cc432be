"""The sentence for each refusal, which says why and what to do instead.

Every `Refusal` has a reason, which is a member of some enum, and `SENTENCES` has its words. A
feature adds its own with `give_sentences`.
"""

from collections.abc import Mapping
from enum import Enum

from bot.engine.cards import Card, by_number
from bot.engine.finder import Attempt
from bot.engine.phases import Goal, Shape
from bot.engine.refusal import Refusal
from bot.model.people import Name
from bot.text import formats, names, words
from bot.text.groups import cards_lacking
from bot.text.language import Message, _
from bot.text.refusals import rules, table, typed

SENTENCES = rules.SENTENCES | typed.SENTENCES | table.SENTENCES

# As Discord's own settings call them.
_PERMISSIONS = {
    "read_messages": Message("View Channel", "a Discord permission"),
    "send_messages": Message("Send Messages", "a Discord permission"),
    "send_messages_in_threads": Message("Send Messages in Threads", "a Discord permission"),
    "create_public_threads": Message("Create Public Threads", "a Discord permission"),
    "embed_links": Message("Embed Links", "a Discord permission"),
    "attach_files": Message("Attach Files", "a Discord permission"),
    "connect": Message("Connect", "a Discord permission"),
}

_QUOTED_LENGTH = 40


def explain(refusal: Refusal) -> str:
    facts = {name: _in_words(fact) for name, fact in refusal.facts.items()}
    return SENTENCES[refusal.reason](**facts)


def give_sentences(sentences: Mapping[Enum, Message]) -> None:
    SENTENCES.update(sentences)


def fault(reference: str) -> str:
    return _(
        "Something went wrong on my side. Check `/hand` and try again. If it keeps happening, "
        "give whoever hosts this bot the reference `{reference}`.",
        reference=reference,
    )


def _in_words(fact: object) -> object:
    """Return a refusal's fact as its sentence shows it. The fact's type says what it is."""
    match fact:
        case Card():
            return words.CardInSentence(fact)
        case str():
            cut = fact if len(fact) <= _QUOTED_LENGTH else f"{fact[:_QUOTED_LENGTH]}…"
            return names.escape(cut)
        case Name():
            return names.bold(fact)
        case Shape():
            return words.shape(fact)
        case Goal(number, phase):
            return f"**{formats.capital(words.phase_name(number))}** ({words.phase(phase)})"
        case Refusal():
            return explain(fact)
        case Attempt():
            return cards_lacking(fact)
        case tuple() if isinstance(fact[0], Shape):
            return words.phase(fact)
        case tuple():  # of cards
            return words.cards(fact)
        case frozenset():  # of cards to choose between
            return formats.either(map(words.card, sorted(fact, key=by_number)))
        case list():
            return formats.listed(_PERMISSIONS[permission]() for permission in fact)
    return fact
