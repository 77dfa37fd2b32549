# Animals {M} {W} and people {P}. {L} is the story's setting, as a phrase such as "at the lake".
herd:
  is: herd M = n
  let: {n: herd M}
  tell: "There are {n M} {L}."
herd_sizes:
  is: herd M = n + m
  let: {n: herd M, m: herd M}
  needs: {M: -tiny}
  usually: [m < 4 * n]
  tell: "There are {n} big and {m} small {M} {L}."
  ask: "How many {M} are there altogether?"
herd_groups:
  is: herd M = n * m
  let: {n: handful, m: huddle M}
  needs: {M: -loner}
  suits: {M: social, L: open}
  tell: "There are {n} groups of {M} {L}, with {m M} in each group."
  ask: "How many {M} are there altogether?"
herd_groups_sizes:
  is: herd M = n * (m + k)
  let: {n: handful, m: huddle M, k: huddle M}
  needs: {M: -tiny -loner}
  suits: {M: social, L: open}
  tell: "There are {n} groups of {M} {L}. Each group has {m} big and {k} small {M}."
  words: {ask: herd_groups}
herd_came:
  is: herd M = p + n
  let: {p: herd M, n: herd M}
  marks: [event]
  needs: {L: -fenced}
  usually: [n < 2 * p]
  suits: {M: -starfish -snail -tadpole}
  tell: "{n M} more came."
  ask: "How many {M} are there now?"
herd_went:
  is: herd M = p - n
  let: {p: herd M, n: herd M}
  marks: [event]
  needs: {L: -fenced}
  suits: {M: -starfish -snail -tadpole}
  tell: "{n M} went away."
  ask: "How many {M} are left?"
herd_flew:
  is: herd M = p - n
  let: {p: herd M, n: herd M}
  marks: [event]
  needs: {M: flies, L: -fenced}
  tell: "{n M} flew away."
  words: {ask: herd_went}
herd_swam:
  is: herd M = p - n
  let: {p: herd M, n: herd M}
  marks: [event]
  needs: {M: swims, L: -fenced}
  suits: {L: water}
  tell: "{n M} swam away."
  words: {ask: herd_went}
herd_more_than:
  is: herd M = p + n
  let: {p: herd W, n: herd M}
  marks: [still]
  usually: [n < 2 * p]
  tell: "There are {n} more {M} than {W} there."
  ask: "How many {M} are there?"
herd_fewer_than:
  is: herd M = p - n
  let: {p: herd W, n: herd M}
  marks: [still]
  tell: "There are {n} fewer {M} than {W} there."
  words: {ask: herd_more_than}
herd_times:
  is: herd M = p * n
  let: {p: herd W, n: times}
  marks: [still]
  tell: "There are {n} times as many {M} as {W} there."
  words: {ask: herd_more_than}
herd_total:
  is: beasts = n + m
  let: {n: herd M, m: herd W}
  suits: {M: -fish -goldfish -carp}
  tell: "There are {n M} and {m W} {L}."
  ask: "How many {M} and {W} are there altogether?"
herd_difference:
  is: flock M = n - m
  let: {n: herd M, m: herd W}
  words: {tell: herd_total}
  ask: "How many more {M} than {W} are there?"
herd_split:
  is: huddle M = p / n
  let: {p: herd M, n: handful}
  marks: [event, plain]
  needs: {M: -loner, L: -fenced}
  suits: {M: social, L: open}
  never: [herd_groups, herd_groups_sizes]
  tell: "All the {M} split into {n} equal groups."
  ask: "How many {M} are in each group?"
herd_legs:
  is: all_legs = p * n
  let: {p: herd M, n: legs M}
  marks: [still]
  tell: "Each {M} has {n} legs."
  ask: "How many legs do all those {M} have?"
kept:
  is: kept A M = n
  let: {n: kept A M}
  needs: {M: kept}
  tell: "{A}'s family keeps {n M}."
kept_bought:
  is: kept A M = p + n
  let: {p: kept A M, n: kept A M}
  marks: [event]
  never: [kept_sold]
  suits: {M: farmed}
  usually: [n < 2 * p]
  tell: "The family bought {n M} more."
  ask: "How many {M} does {A}'s family have now?"
kept_sold:
  is: kept A M = p - n
  let: {p: kept A M, n: kept A M}
  marks: [event]
  suits: {M: farmed}
  tell: "The family sold {n M}."
  ask: "How many {M} does {A}'s family have left?"
