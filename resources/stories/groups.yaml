# Equal groups, sharing, arrays and remainders.
boxes:
  is: boxes A C T = n
  let: {n: several C}
  marks: [anywhere]
  tell: "{A} has {n C} of {T}."
boxes_purchased:
  is: boxes A C T = n
  let: {n: several C}
  marks: [event, shop]
  needs: {T: priced}
  never: [pick_more, make_more, collect_more]
  suits: {C: package, T: -dear -single}
  tell: "{A} bought {n C} of {T}."
boxes_got:
  is: boxes A C T = p + n
  let: {p: boxes A C T, n: containers C}
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{A} got {n C} more of {T}."
boxes_given:
  is: boxes A C T = p - n
  let: {p: boxes A C T, n: containers C}
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{A} gave {n C} of {T} to {B}."
per:
  is: per C T = n
  let: {n: per C T}
  marks: [anywhere]
  tell: "There are {n T} in each {C}."
per_colours:
  is: per C T = n + m
  let: {n: count T, m: count T}
  marks: [anywhere]
  needs: {T: coloured}
  tell: "There are {n} red and {m} blue {T} in each {C}."
per_sizes:
  is: per C T = n + m
  let: {n: count T, m: count T}
  marks: [anywhere]
  needs: {T: sized}
  tell: "There are {n} big and {m} small {T} in each {C}."
per_rows:
  is: per C T = n * m
  let: {n: few, m: handful}
  never: [array_rows, array_each]
  marks: [anywhere]
  needs: {C: box}
  tell: "In each {C} there are {n} rows with {m T} in a row."
per_added:
  is: per C T = p + n
  let: {p: per C T, n: count T}
  marks: [event, anywhere]
  never: [per_removed]
  usually: [2 * n < p]
  tell: "{n T} more were put into each {C}."
per_removed:
  is: per C T = p - n
  let: {p: per C T, n: count T}
  marks: [event, anywhere]
  usually: [2 * n < p]
  tell: "{n T} were taken out of each {C} and given away."
in_boxes:
  is: has A T = p * q
  let: {p: boxes A C T, q: per C T}
  marks: [anywhere]
  ask: "How many {T} does {A} have altogether?"
boxes_of:
  is: has A T = n * m
  let: {n: several C, m: per C T}
  marks: [anywhere]
  tell: "{A} has {n C} with {m T} in each."
  ask: "How many {T} does {A} have altogether?"
boxes_and_loose:
  is: has A T = n * m + k
  let: {n: several C, m: per C T, k: mishap T}
  marks: [anywhere]
  tell: "{A} has {n C} with {m T} in each, and {k T} more outside them."
  ask: "How many {T} does {A} have altogether?"
get_boxes:
  is: has A T = p + n * m
  let: {p: has A T, n: several C, m: per C T}
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{A} got {n C} with {m T} in each."
  ask: "How many {T} does {A} have now?"
give_each:
  is: has A T = p - n * m
  let: {p: has A T, n: friends, m: treat T}
  marks: [event, anywhere]
  tell: "{A} gave {m T} to each of {n} friends."
  ask: "How many {T} does {A} have left?"
get_each:
  is: has A T = p + n * m
  let: {p: has A T, n: friends, m: treat T}
  marks: [event, anywhere]
  tell: "Each of {n} friends gave {A} {m T}."
  ask: "How many {T} does {A} have now?"
get_share:
  is: has A T = p + n / m
  let: {p: has A T, n: total T, m: people}
  marks: [event, anywhere]
  suits: {T: treat}
  tell: "A teacher shared {n T} equally among {m} children, and {A} was one of those {m}."
  ask: "How many {T} does {A} have now?"
pick_daily:
  is: has A T = n * m
  let: {n: days, m: daily T}
  marks: [event]
  needs: {T: grown -reaped}
  tell: "{A} picked {m T} a day for {n day}."
  ask: "How many {T} did {A} pick altogether?"
make_daily:
  is: has A T = n * m
  let: {n: days, m: daily T}
  marks: [event]
  needs: {T: crafted}
  tell: "{A} made {m T} a day for {n day}."
  ask: "How many {T} did {A} make altogether?"
collect_daily:
  is: has A T = n * m
  let: {n: days, m: daily T}
  marks: [event]
  needs: {T: collected}
  tell: "{A} collected {m T} a day for {n day}."
  ask: "How many {T} did {A} collect altogether?"
