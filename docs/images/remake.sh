#!/usr/bin/env bash
# Remakes every picture in this folder from the real game. It needs Xvfb and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

sectors=(cradle=grand-tour:4.5 belt=ring-road:5 swarm=carousel:6 furnace=halfpipe:4.6 horizon=mothership:9)
xvfb-run -a -s "-screen 0 1280x720x24" cargo run --example screenshots -- --out "$frames" slingshot:1-5.5 first-hop:8.4 "${sectors[@]#*=}"

convert -delay 4 -loop 0 "$frames"/slingshot-*.png -resize 640x360 -quality 40 race.webp
convert "$frames"/first-hop-*.png -resize 960x540 -quality 80 medal.webp
for sector in "${sectors[@]}"; do
  level=${sector#*=}
  convert "$frames/${level%:*}"-*.png -resize 960x540 -quality 80 "${sector%=*}.webp"
done
