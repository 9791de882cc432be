"""Who may sit down at an invite-only table."""

from msgspec.structs import replace

from bot.model.reasons import TableReason
from bot.model.table import Status
from bot.tables import hosting, next_time, seating
from tests.support.positions import refused
from tests.support.tables import ANN, BOB, CAT, caller, table_of

PRIVATE = table_of(ANN, BOB, invite_only=True)


def test_a_passer_by_is_turned_away():
    with refused(TableReason.INVITE_ONLY):
        seating.join(PRIVATE, CAT.player, CAT.reach)


def test_a_leaver_may_return():
    back = seating.join(seating.leave(PRIVATE, BOB), BOB.player, BOB.reach)
    assert back == PRIVATE.changing(BOB, missed_from=1)


def test_a_guest_whom_the_host_invites_may_join():
    invited = hosting.invite(PRIVATE, caller(ANN), CAT.player.discord_id)
    assert seating.join(invited, CAT.player, CAT.reach).occupant(CAT.player.discord_id)


def test_only_the_host_invites_or_opens_the_table():
    with refused(TableReason.HOST_ONLY):
        hosting.invite(PRIVATE, caller(BOB), CAT.player.discord_id)
    with refused(TableReason.HOST_ONLY):
        hosting.choose_invite_only(PRIVATE, caller(BOB), False)


def test_a_kick_takes_an_invitation_back():
    invited = hosting.invite(PRIVATE, caller(ANN), CAT.player.discord_id)
    assert hosting.kick(invited, caller(ANN), CAT.player.discord_id) == PRIVATE


def test_someone_who_was_kicked_cannot_be_invited():
    table = hosting.kick(PRIVATE, caller(ANN), BOB.player.discord_id)
    with refused(TableReason.INVITEE_CANNOT_RETURN):
        hosting.invite(table, caller(ANN), BOB.player.discord_id)


def test_invitations_are_limited():
    table = replace(PRIVATE, invited=frozenset(range(hosting.MOST_INVITATIONS)))
    with refused(TableReason.TOO_MANY_INVITATIONS):
        hosting.invite(table, caller(ANN), CAT.player.discord_id)


def test_whoever_leaves_the_lobby_may_return_unless_kicked_or_erased():
    lobby, bob = replace(PRIVATE, status=Status.LOBBY, game=None), BOB.player.discord_id
    assert seating.is_welcome(seating.leave(lobby, BOB), bob)
    assert seating.kick(lobby, bob).invited == seating.forget(lobby, bob).invited == set()


def test_a_late_rematch_lets_in_the_same_people_but_for_the_kicked():
    last = table_of(ANN, BOB, CAT, invite_only=True, parent_channel_id=9)
    last = replace(seating.kick(last, CAT.player.discord_id), status=Status.FINISHED)
    again = next_time.rematch(last, caller(ANN, at=next_time.REMATCH_WITHIN + 1))
    assert seating.is_welcome(again, BOB.player.discord_id)
    assert not seating.is_welcome(again, CAT.player.discord_id)
    assert again.parent_channel_id == 9
