settings_camera_zoom = Camera zoom
settings_camera_zoom_about = Lower shows more of the course
action_map = Map
pause_map = Hold to see the whole course
camera_any_key_skips = Press anything to skip
