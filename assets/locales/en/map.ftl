## The star map

map_medals = { $won } of { $all } medals
# Under the name of a sector that this one leads to.
map_open = Open
map_locked = Locked
map_locked_title = { $sector } is locked
# $sector is the one before.
map_locked_text = { $count ->
        [one] Win a medal on { $count } more level of { $sector } to open it.
       *[other] Win a medal on { $count } more levels of { $sector } to open it.
    }
# In place of Race, while the sector is locked.
map_needs_medals = { $count ->
        [one] Needs { $count } more medal
       *[other] Needs { $count } more medals
    }
# How many of a level's coins have been carried to a finish.
map_coins = { $count } / { $all }
map_beat_medal = Beat { $time } for { $medal }
# $step is 1st, 2nd or 3rd.
map_beat_step = Beat { $time } for { $step } place
map_beat_yourself = Only you are left to beat
map_your_best = YOUR BEST  { $time }
# A best that was flown with the game slowed down.
map_slowed_best = SLOWED BEST  { $time }
map_no_best = NOT FINISHED YET
# A verb.
map_race = Race
map_ghosts = Ghosts
map_leaderboard = Leaderboard
# Beside the keys that go from one level to the next.
map_travel = Travel
map_next_sector = Next sector
# Leaves a race that was started in the level editor.
map_back_to_editor = Editor

## A level's ghosts

ghosts_caption = RACE A GHOST, OR WATCH HOW IT FLIES
ghosts_your_best = Your best
ghosts_slowed_best = Your slowed best
ghosts_bot = BOT
ghosts_watch = Watch
# $step is 1st, 2nd or 3rd.
ghosts_step_asking = { $step } place: asking…
ghosts_step_unknown = { $step } place: not known
ghosts_no_podium = The podium isn't known
ghosts_no_answer = The server hasn't answered yet.

## Lifetime statistics

statistics_hours = { $hours } h { $minutes } min
statistics_minutes = { $minutes } min { $seconds } s
statistics_fuel_cells = Fuel cells burned
statistics_warps = Wormholes taken
# What the distance flown amounts to, from the least to the most.
statistics_setting_off = The top of Everest is 9 km up. Start there.
statistics_everest = That would take you over the top of Everest.
statistics_space = That would take you from the ground into space.
statistics_station = That would take you up to the space station.
statistics_across_the_moon = That would take you straight through the Moon.
statistics_round_the_moon = That would take you all the way round the Moon.
statistics_round_the_earth = That would take you all the way round the Earth.
