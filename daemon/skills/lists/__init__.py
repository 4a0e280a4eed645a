"""Named lists, such as the shopping list, each kept in a plain text file.

Commas and "and" part the items. Where a comma is missing, a plural ends an English item, as in "apples oranges and
pears", and so does an item that is on a list already. "Milk eggs and bread" is otherwise two items. Wakeful asks
whether a dish that its dictionary knows, such as "pork and beans", is one item or two. Right after a request, "and
eggs" goes to the same list.

"Grocery list" means the shopping list unless there are both. Case, punctuation and an English plural make no difference
to a name or an item, and any other letter does.
"""
