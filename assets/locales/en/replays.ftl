## The page

replays_title = Replays
replays_count = { $count ->
        [one] { $count } RUN
       *[other] { $count } RUNS
    }
replays_most_kept = THE LAST { $count } ARE KEPT
replays_select = Select
replays_next_tab = Next tab
replays_import = Import a ghost

## Tabs, and what each says when it has no runs

replays_bests = Bests
replays_recent = Recent
replays_pinned = Pinned
# Other people's runs.
replays_others = Others
replays_medals = Medals
replays_empty = Nothing here yet
replays_no_bests = Finish a level, and your best run is kept here.
replays_no_recent = Your last finishes and crashes are kept here.
replays_no_pinned = Pin a recent run to keep it for good.
replays_no_others = Ghosts that you download or import are kept here.

## A run

replays_unknown_level = An unknown level
replays_unreadable = Can't be read
# These two stand for a pilot who has no name: the player, and anybody else.
replays_you = You
replays_ghost = Ghost
replays_tag_slowed = SLOWED
replays_tag_practice = PRACTICE
replays_tag_bot = BOT
replays_tag_pinned = PINNED
replays_no_finish = No finish, { $seconds } s

## What can be done with it

replays_watch = Watch
replays_race = Race it
replays_pin = Pin
replays_unpin = Unpin
replays_remove = Remove
replays_copy_code = Copy its code
replays_export = Save as a file
replays_exported = The ghost is saved
replays_remove_title = Remove this ghost?
replays_remove_text = Its file is deleted from this computer.
