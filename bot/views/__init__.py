"""Plain data for each screen, and for what a player can ask of one."""
