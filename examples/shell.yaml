# Programs as actions. Try: wakeful run --config examples/shell.yaml
version: 1
intents: [cottage.yaml]
actions:
  AddErrand:
    # The script is fixed, and what was heard reaches it only as an environment variable.
    run: [sh, -c, 'printf "%s\n" "$WAKEFUL_ERRAND" >> "$HOME/errands.txt"']
    say: "I added {errand}."
  TellJoke:
    run: [echo, "I would tell you a joke about UDP, but you might not get it."]
    say: "{output}"
