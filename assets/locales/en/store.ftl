# The name of each item of assets/store.json, by its id, and a line about it.

item_suit-cadet = Cadet
item_suit-cadet_about = Academy white with an orange pack.

item_suit-rescue = Rescue
item_suit-rescue_about = A fire helmet, a red light and a lifebelt.

item_suit-mint = Mint
item_suit-mint_about = Spikes, teeth and a tail. Not extinct yet.

item_suit-bubblegum = Bubblegum
item_suit-bubblegum_about = Long ears, a cotton tail and a bubble for a pack.

item_suit-hazard = Hazard
item_suit-hazard_about = A square head and an engine with a chimney.

item_suit-crimson = Crimson
item_suit-crimson_about = Horns, wings and a pointed tail.

item_suit-midnight = Midnight
item_suit-midnight_about = A pointed hat and a streaming scarf.

item_suit-champion = Champion
item_suit-champion_about = Gold from head to toe, with a crown and a cape.

item_flame-kerosene = Kerosene
item_flame-kerosene_about = A plain orange flame.

item_flame-methane = Methane
item_flame-methane_about = A clean blue flame.

item_flame-copper = Copper
item_flame-copper_about = Burns green.

item_flame-neon = Neon
item_flame-neon_about = Hot pink with a pale heart.

item_flame-ion = Ion
item_flame-ion_about = A violet jet with a cyan core.

item_flame-magnesium = Magnesium
item_flame-magnesium_about = Blinding white.

item_trail-line = Contrail
item_trail-line_about = One cyan line.

item_trail-dashes = Morse
item_trail-dashes_about = Orange dashes.

item_trail-twin = Rails
item_trail-twin_about = Two lime lines, side by side.

item_trail-helix = Helix
item_trail-helix_about = Two pink strands that twist together.

item_trail-stars = Stardust
item_trail-stars_about = A string of little gold stars.

item_trail-rainbow = Rainbow
item_trail-rainbow_about = Every colour in turn.

item_celebration-confetti = Confetti
item_celebration-confetti_about = A burst of colour when you finish.

item_celebration-backflip = Backflip
item_celebration-backflip_about = Jump and turn head over heels at the finish.

item_celebration-shockwave = Shockwave
item_celebration-shockwave_about = Rings spread from where you finish.

item_celebration-fountain = Fountain
item_celebration-fountain_about = A fountain of gold at the finish.

item_celebration-fireworks = Fireworks
item_celebration-fireworks_about = Shells burst overhead at the finish.

item_beacon-lamp = Lamp
item_beacon-lamp_about = A green light on a mast marks each first landing.

item_beacon-flag = Flag
item_beacon-flag_about = Plant a waving red flag where you land.

item_beacon-windmill = Windmill
item_beacon-windmill_about = Leave a spinning pinwheel behind.

item_beacon-crystal = Crystal
item_beacon-crystal_about = A violet crystal floats over the mast.

item_beacon-lighthouse = Lighthouse
item_beacon-lighthouse_about = Two beams sweep round from the mast.

item_jetpack-1 = Tail Fin
item_jetpack-1_about = Adds a fin to the pack.

item_jetpack-2 = Twin Tanks
item_jetpack-2_about = Adds a second tank and a second flame.

item_jetpack-3 = Mach Diamonds
item_jetpack-3_about = Adds bright shock diamonds to the flame.

item_trail-1 = Long Trail
item_trail-1_about = The trail lasts nearly twice as long.

item_trail-2 = Glow
item_trail-2_about = Adds a glow round the trail.

item_trail-3 = Glitter
item_trail-3_about = Adds twinkling lights along the trail.

item_helmet-1 = Antenna
item_helmet-1_about = Adds an aerial with a light on top.

item_helmet-2 = Headlamp
item_helmet-2_about = Adds a lamp that throws a beam.

item_helmet-3 = Halo
item_helmet-3_about = Adds a ring of light overhead.
