# Beside a picture of a coin.
campaign_reward = +{ $coins }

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
# On the locked achievement that is nearest to done, and on one that is unlocked.
achievements_nearest = NEAREST
achievements_won = WON
achievements_next_category = Next category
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
