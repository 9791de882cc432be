"""What `/privacy` says as it exports or deletes a person's data."""

from bot.text.language import Message

EXPORTED = Message("Here is everything that I keep about you. Times are in Unix seconds.")
NOTHING_KEPT = Message("I keep nothing about you.")
REALLY_DELETE = Message(
    "**Delete your data?** This can’t be undone.\nYour Discord id, your names, your settings and "
    "your solo games are erased, for every server. You lose your ratings and stats, and leave for "
    "good any game that you are in; if you are the last person in one, it ends. Other people’s "
    "past games will show a “Former player”. Messages already in Discord stay there."
)
# Translators: a button.
DELETE = Message("Delete my data")

KEEP = Message("Keep it", "your data")
KEPT = Message("Nothing was deleted.")
DELETED = Message("Your data is deleted. If you play again, you start as a new player.")
NO_UPLOAD = Message("Discord would not let me attach the file here. Try again in a DM with me.")
