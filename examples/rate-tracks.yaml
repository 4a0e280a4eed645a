# Rates the playing track by how you speak of it. Try: wakeful run --config examples/rate-tracks.yaml
version: 1
intents: [track-opinions.yaml]
actions:
  RateTrack:
    # {tone} is "liked" or "disliked". playerctl names the track.
    run: [sh, -c, 'track=$(playerctl metadata title) && printf "%s\t%s\n" "$1" "$track" >> "$HOME/ratings.tsv"', sh, "{tone}"]
    say: "I marked this track as {tone}."
