"""What a table is set up to play."""

from msgspec import Struct
from msgspec.structs import asdict, force_setattr, replace

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, differences, require_playable
from bot.engine.refusal import Refusal
from bot.engine.rules import CLASSIC, Rules

# The house rule for taking turns or playing all at once. Players choose it as they do the timer,
# so it outlasts a plain edition, and a game is not said to have house rules because of it.
TURNS = "turns"

_UNLIKE_CLASSIC = {
    edition: {key: value for key, value in asdict(rules).items() if value != getattr(CLASSIC, key)}
    for edition, rules in EDITIONS.items()
}


def _resembles(edition: str, rules: Rules) -> bool:
    """Whether the rules keep anything that sets the edition apart from Classic."""
    own = _UNLIKE_CLASSIC[edition]
    return not own or any(getattr(rules, field) == value for field, value in own.items())


class SetAside(Struct, frozen=True, omit_defaults=True):
    """House rules that the present edition has no use for, kept for one that has."""

    keys: tuple[str, ...] = ()  # of HOUSE_RULES
    values: Rules = CLASSIC  # read only at those keys


class Setup(Struct, frozen=True):
    """An edition, with the house rules that have been chosen on top of it."""

    edition: str = "classic"  # what the rules started from, and are called
    rules: Rules = CLASSIC
    set_aside: SetAside = SetAside()

    def __post_init__(self) -> None:
        """Call the setup Classic if nothing is left of its edition, even when it is loaded."""
        if self.edition in EDITIONS and not _resembles(self.edition, self.rules):
            force_setattr(self, "edition", "classic")

    @classmethod
    def of(cls, edition: str) -> "Setup":
        return cls(edition, EDITIONS[edition])

    @property
    def has_house_rules(self) -> bool:
        return self.rules.in_turn != EDITIONS[self.edition]

    @property
    def can_be_at_once(self) -> bool:
        return _is_playable_as(self.edition, replace(self.rules, at_once=True))

    @property
    def suspended(self) -> list[str]:
        """The keys of the set-aside house rules that differ from the rules in force."""
        unlike = differences(self.rules, self.set_aside.values)
        return [key for key in self.set_aside.keys if key in unlike]

    def with_rules(self, rules: Rules) -> "Setup":
        """Return the setup with these rules, or refuse. A changed rule is no longer set aside."""
        require_playable(rules)
        changed = differences(rules, self.rules)
        aside = [key for key in self.set_aside.keys if key not in changed]
        return Setup(self.edition, rules, _set_aside(aside, self.set_aside.values))

    def with_rule(self, key: str, value: str) -> "Setup":
        """Return the setup with one house rule set and no longer set aside, or refuse."""
        aside = [each for each in self.set_aside.keys if each != key]
        setup = replace(self, set_aside=_set_aside(aside, self.set_aside.values))
        return setup.with_rules(HOUSE_RULES[key].choose(self.rules, value))

    def with_options(self, edition: str | None, turns: str | None) -> "Setup":
        """Return the setup with whichever of a command's options were given, or refuse."""
        setup = self.plain(edition) if edition else self
        return setup.with_rule(TURNS, turns) if turns else setup

    def plain(self, edition: str) -> "Setup":
        """Return an edition with no house rules. Playing all at once is kept, or set aside."""
        at_once = self.rules.at_once or TURNS in self.suspended
        return Setup(rules=Rules(at_once=at_once)).switched_to(edition)

    def switched_to(self, edition: str) -> "Setup":
        """Return another edition, with the house rules that suit it and the rest set aside."""
        if edition == self.edition:
            return self
        in_force = differences(self.rules, EDITIONS[self.edition])
        wanted = _copy_house_rules(in_force, self.rules, self.set_aside.values)
        keys = [key for key in HOUSE_RULES if key in (*in_force, *self.set_aside.keys)]
        rules = EDITIONS[edition]
        # There are two passes, since a later rule can allow an earlier one, as a larger hand allows
        # larger phases. All at once goes first if it is in force, so that no rule that was set
        # aside can displace it.
        for key in ([TURNS] if self.rules.at_once else []) + keys * 2:
            if _is_playable_as(edition, candidate := _copy_house_rules([key], wanted, rules)):
                rules = candidate
        taken = differences(rules, EDITIONS[edition])
        return Setup(edition, rules, _set_aside([key for key in keys if key not in taken], wanted))


def _copy_house_rules(keys: list[str], source: Rules, onto: Rules) -> Rules:
    """Return `onto`, with these house rules as they are in `source`."""
    fields = (HOUSE_RULES[key].field for key in keys)
    return replace(onto, **{field: getattr(source, field) for field in fields})


def _set_aside(keys: list[str], source: Rules) -> SetAside:
    """Return these house rules set aside, with the values that they have in `source`."""
    return SetAside(tuple(keys), _copy_house_rules(keys, source, CLASSIC))


def _is_playable_as(edition: str, rules: Rules) -> bool:
    """Whether the rules can be played, and would still go by this edition's name."""
    try:
        require_playable(rules)
    except Refusal:
        return False
    return _resembles(edition, rules)
