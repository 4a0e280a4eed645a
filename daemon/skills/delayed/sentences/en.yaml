version: 1
language: en
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["(what|which) commands are (waiting|delayed|scheduled)", "list [the|my] (delayed|scheduled) commands"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["cancel (the|my|that) [delayed|scheduled] command"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["cancel (all|the|my|all the|all my) (delayed|scheduled) commands"], metadata: {exact: true}}
