"""A view in, a screen out: the words, the pictures and the buttons of each message."""
