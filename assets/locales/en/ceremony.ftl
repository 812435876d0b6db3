## The first page of the results

# $step is 1st, 2nd or 3rd.
ceremony_place = { $step } place
# The run won nothing, and was very near the next thing to win.
ceremony_so_close = SO CLOSE
ceremony_finished = FINISHED
ceremony_took_place = You took { $step } place from { $rival }
ceremony_to_place = { $seconds } s to { $step } place
ceremony_details = Splits and coach
# It plays the game's ending again.
ceremony_see_ending = Ending

## Scenes

ceremony_skip = Skip
ceremony_continue = Continue
# Over the sector's name.
ceremony_sector_open = A NEW SECTOR IS OPEN
# $sector is its id.
ceremony_sector_promise = { $sector ->
        [belt] Tumbling rock, racing moons, and gaps to thread.
        [swarm] Mines lie in wait, and the hunters are awake.
        [furnace] Skim the stars and ride the solar wind.
        [horizon] Black holes, wormholes, and the mothership beyond.
       *[other] New courses are waiting for you.
    }
ceremony_ending_medals = { $won } of { $all } medals
ceremony_ending_heading = WELCOME HOME, PILOT
ceremony_ending_title = THE SKY IS YOURS
ceremony_ending_career = { $races ->
        [one] You flew { $kilometres } km in { $races } race.
       *[other] You flew { $kilometres } km in { $races } races.
    }
# On how many levels a medal has been won.
ceremony_ending_tally = { $won } / { $all }
ceremony_ending_left = { $medals ->
        [0] Every medal is yours. Thank you for playing.
        [one] { $medals } medal is still out there. Thank you for playing.
       *[other] { $medals } medals are still out there. Thank you for playing.
    }
