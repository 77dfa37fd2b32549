# Stuff that is measured. {K} is its unit: kilograms, litres or metres, or the region's own.
# A rule with no `needs` must read well for rice, for milk and for ribbon alike.
amount:
  is: amount A S = n
  let: {n: portion S}
  marks: [anywhere]
  tell: "{A} has {n K} of {S}."
amount_purchased:
  is: amount A S = n
  let: {n: shopping S}
  marks: [event, shop]
  needs: {S: priced}
  tell: "{A} bought {n K} of {S}."
amount_got:
  is: amount A S = p + n
  let: {p: amount A S, n: portion S}
  marks: [event, anywhere]
  usually: [n < 3 * p]
  tell: "{A} got another {n K} of {S} from {B}."
  ask: "How many {K} of {S} does {A} have now?"
amount_bought:
  is: amount A S = p + n
  let: {p: amount A S, n: shopping S}
  marks: [event, shop]
  needs: {S: priced}
  tell: "{A} bought another {n K} of {S}."
  ask: "How many {K} of {S} does {A} have now?"
amount_used:
  is: amount A S = p - n
  let: {p: amount A S, n: portion S}
  marks: [event]
  needs: {S: used}
  tell: "{A}'s family used {n K} of the {S}."
  ask: "How many {K} of {S} are left?"
amount_given:
  is: amount A S = p - n
  let: {p: amount A S, n: portion S}
  marks: [event, anywhere]
  tell: "{A} gave {n K} of the {S} to {B}."
  ask: "How many {K} of {S} does {A} have left?"
amount_sold:
  is: amount A S = p - n
  let: {p: amount A S, n: portion S}
  marks: [event]
  needs: {S: priced}
  never: [amount_purchased, amount_bought]
  suits: {S: grown|milk|honey|coconut_oil}
  tell: "{A} sold {n K} of the {S}."
  ask: "How many {K} of {S} does {A} have left?"
amount_more_than:
  is: amount A S = p + n
  let: {p: amount B S, n: portion S}
  marks: [still, lead, anywhere]
  tell: "{A} has {n K} more {S} than {B}."
  ask: "How many {K} of {S} does {A} have?"
amount_less_than:
  is: amount A S = p - n
  let: {p: amount B S, n: portion S}
  marks: [still, lead, anywhere]
  tell: "{A} has {n K} less {S} than {B}."
  ask: "How many {K} of {S} does {A} have?"
amount_times:
  is: amount A S = p * n
  let: {p: amount B S, n: times}
  marks: [still, lead, anywhere]
  tell: "{A} has {n} times as much {S} as {B}."
  ask: "How many {K} of {S} does {A} have?"
amount_total:
  is: heap S = p + q
  let: {p: amount A S, q: amount B S}
  marks: [still, anywhere]
  ask: "How many {K} of {S} do {A} and {B} have altogether?"
amount_difference:
  is: portion S = p - q
  let: {p: amount A S, q: amount B S}
  marks: [still, swap, anywhere]
  ask: "How many more {K} of {S} does {A} have than {B}?"
amount_share:
  is: portion S = p / n
  let: {p: amount A S, n: friends}
  needs: {S: used|grown}
  marks: [event, anywhere]
  suits: {S: treat}
  tell: "{A} gave out all the {S} equally to {n} neighbours."
  ask: "How many {K} of {S} did each neighbour get?"
amount_handed_out:
  is: heap S = n * m
  let: {n: friends, m: use S}
  needs: {S: used|grown}
  marks: [event, anywhere]
  suits: {S: treat}
  tell: "{A} gave {m K} of {S} to each of {n} neighbours."
  ask: "How many {K} of {S} did {A} give out altogether?"
amount_handed_twice:
  is: heap S = n * (m + k)
  let: {n: friends, m: use S, k: use S}
  needs: {S: used|grown}
  marks: [event, anywhere]
  suits: {S: treat}
  tell: "{A} gave {m K} of {S} to each of {n} neighbours, and later another {k K} to each of them."
  ask: "How many {K} of {S} did {A} give out altogether?"
amount_given_each:
  is: amount A S = p - n * m
  let: {p: amount A S, n: friends, m: use S}
  needs: {S: used|grown}
  marks: [event, anywhere]
  suits: {S: treat}
  words: {tell: amount_handed_out, ask: amount_given}
sales:
  is: sales S = n
  let: {n: portion S}
  needs: {S: priced}
  tell: "A shop sells {n K} of {S} every day."
sales_twice:
  is: sales S = n + m
  let: {n: portion S, m: portion S}
  needs: {S: priced}
  usually: [2 < m, n < 4 * m, m < 4 * n]
  tell: "Every day a shop sells {n K} of {S} in the morning and {m K} in the evening."
  ask: "How many {K} of {S} does it sell in a day?"
