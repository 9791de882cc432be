"""Deleting a person's data, and looking for what is left of it."""


def traces(club, *things):
    """Those that are anywhere in the database's files, as text or as an integer."""
    data = b"".join(path.read_bytes() for path in club.database.parent.glob("test.db*"))
    forms = ((thing, str(thing).encode(), isinstance(thing, int)) for thing in things)
    return [t for t, text, number in forms if text in data or (number and t.to_bytes(8) in data)]


async def erase(person):
    asked = (await person.run("privacy delete")).response
    await person.tap("Delete my data", asked.message)
    assert asked.ephemeral
    assert "is deleted" in asked.content
