## Today's race

daily_title = Daily race
# All three are digits, and the month and the day always have two.
daily_date = { $year }-{ $month }-{ $day }
daily_same_for_all = THE SAME FOR EVERYONE
# Hours and minutes until tomorrow's race.
daily_next_in = NEXT IN { $hours } H { $minutes } MIN
daily_medals_coming = Medals are on their way
daily_your_best = YOUR BEST
daily_streak = { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily_finished = Finished today
daily_reward = { $coins ->
        [one] A finish pays { $coins } coin
       *[other] A finish pays { $coins } coins
    }
daily_race = Race
daily_leaderboard = Leaderboard
daily_select = Select

## Random races

daily_random_title = Random race
daily_random_about = A new course whenever you like. A seed and a difficulty give a friend the same one.
daily_surprise = Surprise me
daily_enter_seed = Enter a seed
