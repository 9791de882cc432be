"""The sentences of a server's records."""
