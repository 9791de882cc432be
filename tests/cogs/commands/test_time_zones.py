"""The question about the time is asked only once, so nothing may take its place."""


async def test_the_question_about_the_time_follows_the_answer_to_add_computer(club, ann, bob):
    await club.lobby(ann, bob)
    await ann.run("game timer", timer="12h")
    result = await ann.run("game add-computer")
    assert "computer" in result.response.content
    assert sum("What time is it" in each.content for each in ann.ephemerals) == 1
