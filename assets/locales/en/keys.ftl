## What prompts call keys and buttons. Letters, digits and marks stand for themselves.

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = PgUp
key_page_down = PgDown
key_left_shift = L Shift
key_right_shift = R Shift
key_left_control = L Ctrl
key_right_control = R Ctrl
key_left_alt = L Alt
key_right_alt = R Alt
# $key is a digit or a mark on the number pad.
key_number_pad = Num { $key }
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_left_stick = L3
pad_right_stick = R3
pad_select = Select
pad_start = Start
pad_stick = Stick
mouse = Mouse
mouse_left = Left click
mouse_middle = Middle click
mouse_right = Right click
