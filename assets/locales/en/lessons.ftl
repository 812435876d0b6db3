## Hints in a race. One that tells the player to press something is shown after that key.
## "The dots" are the dotted line that shows where the pilot will drift.

lesson_thrust = Hold to fire the jetpack
lesson_turn = Turn your head towards the goal
lesson_drift = Fly on. The dots show where you will drift
lesson_run = Run round the planet for a better take-off
lesson_gates = Fly through the gates in order to open the goal
lesson_boost = Hold to boost: twice the push, while the tank lasts
lesson_skim = Skim fast through a planet's orange band to refill boost
lesson_slingshot = A giant outpulls your jetpack. Pass it fast and let it swing you round
lesson_beacons = Land on each marked planet to light its beacon, then jump off
lesson_coins = Coins lie off the easy line. Finish to keep them
lesson_asteroids = Asteroids have no pull and no place to land. Keep the dots off them
lesson_moons = Moons move. Match a moon's speed to land on it
lesson_fuel = A fuel cell fills the tank, so spend your boost before it
lesson_mines = Mines hurt. Ram one on boost to destroy it and refill the tank
lesson_sentries = Sentries keep to their red lines. Slip past, or ram them
lesson_hunters = Hunters wake and give chase. Outrun them, or ram them
lesson_stars = Stars pull hard, and one touch is the end. Stay fast and wide
lesson_repulsors = Repulsors push you away. Use one as a bank to turn on
lesson_wind = Solar wind blows you along its arrows. Ride it
lesson_black_holes = A black hole pulls hardest, has no drag near it, and kills on touch
lesson_wormholes = A wormhole takes you to its letter, at the same speed and heading
lesson_mothership = Ram every weak point on boost to destroy the mothership
lesson_land_drift = That's it: let go and drift down
lesson_land_upright = Hold to swing your feet towards the planet
lesson_land_reverse = Let go of thrust. Reverse pushes you down
lesson_land_slow = Slow enough: let gravity bring you in
lesson_land_burn = Burn in bursts until the dots turn green