sell_twice_daily:
  is: total T = n * (m + k)
  let: {n: days, m: daily T, k: daily T}
  marks: [event]
  needs: {T: priced}
  suits: {T: -loose}
  tell: "Each day for {n day}, the shop of {A}'s family sold {m T} in the morning and {k T} in the evening."
  ask: "How many {T} were sold in those days altogether?"
array:
  is: total T = n * m
  let: {n: rows, m: daily T}
  marks: [event, anywhere]
  suits: {T: collected|cooked|crafted|plaything|fruit|egg|flowerpot|cup|clay_lamp|candle|guessed -loose}
  tell: "{A} arranged {T} in {n} rows, with {m T} in each row."
  ask: "How many {T} did {A} arrange?"
planted:
  is: total T = n * m
  let: {n: rows, m: daily T}
  marks: [event]
  needs: {T: planted}
  suits: {T: seedling -plant}
  tell: "{A} planted {n} rows of {T}, with {m T} in each row."
  ask: "How many {T} did {A} plant?"
array_rows:
  is: rows = p / n
  let: {p: has A T, n: daily T}
  marks: [event, anywhere]
  suits: {T: collected|cooked|crafted|plaything|fruit|egg|flowerpot|cup|clay_lamp|candle|guessed -loose}
  tell: "{A} arranged all the {T} in rows of {n}."
  ask: "How many rows are there?"
array_each:
  is: daily T = p / n
  let: {p: has A T, n: rows}
  marks: [event, anywhere]
  suits: {T: collected|cooked|crafted|plaything|fruit|egg|flowerpot|cup|clay_lamp|candle|guessed -loose}
  tell: "{A} arranged all the {T} in {n} equal rows."
  ask: "How many {T} are in each row?"
share:
  is: each T = p / n
  let: {p: has A T, n: friends}
  marks: [event, anywhere]
  suits: {T: treat}
  tell: "{A} gave out all the {T} equally to {n} friends, keeping none."
  ask: "How many {T} did each friend get?"
pool_share:
  is: total T = (p + q) / n
  let: {p: has A T, q: has B T, n: people}
  marks: [event, still, anywhere]
  suits: {T: treat}
  tell: "{A} and {B} put all their {T} together and gave them out equally to {n} children."
  ask: "How many {T} did each child get?"
each_gets_more:
  is: each T = p + n
  let: {p: each T, n: treat T}
  marks: [event, anywhere]
  tell: "Then each of those friends got {n T} more."
  ask: "How many {T} did each friend get in all?"
each_gives:
  is: each T = p - n
  let: {p: each T, n: daily T}
  marks: [event, anywhere, last]
  tell: "Then each of those friends gave away {n T}."
  ask: "How many of the {T} does each friend have left?"
guests:
  is: guests A = n + m
  let: {n: people, m: people}
  marks: [event]
  tell: "{n} boys and {m} girls came to visit {A}."
guests_absent:
  is: guests A = n - m
  let: {n: people, m: few}
  marks: [event]
  tell: "{A} invited {n} children, but {m} of them did not come."
guests_teams:
  is: guests A = n * m
  let: {n: handful, m: handful}
  marks: [event]
  tell: "{n} groups of {m} children each came to visit {A}."
share_with_guests:
  is: count T = p / q
  let: {p: has A T, q: guests A}
  marks: [event]
  suits: {T: treat}
  tell: "{A} gave out all the {T} equally to the children who came."
  ask: "How many {T} did each child get?"
treat_guests:
  is: total T = p * n
  let: {p: guests A, n: treat T}
  marks: [event]
  tell: "{A} gave {n T} to each child who came."
  ask: "How many {T} did {A} give out altogether?"
treat_friends:
  is: total T = n * m
  let: {n: friends, m: treat T}
  marks: [anywhere]
  tell: "{A} wants to give {m T} to each of {n} friends."
  ask: "How many {T} does {A} need?"
treat_twice:
  is: total T = n * (m + k)
  let: {n: friends, m: treat T, k: treat T}
  marks: [event, anywhere]
  tell: "{A} gave {m T} to each of {n} friends, and later {k T} more to each of them."
  ask: "How many {T} did {A} give out altogether?"
