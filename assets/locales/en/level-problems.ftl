## Where in a file a problem is. $problem is one of the sentences below, and $field is as the file spells it.

file_at_line = At line { $line }: { $problem }
file_at_column = At line { $line }, column { $column }: { $problem }
file_at_column_in_field = At line { $line }, column { $column }, { $field }: { $problem }
file_at_field = At { $field }: { $problem }

## Any file. $detail is the JSON parser's own message, in English.

file_too_large = It is over the limit of 1 MB.
file_not_utf8 = This is not UTF-8 text; save the file as UTF-8.
file_not_json = This is not valid JSON ({ $detail }).
file_unexpected = This is not what is expected ({ $detail }).
file_not_an_object = It is a JSON list, and must be an object.
file_newer_format = Format { $found } needs a newer version of the game; this one reads format { $known }.
file_unknown_format = There is no format { $found }; write { $known }.
file_damaged_code = It is cut short or has been changed; copy all of it again.
file_too_large_unpacked = Unpacked, it is over the limit of 1 MB.
file_empty_name = The name is empty.
file_long_name = { $length ->
        [one] The name has { $length } character; the limit is { $most }.
       *[other] The name has { $length } characters; the limit is { $most }.
    }
file_control_character = The name contains a control character.

## A level. Words between backticks are the file's own, and stay as they are.

flaw_too_many_objects = { $count ->
        [one] It has { $count } object; the limit is { $most }.
       *[other] It has { $count } objects; the limit is { $most }.
    }
flaw_duplicate_id = Another planet has the id { $id } too.
flaw_unknown_planet = No planet has the id { $id }.
flaw_out_of_range = { $value } is not between { $least } and { $most }.
flaw_too_far = [{ $x }, { $y }] is beyond the limit of ±100 km.
flaw_well_inside_body = { $well } is less than the radius, { $radius }; a well is measured from the centre.
flaw_orbit_and_patrol = Give `orbit` or `patrol`, not both.
flaw_short_period = { $period } is less than half a second.
flaw_too_fast = { $period } s makes it move at { $speed } m/s; the limit is { $limit }.
flaw_no_weak_points = Give the angle of at least one weak point.
flaw_still_sentry = A sentry needs a `patrol` or an `orbit`.
flaw_moving_hunter = A hunter waits where it is; it takes no `patrol` or `orbit`.
flaw_short_wind = A wind's end must be at least 1 m from its start, to give a direction.
flaw_ambiguous_start = Give either `planet` or `at`.
flaw_exit_in_mouth = The exit overlaps a wormhole's mouth.
flaw_starts_on_goal = The race starts on its goal; add a gate or a beacon, or choose another planet.

## Something lies inside a body. $name is a planet's id, or the body's place in the file.

flaw_pilot_inside = { $body ->
        [asteroid] The pilot is inside an asteroid.
        [star] The pilot is inside a star.
        [black_hole] The pilot is inside a black hole.
        [repulsor] The pilot is inside a repulsor.
        [mothership] The pilot is inside the mothership.
       *[named] The pilot is inside { $name }.
    }
flaw_gate_inside = { $body ->
        [asteroid] The gate is inside an asteroid.
        [star] The gate is inside a star.
        [black_hole] The gate is inside a black hole.
        [repulsor] The gate is inside a repulsor.
        [mothership] The gate is inside the mothership.
       *[named] The gate is inside { $name }.
    }
# A coin or a fuel cell.
flaw_pickup_inside = { $body ->
        [asteroid] The pickup is inside an asteroid.
        [star] The pickup is inside a star.
        [black_hole] The pickup is inside a black hole.
        [repulsor] The pickup is inside a repulsor.
        [mothership] The pickup is inside the mothership.
       *[named] The pickup is inside { $name }.
    }
# A wormhole's exit.
flaw_exit_inside = { $body ->
        [asteroid] The exit is inside an asteroid.
        [star] The exit is inside a star.
        [black_hole] The exit is inside a black hole.
        [repulsor] The exit is inside a repulsor.
        [mothership] The exit is inside the mothership.
       *[named] The exit is inside { $name }.
    }
flaw_landing_inside = { $body ->
        [asteroid] The planet to land on is inside an asteroid.
        [star] The planet to land on is inside a star.
        [black_hole] The planet to land on is inside a black hole.
        [repulsor] The planet to land on is inside a repulsor.
        [mothership] The planet to land on is inside the mothership.
       *[named] The planet to land on is inside { $name }.
    }

## A ghost that isn't the run that it claims to be

claim_other_rules = It was flown under rules { $claimed }, and this version of the game has rules { $known }.
claim_other_level = This ghost is for the level { $level } with the hash { $claimed }, not for { $name } with the hash { $actual }.
claim_crashed = The run crashes at { $time } ({ $cause }).
claim_unfinished = Its inputs end at { $time }, before the finish.
claim_false_time = It claims a time of { $claimed }, but the run takes { $actual }.
claim_false_state = It claims to end with the hash { $claimed }, but the run ends with { $actual }.

## A level that the autopilot can't finish. $which is a gate's number or a planet's id.

stuck_too_heavy = The autopilot found no finish: the level is too long or crowded to search.
stuck_walled_in = { $target ->
        [gate] The autopilot sees no gap on the way to gate { $which }.
        [beacon] The autopilot sees no gap on the way to the beacon on { $which }.
        [weak_point] The autopilot sees no gap on the way to a weak point.
       *[goal] The autopilot sees no gap on the way to the goal { $which }.
    }
stuck_no_landing = { $target ->
        [gate] The autopilot reaches gate { $which }, but can't land there.
        [beacon] The autopilot reaches the beacon on { $which }, but can't land there.
        [weak_point] The autopilot reaches a weak point, but can't land there.
       *[goal] The autopilot reaches the goal { $which }, but can't land there.
    }
# The editor marks the place on the level.
stuck_crashed_at_mark = { $target ->
        [gate] The autopilot can't finish. Making for gate { $which }, it crashed at the mark: { $cause }.
        [beacon] The autopilot can't finish. Making for the beacon on { $which }, it crashed at the mark: { $cause }.
        [weak_point] The autopilot can't finish. Making for a weak point, it crashed at the mark: { $cause }.
       *[goal] The autopilot can't finish. Making for the goal { $which }, it crashed at the mark: { $cause }.
    }
stuck_stopped_at_mark = { $target ->
        [gate] The autopilot can't finish. Making for gate { $which }, it got as far as the mark.
        [beacon] The autopilot can't finish. Making for the beacon on { $which }, it got as far as the mark.
        [weak_point] The autopilot can't finish. Making for a weak point, it got as far as the mark.
       *[goal] The autopilot can't finish. Making for the goal { $which }, it got as far as the mark.
    }
stuck_short = { $target ->
        [gate] The autopilot found no finish. Its best try ended { $metres } m from gate { $which }.
        [beacon] The autopilot found no finish. Its best try ended { $metres } m from the beacon on { $which }.
        [weak_point] The autopilot found no finish. Its best try ended { $metres } m from a weak point.
       *[goal] The autopilot found no finish. Its best try ended { $metres } m from the goal { $which }.
    }