kept_housed:
  is: kept A M = n * p
  let: {p: housed C M, n: shelters C}
  marks: [ahead]
  needs: {M: kept, C: shelter}
  never: [house_equally, house_by]
  tell: "{A}'s family keeps {M} in {n C}."
  ask: "How many {M} does {A}'s family have altogether?"
housed:
  is: housed C M = n
  let: {n: housed C M}
  tell: "There are {n M} in each {C}."
housed_sizes:
  is: housed C M = n + m
  let: {n: flock M, m: flock M}
  needs: {M: -tiny}
  tell: "There are {n} big and {m} small {M} in each {C}."
housed_added:
  is: housed C M = p + n
  let: {p: housed C M, n: flock M}
  marks: [event]
  never: [housed_sold]
  usually: [2 * n < p]
  suits: {M: farmed}
  tell: "The family bought more, and put {n M} more into each {C}."
housed_sold:
  is: housed C M = p - n
  let: {p: housed C M, n: flock M}
  marks: [event]
  suits: {M: farmed}
  tell: "The family sold {n M} from each {C}."
house_equally:
  is: housed C M = p / n
  let: {p: kept A M, n: shelters C}
  marks: [event, last]
  needs: {C: shelter}
  tell: "All the {M} were put equally into {n C}."
  ask: "How many {M} are in each {C}?"
house_by:
  is: shelters C = p / n
  let: {p: kept A M, n: housed C M}
  marks: [event]
  needs: {C: shelter}
  tell: "All the {M} were put into {C}, {n M} in each."
  ask: "How many {C} were used?"
aside_animal:
  is: bystander M = n
  let: {n: herd W}
  marks: [mixed]
  tell: "There are also {n W} nearby."
crowd:
  is: crowd P = n
  let: {n: crowd P}
  tell: "There are {n P} {L}."
boys_and_girls:
  is: crowd P = n + m
  let: {n: crowd P, m: crowd P}
  needs: {P: young}
  usually: [n < 3 * m, m < 3 * n]
  tell: "The {P} {L} are {n} boys and {m} girls."
  ask: "How many {P} are there altogether?"
crowd_groups:
  is: crowd P = n * p
  let: {p: grouped C P, n: several C}
  marks: [ahead]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  never: [crowd_split, crowd_teams, full_teams, crowd_left_over]
  tell: "There are {n C} of {P} {L}."
  ask: "How many {P} are there altogether?"
grouped:
  is: grouped C P = n
  let: {n: grouped C P}
  tell: "There are {n P} in each {C}."
grouped_boys_and_girls:
  is: grouped C P = n + m
  let: {n: people, m: people}
  needs: {P: young}
  tell: "There are {n} boys and {m} girls in each {C}."
grouped_joined:
  is: grouped C P = p + n
  let: {p: grouped C P, n: few}
  marks: [event]
  never: [grouped_went]
  tell: "{n P} more came and joined each {C}."
grouped_went:
  is: grouped C P = p - n
  let: {p: grouped C P, n: few}
  marks: [event]
  tell: "{n P} from each {C} went home."
crowd_came:
  is: crowd P = p + n
  let: {p: crowd P, n: crowd P}
  marks: [event]
  usually: [n < 2 * p]
  suits: {L: -exam}
  tell: "{n P} more came."
  ask: "How many {P} are there now?"
crowd_went:
  is: crowd P = p - n
  let: {p: crowd P, n: crowd P}
  marks: [event]
  tell: "{n P} went home."
  ask: "How many {P} are still there?"
crowd_girls:
  is: heads = n - m
  let: {n: crowd P, m: crowd P}
  needs: {P: young}
  usually: [n < 4 * m, 4 * m < 3 * n]
  tell: "There are {n P} {L}. {m} of them are boys."
  ask: "How many are girls?"
crowd_more_today:
  is: gathering P = n + m
  let: {n: crowd P, m: crowd P}
  needs: {L: -once}
  marks: [event]
  suits: {P: -boy -girl -adult, L: daily}
  usually: [m < n]
  tell: "Yesterday there were {n P} {L}. Today there are {m} more than yesterday."
  ask: "How many {P} are there today?"
crowd_fewer_today:
  is: gathering P = n - m
  let: {n: crowd P, m: crowd P}
  needs: {L: -once}
  marks: [event]
  suits: {P: -boy -girl -adult, L: daily}
  usually: [3 * m < 2 * n]
  tell: "Yesterday there were {n P} {L}. Today there are {m} fewer than yesterday."
  words: {ask: crowd_more_today}
