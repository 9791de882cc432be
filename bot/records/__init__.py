"""A server's records: its leaderboards, seasons, titles, stats and history."""