sales_over_days:
  is: load S = p * n
  let: {p: sales S, n: days}
  ask: "How many {K} of {S} does the shop sell in {n day}?"
sales_last:
  is: days = n / p
  let: {p: sales S, n: load S}
  ask: "In how many days does the shop sell {n K} of {S}?"
hold:
  is: hold C S = n
  let: {n: hold C S}
  marks: [anywhere]
  needs: {S: mass|liquid}
  tell: "There are {n K} of {S} in each {C}."
hold_added:
  is: hold C S = p + n
  let: {p: hold C S, n: portion S}
  marks: [event, anywhere]
  never: [hold_removed]
  usually: [2 * n < p]
  tell: "Another {n K} of {S} were added to each {C}."
hold_removed:
  is: hold C S = p - n
  let: {p: hold C S, n: portion S}
  marks: [event, anywhere]
  usually: [2 * n < p]
  tell: "{n K} of {S} were taken from each {C} and given away."
in_containers:
  is: amount A S = n * p
  let: {p: hold C S, n: several C}
  marks: [anywhere, ahead]
  tell: "{A} has {n C} of {S}."
  ask: "How many {K} of {S} does {A} have altogether?"
divide_into:
  is: hold C S = p / n
  let: {p: amount A S, n: several C}
  marks: [event, anywhere, last]
  needs: {S: mass}
  tell: "{A} put all the {S} equally into {n C}."
  ask: "How many {K} of {S} are in each {C}?"
pour_into:
  is: hold C S = p / n
  let: {p: amount A S, n: several C}
  marks: [event, anywhere, last]
  needs: {S: liquid}
  tell: "{A} poured all the {S} equally into {n C}."
  ask: "How many {K} of {S} are in each {C}?"
fill_with:
  is: containers C = p / n
  let: {p: amount A S, n: hold C S}
  marks: [event, anywhere]
  needs: {S: mass|liquid}
  tell: "{A} filled {C} with all the {S}, {n K} in each."
  ask: "How many {C} did {A} fill?"
cut_off:
  is: amount A S = p - n
  let: {p: amount A S, n: portion S}
  marks: [event]
  never: [pieces]
  needs: {S: length}
  tell: "{A} cut off {n K} of the {S} and used it."
  ask: "How many {K} of {S} does {A} have left?"
cut_equal:
  is: piece S = p / n
  let: {p: amount A S, n: pieces}
  marks: [event, plain]
  needs: {S: length}
  tell: "{A} cut all the {S} into {n} equal pieces."
  ask: "How many {K} long is each piece?"
cut_pieces:
  is: pieces = p / n
  let: {p: amount A S, n: piece S}
  marks: [event, plain]
  needs: {S: length}
  tell: "{A} cut all the {S} into pieces {n K} long."
  ask: "How many pieces did {A} get?"
cut_most:
  is: pieces = floor(p / n)
  let: {p: amount A S, n: piece S}
  marks: [still, plain]
  needs: {S: length}
  ask: "At most how many pieces {n K} long can {A} cut from the {S}?"
pieces:
  is: amount A S = n * m
  let: {n: pieces, m: piece S}
  marks: [anywhere]
  needs: {S: length}
  tell: "{A} has {n} pieces of {S}, each {m K} long."
  ask: "How many {K} of {S} does {A} have altogether?"
amount_cost:
  is: cost A = n * m
  let: {n: price S, m: piece S}
  marks: [event, shop]
  suits: {S: -single -shopware}
  tell: "One {K} of {S} costs {n R}. {A} bought {m K} of it."
  ask: "How much did {A} pay?"
amount_unit_price:
  is: price S = n / m
  let: {n: cash, m: handful}
  marks: [event, shop, last]
  suits: {S: -single -shopware}
  tell: "{A} paid {n R} for {m K} of {S}."
  ask: "What does one {K} of {S} cost?"
to_small:
  is: smalls = n * f
  let: {n: large S}
  units: {K: large, J: small}
  marks: [anywhere]
  tell: "{A} has {n K} of {S}."
  ask: "How many {J} of {S} is that?"
mixed_to_small:
  is: smalls = n * f + m
  let: {n: large S, m: small}
  holds: [m < f]
  units: {K: large, J: small}
  marks: [anywhere]
  tell: "{A} has {n K} {m J} of {S}."
  ask: "How many {J} of {S} is that in all?"
to_large:
  is: large S = n / f
  let: {n: smalls}
  units: {K: large, J: small}
  marks: [anywhere]
  tell: "{A} has {n J} of {S}."
  ask: "How many {K} of {S} is that?"
give_small:
  is: smalls = n * f - m
  let: {n: large S, m: small}
  holds: [m < f]
  units: {K: large, J: small}
  marks: [event, anywhere]
  tell: "{A} had {n K} of {S}, and gave {m J} of it to {B}."
  ask: "How many {J} of {S} does {A} have left?"