crowd_split:
  is: grouped C P = p / n
  let: {p: crowd P, n: several C}
  marks: [event, last]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  tell: "All the {P} were divided equally into {n C}."
  ask: "How many {P} are in each {C}?"
crowd_teams:
  is: containers C = p / n
  let: {p: crowd P, n: grouped C P}
  marks: [event]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  tell: "All the {P} were divided into {C} of {n}."
  ask: "How many {C} are there?"
crowd_ride:
  is: grouped C P = p / n
  let: {p: crowd P, n: several C}
  marks: [event, last]
  needs: {C: vehicle}
  suits: {L: outing}
  tell: "All the {P} left in {n C}, the same number in each."
  ask: "How many {P} were in each {C}?"
vehicles_needed:
  is: fleet C = ceil(p / n)
  let: {p: crowd P, n: grouped C P}
  marks: [still]
  needs: {C: vehicle}
  suits: {L: outing}
  tell: "One {C} can carry at most {n P}."
  ask: "What is the least number of {C} needed to take them all at once?"
full_teams:
  is: containers C = floor(p / n)
  let: {p: crowd P, n: grouped C P}
  marks: [still]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  tell: "Each {C} must have exactly {n P}."
  ask: "At most how many such {C} can be formed?"
crowd_left_over:
  is: gathering P = rem(p, n)
  let: {p: crowd P, n: grouped C P}
  marks: [event]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  tell: "The {P} formed as many {C} of {n} as they could."
  ask: "How many {P} were left over?"
crowd_gives:
  is: cash = p * n
  let: {p: crowd P, n: pocket}
  needs: {L: -once -shop}
  marks: [event]
  suits: {P: young, L: classroom|hobby_club|camp|music_class|art_class}
  tell: "Each of the {P} there gave {n R} to a charity."
  ask: "How much money did they give altogether?"
herd_shortfall:
  is: flock W = n - m
  let: {n: herd M, m: herd W}
  words: {tell: herd_total}
  ask: "How many fewer {W} than {M} are there?"
herd_how_many_times:
  is: times = n / m
  let: {n: herd M, m: herd W}
  words: {tell: herd_total}
  ask: "How many times as many {M} as {W} are there?"
other_herd_more:
  is: flock M = p - n
  let: {p: herd W, n: herd W}
  marks: [still, plain]
  tell: "There are {n} more {W} than {M} there."
  words: {ask: herd_more_than}
other_herd_times:
  is: flock M = p / n
  let: {p: herd W, n: times}
  marks: [still, plain]
  tell: "There are {n} times as many {W} as {M} there."
  words: {ask: herd_more_than}
herd_went_how_many:
  is: flock M = p - n
  let: {p: herd M, n: herd M}
  marks: [event, still, plain]
  needs: {L: -fenced}
  suits: {M: -starfish -snail -tadpole}
  tell: "Some of them went away, and {n M} are left."
  ask: "How many {M} went away?"
herd_before:
  is: flock M = m + n
  let: {n: herd M, m: herd M}
  marks: [event]
  needs: {L: -fenced}
  suits: {M: -starfish -snail -tadpole}
  tell: "There were some {M} {L}. After {n M} went away, {m M} were left."
  ask: "How many {M} were there at first?"
crowd_came_how_many:
  is: gathering P = n - p
  let: {p: crowd P, n: crowd P}
  marks: [event, still, plain]
  usually: [n < 3 * p]
  suits: {L: -exam}
  tell: "Some more came. Now there are {n P}."
  ask: "How many {P} came later?"
crowd_before:
  is: gathering P = m - n
  let: {n: crowd P, m: crowd P}
  marks: [event]
  usually: [3 * n < 2 * m]
  suits: {L: -exam}
  tell: "There were some {P} {L}. After {n P} more came, there were {m P}."
  ask: "How many {P} were there at first?"
girls_shortfall:
  is: heads = n - m
  let: {n: crowd P, m: crowd P}
  needs: {P: young}
  usually: [n < 3 * m]
  words: {tell: boys_and_girls}
  ask: "How many fewer girls than boys are there?"
crowd_remainder:
  is: containers C = divmod(p, n)
  let: {p: crowd P, n: grouped C P}
  marks: [event]
  needs: {C: formation, L: -shop}
  suits: {P: organised, L: organised}
  words: {tell: crowd_left_over}
  ask: "How many {C} did they form, and how many {P} were left over?"
