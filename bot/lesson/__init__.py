"""Learn to play: one guided round against a computer, on the real panel.

    script    the prepared deal, each step's move, and the view after any number of steps
    text      what the learner is told at each step

The round always goes the same way, so the number of a step is all its state, and that is kept in
the buttons. Nothing is stored. `cogs.lesson` has the taps and the screens.
"""
