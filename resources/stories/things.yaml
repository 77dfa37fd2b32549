# Having, getting and giving things. docs/stories.md explains the fields.
has:
  is: has A T = n
  let: {n: count T}
  marks: [anywhere]
  tell: "{A} has {n T}."
picked:
  is: has A T = n
  let: {n: count T}
  marks: [event]
  needs: {T: grown -reaped}
  tell: "{A} picked {n T}."
made:
  is: has A T = n
  let: {n: count T}
  marks: [event]
  needs: {T: crafted}
  tell: "{A} made {n T}."
cooked:
  is: has A T = n
  let: {n: count T}
  marks: [event]
  needs: {T: cooked}
  usually: [3 < n]
  tell: "{A} made {n T} in the kitchen."
collected:
  is: has A T = n
  let: {n: count T}
  marks: [event]
  needs: {T: collected}
  tell: "{A} collected {n T}."
purchased:
  is: has A T = n
  let: {n: lot T}
  never: [pick_more, make_more, collect_more]
  marks: [event, shop, buys]
  needs: {T: priced}
  tell: "{A} bought {n T}."
get:
  is: has A T = p + n
  let: {p: has A T, n: count T}
  marks: [event, anywhere]
  usually: [n < 6 * p]
  tell: "{B} gave {A} {n T} more."
  ask: "How many {T} does {A} have now?"
gift:
  is: has A T = p + n
  let: {p: has A T, n: present T}
  marks: [event, anywhere]
  suits: {T: treat}
  usually: [n < 6 * p]
  tell: "{A} got {n T} more from a relative or a teacher."
  ask: "How many {T} does {A} have now?"
buy_more:
  is: has A T = p + n
  let: {p: has A T, n: bought T}
  marks: [event, shop]
  needs: {T: priced}
  tell: "{A} bought {n T} more."
  ask: "How many {T} does {A} have now?"
pick_more:
  is: has A T = p + n
  let: {p: has A T, n: count T}
  marks: [event]
  needs: {T: grown -reaped}
  tell: "{A} picked {n T} more."
  ask: "How many {T} does {A} have now?"
make_more:
  is: has A T = p + n
  let: {p: has A T, n: count T}
  marks: [event]
  needs: {T: crafted}
  never: [collected, collect_daily]
  tell: "{A} made {n T} more."
  ask: "How many {T} does {A} have now?"
collect_more:
  is: has A T = p + n
  let: {p: has A T, n: count T}
  marks: [event]
  needs: {T: collected}
  never: [make_more, made, make_daily]
  tell: "{A} collected {n T} more."
  ask: "How many {T} does {A} have now?"
give:
  is: has A T = p - n
  let: {p: has A T, n: count T}
  marks: [event, anywhere]
  tell: "{A} gave {n T} to {B}."
  ask: "How many {T} does {A} have left?"
give_away:
  is: has A T = p - n
  let: {p: has A T, n: count T}
  marks: [event, anywhere]
  suits: {T: treat|vegetable|fruit|egg}
  tell: "{A} gave {n T} to a relative, friends or neighbours."
  ask: "How many {T} does {A} have left?"
eat:
  is: has A T = p - n
  let: {p: has A T, n: meal T}
  marks: [event, anywhere]
  needs: {T: eaten}
  tell: "{A} ate {n T}."
  ask: "How many {T} does {A} have left?"
sell:
  is: has A T = p - n
  let: {p: has A T, n: count T}
  marks: [event]
  needs: {T: priced}
  suits: {T: grown|crafted|cooked|seedling|egg}
  never: [purchased, buy_more, two_days, boxes_purchased, spend_all]
  tell: "{A} sold {n T}."
  ask: "How many {T} does {A} have left?"
lose:
  is: has A T = p - n
  let: {p: has A T, n: mishap T}
  marks: [event, anywhere]
  needs: {T: small}
  usually: [2 * n < p]
  tell: "{A} lost {n T}."
  ask: "How many {T} does {A} have left?"
use:
  is: has A T = p - n
  let: {p: has A T, n: mishap T}
  marks: [event]
  needs: {T: used}
  tell: "{A} used {n T}."
  ask: "How many {T} does {A} have left?"
