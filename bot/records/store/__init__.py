"""The SQL of a server's records."""
