# The English file explains the classes. These words are model-written.
joints: y, e
determiners: el, la, los, las, un, una, unos, unas
dropped: el, la, los, las, unos, unas, más, también
links: de, del, para, con, sin, a, al, en, o
