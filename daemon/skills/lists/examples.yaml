en:
  - "put lemons and olive oil on the shopping list"
  - "what's on my shopping list"
  - "take the lemons off the shopping list"
  - "is milk on my shopping list"
  - "create a list called packing"
  - "what lists do I have"
  - "clear the shopping list"
