"""A cook's measures: cups and grams, sticks of butter, a recipe halved or doubled, and oven temperatures."""
