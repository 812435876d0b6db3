# Beside a picture of a coin.
campaign_reward = +{ $coins }

## The list of levels

levels_sector = SECTOR { $number } OF { $count }
levels_medals = { $won } / { $all } MEDALS
# $sector is the one before.
levels_locked_caption = { $count ->
        [one] WIN A MEDAL ON { $count } MORE LEVEL OF { $sector } TO OPEN IT
       *[other] WIN A MEDAL ON { $count } MORE LEVELS OF { $sector } TO OPEN IT
    }
levels_locked_title = { $sector } is locked
levels_locked_text = { $count ->
        [one] Win a medal on { $count } more level of { $sector } to open it.
       *[other] Win a medal on { $count } more levels of { $sector } to open it.
    }
# In place of Race, while the sector is locked.
levels_needs_medals = { $count ->
        [one] Needs { $count } more medal
       *[other] Needs { $count } more medals
    }
# How many of a level's coins have been carried to a finish.
levels_coins = { $count } / { $all }
levels_race_a_ghost = RACE A GHOST
levels_your_best = YOUR BEST  { $time }
# A best that was flown with the game slowed down.
levels_slowed_best = SLOWED BEST  { $time }
levels_bot = BOT
# $step is 1st, 2nd or 3rd.
levels_step_asking = { $step } place: asking…
levels_step_unknown = { $step } place: not known
levels_no_podium = The podium isn't known
levels_no_answer = The server hasn't answered yet.
# A verb.
levels_race = Race
levels_leaderboard = Leaderboard
levels_start = Start
levels_choose_ghost = Choose ghost
levels_next_sector = Next sector

## The achievements. Their own names are in achievements.ftl.

achievements_title = Achievements
achievements_caption = { $count } OF { $all } UNLOCKED
achievements_all = All
achievements_game = Game
achievements_kills = Kills
achievements_buildings = Buildings
achievements_resources = Resources
achievements_upgrades = Upgrades
achievements_misc = Misc
achievements_locked = Locked
achievements_unlocked = Unlocked
achievements_none_locked = Nothing left here. Well flown.
achievements_none_unlocked = Nothing here yet. Go and fly.
achievements_page = { $page } / { $count }
achievements_next_category = Next category
achievements_select = Select
# A step on the way to an achievement.
toast_milestone = MILESTONE
toast_unlocked = ACHIEVEMENT UNLOCKED

## The store. Its items' names are in store.ftl.

store_title = Store
store_caption = NOTHING HERE CHANGES HOW YOU FLY
store_suits = Suits
store_flames = Flames
store_trails = Trails
# Ways to celebrate at the finish.
store_finishes = Finishes
store_beacons = Beacons
store_upgrades = Upgrades
store_next_shelf = Next shelf
store_buy_or_equip = Buy or equip
store_get_coins = Get coins
store_tag_equipped = EQUIPPED
store_tag_owned = OWNED
store_jetpack = JETPACK
store_trail = TRAIL
store_helmet = HELMET
store_tier = TIER { $tier }
store_equipped = Equipped
store_equip = Equip
store_unequip = Unequip
store_buy_for = Buy for { $price }
store_short = { $short ->
        [one] { $short } more coin needed
       *[other] { $short } more coins needed
    }
store_needs = Needs { $item }
store_tier_title = One tier at a time
store_tier_text = { $item } builds on { $lower }. Buy that first.
store_short_title = Not enough coins
store_short_text =
    { $item } costs { $short } more than you have. Coins come from medals, achievements, and the coins that you carry to a finish.
store_closed_title = The store is closed
store_closed_text = Your profile can't be saved at the moment, so anything bought would be lost.
store_buy_title = Buy { $item }?
store_buy_text = { $price ->
        [one] It costs { $price } coin, which leaves you { $left }.
       *[other] It costs { $price } coins, which leaves you { $left }.
    }
store_buy = Buy
