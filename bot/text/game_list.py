"""`/games`: the lobbies and games that a person can see."""

from bot.text import house, invitations, lobby, names
from bot.text.language import Message, _, description, ngettext, pgettext
from bot.text.venues import link
from bot.views.game_list import GameList, ListedGame

GAMES = description("See this server’s lobbies and games, to join or watch; in a DM, your own")

# Translators: a heading.
TITLE = Message("Lobbies and games")

NONE_HERE = Message("No lobby or game is open in the channels you can see. Try `/game new`.")

_WATCH = Message("Watch", "a button for a game")
_SHOW = Message("Show", "a button for a game")


def body(view: GameList) -> str:
    entries = [_entry(number, game) for number, game in view.numbered]
    if view.pages > 1:
        # Translators: under the list of games.
        page = _("Page {page} of {pages}", page=view.page + 1, pages=view.pages)
        entries.append(f"-# {page}")
    return "\n\n".join(entries)


def label(number: int, game: ListedGame) -> str:
    if game.may_join:
        return f"{number} · {lobby.JOIN()}"
    return f"{number} · {_SHOW() if game.seated else _WATCH()}"


def seated_in(channel_id: int) -> str:
    return _("The table is in {channel}.", channel=link(channel_id))


def _entry(number: int, game: ListedGame) -> str:
    # Translators: in the list of games, in place of a channel.
    where = _("Solo game") if game.solo else link(game.channel_id)
    edition = house.title(game.setup.edition, game.setup.rules)
    return f"**{number}** · {where} · {edition}\n{' · '.join(_facts(game))}"


def _facts(game: ListedGame) -> list[str]:
    # Translators: facts about a game, in a row under its name in the list.
    in_lobby = pgettext("a fact about a table", "Lobby")
    stage = _("Round {number}", number=game.round) if game.round else in_lobby
    facts = [stage, ngettext("{count} seat taken", "{count} seats taken", game.seats)]
    if not game.solo:
        facts.append(_("hosted by {name}", name=names.bold(game.host)))
    if game.invite_only:
        facts.append(invitations.MARK())
    if game.paused:
        facts.append(_("paused"))
    if game.their_turn:
        facts.append(pgettext("a fact about a table", "**your turn**"))
    elif game.seated:
        facts.append(pgettext("a fact about a table", "you have a seat"))
    return facts
