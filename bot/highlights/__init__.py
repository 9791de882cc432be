"""What is worth remarking on in a game, worked out from its public view."""
