"""Functions that turn a view into a screen: a message's words, pictures and buttons."""
