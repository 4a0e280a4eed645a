patterns:
  "You rolled {number}.": {de: "Du hast eine {number} gewürfelt."}
  "You haven't rolled yet.": {de: "Du hast noch nicht gewürfelt."}
