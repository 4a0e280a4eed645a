#!/usr/bin/env bash
# Fetches the page's libraries and icons with npm, into daemon/page/static/vendor. Users need neither this nor npm.
set -euo pipefail
vendor=$(realpath "$(dirname "$0")/../daemon/page/static/vendor")
packages=(preact@10.29.8 htm@3.1.1 lucide-static@1.94.0)
icons=(
  activity alarm-clock audio-lines bell bell-ring check chevron-right circle-check circle-question-mark circle-x copy
  door-open house languages list-checks map-pin message-square-quote mic-off pause pencil play plus
  puzzle radio send-horizontal settings share-2 shopping-basket skip-forward smartphone speaker speech stethoscope
  timer trash-2 triangle-alert volume-2 wifi-off x
)

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
npm install --silent --ignore-scripts --prefix "$work" "${packages[@]}"
cd "$work/node_modules"

module() { sed -e 's|from"preact"|from"./preact.js"|' -e '/^\/\/# sourceMappingURL/d' "$1" >"$vendor/$2"; }
module preact/dist/preact.module.js preact.js
module preact/hooks/dist/hooks.module.js hooks.js
module htm/dist/htm.module.js htm.js

{
  echo '<svg xmlns="http://www.w3.org/2000/svg">'
  for icon in "${icons[@]}"; do
    shapes=$(sed -e '1,/^>/d' -e '/<\/svg>/d' -e 's/^ *//' "lucide-static/icons/$icon.svg" | tr -d '\n')
    echo "<symbol id=\"$icon\" viewBox=\"0 0 24 24\">$shapes</symbol>"
  done
  echo '</svg>'
} >"$vendor/icons.svg"

for package in "${packages[@]}"; do
  printf '%s\n\n%s\n\n' "$package" "$(cat "${package%@*}/LICENSE")"
done >"$vendor/LICENSES.txt"
