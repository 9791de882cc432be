"""Choosing an edition and house rules."""

import re

from bot.engine.phases import to_notation
from bot.engine.rules import Rules
from bot.model.setup import Setup
from bot.parsing.phase_lists import MAX_LIST_CHARACTERS, MAX_PHASES
from bot.parsing.phases import MAX_GROUPS
from bot.text import house, names, words
from bot.text.formats import listed
from bot.text.language import Message, _, ngettext
from bot.views.menus import Scope, SetupView

# Translators: a button.
HOUSE_RULES = Message("House rules")
# Translators: the prompts in menus.
CHOOSE_EDITION = Message("Choose an edition")
CHOOSE_PHASES = Message("Choose the phases")
CHANGE_A_RULE = Message("Change a house rule")
# Translators: buttons. The first is also the title of the form that it opens.
TYPE_PHASES = Message("Type my own phases")
FIX_PHASES = Message("Fix my list")
SEE_RULES = Message("Full rules")
# Translators: the label of the box in which phases are typed.
PHASES_LABEL = Message("One phase a line")

# Translators: the title over an edition and its house rules.
_TITLES = {
    Scope.LOBBY: Message("This table’s rules"),
    Scope.SERVER: Message("This server’s default rules"),
    Scope.SOLO: Message("Rules for your next solo game"),
}
# Translators: under an edition and its house rules, which are "these".
_NOTES = {
    Scope.LOBBY: Message("The host can change these until the deal."),
    Scope.SERVER: Message("`/game new` starts from these unless it names an edition."),
    Scope.SOLO: Message("`/game new` here starts from these unless it names an edition."),
}


def title(view: SetupView) -> str:
    return _TITLES[view.scope]()


def body(view: SetupView) -> str:
    setup = view.setup
    lines = [f"**{house.title(setup.edition, setup.rules)}**", *summary(setup)]
    return "\n".join([*lines, "", _NOTES[view.scope]()])


def phases_help() -> str:
    # Translators: a hint in the box for typing phases. The examples must be typable as they stand.
    return _(
        "Up to {phases} phases of up to {groups} groups: set 3 + run 4, 2 sets of 3",
        phases=MAX_PHASES,
        groups=MAX_GROUPS,
    )


def summary(setup: Setup) -> list[str]:
    """Return lines for the edition, each rule that is not Classic's, and any rules set aside."""
    lines = [] if setup.has_house_rules else [house.summary(setup.edition)]
    lines += [f"- {line}" for line in house.unlike_classic(setup.rules)]
    if house.wording("phases", setup.rules) is house.TYPED_PHASES:
        lines += ["", numbered_phases(setup.rules)]
    if setup.suspended:
        lines += ["", set_aside(setup)]
    return lines


def set_aside(setup: Setup) -> str:
    """Return the line that names the house rules that the edition cannot use."""
    rules = (
        f"**{house.setting(key, house.wording(key, setup.set_aside.values))}**"
        for key in setup.suspended
    )
    # Translators: {rules} lists house rules, such as "Mercy: on".
    return ngettext(
        "📦 Set aside, since {edition} can’t use it: {rules}. Choose an edition that can to get "
        "it back.",
        "📦 Set aside, since {edition} can’t use them: {rules}. Choose an edition that can to get "
        "them back.",
        len(setup.suspended),
        edition=house.EDITIONS[setup.edition].name(),
        rules=listed(rules),
    )


def numbered_phases(rules: Rules) -> str:
    """Return the list as it can be typed back: in English, if it would otherwise be too long."""
    for say in (words.phase_shorthand, to_notation):
        lines = "\n".join(f"{n}. {say(phase)}" for n, phase in enumerate(rules.phases, 1))
        if len(lines) <= MAX_LIST_CHARACTERS:
            break
    return lines


def reset_label(edition: str) -> str:
    # Translators: a button that drops the house rules, such as "Plain Classic".
    return _("Plain {edition}", edition=house.EDITIONS[edition].name())


def not_changed(why: str) -> str:
    # Translators: {why} is whole sentences.
    return _("⚠️ **Nothing changed.** {why}", why=why)


def quoted(draft: str) -> str:
    """Return a refused list of phases in a code block, from which `unquoted` reads it back."""
    lines = (names.tidy(line).replace("`", "'") for line in draft.splitlines())
    return "```\n" + "\n".join(lines) + "\n```"


def unquoted(message: str) -> str:
    """Return the list that `quoted` put in this message's text, or nothing if it has none."""
    found = re.search(r"```\n(.*)\n```", message, re.DOTALL)
    return found[1].strip("\n") if found else ""
