# The name of each achievement of assets/achievements.json, by its id, and what it asks for.

achievement_small-step = One Small Step
achievement_small-step_about = Finish First Hop

achievement_clear-cradle = Out of the Cradle
achievement_clear-cradle_about = Finish Grand Tour, the finale of Cradle

achievement_reach-belt = Mind the Rocks
achievement_reach-belt_about = Start a race in The Belt

achievement_clear-belt = Unbuckled
achievement_clear-belt_about = Finish Belt and Braces, the finale of The Belt

achievement_reach-swarm = Not Alone
achievement_reach-swarm_about = Start a race in Swarm

achievement_clear-swarm = Pest Control
achievement_clear-swarm_about = Finish The Hive, the finale of Swarm

achievement_reach-furnace = Warm Welcome
achievement_reach-furnace_about = Start a race in Furnace

achievement_clear-furnace = Well Done
achievement_clear-furnace_about = Finish Frying Pan, the finale of Furnace

achievement_reach-horizon = Edge of the Map
achievement_reach-horizon_about = Start a race in Horizon

achievement_clear-horizon = Homecoming
achievement_clear-horizon_about = Finish Mothership, the finale of Horizon

achievement_voyager = Voyager
achievement_voyager_about = Finish all five finales

achievement_david = David
achievement_david_about = Win gold on Slingshot

achievement_threader = Threader
achievement_threader_about = Win gold on Needle's Eye

achievement_jaywalker = Jaywalker
achievement_jaywalker_about = Win silver on Rush Hour

achievement_safecracker = Safecracker
achievement_safecracker_about = Win gold on Tripwire

achievement_wax-wings = Wax Wings
achievement_wax-wings_about = Win gold on Icarus

achievement_encore = Encore
achievement_encore_about = Win gold on Pas de Deux

achievement_giant-leap = One Giant Leap
achievement_giant-leap_about = Win ace on First Hop

achievement_giant-killer = Giant Killer
achievement_giant-killer_about = Win ace on Mothership

achievement_featherweight = Featherweight
achievement_featherweight_about = Finish Soft Feet within 6 s

achievement_between-giants = Between Giants
achievement_between-giants_about = Finish Twin Pull within 7.5 s

achievement_no-pit-crew = No Pit Crew
achievement_no-pit-crew_about = Finish Pit Stop within 15 s

achievement_fast-lane = Fast Lane
achievement_fast-lane_about = Finish Ring Road within 9.5 s

achievement_minesweeper = Minesweeper
achievement_minesweeper_about = Finish Minefield within 7.5 s

achievement_dawn-patrol = Dawn Patrol
achievement_dawn-patrol_about = Finish Sunrise within 9 s

achievement_against-the-wind = Against the Wind
achievement_against-the-wind_about = Finish Headwind within 12 s

achievement_down-the-drain = Down the Drain
achievement_down-the-drain_about = Finish Plughole within 12.5 s

achievement_speed-demon = Speed Demon
achievement_speed-demon_about = Complete all eight timed achievements

achievement_explorer = Explorer
achievement_explorer_about = Finish every level

achievement_bronze-age = Bronze Age
achievement_bronze-age_about = Win bronze on every level

achievement_silver-lining = Silver Lining
achievement_silver-lining_about = Win silver on every level

achievement_gold-standard = Gold Standard
achievement_gold-standard_about = Win gold on every level

achievement_ace-of-aces = Ace of Aces
achievement_ace-of-aces_about = Win ace on ten levels

achievement_first-blood = First Contact
achievement_first-blood_about = Ram a drone on boost

achievement_scrap-dealer = Scrap Dealer
achievement_scrap-dealer_about = Ram 25 drones

achievement_exterminator = Exterminator
achievement_exterminator_about = Ram 100 drones

achievement_sapper = Sapper
achievement_sapper_about = Ram 10 mines

achievement_bomb-squad = Bomb Squad
achievement_bomb-squad_about = Ram 50 mines

achievement_off-duty = Off Duty
achievement_off-duty_about = Ram 5 sentries

achievement_changing-the-guard = Changing the Guard
achievement_changing-the-guard_about = Ram 25 sentries

