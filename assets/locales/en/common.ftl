## Buttons that many screens have

back = Back
cancel = Cancel
close = Close
ok = OK

## Medals and places

medal_bronze = Bronze
medal_silver = Silver
medal_gold = Gold
medal_ace = Ace
step_first = 1st
step_second = 2nd
step_third = 3rd
# The names of the built-in rivals who hold those places.
bot_first = Vega 9000
bot_second = Comet Mk II
bot_third = Old Rusty
difficulty_easy = Easy
difficulty_medium = Medium
difficulty_hard = Hard

## Amounts

percent = { $amount }%
ago_moment = a moment ago
ago_minutes = { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago_hours = { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago_days = { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

## Over every screen

status_saving = SAVING
status_not_saved = NOT SAVED
status_muted = MUTED
status_demonstration = DEMONSTRATION  ·  NO MONEY MOVES  ·  NOTHING IS KEPT

## Dialogs

# One letter, in a disc beside the title.
dialog_information_sign = i
quit_unsaved_title = Quit without saving?
quit_unsaved_text =
    The disk hasn't taken your latest progress. If it is full, free some space. The game keeps trying,
    and this question goes away once all is saved.
quit_unsaved_agree = Quit
problems_title = A problem with your saves
problems_more = { $count ->
        [one] There is { $count } more like these.
       *[other] There are { $count } more like these.
    }
saving_title = Saving
saving_failed = It can't be saved
saving_copy_path = Copy path

## Asking for text

question_length = { $length } / { $most }
question_paste_hint = CTRL+V PASTES
question_space = Space
question_shift = Shift
question_erase = Erase
question_name_too_long = { $most ->
        [one] A name can have { $most } character at most.
       *[other] A name can have { $most } characters at most.
    }
question_too_long = { $most ->
        [one] This can have { $most } character at most.
       *[other] This can have { $most } characters at most.
    }
question_name_bad_character = A name can't have that character.
question_bad_character = This can't have that character.
question_not_a_number = That is not a number.

## The pause menu

pause_title = Paused
pause_resume = Resume
pause_retry = Retry
pause_back_to_point = Back to the point
pause_practise = Practise
pause_race_for_real = Race for real
pause_show_tries = Race all my tries
pause_hide_tries = Hide my tries
pause_levels = Levels
pause_settings = Settings
pause_quit = Quit game
pause_controls = CONTROLS
pause_thrust = Thrust, or jump
pause_turn = Turn, or run
pause_reverse = Reverse
pause_boost = Boost
pause_upright = Feet first, to brake
pause_rewind = Rewind, in practice
pause_save_point = Save a point, in practice
