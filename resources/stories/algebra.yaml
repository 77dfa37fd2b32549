# Equations. The answer sentence gives the unknown x as {ans}, and y as {rest}.
think_add:
  is: "number = x + n = m"
  let: {x: secret, n: secret, m: number}
  tell: "{A} thinks of a number, adds {n}, and gets {m}."
  ask: "What number did {A} think of?"
think_subtract:
  is: "number = x - n = m"
  let: {x: secret, n: secret, m: number}
  tell: "{A} thinks of a number, subtracts {n} from it, and gets {m}."
  words: {ask: think_add}
think_multiply:
  is: "number = n * x = m"
  let: {x: secret, n: multiplier, m: number}
  tell: "{A} thinks of a number, multiplies it by {n}, and gets {m}."
  words: {ask: think_add}
think_divide:
  is: "number = x / n = m"
  let: {x: number, n: multiplier, m: secret}
  tell: "{A} thinks of a number, divides it by {n}, and gets {m}."
  words: {ask: think_add}
think_multiply_add:
  is: "number = n * x + k = m"
  let: {x: secret, n: multiplier, k: secret, m: number}
  tell: "{A} thinks of a number, multiplies it by {n}, then adds {k}, and gets {m}."
  words: {ask: think_add}
think_multiply_subtract:
  is: "number = n * x - k = m"
  let: {x: secret, n: multiplier, k: secret, m: number}
  tell: "{A} thinks of a number, multiplies it by {n}, then subtracts {k}, and gets {m}."
  words: {ask: think_add}
think_add_multiply:
  is: "number = (x + k) * n = m"
  let: {x: secret, n: multiplier, k: secret, m: number}
  tell: "{A} thinks of a number, adds {k}, then multiplies the sum by {n}, and gets {m}."
  words: {ask: think_add}
think_divide_add:
  is: "number = x / n + k = m"
  let: {x: number, n: multiplier, k: secret, m: number}
  tell: "{A} thinks of a number, divides it by {n}, then adds {k}, and gets {m}."
  words: {ask: think_add}
think_take_from:
  is: "number = n - x = m"
  let: {x: secret, n: number, m: secret}
  tell: "{A} thinks of a number, subtracts it from {n}, and gets {m}."
  words: {ask: think_add}
think_take_multiple:
  is: "number = k - n * x = m"
  let: {x: secret, n: multiplier, k: number, m: secret}
  tell: "{A} thinks of a number, multiplies it by {n}, then subtracts the product from {k}, and gets {m}."
  words: {ask: think_add}
think_subtract_multiply:
  is: "number = (x - k) * n = m"
  let: {x: secret, n: multiplier, k: secret, m: number}
  tell: "{A} thinks of a number, subtracts {k}, then multiplies the difference by {n}, and gets {m}."
  words: {ask: think_add}
think_divide_subtract:
  is: "number = x / n - k = m"
  let: {x: number, n: multiplier, k: secret, m: secret}
  tell: "{A} thinks of a number, divides it by {n}, then subtracts {k}, and gets {m}."
  words: {ask: think_add}
think_add_divide:
  is: "number = (x + k) / n = m"
  let: {x: secret, n: multiplier, k: secret, m: secret}
  tell: "{A} thinks of a number, adds {k}, then divides the sum by {n}, and gets {m}."
  words: {ask: think_add}
think_subtract_divide:
  is: "number = (x - k) / n = m"
  let: {x: secret, n: multiplier, k: secret, m: secret}
  tell: "{A} thinks of a number, subtracts {k}, then divides the difference by {n}, and gets {m}."
  words: {ask: think_add}
think_both_sides:
  is: "number = n * x + k = m * x + j"
  let: {x: secret, n: multiplier, k: secret, m: multiplier, j: secret}
  tell: "{A} thinks of a number. {n} times it plus {k} is the same as {m} times it plus {j}."
  words: {ask: think_add}
think_across:
  is: "number = n * x - k = m * x + j"
  let: {x: secret, n: multiplier, k: secret, m: multiplier, j: secret}
  tell: "{A} thinks of a number. {n} times it minus {k} is the same as {m} times it plus {j}."
  words: {ask: think_add}
unknown_price:
  is: "price T = n * x + k = m"
  let: {x: price T, n: lot T, k: price U, m: cash}
  marks: [event, shop, last, buys]
  tell: "{A} bought {n T} of the same kind, and one {U} that cost {k R}. The bill was {m R}."
  ask: "What did one {T} cost?"
sum_and_difference:
  is: "number = x + y = n; x - y = m"
  let: {x: secret, y: secret, n: number, m: secret}
  tell: "The sum of two numbers is {n}, and their difference is {m}."
  ask: "Find the larger number and the smaller number."
sum_and_multiple:
  is: "number = x + y = n; x = m * y"
  let: {x: number, y: secret, n: number, m: multiplier}
  usually: [2 < m]
  tell: "The sum of two numbers is {n}. The larger is {m} times the smaller."
  words: {ask: sum_and_difference}
sum_and_excess:
  is: "number = x + y = n; x = y + m"
  let: {x: secret, y: secret, n: number, m: secret}
  words: {tell: sum_and_difference, ask: sum_and_difference}
sum_and_shortfall:
  is: "number = x + y = n; y = x - m"
  let: {x: secret, y: secret, n: number, m: secret}
  words: {tell: sum_and_difference, ask: sum_and_difference}
