#!/usr/bin/env bash
# Installs the system packages that are missing for `run` or for `test`. Without apt, it names them.
# It removes nothing, and installs no sound server.
set -euo pipefail
goal=${1:?give run or test}
python=${PYTHON:-python3}

name_packages() {
  local libraries
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)
  if [[ $libraries == *libportaudio.so* ]] && command -v pactl >/dev/null && command -v espeak-ng >/dev/null; then
    return
  fi
  {
    echo "Wakeful needs PortAudio, ALSA's PulseAudio plugin, pactl and espeak-ng. Install those that are missing:"
    echo "  Fedora: sudo dnf install portaudio alsa-plugins-pulseaudio pulseaudio-utils espeak-ng"
    echo "  Arch:   sudo pacman -S --needed portaudio alsa-plugins libpulse espeak-ng"
  } >&2
}

if ! command -v apt-get >/dev/null; then
  name_packages
  exit
fi

wanted=(ca-certificates espeak-ng libasound2-plugins libportaudio2 make pulseaudio-utils)
[ "$goal" = run ] || wanted+=(systemd xdotool xterm xvfb)
[ "$goal" = run ] || command -v chromium >/dev/null || wanted+=(chromium)
"$python" -c 'import ensurepip' 2>/dev/null || wanted+=("${python##*/}-venv")

missing=()
for package in "${wanted[@]}"; do
  [[ $(dpkg-query --show --showformat=' ${db:Status-Status} ' "$package" 2>/dev/null) == *" installed "* ]] ||
    missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
[ "$EUID" = 0 ] || apt=(sudo "${apt[@]}")
"${apt[@]}" update || true # one unreachable source need not stop the rest
if ! "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}"; then
  echo "They could not be installed. Have an administrator run: apt-get install ${missing[*]}" >&2
  [ "$goal" = run ] # Wakeful itself says what it cannot do without them
fi
