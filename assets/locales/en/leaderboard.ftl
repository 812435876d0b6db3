## The heading

leaderboard_overall_title = Overall ranking
leaderboard_local = LEADERBOARD ON THIS COMPUTER
leaderboard_pilots = { $count ->
        [one] { $count } PILOT
       *[other] { $count } PILOTS
    }
# $ago is as in 5 MINUTES AGO.
leaderboard_stale = OFFLINE, AS IT WAS { $ago }

## Tabs and buttons

leaderboard_this_level = This level
leaderboard_overall = Overall
# Goes to the first page.
leaderboard_top = Top
leaderboard_around_me = Around me
leaderboard_race_swarm = Race the swarm
leaderboard_race_ghost = Race this ghost
leaderboard_watch = Watch
leaderboard_share = Share
leaderboard_copy_id = Copy ID
leaderboard_copied = Copied
leaderboard_race_id = Race an ID
leaderboard_change_name = Change name
leaderboard_server = Server
# Beside the key that races the chosen ghost.
leaderboard_race = Race

## The table

leaderboard_rank = RANK
leaderboard_pilot = PILOT
leaderboard_time = TIME
leaderboard_ghost_id = GHOST ID
leaderboard_total_time = TOTAL TIME
# How many the pilot has finished.
leaderboard_levels = LEVELS
leaderboard_tag_you = YOU
leaderboard_tag_bot = BOT
leaderboard_empty_title = First place is open
leaderboard_empty_text = Nobody has sent a run yet.
leaderboard_refused = No leaderboard
leaderboard_offline = Offline

## Beside the table

leaderboard_campaign_title = The whole campaign
leaderboard_campaign_text =
    Whoever has finished the most levels comes first. Between those who have finished as many, the least total time wins.
leaderboard_your_best = YOUR BEST
leaderboard_unfinished = Not finished yet
leaderboard_best_waiting = It is waiting to be sent.
# A sentence on why follows it.
leaderboard_best_refused = Not ranked.
# $gap is in seconds with its sign, from the chosen pilot's time to the player's.
leaderboard_gap = You are { $gap }
