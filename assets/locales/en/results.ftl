## The run's time

# The game was slowed down, as an assist.
results_slowed = SLOWED
results_first_finish = FIRST FINISH
results_first_unaided_finish = FIRST FINISH AT FULL SPEED
# $gap is in seconds with its sign, as in −0.250.
results_new_best = NEW BEST  { $gap }
results_off_best = { $gap } on your best, { $best }

## Medals

# Beside a medal that this run won.
results_new_medal = NEW
results_sector_open = { $sector } is now open
results_swarm_place = Place { $place } of { $total } in the swarm
results_level_with = Level with { $rival }
results_ahead = { $seconds } s ahead of { $rival }
results_behind = { $seconds } s behind { $rival }
results_next_medal = { $seconds } s to { $medal }
# Equalling a medal's time doesn't win it.
results_level_with_medal = Any faster wins { $medal }
results_all_medals = Every medal here is yours

## The times at each checkpoint

results_splits = SPLITS
results_splits_against = SPLITS AGAINST { $rival }

## Coins

results_no_coins = No new coins this time
results_unpaid = Only the campaign and the daily race pay coins
results_coins_total = +{ $coins }
# Those that were picked up on the course.
results_coins_picked_up = Coins +{ $coins }
results_coins_medals = Medals +{ $coins }
results_coins_podium = Podium +{ $coins }
results_coins_daily = Daily race +{ $coins }
results_coins_achievements = Achievements +{ $coins }

## The button that opens the leaderboard: a heading, and a line under it

results_leaderboard = LEADERBOARD
# The rank is that of an earlier, faster run.
results_with_your_best = WITH YOUR BEST
results_not_ranked = NOT RANKED
results_not_sent = NOT SENT YET
results_offline = OFFLINE
results_rank = Rank { $rank } of { $total }
results_sending = Sending…
results_sent_later = Your best will be sent later.
results_needs_name = Open this to choose a name and join.
results_unencrypted = The unencrypted connection isn't allowed.
results_banned = This player is banned there.
results_cannot_join = This copy of the game can't join.

## The run's ghost ID

results_copy_id = COPY GHOST ID
results_copied = COPIED
results_local_id_title = The ID is copied
results_local_id_text = No server is chosen, so it works only on this computer. A ghost code works on any.
results_copy_code = Copy code

## Buttons

results_retry = Retry
results_next = Next
results_publish = Publish
# Another random race.
results_another = Another
# The place where the coach says that most time was lost.
results_practise = Practise it
results_watch = Watch
results_share = Share
# The run's name while it is watched.
results_this_run = This run

## The coach's card

coach_heading = COACH  ·  AGAINST { $rival }
# The key to the colours of the run's line: time gained and time lost.
coach_gained = GAINED
coach_lost = LOST
coach_speed = SPEED, UP TO { $speed } m/s
coach_you = YOU
coach_ghost = GHOST
coach_faultless = You lost time nowhere. Try a faster ghost.
# It follows one of the sentences below.
coach_cost = That cost { $seconds }{ "\u00A0" }s.
# In place of that, when the same fault was made elsewhere too.
coach_cost_in_all = { $others ->
        [one] That and { $others } more like it cost { $seconds }{ "\u00A0" }s.
       *[other] That and { $others } more like it cost { $seconds }{ "\u00A0" }s in all.
    }

## What the player did at a body. $body is a planet's name, or one of the next five.

coach_asteroid = an asteroid
coach_star = the star
coach_black_hole = the black hole
coach_repulsor = a repulsor
coach_mothership = the mothership
coach_scraped = You scraped { $body }.
coach_waited = You stayed { $seconds } s longer on { $body }.
coach_braked_early = You braked { $seconds } s early for { $body }.
coach_slow_landing = You came in to { $body } at { $speed } m/s, and the ghost at { $ghost_speed }.

## What the player did all through the run

coach_never_boosted = You never boosted, and the ghost did for { $seconds } s.
coach_often_unboosted = You left the boost unused for { $seconds } s of the run.
coach_often_out_of_boost = You had no boost left for { $seconds } s of the run.
coach_often_coasted = You coasted for { $seconds } s more of the run.

## What the player did on the way. $place is a gate's number if $part is gate, and otherwise is as $body above.

coach_hit_mine = { $part ->
        [gate] You hit a mine before gate { $place }.
        [way] You hit a mine on the way to { $place }.
       *[near] You hit a mine near { $place }.
    }
coach_hit_drone = { $part ->
        [gate] You hit a drone before gate { $place }.
        [way] You hit a drone on the way to { $place }.
       *[near] You hit a drone near { $place }.
    }
coach_detour = { $part ->
        [gate] You flew { $metres } m farther before gate { $place }.
        [way] You flew { $metres } m farther on the way to { $place }.
       *[near] You flew { $metres } m farther near { $place }.
    }
coach_coasted = { $part ->
        [gate] You coasted for { $seconds } s before gate { $place }.
        [way] You coasted for { $seconds } s on the way to { $place }.
       *[near] You coasted for { $seconds } s near { $place }.
    }
coach_out_of_boost = { $part ->
        [gate] You had no boost left for { $seconds } s before gate { $place }.
        [way] You had no boost left for { $seconds } s on the way to { $place }.
       *[near] You had no boost left for { $seconds } s near { $place }.
    }
coach_boost_unused = { $part ->
        [gate] You left the boost unused for { $seconds } s before gate { $place }.
        [way] You left the boost unused for { $seconds } s on the way to { $place }.
       *[near] You left the boost unused for { $seconds } s near { $place }.
    }
coach_slower = { $part ->
        [gate] You were { $speed } m/s slower before gate { $place }.
        [way] You were { $speed } m/s slower on the way to { $place }.
       *[near] You were { $speed } m/s slower near { $place }.
    }
coach_longer_line = { $part ->
        [gate] You took a longer line before gate { $place }.
        [way] You took a longer line on the way to { $place }.
       *[near] You took a longer line near { $place }.
    }
