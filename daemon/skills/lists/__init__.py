"""Named lists, such as the shopping list, each kept in a plain text file."""
