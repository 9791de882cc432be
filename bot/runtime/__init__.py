"""Background work, and the account of when people could play."""
