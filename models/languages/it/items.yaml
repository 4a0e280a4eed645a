# The English file explains the classes. These words are model-written.
joints: e, ed
determiners: il, lo, la, i, gli, le, l, un, uno, una
dropped: il, lo, la, i, gli, le, l, del, dello, della, dell, dei, degli, delle, anche
links: di, d, da, per, con, senza, a, al, alla, in, o
