# The game's name, on two lines of the logo. Keep it unless the game has another name in your language.
title_logo_above = RACE IN
title_logo_below = SPACE
title_motto = Swing round planets. Land feet first.
title_play = Play
title_daily = Daily race
title_workshop = My levels
title_store = Store
title_replays = Replays
title_achievements = Achievements
title_leaderboards = Leaderboards
title_statistics = Statistics
title_settings = Settings
title_credits = Credits
title_quit = Quit
title_choose = Choose
title_select = Select
# Says who is flying behind the menu.
title_gold_ghost = GOLD GHOST

