"""Phase 10 with dice: a second game, in which nothing is hidden but the rolls to come."""