achievement_turned-tables = Turned Tables
achievement_turned-tables_about = Ram a hunter

achievement_apex = Apex Predator
achievement_apex_about = Ram 10 hunters

achievement_achilles = Achilles
achievement_achilles_about = Ram 12 weak points

achievement_hat-trick = Hat Trick
achievement_hat-trick_about = Ram 3 drones with no damage or retry

achievement_rampage = Rampage
achievement_rampage_about = Ram 6 drones with no damage or retry

achievement_untouchable = Untouchable
achievement_untouchable_about = Ram 12 drones with no damage or retry

achievement_field-guide = Field Guide
achievement_field-guide_about = Ram a mine, a sentry and a hunter

achievement_full-set = Full Set
achievement_full-set_about = Ram all three drones and a weak point

achievement_swarm-breaker = Swarm Breaker
achievement_swarm-breaker_about = Be Exterminator and Untouchable, with a Full Set

achievement_lamplighter = Lamplighter
achievement_lamplighter_about = Build 50 beacons by landing

achievement_constellation = Constellation
achievement_constellation_about = Build 250 beacons

achievement_surveyor = Surveyor
achievement_surveyor_about = Light 25 beacons on marked planets

achievement_moon-base = Moon Base
achievement_moon-base_about = Build 10 beacons on moons

achievement_dry-feet = Dry Feet
achievement_dry-feet_about = Win silver on Stepping Stones

achievement_lunar-express = Lunar Express
achievement_lunar-express_about = Win gold on Moon Hopper

achievement_beekeeper = Beekeeper
achievement_beekeeper_about = Win gold on Hornets' Nest

achievement_master-builder = Master Builder
achievement_master-builder_about = Complete Constellation, Surveyor and Moon Base

achievement_pocket-money = Pocket Money
achievement_pocket-money_about = Earn 100 coins

achievement_nest-egg = Nest Egg
achievement_nest-egg_about = Earn 500 coins

achievement_tycoon = Tycoon
achievement_tycoon_about = Earn 2,000 coins

achievement_dragon = Dragon
achievement_dragon_about = Earn 5,000 coins

achievement_magpie = Magpie
achievement_magpie_about = Carry 50 different coins to a finish

achievement_clean-sweep = Clean Sweep
achievement_clean-sweep_about = Bank every coin on five levels

achievement_fill-her-up = Full Tank
achievement_fill-her-up_about = Pick up 25 fuel cells

achievement_free-fuel = Free Fuel
achievement_free-fuel_about = Skim for a minute in all

achievement_new-look = New Look
achievement_new-look_about = Buy something to wear

achievement_collector = Collector
achievement_collector_about = Buy 25 items

achievement_tinkerer = Tinkerer
achievement_tinkerer_about = Buy an upgrade

achievement_fully-loaded = Fully Loaded
achievement_fully-loaded_about = Buy all nine upgrade tiers

achievement_big-spender = Big Spender
achievement_big-spender_about = Spend 3,000 coins

achievement_sold-out = Sold Out
achievement_sold-out_about = Complete Collector and Fully Loaded

achievement_one-more-try = One More Try
achievement_one-more-try_about = Start 250 races

achievement_crater-maker = Crater Maker
achievement_crater-maker_about = Crash 50 times

achievement_sparks = Sparks Fly
achievement_sparks_about = Survive 10 scrapes

achievement_not-a-scratch = Not a Scratch
achievement_not-a-scratch_about = Finish 50 times with a full suit

achievement_duct-tape = Duct Tape
achievement_duct-tape_about = Finish with half a suit or less

achievement_economy-class = Economy Class
achievement_economy-class_about = Finish 10 times without boosting

achievement_own-worst-enemy = Own Worst Enemy
achievement_own-worst-enemy_about = Beat your own best 50 times

achievement_gatecrasher = Gatecrasher
achievement_gatecrasher_about = Fly through 500 gates

achievement_long-haul = Long Haul
achievement_long-haul_about = Fly 200 km

achievement_lead-foot = Lead Foot
achievement_lead-foot_about = Boost for 10 minutes in all

achievement_frequent-flyer = Frequent Flyer
achievement_frequent-flyer_about = Go through 25 wormholes
