levels_sector = SECTOR { $number } OF { $count }
levels_medals = { $won } / { $all } MEDALS
# $sector is the one before.
levels_locked_caption = { $count ->
        [one] WIN A MEDAL ON { $count } MORE LEVEL OF { $sector } TO OPEN IT
       *[other] WIN A MEDAL ON { $count } MORE LEVELS OF { $sector } TO OPEN IT
    }
levels_locked_title = { $sector } is locked
levels_locked_text = { $count ->
        [one] Win a medal on { $count } more level of { $sector } to open it.
       *[other] Win a medal on { $count } more levels of { $sector } to open it.
    }
# In place of Race, while the sector is locked.
levels_needs_medals = { $count ->
        [one] Needs { $count } more medal
       *[other] Needs { $count } more medals
    }
# How many of a level's coins have been carried to a finish.
levels_coins = { $count } / { $all }
levels_race_a_ghost = RACE A GHOST
levels_your_best = YOUR BEST  { $time }
# A best that was flown with the game slowed down.
levels_slowed_best = SLOWED BEST  { $time }
levels_bot = BOT
# $step is 1st, 2nd or 3rd.
levels_step_asking = { $step } place: asking…
levels_step_unknown = { $step } place: not known
levels_no_podium = The podium isn't known
levels_no_answer = The server hasn't answered yet.
# A verb.
levels_race = Race
levels_leaderboard = Leaderboard
levels_start = Start
levels_choose_ghost = Choose ghost
levels_next_sector = Next sector