smash:
  is: has A T = p - n
  let: {p: has A T, n: mishap T}
  marks: [event, anywhere]
  needs: {T: breaks}
  usually: [2 * n < p]
  tell: "{n T} of them broke and were thrown away."
  ask: "How many {T} does {A} have left?"
spoil:
  is: has A T = p - n
  let: {p: has A T, n: mishap T}
  marks: [event]
  needs: {T: spoils}
  never: [cooked]
  usually: [2 * n < p]
  tell: "{n T} of them went bad and were thrown away."
  ask: "How many {T} does {A} have left?"
colours:
  is: has A T = n + m
  let: {n: count T, m: count T}
  marks: [anywhere]
  needs: {T: coloured}
  tell: "{A} has {n} red and {m} blue {T}."
  ask: "How many {T} does {A} have altogether?"
sizes:
  is: has A T = n + m
  let: {n: count T, m: count T}
  marks: [anywhere]
  needs: {T: sized}
  tell: "{A} has {n} big and {m} small {T}."
  ask: "How many {T} does {A} have altogether?"
two_days:
  is: has A T = n + m
  let: {n: bought T, m: bought T}
  marks: [event]
  needs: {T: priced}
  never: [pick_more, make_more, collect_more]
  tell: "{A} bought {n T} on one day and {m T} on another."
  ask: "How many {T} did {A} buy altogether?"
two_pickings:
  is: has A T = n + m
  let: {n: count T, m: count T}
  marks: [event]
  needs: {T: grown -reaped}
  tell: "{A} picked {n T} in the morning and {m T} in the evening."
  ask: "How many {T} did {A} pick altogether?"
got_how_many:
  is: count T = n - p
  let: {p: has A T, n: count T}
  marks: [event, still, anywhere]
  tell: "{B} gave {A} some more. Now {A} has {n T}."
  ask: "How many {T} did {B} give {A}?"
gave_how_many:
  is: count T = p - n
  let: {p: has A T, n: count T}
  marks: [event, still, anywhere]
  tell: "{A} gave some to {B}. Now {A} has {n T} left."
  ask: "How many {T} did {A} give {B}?"
before_gain:
  is: count T = m - n
  let: {n: count T, m: count T}
  marks: [event, anywhere]
  suits: {T: -single -shared}
  tell: "{A} had some {T}. {B} gave {A} {n T} more. Now {A} has {m T}."
  ask: "How many {T} did {A} have at first?"
before_loss:
  is: count T = m + n
  let: {n: count T, m: count T}
  marks: [event, anywhere]
  suits: {T: -single -shared}
  tell: "{A} had some {T}, and gave {n T} to {B}. Now {A} has {m T} left."
  ask: "How many {T} did {A} have at first?"
rest_blue:
  is: count T = n - m
  let: {n: count T, m: count T}
  marks: [anywhere]
  needs: {T: coloured}
  suits: {T: -single -shared}
  tell: "{A} has {n T}. {m} of them are red and the rest are blue."
  ask: "How many of the {T} are blue?"
rest_small:
  is: count T = p - m
  let: {p: has A T, m: count T}
  marks: [anywhere, still, plain]
  needs: {T: sized}
  tell: "{m} of {A}'s {T} are big and the rest are small."
  ask: "How many small {T} does {A} have?"
other_part:
  is: has B T = n - p
  let: {p: has A T, n: total T}
  marks: [still, lead, anywhere]
  tell: "{A} and {B} have {n T} altogether."
  ask: "How many {T} does {B} have?"
need_more:
  is: count T = n - p
  let: {p: has A T, n: count T}
  marks: [still, lead]
  tell: "{A} needs {n T} in all."
  ask: "How many more {T} does {A} need?"
still_needs:
  is: count T = n - p
  let: {p: has A T, n: count T}
  marks: [spare]
  words: {tell: need_more, ask: need_more}
aside_thing:
  is: aside A = n
  let: {n: count U}
  marks: [anywhere, mixed]
  suits: {U: -single -shared}
  tell: "{A} also has {n U}."
aside_age:
  is: aside A = n
  let: {n: child_age}
  tell: "{A} is {n year} old."
aside_other:
  is: aside A = n
  let: {n: count U}
  marks: [anywhere, mixed]
  suits: {U: -single -shared}
  tell: "{B}, a friend of {A}, has {n U}."
