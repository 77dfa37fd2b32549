# Places and occasions of children's lives. `with` lists the concepts that belong there: things and stuff that a person
# has, gets or shares there, and animals and crowds of which "There were 12 ... at this place" is natural.
# `open` marks a setting where any thing or stuff may turn up. `regions` is absent when it holds everywhere.
market: {open: true, with: [mango, rice, hen]}
