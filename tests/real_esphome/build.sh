#!/usr/bin/env bash
# Builds device.yaml into FOLDER/device, with g++ and the `esphome` program of PyPI. Usage: build.sh FOLDER
set -euo pipefail
mkdir -p "$1" && cp -r "$(dirname "$0")"/{components,device.yaml} "$1" && cd "$1"
esphome compile --only-generate device.yaml
source=.esphome/build/desk/src
find "$source" -name '*.cpp' -print0 | xargs -0 g++ -std=gnu++20 -DUSE_HOST -w -I"$source" -o device
