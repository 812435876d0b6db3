# The names of the sectors and of the campaign's levels, by their ids.

sector_cradle = Cradle
level_first-hop = First Hop
level_soft-feet = Soft Feet
level_afterburner = Afterburner
level_slingshot = Slingshot
level_stepping-stones = Stepping Stones
level_twin-pull = Twin Pull
level_low-pass = Low Pass
level_far-side = Far Side
level_figure-eight = Figure Eight
level_grand-tour = Grand Tour

sector_belt = The Belt
level_rubble = Rubble
level_switchbacks = Switchbacks
level_moonshot = Moonshot
level_needles-eye = Needle's Eye
level_moon-hopper = Moon Hopper
level_pit-stop = Pit Stop
level_ring-road = Ring Road
level_millstones = Millstones
level_rush-hour = Rush Hour
level_belt-and-braces = Belt and Braces

sector_swarm = Swarm
level_minefield = Minefield
level_night-watch = Night Watch
level_tripwire = Tripwire
level_battering-ram = Battering Ram
level_bodyguards = Bodyguards
level_carousel = Carousel
level_the-hunt = The Hunt
level_hornets-nest = Hornets' Nest
level_cat-and-mouse = Cat and Mouse
level_the-hive = The Hive

sector_furnace = Furnace
level_sunrise = Sunrise
level_bumpers = Bumpers
level_tailwind = Tailwind
level_headwind = Headwind
level_halfpipe = Halfpipe
level_crosswinds = Crosswinds
level_mercury = Mercury
level_binary = Binary
level_icarus = Icarus
level_frying-pan = Frying Pan

sector_horizon = Horizon
level_event-horizon = Event Horizon
level_shortcut = Shortcut
level_three-doors = Three Doors
level_deja-vu = Déjà Vu
level_plughole = Plughole
level_locked-room = Locked Room
level_pas-de-deux = Pas de Deux
level_accretion = Accretion
level_last-light = Last Light
level_mothership = Mothership
