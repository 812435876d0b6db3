# What the camera does: follows the pilot, shows the whole course, or is moved by the player.
viewer_camera_follow = Follow
viewer_camera_course = Course
viewer_camera_free = Free
viewer_compare = Compare
# Fly on from this moment of the run.
viewer_take_over = Take over
viewer_race = Race it
viewer_rate = { $times }×
viewer_play = Play
viewer_pause = Pause
viewer_move = Move
viewer_skip = Skip
viewer_step = Step
viewer_speed = Speed
viewer_camera = Camera
viewer_no_finish = No finish

viewer_camera_director = Director
# The instruments.
viewer_hide = Hide
viewer_show = Show
viewer_back_to_replay = Replay
