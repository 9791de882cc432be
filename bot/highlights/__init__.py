"""What is worth remarking on in a game, worked out from its public view.

`moments` chooses a screen's highlighted line, and `awards` gives a finished game's awards. Their
namesakes in `bot.text` word them, the same way at every redraw. A scored round keeps a `Tally` of
each seat's turns, lay and Skips; one stored without tallies yields nothing that needs them.
"""
