## The toolbar

# What a level is called until its author names it.
editor_unnamed = New level
editor_undo = Undo
editor_redo = Redo
# Switches: whether pieces snap to the grid, and whether gravity's arrows show.
editor_snap = Snap
editor_show_gravity = Gravity
# The path that a pilot would coast along from the cursor, starting at this speed.
editor_path = Path { $speed } m/s
editor_path_off = Path off
# Zooms so that the whole level shows.
editor_fit = Fit
editor_test = Test
editor_race = Race for real
editor_unflyable = It can't be flown yet

## The palette

editor_select = Select
editor_piece_start = Start
editor_piece_planet = Planet
# A giant planet.
editor_piece_giant = Giant
editor_piece_moon = Moon
editor_piece_gate = Gate
editor_piece_coin = Coin
editor_piece_fuel = Fuel cell
editor_piece_asteroid = Asteroid
# Mines, sentries and hunters are the three kinds of drone.
editor_piece_mine = Mine
editor_piece_sentry = Sentry
editor_piece_hunter = Hunter
editor_piece_star = Star
editor_piece_black_hole = Black hole
editor_piece_repulsor = Repulsor
editor_piece_wind = Wind
editor_piece_wormhole = Wormhole
editor_piece_mothership = Mothership

## The inspector, while nothing is chosen

editor_help = How to
editor_help_place = Pick a piece on the left, and click to place it.
editor_help_drag = Drag to move, or to select many. Shift adds.
editor_help_pan = Right-drag pans. The wheel zooms.
editor_help_nudge = Arrows nudge. Delete removes.
editor_help_duplicate = Ctrl+D duplicates.
editor_help_undo = Ctrl+Z and Ctrl+Y undo and redo.
editor_help_snap = G snaps. F shows it all.
editor_help_test = T tests, and comes back.
editor_help_test_here = Shift+T tests from the cursor.
editor_help_saving = It saves as you work.

## The inspector

editor_pieces = { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
editor_duplicate = Duplicate
editor_delete = Delete
editor_field_name = Name
editor_field_x = X
editor_field_y = Y
editor_field_radius = Radius
editor_field_gravity = Gravity
# The gravity well: how far a body's pull reaches.
editor_field_well = Well
editor_field_width = Width
editor_field_strength = Strength
editor_field_period = Period
editor_field_phase = Phase
editor_field_angle = Angle
editor_field_motion = Motion
# A planet's appearance.
editor_field_look = Look
editor_field_beacon = Beacon
editor_field_goal = Goal
# A gate's place among the gates.
editor_field_order = Order
# How many weak points the mothership has.
editor_field_weak_points = Points
editor_yes = Yes
editor_no = No
# Not moving.
editor_motion_still = Still
editor_motion_orbit = Orbit
editor_motion_patrol = Patrol
editor_look_any = Any
editor_look_rock = Rock
editor_look_ocean = Ocean
editor_look_gas = Gas
editor_look_ice = Ice
editor_look_lava = Lava
editor_look_desert = Desert

## Typing a value

editor_level_name = Level name
editor_unit_place = In metres.
editor_unit_size = In metres, from 0.5.
editor_unit_pull = In m/s², from 0 to 1,000.
editor_unit_well = Metres from the centre to where its pull ends. At least the radius.
editor_unit_period = Seconds to go round; negative is clockwise. Nothing may pass 60 m/s.
editor_unit_phase = How much of its patrol has gone by at the start, from 0 to 1.
editor_unit_angle = Degrees anticlockwise from the right.

## The status line

editor_objects = { $count ->
        [one] { $count } OBJECT
       *[other] { $count } OBJECTS
    }
# $first is a sentence about the first of them.
editor_problems = { $count ->
        [one] { $count } problem, ringed in red. { $first }
       *[other] { $count } problems, ringed in red. { $first }
    }
editor_second_mothership = A level can have only one mothership.
editor_start_and_goal_stay = The start and the goal stay. To delete the goal, first make another planet the goal.
editor_point_at_space = Point at open space to test from there.
editor_autopilot_flying = The autopilot is flying it
editor_autopilot_fault = A fault in the game stopped the autopilot.
editor_autopilot_finishes = The autopilot finishes it
editor_medal_time = { $medal } { $time }
