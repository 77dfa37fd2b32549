# Money, prices and trade.
money:
  is: money A = n
  let: {n: outlay}
  marks: [anywhere, shop]
  tell: "{A} has {n R}."
money_gift:
  is: money A = p + n
  let: {p: money A, n: outlay}
  marks: [event, anywhere]
  tell: "A relative gave {A} {n R} more."
  ask: "How much money does {A} have now?"
money_spent:
  is: money A = p - n
  let: {p: money A, n: outlay}
  marks: [event, shop]
  tell: "{A} spent {n R}."
  ask: "How much money does {A} have left?"
money_saved:
  is: money A = n * m
  let: {n: weeks, m: pocket}
  marks: [event]
  tell: "{A} saved {m R} a week for {n week}."
  ask: "How much money did {A} save altogether?"
money_saved_more:
  is: money A = p + n * m
  let: {p: money A, n: days, m: pocket}
  never: [money_saved]
  marks: [event]
  tell: "{A} saved another {m R} a day for {n day}."
  ask: "How much money does {A} have now?"
money_prize:
  is: money A = n / m
  let: {n: cash, m: friends}
  marks: [event]
  usually: [59 < n]
  tell: "A prize of {n R} was shared equally among {m} children, and {A} was one of those {m}."
  ask: "How much money did {A} get?"
money_more_than:
  is: money A = p + n
  let: {p: money B, n: cash}
  marks: [still, lead, anywhere]
  tell: "{A} has {n R} more than {B}."
  ask: "How much money does {A} have?"
money_less_than:
  is: money A = p - n
  let: {p: money B, n: cash}
  marks: [still, lead, anywhere]
  tell: "{A} has {n R} less than {B}."
  ask: "How much money does {A} have?"
money_times:
  is: money A = p * n
  let: {p: money B, n: times}
  marks: [still, lead, anywhere]
  tell: "{A} has {n} times as much money as {B}."
  ask: "How much money does {A} have?"
money_total:
  is: cash = p + q
  let: {p: money A, q: money B}
  marks: [still, anywhere]
  ask: "How much money do {A} and {B} have altogether?"
money_difference:
  is: cash = p - q
  let: {p: money A, q: money B}
  marks: [still, swap, anywhere]
  ask: "How much more money does {A} have than {B}?"
money_weeks:
  is: weeks = n / m
  let: {n: cash, m: pocket}
  tell: "{A} wants to save {n R}, and saves {m R} each week."
  ask: "How many weeks will {A} take?"
price:
  is: price T = n
  let: {n: price T}
  marks: [shop]
  tell: "One {T} costs {n R}."
price_up:
  is: price T = p + n
  let: {p: price T, n: step T}
  holds: [2 * n < p]
  marks: [event, shop]
  tell: "Then the price of one {T} went up by {n R}."
  ask: "What does one {T} cost now?"
price_down:
  is: price T = p - n
  let: {p: price T, n: step T}
  never: [price_up]
  holds: [2 * n < p]
  marks: [event, shop]
  tell: "Then the price of one {T} was cut by {n R}."
  ask: "What does one {T} cost now?"
price_of_lot:
  is: price T = n / m
  let: {n: cash, m: lot T}
  marks: [shop]
  tell: "{m T} of the same kind cost {n R} altogether."
  ask: "What does one {T} cost?"
price_more_than:
  is: price T = p + n
  let: {p: price U, n: cash}
  marks: [still, shop]
  usually: [n < 3 * p]
  tell: "One {T} costs {n R} more than one {U}."
  ask: "What does one {T} cost?"
price_less_than:
  is: price T = p - n
  let: {p: price U, n: cash}
  marks: [still, shop]
  tell: "One {T} costs {n R} less than one {U}."
  ask: "What does one {T} cost?"
price_times:
  is: price T = p * n
  let: {p: price U, n: times}
  marks: [still, shop]
  tell: "One {T} costs {n} times as much as one {U}."
  ask: "What does one {T} cost?"
price_difference:
  is: cash = p - q
  let: {p: price T, q: price U}
  marks: [still, swap, shop]
  ask: "How much more does one {T} cost than one {U}?"
buy_one:
  is: cost A = p
  let: {p: price T}
  marks: [event, shop, buys]
  tell: "{A} bought one {T}."
buy:
  is: cost A = p * n
  let: {p: price T, n: lot T}
  marks: [event, shop, buys]
  tell: "{A} bought {n T} at that price."
  ask: "How much did {A} pay for the {T}?"
buy_two:
  is: cost A = p + q
  let: {p: price T, q: price U}
  marks: [event, still, shop, buys]
  tell: "{A} bought one {T} and one {U}."
  ask: "How much did {A} pay altogether?"
buy_and_one:
  is: cost A = p * n + q
  let: {p: price T, q: price U, n: lot T}
  marks: [event, still, swap, shop, buys]
  tell: "{A} bought {n T} and one {U}."
  ask: "How much did {A} pay altogether?"
buy_both:
  is: cost A = p * n + q * m
  let: {p: price T, q: price U, n: lot T, m: lot U}
  marks: [event, still, shop, buys]
  tell: "{A} bought {n T} and {m U}."
  ask: "How much did {A} pay altogether?"
buy_sets:
  is: cost A = (p + q) * n
  let: {p: price T, q: price U, n: friends}
  marks: [event, still, shop, buys]
  suits: {T: treat, U: treat}
  tell: "{A} bought one {T} and one {U} for each of {n} friends."
  ask: "How much did {A} pay altogether?"
