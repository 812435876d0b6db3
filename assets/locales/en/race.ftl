## Who is raced

rival_best = Your best
rival_slowed_best = Your slowed best
rival_nameless = Ghost
rival_practice = Practice: { $name }
rival_slowed = Slowed: { $name }

## What went wrong. Each follows a colon, as in "Crashed: too fast".

cause_too_fast = too fast
cause_not_upright = not upright
cause_obstacle = obstacle
cause_drone = drone
cause_star = star
cause_black_hole = black hole
cause_crushed = crushed
cause_suit_failed = suit failure
cause_off_course = off course

## Signs in the world

world_goal = GOAL
world_goal_locked = GOAL · LOCKED
world_beacon = BEACON
world_gate = GATE { $number }
# Points to a weak point of the mothership, which is destroyed by flying into it.
world_ram = RAM
world_wormhole = WORMHOLE
# The far end of the wormhole that has this letter.
world_wormhole_exit = { $letter } OUT
world_distance = { $metres } m

## Warnings, beside the pilot. The first four come after the key that answers them.

warning_turn = BRAKE NOW: TURN
warning_burn = BRAKE NOW: BURN
warning_boost = BRAKE HARDER
warning_upright = FEET FIRST
warning_swerve = STEER CLEAR
warning_off_course = OFF COURSE: follow the arrow back  { $seconds }
warning_missed_gate = MISSED GATE { $number }: go back, or retry
warning_goal_locked = THE GOAL IS STILL LOCKED: follow the arrow

## The instruments

# The level's sector, and its number there.
hud_place = { $sector } { $number }
hud_random = { $difficulty }, SEED { $seed }
hud_daily = DAILY { $date }
hud_practice = PRACTICE
hud_slowed = SLOWED
# How many other runs fly alongside.
hud_swarm = SWARM OF { $runs }
hud_gates = GATES { $done } / { $all }
hud_beacons = BEACONS { $done } / { $all }
hud_weak_points = WEAK POINTS { $done } / { $all }
hud_coins = COINS { $done } / { $all }
# The time at a checkpoint.
hud_split = SPLIT { $number }   { $time }
hud_speed_unit = m/s
hud_boost = BOOST
# Flying low over a planet is refilling the tank.
hud_skimming = SKIMMING
# How much more damage the spacesuit can take.
hud_suit = SUIT
# The player, in the standings.
hud_you = You

## The start line

race_get_ready = Get ready
race_clock_waits = The clock starts when you move
race_medals_coming = MEDAL GHOSTS ARE ON THEIR WAY
race_thrust = Thrust
race_turn = Turn
race_boost = Boost
race_upright = Feet first
race_map = Map
race_retry = Retry

## Practice

practice_rewind = Rewind
practice_save_point = Save point
practice_back_to_point = Back to the point
practice_restart = Restart
practice_edit = Edit
practice_rewinding = REWINDING
practice_point_saved = POINT SAVED
practice_finished = Finished
practice_crashed = Crashed: { $cause }
practice_try_again = Rewind, and try that part again.
practice_test_sets_no_record = A test sets no record. To publish, race it for real.
practice_sets_no_record = A practice sets no record. Pause to race for real.

## A run that ends short of the goal

failure_too_fast = Too fast
# Both are in metres a second.
failure_too_fast_advice = You hit at { $speed } m/s. To land, turn feet first and burn down to { $limit }.
failure_obstacle = Smashed
failure_obstacle_advice = Only planets and moons can be landed on. Keep the dots clear.
failure_star = Burnt up
failure_star_advice = Pass a star faster or wider, and boost if it draws you in.
failure_black_hole = Swallowed
failure_black_hole_advice = Speed across the pull is what keeps you out of a black hole.
failure_crushed = Crushed
failure_crushed_advice = Watch for what moves, even when standing.
failure_suit = Suit failure
failure_suit_advice = Every scrape, hard landing and drone costs suit.
failure_off_course = Lost in space
failure_off_course_advice = The arrow at the edge points back to the course.
failure_out_of_time = Out of time
failure_out_of_time_advice = A run can last ten minutes.
failure_retry = Retry
failure_practise = Practise it

## Watching a run

