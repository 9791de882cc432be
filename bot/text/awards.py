"""The names of the awards, and what each was given for."""

from bot.highlights.awards import Award, Feat, awards
from bot.text import names, words
from bot.text.formats import ordinal
from bot.text.language import Message, _
from bot.views.table import AnyTable

_TITLES = {
    Feat.CLIMBED: Message("The comeback", "an award"),
    Feat.CAUGHT_UP: Message("The great escape", "an award"),
    Feat.PERSISTED: Message("Never gave up", "an award"),
    Feat.SKIPS_SUFFERED: Message("Most wanted", "an award"),
    Feat.NEVER_MISSED: Message("Flawless", "an award"),
    Feat.OUT_IN_ONE_TURN: Message("The ambush", "an award"),
    Feat.OFF_THE_DEAL: Message("Quick draw", "an award"),
    Feat.SKIPS_PLAYED: Message("No prisoners", "an award"),
    Feat.WENT_OUT: Message("The finisher", "an award"),
    Feat.BEST_ROLL: Message("High roller", "an award"),
    Feat.WILDS_LEFT: Message("Wild at heart", "an award"),
}
# No count is under 2, so these need no singular.
# Translators: why a player got an award. It stands under their name, which is the subject.
_REASONS = {
    Feat.CAUGHT_UP: Message("Came from {count} phases behind to finish first"),
    Feat.PERSISTED: Message("Took {count} tries over one phase, and made it"),
    Feat.SKIPS_SUFFERED: Message("Was skipped {count} times"),
    Feat.NEVER_MISSED: Message("{count} rounds without missing a phase"),
    Feat.OUT_IN_ONE_TURN: Message("Laid and went out in one turn, in {count} rounds"),
    Feat.OFF_THE_DEAL: Message("Laid straight off the deal in {count} rounds"),
    Feat.SKIPS_PLAYED: Message("Handed out {count} Skips"),
    Feat.WENT_OUT: Message("Went out {count} times"),
    Feat.BEST_ROLL: Message("Scored {count} in one turn"),
    Feat.WILDS_LEFT: Message("Caught holding {count} Wilds in all"),
}


def title(award: Award) -> str:
    return _TITLES[award.feat]()


def reason(table: AnyTable, award: Award) -> str:
    if award.feat is not Feat.CLIMBED:
        return _REASONS[award.feat](count=award.figure)
    place = table.place_of(award.seat)
    # Translators: why a player got an award, under their name. Both are places, such as "4th".
    return _(
        "Climbed from {worst} to {final}", worst=ordinal(place + award.figure), final=ordinal(place)
    )


def alt(table: AnyTable) -> list[str]:
    return [
        f"{words.labeled(title(each), names.brief(table.names[each.seat]))}. {reason(table, each)}."
        for each in awards(table)
    ]
