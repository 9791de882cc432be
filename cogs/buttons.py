"""Buttons, menus and forms as plain data, and their conversion to discord.py's components."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from discord import ButtonStyle, ComponentType, SelectOption, TextStyle, ui
from msgspec import Struct
from msgspec.structs import replace

from bot.text import words
from bot.text.language import Message
from cogs.library_insides import PlainView
from cogs.taps.base import Tap

MOST_OPTIONS = 25  # in a menu
_PER_ROW = _MOST_ROWS = 5
_LABEL_LENGTH, _DESCRIPTION_LENGTH = 80, 100
_PAGING = (words.PREVIOUS, words.NEXT)
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value


class Button(Struct, frozen=True):
    label: str
    tap: Tap | None = None  # None for one that is greyed out
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    in_words: str = ""  # its label in Text only, if the usual one leans on a symbol or a color

    @property
    def label_without_emoji(self) -> str:
        """Its label where no emoji goes with it. A bare number gets its card's symbol as text."""
        return f"{self.emoji} {self.label}" if self.emoji and self.label.isdigit() else self.label


class Option(Struct, frozen=True):
    value: str
    label: str
    description: str = ""
    chosen: bool = False


class Menu(Struct, frozen=True):
    """A drop-down, which fills a row. The value that is picked becomes its tap's last detail."""

    placeholder: str
    tap: Tap
    options: Sequence[Option]


class Form(Struct, frozen=True):
    """A pop-up with one text box. What is typed there becomes its tap's last detail."""

    title: str
    label: str
    help: str
    text: str
    longest: int
    tap: Tap


Rows = Sequence[Sequence[Button] | Menu]


def style_for(chosen: bool) -> ButtonStyle:
    """Return the style of a button that is one of several choices."""
    return ButtonStyle.primary if chosen else ButtonStyle.secondary


def in_rows(buttons: Sequence[Button], most: int = _PER_ROW) -> list[Sequence[Button]]:
    """Return the buttons in as few rows as will hold them, filled evenly.

    Rows take more than `most` if that leaves room for one more row below them.
    """
    rows = max(min(ceil(len(buttons) / most), _MOST_ROWS - 1), ceil(len(buttons) / _PER_ROW))
    cuts = [ceil(len(buttons) * row / rows) for row in range(1, rows + 1)]
    return [buttons[start:stop] for start, stop in pairwise([0, *cuts])]


def pager(
    page: int, pages: int, turn_to: Callable[[int], Tap], labels: Sequence[Message] = _PAGING
) -> list[Button]:
    """Return a button back and one on, each greyed out at its end. A single page needs neither."""
    steps = zip(labels, (page - 1, page + 1), strict=True)
    buttons = [Button(label(), turn_to(to) if 0 <= to < pages else None) for label, to in steps]
    return buttons if any(button.tap for button in buttons) else []


def without_emoji(rows: Rows) -> Rows:
    def plain(button: Button) -> Button:
        return replace(button, label=button.label_without_emoji, emoji=None)

    return [row if isinstance(row, Menu) else list(map(plain, row)) for row in rows]


def with_labels_in_words(rows: Rows) -> Rows:
    def spelled_out(button: Button) -> Button:
        return replace(button, label=button.in_words, emoji=None) if button.in_words else button

    return [row if isinstance(row, Menu) else list(map(spelled_out, row)) for row in rows]


def as_view(rows: Rows) -> ui.View:
    filled = enumerate(filter(None, rows))
    return PlainView([{"type": _ROW, "components": _row(row, number)} for number, row in filled])


def as_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.tap.custom_id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="typed", style=TextStyle.paragraph, default=form.text, max_length=form.longest
    )
    modal.add_item(ui.Label(text=form.label, description=form.help, component=box))
    modal.stop()
    return modal


def _row(row: Sequence[Button] | Menu, number: int) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        return [_menu(row)]
    return [_button(button, f"off:{number}:{place}") for place, button in enumerate(row)]


def _button(button: Button, id_if_disabled: str) -> dict[str, Any]:
    component: dict[str, Any] = {
        "type": _BUTTON,
        "style": button.style.value,
        "custom_id": button.tap.custom_id if button.tap else id_if_disabled,
        "disabled": button.tap is None,
    }
    if button.label:
        component["label"] = button.label[:_LABEL_LENGTH]
    if button.emoji:
        component["emoji"] = {"name": button.emoji}
    return component


def _menu(menu: Menu) -> dict[str, Any]:
    options = [
        SelectOption(
            label=option.label,
            value=option.value,
            description=option.description[:_DESCRIPTION_LENGTH] or None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    select: ui.Select[ui.View] = ui.Select(
        custom_id=menu.tap.custom_id, placeholder=menu.placeholder, options=options
    )
    return dict(select.to_component_dict())
