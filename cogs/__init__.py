"""Discord: commands, buttons, messages and their delivery."""
