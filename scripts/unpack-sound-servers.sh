#!/usr/bin/env bash
# Unpacks PulseAudio, PipeWire and two music players into a folder, for the tests.
# Installing them would replace the user's sound server, and add MPD as a system service.
set -euo pipefail
folder=$(realpath -m "${1:?give a folder}")
servers=(dbus-daemon pipewire pipewire-alsa pipewire-pulse pulseaudio wireplumber)
players=(mpd mpv mpv-mpris)

if ! command -v apt-get >/dev/null; then
  echo "Without apt, the tests use the installed sound servers and players, and skip those that are missing." >&2
  exit
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/lists/partial" "$scratch/root"
cd "$scratch"
# Package lists of its own need no root, and are never out of date.
apt=(apt-get -qq -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch" -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update || true # one unreachable source need not stop the rest

# A server's own parts must be of one version, so they are unpacked even if they are installed.
own_parts=$(apt-cache "${apt[@]:2}" depends --recurse --important "${servers[@]}" |
  grep -E '^(libdbus-1-3$|libpipewire-|libspa-|libwireplumber-|pipewire-bin$|libpulse0$)')
# The servers conflict, so each is planned alone. The C library and the init system stay this machine's.
lacking=$(for wanted in "${servers[@]}" "${players[*]}"; do
  # shellcheck disable=SC2086
  "${apt[@]}" install --simulate --no-install-recommends $wanted | awk '$1 == "Inst" { print $2 }'
done | grep -vE '^(libc6|libc-|systemd|init)' || true)

# shellcheck disable=SC2086
"${apt[@]}" download "${servers[@]}" "${players[@]}" $own_parts $lacking
for package in *.deb; do dpkg --extract "$package" root; done
rm -rf "$folder"
mv root "$folder"
