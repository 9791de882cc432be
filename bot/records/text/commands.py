"""What the command picker says of the commands about a server's records."""

from bot.text.language import description

SERVER_VOID = description("Strike one game from the leaderboard and the ratings (moderator)")
SERVER_RERATE = description("Work the ratings out afresh from the results (moderator)")
LEADERBOARD = description("See who is best in this server")
LEADERBOARD_BY = description("What to rank by (wins unless you choose)")
LEADERBOARD_EDITION = description("One edition only")
LEADERBOARD_AGAINST = description("Games with other people, or against computers alone")
STATS = description("See a player’s rating, streaks and nemesis phase")
STATS_PLAYER = description("Whose stats (yours unless you choose)")
STATS_VERSUS = description("A second player, for head to head")
HISTORY = description("See recent games and their score sheets, or download them all")
SERVER_RESTORE = description("Make a voided game count again (moderator)")
WHICH_GAME = description("Its number in /history; or type a player or an edition, and pick it")
