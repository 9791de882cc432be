"""One table per channel: its seats, and the one path that every change takes."""
