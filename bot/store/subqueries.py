"""SQL that several of the store's queries share."""


def player_key(parameter: str) -> str:
    """Return a subquery for the key of the player whose Discord id is in this parameter."""
    return f"(SELECT id FROM players WHERE discord_id = {parameter})"