buy_twice:
  is: cost A = p * (n + m)
  let: {p: price T, n: bought T, m: bought T}
  marks: [event, still, shop, buys]
  tell: "{A} bought {n T}, and later {m T} more at the same price."
  ask: "How much did {A} pay altogether?"
change:
  is: cash = n - p
  let: {p: cost A, n: tender}
  holds: [n < 2 * p]
  marks: [event, shop, buys]
  tell: "{A} gave the seller {n R}."
  ask: "How much change did {A} get?"
money_left:
  is: cash = p - q
  let: {p: money A, q: cost A}
  marks: [shop]
  ask: "How much money does {A} have left?"
money_short:
  is: cash = p * n - q
  let: {p: price T, q: money A, n: lot T}
  marks: [still, swap, shop]
  suits: {T: treat}
  usually: [n < 11]
  tell: "{A} wants to buy {n T}."
  ask: "How much more money does {A} need?"
split_cost:
  is: cash = p / n
  let: {p: cost A, n: friends}
  marks: [event, shop, buys]
  never: [buy_one, buy_two]
  usually: [2 < n, n < 7]
  tell: "{n} friends, counting {A}, shared that cost equally."
  ask: "How much was each one's share?"
afford:
  is: count T = p / q
  let: {p: money A, q: price T}
  marks: [shop]
  suits: {T: treat}
  ask: "How many {T} can {A} buy now with all that money?"
afford_most:
  is: count T = floor(p / q)
  let: {p: money A, q: price T}
  marks: [still, swap, shop]
  suits: {T: treat}
  ask: "What is the greatest number of {T} that {A} can buy?"
earn:
  is: cash = p * n
  let: {p: has A T, n: price T}
  never: [sell, purchased, buy_more, two_days, boxes_purchased, spend_all, gift, collected]
  needs: {T: -ticket}
  suits: {T: grown|crafted|cooked|seedling|egg}
  marks: [event]
  usually: [3 < p]
  tell: "{A} sold all the {T} for {n R} each."
  ask: "How much money did {A} get for them?"
fund_total:
  is: fortune = n + m
  let: {n: fortune, m: fortune}
  marks: [event]
  usually: [999 < n, n < 3 * m, m < 3 * n]
  tell: "A school raised {n R} last year and {m R} this year."
  ask: "How much money did it raise in the two years?"
fund_left:
  is: fortune = n - m
  let: {n: fortune, m: fortune}
  holds: [500 < n]
  marks: [event]
  usually: [1999 < n, 499 < m]
  tell: "A school had {n R} in its fund, and spent {m R} of it on repairs."
  ask: "How much money is left in the fund?"
wholesale:
  is: takings = p * n
  let: {p: price T, n: output T}
  needs: {T: -ticket}
  marks: [event, still]
  tell: "A trader bought {n T} at that price."
  ask: "How much did the trader pay?"
profit:
  is: step T = m - n
  let: {n: worth T, m: worth T}
  needs: {T: -ticket}
  marks: [event]
  usually: [n < 25 * (m - n), 2 * m < 3 * n]
  tell: "A trader bought one {T} for {n R} and sold it for {m R}."
  ask: "What was the profit?"
trade_loss:
  is: step T = n - m
  let: {n: worth T, m: worth T}
  needs: {T: -ticket}
  marks: [event]
  usually: [n < 25 * (n - m), 2 * n < 3 * m]
  tell: "A trader bought one {T} for {n R} and sold it for {m R}."
  ask: "What was the loss?"
selling_price:
  is: worth T = n + m
  let: {n: worth T, m: step T}
  needs: {T: -ticket}
  marks: [event, last]
  usually: [n < 25 * m, 2 * m < n]
  tell: "A trader bought one {T} for {n R} and sold it at a profit of {m R}."
  ask: "What was the selling price?"
profit_on_lot:
  is: cash = (m - n) * k
  let: {n: worth T, m: worth T, k: lot T}
  needs: {T: -ticket}
  holds: [m - n is step T]
  marks: [event]
  tell: "A trader bought {k T} for {n R} each, and sold them all for {m R} each."
  ask: "What was the total profit?"
discount:
  is: cash = n * m
  let: {n: worth T, m: discount}
  marks: [shop]
  tell: "The marked price of one {T} is {n R}. It is sold at a discount of {m}."
  ask: "How much money is taken off the price?"
sale_price:
  is: cash = n - n * m
  let: {n: worth T, m: discount}
  marks: [shop]
  words: {tell: discount}
  ask: "What does one {T} cost after the discount?"
percent_profit:
  is: cash = n + n * m
  let: {n: worth T, m: discount}
  needs: {T: -ticket}
  marks: [event]
  tell: "A trader bought one {T} for {n R} and sold it at a profit of {m} of that cost."
  ask: "What was the selling price?"
sale_price_as_share:
  is: cash = n * (1 - m)
  let: {n: worth T, m: discount}
  marks: [shop]
  words: {tell: discount, ask: sale_price}
percent_profit_as_share:
  is: cash = n * (1 + m)
  let: {n: worth T, m: discount}
  needs: {T: -ticket}
  marks: [event]
  words: {tell: percent_profit, ask: percent_profit}
spend_all:
  is: has A T = p / q
  let: {p: money A, q: price T}
  never: [buy_more, pick_more, make_more, collect_more]
  holds: [p / q is lot T]
  marks: [event, shop]
  suits: {T: treat}
  tell: "{A} spent all that money on {T} at that price."