difference_and_multiple:
  is: "number = x - y = n; x = m * y"
  let: {x: number, y: secret, n: number, m: multiplier}
  usually: [2 < m]
  tell: "The difference of two numbers is {n}. The larger is {m} times the smaller."
  words: {ask: sum_and_difference}
smaller_by_difference:
  is: "number = x + (x + m) = n"
  let: {x: secret, n: number, m: secret}
  words: {tell: sum_and_difference, ask: two_consecutive}
smaller_by_multiple:
  is: "number = x + m * x = n"
  let: {x: secret, n: number, m: multiplier}
  usually: [2 < m]
  words: {tell: sum_and_multiple, ask: two_consecutive}
things_sum_and_difference:
  is: "count T = x + y = n; x - y = m"
  let: {x: count T, y: count T, n: total T, m: count T}
  marks: [anywhere]
  tell: "{A} and {B} have {n T} altogether. {A} has {m T} more than {B}."
  ask: "How many {T} does {A} have, and how many does {B} have?"
things_sum_and_multiple:
  is: "count T = x + y = n; x = m * y"
  let: {x: count T, y: count T, n: total T, m: times}
  marks: [anywhere]
  tell: "{A} and {B} have {n T} altogether. {A} has {m} times as many as {B}."
  words: {ask: things_sum_and_difference}
two_consecutive:
  is: "number = x + (x + 1) = n"
  let: {x: secret, n: number}
  tell: "The sum of two consecutive whole numbers is {n}."
  ask: "Find the smaller of them."
three_consecutive:
  is: "number = x + (x + 1) + (x + 2) = n"
  let: {x: secret, n: number}
  tell: "The sum of three consecutive whole numbers is {n}."
  ask: "Find the smallest of them."
consecutive_even:
  is: "number = x + (x + 2) = n"
  let: {x: secret, n: number}
  holds: [x / 2 is whole]
  tell: "The sum of two consecutive even numbers is {n}."
  words: {ask: two_consecutive}
consecutive_odd:
  is: "number = x + (x + 2) = n"
  let: {x: secret, n: number}
  holds: [(x + 1) / 2 is whole]
  tell: "The sum of two consecutive odd numbers is {n}."
  words: {ask: two_consecutive}
ages_sum:
  is: "age = x + y = n; x - y = m"
  let: {x: age, y: child_age, n: secret, m: years}
  tell: "The ages of {A} and {B} add up to {n year}. {A} is {m year} older than {B}."
  ask: "How old is {A}, and how old is {B}?"
ages_multiple:
  is: "child_age = x + m * x = n"
  let: {x: child_age, m: times, n: secret}
  holds: [m * x is parent_age, 20 < m * x - x]
  tell: "{A}'s mother is {m} times as old as {A}. Their ages add up to {n year}."
  ask: "How old is {A}?"
ages_later:
  is: "years = n + x = k * (m + x)"
  let: {x: years, m: child_age, k: few, n: parent_age}
  holds: [21 < n - m]
  usually: [n - m < 40, 2 < k]
  tell: "{A} is {m year} old, and {A}'s father is {n year} old."
  ask: "In how many years will the father be {k} times as old as {A}?"
tickets:
  is: "tickets = x + y = n; m * x + k * y = j"
  let: {x: tickets, y: tickets, n: number, m: fare, k: fare, j: takings}
  holds: [4 * k < 3 * m, m < 4 * k]
  marks: [event]
  tell: "An adult's ticket costs {m R} and a child's {k R}. {n} tickets were sold, for {j R} in all."
  ask: "How many adult tickets and how many child tickets were sold?"
notes:
  is: "notes = x + y = n; m * x + k * y = j"
  let: {x: notes, y: notes, n: number, m: note, k: note, j: any_money}
  holds: [k < m]
  tell: "{A} has {n} banknotes, each either {m R} or {k R}. They are worth {j R} in all."
  ask: "How many notes of the larger value, and how many of the smaller, does {A} have?"
coins:
  is: "coins = x + y = n; m * x + k * y = j"
  let: {x: coins, y: coins, n: number, m: coin, k: coin, j: any_money}
  holds: [k < m, 1 < k]
  tell: "{A} has {n} coins, each either {m R} or {k R}. They are worth {j R} in all."
  ask: "How many coins of the larger value, and how many of the smaller, does {A} have?"
heads_and_legs:
  is: "beasts = x + y = n; 2 * x + 4 * y = m"
  let: {x: huddle M, y: huddle W, n: number, m: number}
  needs: {M: biped kept, W: quadruped kept}
  suits: {M: poultry, W: livestock|rabbit}
  marks: [mixed]
  tell: "{A}'s family keeps {M} and {W}. These animals have {n} heads and {m} legs in all."
  ask: "How many {M} and how many {W} are there?"
dividend:
  is: number = n * m + k
  let: {n: multiplier, m: secret, k: secret}
  holds: [k < n]
  marks: [spare]
  tell: "When a number is divided by {n}, the quotient is {m} and the remainder is {k}."
  ask: "Find the number."
divisor:
  is: "number = x * m + k = n"
  let: {x: secret, n: number, m: secret, k: secret}
  holds: [k < x]
  tell: "When {n} is divided by a number, the quotient is {m} and the remainder is {k}."
  words: {ask: dividend}
