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
kinds_shortfall:
  is: count U = n - m
  let: {n: count T, m: count U}
  needs: {T: -planted -guessed, U: -planted -guessed}
  marks: [anywhere]
  suits: {T: -single -shared, U: -single -shared}
  words: {tell: kinds_difference}
  ask: "How many fewer {U} than {T} does {A} have?"
kinds_how_many_times:
  is: times = n / m
  let: {n: count T, m: count U}
  needs: {T: -planted -guessed, U: -planted -guessed}
  marks: [anywhere]
  suits: {T: -single -shared, U: -single -shared}
  words: {tell: kinds_difference}
  ask: "How many times as many {T} as {U} does {A} have?"
pickings_shortfall:
  is: count T = n - m
  let: {n: count T, m: count T}
  marks: [event]
  needs: {T: grown -reaped}
  tell: "{A} picked {n T} in the morning and {m T} in the evening."
  ask: "How many fewer {T} did {A} pick in the evening than in the morning?"
sold_more_than:
  is: total T = n + m
  let: {n: count T, m: count T}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  usually: [4 < n, m < n]
  tell: "A shop sold {n T} in the morning. In the afternoon it sold {m} more than in the morning."
  ask: "How many {T} did it sell in the afternoon?"
sold_fewer_than:
  is: total T = n - m
  let: {n: total T, m: count T}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  tell: "A shop sold {n T} in the morning. In the afternoon it sold {m} fewer than in the morning."
  words: {ask: sold_more_than}
sold_times:
  is: total T = n * m
  let: {n: count T, m: times}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  tell: "A shop sold {n T} in the morning. In the afternoon it sold {m} times as many as in the morning."
  words: {ask: sold_more_than}
sold_times_before:
  is: count T = n / m
  let: {n: total T, m: times}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  tell: "A shop sold {n T} today. That is {m} times as many as it sold yesterday."
  ask: "How many {T} did it sell yesterday?"
sold_more_than_before:
  is: count T = n - m
  let: {n: total T, m: count T}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  tell: "A shop sold {n T} today. That is {m} more than it sold yesterday."
  words: {ask: sold_times_before}
sold_with_more:
  is: total T = n + (n + m)
  let: {n: count T, m: count T}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  usually: [4 < n, m < n]
  words: {tell: sold_more_than}
  ask: "How many {T} did it sell in the morning and the afternoon together?"
sold_with_times:
  is: total T = n + n * m
  let: {n: count T, m: times}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose -single}
  words: {tell: sold_times, ask: sold_with_more}
