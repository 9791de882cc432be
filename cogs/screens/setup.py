"""The menus that choose an edition and its house rules."""

from msgspec.structs import replace

from bot.engine.house import HOUSE_RULES
from bot.model.setup import TURNS, Setup
from bot.parsing.phase_lists import MAX_LIST_CHARACTERS
from bot.text import house
from bot.text import setup as text
from bot.text.formats import capital
from bot.views.menus import SetupView
from cogs.buttons import Button, Form, Menu, Option, Rows, style_for
from cogs.message import Screen, Section
from cogs.taps.base import PENDING, Tap
from cogs.taps.setup import SetEdition, SetPhases, SetRule, SetupTap, ShowSetupRules, TypePhases

_PHASES = "phases"


def edition_menu(setup: Setup, tap: Tap) -> Menu:
    options = [
        Option(key, said.name(), capital(said.gist()), chosen=key == setup.edition)
        for key, said in house.EDITIONS.items()
    ]
    return Menu(text.CHOOSE_EDITION(), tap, options)


def menus(view: SetupView, stamp: int, why_not: str = "", draft: str = "") -> Screen:
    """Return the menus that change a setup, with why the last change failed, if it did.

    `draft` is a typed list of phases that was refused, which is shown so that it can be fixed.
    """

    def stamped(tap: SetupTap) -> Tap:
        return replace(tap, game_id=view.game_id, stamp=stamp)

    setup, scope = view.setup, view.scope
    buttons = [Button(text.SEE_RULES(), stamped(ShowSetupRules(scope)))]
    if setup.has_house_rules or any(key != TURNS for key in setup.suspended):
        buttons.append(
            Button(text.reset_label(setup.edition), stamped(SetEdition(scope, setup.edition)))
        )
    edition = edition_menu(setup, stamped(SetEdition(scope, PENDING)))
    set_other = stamped(SetRule(scope, "", PENDING))
    rows: Rows
    if setup.rules.dice:
        turns = Menu(text.CHANGE_A_RULE(), set_other, _other_values(setup, [TURNS]))
        rows = [edition, turns, buttons]
    else:
        others = [key for key in HOUSE_RULES if key != _PHASES]
        label = text.FIX_PHASES() if draft else text.TYPE_PHASES()
        type_phases = Button(label, stamped(TypePhases(scope)), style_for(bool(draft)))
        set_phases = stamped(SetRule(scope, _PHASES, PENDING))
        rows = [
            edition,
            Menu(text.CHOOSE_PHASES(), set_phases, _other_values(setup, [_PHASES])),
            Menu(text.CHANGE_A_RULE(), set_other, _other_values(setup, others)),
            [type_phases, *buttons],
        ]
    sections = [Section(text.title(view), text.body(view))]
    if draft:
        sections.append(Section(text=text.quoted(draft)))
    return Screen(text.not_changed(why_not) if why_not else "", sections, rows)


def phases_form(view: SetupView, draft: str) -> Form:
    return Form(
        text.TYPE_PHASES(),
        text.PHASES_LABEL(),
        text.phases_help(),
        (draft or text.numbered_phases(view.setup.rules))[:MAX_LIST_CHARACTERS],
        MAX_LIST_CHARACTERS,
        SetPhases(view.scope, PENDING, game_id=view.game_id),
    )


def _other_values(setup: Setup, keys: list[str]) -> list[Option]:
    """Return an option for every value that these house rules do not have now."""
    return [
        Option(f"{key}={value}", house.setting(key, said), said.gist())
        for key in keys
        for value, said in house.VALUES[key].items()
        if value != HOUSE_RULES[key].chosen(setup.rules)
    ]
