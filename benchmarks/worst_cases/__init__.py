"""The worst allowed requests: `positions` searches for them, and `__main__` plays them."""
