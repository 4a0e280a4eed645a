# Programs as actions. Try: wakeful run --config examples/shell.yaml
version: 1
intents: [cottage.yaml]
actions:
  AddErrand:
    # The script is fixed, and what was heard reaches it only as "$1".
    run: [sh, -c, 'printf "%s\n" "$1" >> "$HOME/errands.txt"', sh, "{errand}"]
    say: "I added {errand}."
  TellJoke:
    run: [echo, "I would tell you a joke about UDP, but you might not get it."]
    say: "{output}"
