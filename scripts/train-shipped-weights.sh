#!/usr/bin/env bash
# Trains everything in models/weights, in several hours. Run it at the top of a clone, with the `train` extra installed.
# DATA is the folder of credited recordings, with no space in its path. SENTENCES holds CLINC150's training sentences.
# The shipped head was trained for 1,492 steps and the shipped GRU for 7,400, which are not the defaults.
set -euo pipefail
DATA=${1:?usage: train-shipped-weights.sh DATA SENTENCES}
SENTENCES=${2:?usage: train-shipped-weights.sh DATA SENTENCES}

# The benchmark's phrases are kept out of all training.
HOLD=(--hold-out={jarvis,alexa,computer,'smart mirror',wakeful})
wakeful train corpus --out piper --hours 2.1 --text "$SENTENCES" "${HOLD[@]}"
wakeful train corpus --out kokoro --hours 0.38 --text "$SENTENCES" --voices $DATA/kokoro-voices "${HOLD[@]}"

SPEECH="$DATA/train/speech $DATA/train/unlabelled piper kokoro --noise $DATA/train/noise
  --weight librispeech=3 --weight speechocean=0.7 --weight an4=1.5 --weight piper=1.5 --weight kokoro=4
  --weight dialogue=2 --weight languages=0.8"
wakeful train speech $SPEECH "${HOLD[@]}" --out models/weights/ctc-head.onnx
wakeful train phonemes $SPEECH "${HOLD[@]}" --out models/weights/phoneme-gru.onnx
# Run this again whenever the head or the GRU is trained from the start.
wakeful train chance $DATA/train/unlabelled $DATA/train/speech/librispeech-0[0-5].opus \
  --noise $DATA/train/noise --out models/weights/chance-levels.npy

for phrase in jarvis alexa computer "hey wakeful"; do
  wakeful train wake "$phrase" --no-history --noise $DATA/train/noise --voices $DATA/kokoro-voices \
    --out "models/weights/${phrase// /-}.wake"
done
python -m wakeful.train.recipes.ranker $DATA
python -m wakeful.train.recipes.padding
python -m wakeful.train.recipes.talker $DATA
wakeful train tone $DATA/text/opinions-train.jsonl --out models/weights/tone.onnx
python -m wakeful.train.recipes.tagger $DATA
python -m wakeful.train.recipes.multilingual_head $DATA
python -m wakeful.train.recipes.tagger $DATA --multilingual
python -m wakeful.train.recipes.wording $DATA
python -m wakeful.train.recipes.calibration $DATA
