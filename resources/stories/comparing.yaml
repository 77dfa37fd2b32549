# Comparing and putting together what people have.
more_than:
  is: has A T = p + n
  let: {p: has B T, n: count T}
  marks: [still, lead, anywhere]
  tell: "{A} has {n T} more than {B}."
  ask: "How many {T} does {A} have?"
fewer_than:
  is: has A T = p - n
  let: {p: has B T, n: count T}
  marks: [still, lead, anywhere]
  tell: "{A} has {n T} fewer than {B}."
  ask: "How many {T} does {A} have?"
other_has_more:
  is: has A T = p - n
  let: {p: has B T, n: count T}
  marks: [still, anywhere]
  tell: "{B} has {n T} more than {A}."
  ask: "How many {T} does {A} have?"
other_has_fewer:
  is: has A T = p + n
  let: {p: has B T, n: count T}
  marks: [still, anywhere]
  tell: "{B} has {n T} fewer than {A}."
  ask: "How many {T} does {A} have?"
times_as_many:
  is: has A T = p * n
  let: {p: has B T, n: times}
  marks: [still, lead, anywhere]
  tell: "{A} has {n} times as many {T} as {B}."
  ask: "How many {T} does {A} have?"
other_has_times:
  is: has A T = p / n
  let: {p: has B T, n: times}
  marks: [still, anywhere]
  tell: "{B} has {n} times as many {T} as {A}."
  ask: "How many {T} does {A} have?"
times_the_pair:
  is: has A T = (p + q) * n
  let: {p: has B T, q: has D T, n: times}
  marks: [still, anywhere]
  tell: "{A} has {n} times as many {T} as {B} and {D} together."
  ask: "How many {T} does {A} have?"
how_many_times:
  is: times = p / q
  let: {p: has A T, q: has B T}
  marks: [still, swap, anywhere]
  ask: "How many times as many {T} as {B} does {A} have?"
total:
  is: total T = p + q
  let: {p: has A T, q: has B T}
  marks: [still, anywhere]
  ask: "How many {T} do {A} and {B} have altogether?"
total_of_three:
  is: total T = p + q + r
  let: {p: has A T, q: has B T, r: has D T}
  marks: [still, anywhere]
  ask: "How many {T} do {A}, {B} and {D} have altogether?"
difference:
  is: count T = p - q
  let: {p: has A T, q: has B T}
  marks: [still, swap, anywhere]
  ask: "How many more {T} does {A} have than {B}?"
difference_fewer:
  is: count T = p - q
  let: {p: has A T, q: has B T}
  marks: [still, swap, anywhere]
  ask: "How many fewer {T} does {B} have than {A}?"
catch_up:
  is: count T = p - q
  let: {p: has A T, q: has B T}
  marks: [still, swap, anywhere]
  ask: "How many more {T} must {B} get to have as many as {A}?"
kinds_difference:
  is: count T = n - m
  let: {n: count T, m: count U}
  needs: {T: -planted -guessed, U: -planted -guessed}
  marks: [anywhere]
  suits: {T: -single -shared, U: -single -shared}
  tell: "{A} has {n T} and {m U}."
  ask: "How many more {T} than {U} does {A} have?"
total_with_more:
  is: total T = p + (p + n)
  let: {p: has B T, n: count T}
  marks: [still, lead, anywhere]
  words: {tell: more_than, ask: total}
total_with_fewer:
  is: total T = p + (p - n)
  let: {p: has B T, n: count T}
  marks: [still, lead, anywhere]
  words: {tell: fewer_than, ask: total}
total_with_times:
  is: total T = p + p * n
  let: {p: has B T, n: times}
  marks: [still, lead, anywhere]
  words: {tell: times_as_many, ask: total}