give_out:
  is: friends = p / n
  let: {p: has A T, n: daily T}
  marks: [event, anywhere, only_loss]
  suits: {T: treat}
  tell: "{A} gave out all the {T} to friends, {n T} to each."
  ask: "How many friends got {T}?"
pack:
  is: packed A C T = p / n
  let: {p: has A T, n: several C}
  marks: [event, anywhere]
  tell: "{A} put all the {T} equally into {n C}."
  ask: "How many {T} are in each {C}?"
packed_added:
  is: packed A C T = p + n
  let: {p: packed A C T, n: count T}
  marks: [event, anywhere]
  never: [packed_removed]
  tell: "{A} put {n T} more into each {C}."
  ask: "How many {T} are in each {C} now?"
packed_removed:
  is: packed A C T = p - n
  let: {p: packed A C T, n: count T}
  marks: [event, anywhere]
  tell: "{A} took {n T} out of each {C}."
  ask: "How many {T} are in each {C} now?"
hand_over_boxes:
  is: count T = p / m * n
  let: {p: has A T, m: several C, n: several C}
  holds: [n < m, p / m is per C T]
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{A} put all the {T} equally into {m C}, and gave {n C} of them to {B}."
  ask: "How many {T} did {B} get?"
fill:
  is: filled A C T = p / n
  let: {p: has A T, n: room C T}
  marks: [event, anywhere]
  tell: "{A} put all the {T} into {C}, {n T} in each."
  ask: "How many {C} did {A} fill?"
filled_given:
  is: filled A C T = p - n
  let: {p: filled A C T, n: containers C}
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{A} gave {n C} of {T} to {B}."
  ask: "How many {C} of {T} does {A} have left?"
filled_got:
  is: filled A C T = p + n
  let: {p: filled A C T, n: containers C}
  marks: [event, anywhere]
  suits: {C: package}
  tell: "{B} gave {A} {n C} more of {T}."
  ask: "How many {C} of {T} does {A} have now?"
full_boxes:
  is: containers C = floor(p / n)
  let: {p: has A T, n: room C T}
  marks: [anywhere, still]
  tell: "One {C} holds {n T}."
  ask: "How many {C} can {A} fill completely?"
boxes_needed:
  is: containers C = ceil(p / n)
  let: {p: has A T, n: room C T}
  marks: [anywhere, still]
  tell: "One {C} holds at most {n T}."
  ask: "What is the least number of {C} that {A} needs to hold all the {T}?"
left_over:
  is: count T = rem(p, n)
  let: {p: has A T, n: room C T}
  marks: [event, anywhere]
  tell: "{A} filled as many {C} as possible, with {n T} in each."
  ask: "How many {T} were left over?"
share_left_over:
  is: count T = rem(p, n)
  let: {p: has A T, n: friends}
  marks: [event, anywhere]
  suits: {T: treat}
  tell: "{A} gave out as many {T} as possible equally to {n} friends."
  ask: "How many {T} were left over?"
share_remainder:
  is: count T = divmod(p, n)
  let: {p: has A T, n: friends}
  marks: [event, anywhere]
  suits: {T: treat}
  tell: "{A} gave out as many {T} as possible equally to {n} friends."
  ask: "How many {T} did each friend get, and how many were left over?"
fill_remainder:
  is: containers C = divmod(p, n)
  let: {p: has A T, n: room C T}
  marks: [event, anywhere]
  tell: "{A} filled as many {C} as possible, with {n T} in each."
  ask: "How many {C} were filled, and how many {T} were left over?"
displayed:
  is: total T = n * m
  let: {n: rows, m: daily T}
  needs: {T: priced -ticket}
  suits: {T: fruit|egg|flowerpot|cup|clay_lamp|candle|plaything|guessed -loose -single}
  tell: "In a shop, {T} are on display in {n} rows, with {m T} in each row."
  ask: "How many {T} are on display?"
planted_rows:
  is: plant_rows = n / m
  let: {n: total T, m: daily T}
  marks: [event]
  needs: {T: planted}
  suits: {T: seedling -plant}
  tell: "{A} planted {n T} in rows, with {m T} in each row."
  ask: "How many rows did {A} plant?"
planted_each:
  is: daily T = n / m
  let: {n: total T, m: rows}
  marks: [event]
  needs: {T: planted}
  suits: {T: seedling -plant}
  tell: "{A} planted {n T} in {m} rows, the same number in each."
  words: {ask: array_each}
