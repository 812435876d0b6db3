settings_title = Settings
settings_caption = CHANGES APPLY AT ONCE
settings_change = Change
settings_select = Select
settings_next_tab = Next tab
settings_off = Off
settings_on = On
# Above a picture that changes with the settings.
settings_sample = In a race

settings_game = Game
settings_name = Name
settings_name_about = For leaderboards and ghosts
# What a player is called until they choose a name.
settings_no_name = Pilot
settings_server = Leaderboard server
settings_server_about = Where your runs are ranked
settings_hints = Hints
settings_hints_about = What to press, and what new things do
settings_hints_until_finished = Until first finish
settings_hints_always = Always
settings_hints_never = Never
settings_own_best = Race your own best
settings_own_best_about = As a second ghost, from the next try
settings_ghost_opacity = Ghost opacity
settings_ghost_opacity_about = How solid the other racers look

settings_controls = Controls
settings_keys = Keys and buttons
settings_keys_about = Choose your own
settings_steering = Steer with
settings_steering_about = With Mouse: point to aim, left click thrusts, right boosts
settings_steering_keys = Keys
settings_steering_mouse = Mouse
settings_stick = Gamepad stick
settings_stick_about = Point where you want to go, or turn as keys do
settings_stick_turns = Turns
settings_stick_aims = Aims
settings_dead_zone = Dead zone
settings_dead_zone_about = Raise it if the pilot turns by themselves
settings_gamepad = Gamepad
settings_gamepad_about = Plug one in at any time. The dot is its left stick, which does nothing inside the dead zone.

settings_display = Display
settings_fullscreen = Fullscreen
settings_fullscreen_about = F11 or Alt+Enter does it anywhere
settings_vsync = Vsync
settings_vsync_about = Waits for the display, so that nothing tears
settings_frame_cap = Frame cap
settings_frame_cap_about = It never changes the flight
settings_frames_a_second = { $frames } fps
settings_graphics = Graphics
settings_graphics_about = Low leaves out nebulae and glows
settings_graphics_low = Low
settings_graphics_high = High
settings_scale = Interface scale
settings_scale_about = Of every menu, and a race's instruments

settings_instruments = Instruments
instrument_path = Dotted path
instrument_path_about = Where you will drift, and what you will hit
instrument_warnings = Warnings
instrument_warnings_about = Words beside the pilot when it is time to act
instrument_velocity = Direction of flight
instrument_velocity_about = The arrowhead beside the pilot
instrument_arrows = Edge arrows
instrument_arrows_about = To the next target and to ghosts out of view
instrument_clock = Clock
instrument_clock_about = The time of this run
instrument_gap = Gap and splits
instrument_gap_about = How far ahead of the ghost you are, or behind it
instrument_standings = Standings
instrument_standings_about = Who leads, of you and the ghosts
instrument_names = Ghost names
instrument_names_about = Beside each ghost
instrument_progress = Level and progress
instrument_progress_about = Its name, and the gates and coins so far
instrument_speed = Speed
instrument_speed_about = Green when it is slow enough to land
instrument_bars = Boost and suit
instrument_bars_about = What is left of each
instrument_map = Minimap
instrument_map_about = The whole course, in a corner

settings_sound = Sound
# Above two meters.
settings_levels = Loudness
settings_volume = Volume
settings_volume_about = Of everything
settings_music = Music
settings_music_about = Each sector has its own piece
settings_effects = Effects
settings_effects_about = The jetpack, warnings and menus
settings_mute = Mute
settings_mute_about = So does M, unless you fly with it

settings_assists = Assists
settings_speed = Game speed
settings_speed_about = Slowed runs earn medals, but aren't ranked
settings_all_open = All levels open
settings_all_open_about = Without winning medals first
settings_contrast = High contrast
settings_contrast_about = A plain sky, with bolder lines and text
settings_shake = Screen shake
settings_shake_about = On scrapes, rams and crashes
settings_flashes = Flashes
settings_flashes_about = Of the whole screen, and pulsing warnings

## Lifetime statistics

record_title = Flight record
record_coins_earned = { $coins ->
        [one] { $coins } COIN EARNED
       *[other] { $coins } COINS EARNED
    }
record_races = Races started
record_finishes = Finishes
record_bests_beaten = Own bests beaten
record_crashes = Crashes
record_scrapes = Scrapes
record_time_racing = Time racing
record_distance = Distance flown
record_time_on_boost = Time on boost
record_time_skimming = Time skimming
record_jumps = Take-offs
record_gates = Gates passed
record_beacons = Beacons built
record_kills = Drones rammed
record_pickups = Coins found

## Keys and buttons

rebinding_caption = FOR FLYING. THE ARROWS, ENTER AND ESC ALWAYS WORK IN MENUS
rebinding_key = KEY
rebinding_other_key = OTHER KEY
rebinding_gamepad = GAMEPAD
rebinding_press_a_key = Press a key
rebinding_press_a_button = Press a button
rebinding_help = Esc or Start cancels, and Delete leaves it empty.
rebinding_reset = Reset to defaults
rebinding_was_reset = The keys and buttons are back to their defaults.
rebinding_swapped = That one was for { $action }, so the two have changed places.
rebinding_reserved = That key can't be used for flying. Press another.
rebinding_needs_a_button = Press a button of the gamepad.
rebinding_needs_a_key = Press a key of the keyboard.
rebinding_out_of_reach = That would leave { $action } with nothing to press.
rebinding_retry_in_menus = That would give Retry a key that the menus use. Change Retry first.
action_thrust = Thrust
action_turn_left = Turn left
action_turn_right = Turn right
action_reverse = Reverse
action_boost = Boost
action_upright = Feet first
action_retry = Retry
action_rewind = Rewind
action_save_point = Save point

## Credits

credits_title = Credits
credits_caption = RACE IN SPACE { $version }
credits_game = THE GAME
credits_game_text = Code, levels, art and music by the Race in Space developers. Free software under the MIT licence.
credits_pictures = THE PICTURES
credits_pictures_text = Every planet, sky and pilot is drawn by code, with noise from FastNoise Lite.
credits_ghosts = THE GHOSTS
credits_ghosts_text = The medal ghosts are flown by the game's own autopilot, under the same rules as you.
credits_type = THE TYPE
credits_type_text = Noto Sans, © Google, under the SIL Open Font License 1.1. Shaped by cosmic-text, and rasterised by swash.
credits_libraries = BUILT WITH
credits_libraries_text =
    Rust, macroquad, taffy, Fluent, kira, miniaudio, gilrs, axum, sqlx, serde, and the other crates that their
    authors share.
