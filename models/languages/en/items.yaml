# How a series of items is said. Each class has words or phrases that are parted by commas.
joints: and, plus
# Words that begin an item, those of them that are no part of its name, and words that tie two nouns into one item.
determiners: a, an, the, some, my, our
dropped: some, more, also, like
links: of, for, with, without, in, on, to, from, at, or, by
# What else shows the end of an item where a comma is missing. With `plurals`, a plural does, since a noun that describes
# another is singular: "apple juice". With `capitals`, two nouns in a row are two items, since a compound is one word.
signs: plurals
# Things that are bought with no article, so that each is an item by itself. Three in a row are three items. Two in a row
# may be one, as "rice milk" is, so they are asked about.
staples: >-
  apples, bacon, bananas, beer, bread, butter, carrots, cereal, cheese, chicken, coffee, cream, eggs, fish, flour, ham,
  honey, jam, milk, onions, oranges, pasta, potatoes, rice, salt, sugar, tea, tomatoes, wine, yoghurt, yogurt
# Verbs that begin a task, in which "and" begins no new item.
tasks: >-
  book, buy, call, cancel, change, check, clean, collect, cook, do, email, empty, feed, file, find, finish, fix, get,
  go, make, meet, mow, order, pack, pay, phone, pick, post, print, read, renew, return, ring, see, send, sweep, take,
  talk, text, tidy, visit, walk, wash, water, write
# These are always one item.
fixed: >-
  mac and cheese, macaroni and cheese, salt and vinegar, cheese and onion, fish and chips, half and half, sweet and
  sour, gin and tonic, oil and vinegar, black and white, please and thank, ben and jerry, head and shoulders, m and m,
  eggs benedict, oysters rockefeller, cream cheese, bread flour, rice flour

# The last two classes are taken from the nouns for foods, artifacts and substances in WordNet 3.0, which is
# Copyright 2006 by Princeton University. Its license is in wordnet-license.txt.
# All that have "and" in them. They may be one item or two.
pairs: >-
  bacon and eggs, ball and chain, bead and quirk, bed and breakfast, block and tackle, bow and arrow, brace and bit,
  bread and butter pickle, bricks and mortar, bubble and squeak, chicken and rice, cockcroft and walton accelerator,
  gin and it, ham and eggs, hook and eye, lath and plaster, maximum and minimum thermometer, nut and bolt, pinion and
  crown wheel, pinion and ring gear, pork and beans, post and lintel, powder and shot, rack and pinion, radio
  detection and ranging, scotch and soda, skull and crossbones, spaghetti and meatballs, square and rabbet, stars and
  bars, stars and stripes, steak and kidney pie, sticks and stone, tom and jerry, tongue and groove joint, tonguing
  and grooving plane, wattle and daub, wheel and axle, white tie and tails
# All first words of two that look like a plural: "sports car".
modifiers: >-
  accroides, alms, balas, barbados, bofors, boilers, breeches, brussels, canvas, chartres, christmas, clothes,
  commodities, communications, crookes, eames, eccles, fines, frijoles, futures, gallows, glasses, gros,
  haricots, johns, lens, links, mens, molasses, notions, overseas, pants, parsons, parts, petronas, phillips,
  physics, robotics, sales, savings, sears, securities, series, sports, thermos, tuileries, valenciennes, wats,
  weapons
