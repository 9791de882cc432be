"""The core game's sentences, and the catalogs. A feature keeps its own in a `text` module."""
