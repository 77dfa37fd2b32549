# Fractions, percentages, ratios and averages. A fraction or a percentage is written bare, as {m}: "3/4", "15%".
fraction_given:
  is: count T = p * m
  let: {p: has A T, m: fraction}
  marks: [event, anywhere]
  tell: "{A} gave {m} of all the {T} to {B}."
  ask: "How many {T} did {A} give {B}?"
fraction_kept:
  is: count T = p - p * m
  let: {p: has A T, m: fraction}
  marks: [event, anywhere]
  words: {tell: fraction_given, ask: give}
fraction_of_crowd:
  is: heads = n * m
  let: {n: crowd P, m: fraction}
  needs: {P: young}
  usually: [1 < 4 * m, 4 * m < 3]
  tell: "There are {n P} {L}. {m} of them are girls."
  ask: "How many are girls?"
fraction_of_amount:
  is: portion S = p * m
  let: {p: amount A S, m: fraction}
  marks: [event, anywhere]
  tell: "{A} gave {m} of all the {S} to {B}."
  ask: "How many {K} of {S} did {B} get?"
fraction_spent:
  is: cash = p * m
  let: {p: money A, m: fraction}
  marks: [event, shop, only_loss]
  tell: "{A} spent {m} of that money."
  ask: "How much money did {A} spend?"
fraction_whole:
  is: count T = n / m
  let: {n: count T, m: fraction}
  marks: [event, anywhere]
  suits: {T: -single -shared}
  tell: "{A} gave {B} {n T}. That was {m} of all the {T} that {A} had."
  words: {ask: before_loss}
what_fraction:
  is: part = m / n
  let: {n: lot T, m: count T}
  marks: [event, anywhere, fractional, loose, spare]
  suits: {T: -single -shared}
  tell: "{A} had {n T}, and gave {m} of them to {B}."
  ask: "What fraction of the {T} did {A} give {B}?"
fractions_added:
  is: part = n + m
  let: {n: fraction, m: fraction}
  marks: [event]
  usually: [5 * n < 3, 5 * m < 3]
  tell: "{A} did {n} of one job or ate {n} of one cake (name it), and {B} {m} of the same one."
  ask: "What fraction of it did {A} and {B} do or eat altogether?"
fractions_compared:
  is: part = n - m
  let: {n: fraction, m: fraction}
  holds: [n + m < 1]
  marks: [event]
  usually: [5 * n < 3, 5 * m < 3]
  tell: "{A} did {n} of one job or ate {n} of one cake (name it), and {B} {m} of the same one."
  ask: "What fraction of the whole did {A} do or eat more than {B}?"
fraction_remaining:
  is: part = 1 - n
  let: {n: fraction}
  marks: [event]
  tell: "{A} has finished {n} of a book or a job (name it)."
  ask: "What fraction of it is left?"
fractions_remaining:
  is: part = 1 - n - m
  let: {n: fraction, m: fraction}
  marks: [event]
  tell: "{A} finished {n} of a book or a job (name it) on one day, and {m} of the whole on the next."
  ask: "What fraction of it is left?"
percent_given:
  is: count T = p * m
  let: {p: has A T, m: percent}
  marks: [event, anywhere]
  tell: "{A} gave {m} of all the {T} to {B}."
  words: {ask: fraction_given}
percent_kept:
  is: count T = p - p * m
  let: {p: has A T, m: percent}
  marks: [event, anywhere]
  words: {tell: percent_given, ask: give}
percent_of_stock:
  is: batch T = p * m
  let: {p: stock T, m: percent}
  marks: [event, only_loss]
  tell: "{m} of all the {T} were sent out from the warehouse."
  words: {ask: stock_sent_how_many}
percent_of_crowd:
  is: heads = n * m
  let: {n: crowd P, m: percent}
  needs: {P: young}
  usually: [1 < 4 * m, 4 * m < 3]
  tell: "There are {n P} {L}. {m} of them are girls."
  words: {ask: fraction_of_crowd}
percent_spent:
  is: cash = p * m
  let: {p: money A, m: percent}
  marks: [event, shop, only_loss]
  tell: "{A} spent {m} of that money."
  words: {ask: fraction_spent}
percent_marks:
  is: percentage = n / m * 100
  let: {n: test_marks, m: full_marks}
  holds: [m < 3 * n]
  marks: [event, loose]
  tell: "In a test {A} got {n} marks out of {m}."
  ask: "What percentage of the marks did {A} get?"
what_percent:
  is: percentage = m / n * 100
  let: {n: count T, m: count T}
  marks: [event, anywhere, loose]
  suits: {T: -single -shared}
  words: {tell: what_fraction}
  ask: "What percentage of the {T} did {A} give {B}?"
ratio_share:
  is: count T = n / (m + k) * m
  let: {n: total T, m: ratio, k: ratio}
  holds: [m coprime k]
  marks: [event, anywhere]
  suits: {T: treat}
  tell: "{A} and {B} shared {n T} in the ratio {m}:{k}, in that order."
  ask: "How many {T} did {A} get?"
ratio_money:
  is: cash = n / (m + k) * k
  let: {n: cash, m: ratio, k: ratio}
  holds: [m coprime k]
  marks: [event, anywhere]
  tell: "{A} and {B} shared {n R} in the ratio {m}:{k}, in that order."
  ask: "How much money did {B} get?"
ratio_other:
  is: count T = n / m * k
  let: {n: count T, m: ratio, k: ratio}
  holds: [m coprime k]
  marks: [anywhere]
  suits: {T: -single -shared}
  tell: "The ratio of {A}'s {T} to {B}'s is {m}:{k}. {A} has {n T}."
  ask: "How many {T} does {B} have?"
average_marks:
  is: marks = (n + m + k) / 3
  let: {n: marks, m: marks, k: marks}
  marks: [event]
  tell: "In three tests {A} got {n}, {m} and {k} marks."
  ask: "What is {A}'s average mark?"
average_sold:
  is: total T = (n + m + k) / 3
  let: {n: total T, m: total T, k: total T}
  marks: [event]
  needs: {T: priced}
  suits: {T: -loose}
  usually: [9 < n, n < 2 * m, m < 2 * n, n < 2 * k, k < 2 * n]
  tell: "On three days a shop sold {n}, {m} and {k} {T}."
  ask: "How many {T} did it sell in a day, on average?"
average_pages:
  is: daily_pages = (n + m + k + j) / 4
  let: {n: daily_pages, m: daily_pages, k: daily_pages, j: daily_pages}
  marks: [event]
  tell: "On four days {A} read {n}, {m}, {k} and {j} pages."
  ask: "How many pages did {A} read in a day, on average?"
average_had:
  is: count T = (p + q) / 2
  let: {p: has A T, q: has B T}
  marks: [still, anywhere]
  ask: "What is the average number of {T} that {A} and {B} have?"
average_total:
  is: total T = n * m
  let: {n: days, m: daily T}
  marks: [event]
  needs: {T: priced -ticket}
  suits: {T: -loose}
  usually: [4 < m]
  tell: "Over {n day}, a shop sold an average of {m T} a day."
  ask: "How many {T} did it sell altogether?"
fraction_kept_as_share:
  is: count T = p * (1 - m)
  let: {p: has A T, m: fraction}
  marks: [event, anywhere]
  words: {tell: fraction_given, ask: give}
percent_kept_as_share:
  is: count T = p * (1 - m)
  let: {p: has A T, m: percent}
  marks: [event, anywhere]
  words: {tell: percent_given, ask: give}
fraction_red:
  is: part = m / n
  let: {n: lot T, m: count T}
  marks: [anywhere, fractional, loose, spare]
  needs: {T: coloured}
  suits: {T: -single -shared}
  tell: "{A} has {n T}. {m} of them are red."
  ask: "What fraction of the {T} are red?"
percent_red:
  is: percentage = m / n * 100
  let: {n: count T, m: count T}
  marks: [anywhere, loose]
  needs: {T: coloured}
  suits: {T: -single -shared}
  words: {tell: fraction_red}
  ask: "What percentage of the {T} are red?"
fraction_boys:
  is: part = m / n
  let: {n: crowd P, m: crowd P}
  marks: [fractional, loose, spare]
  needs: {P: young}
  usually: [n < 41, n < 4 * m, 4 * m < 3 * n]
  words: {tell: crowd_girls}
  ask: "What fraction of the {P} are boys?"
percent_boys:
  is: percentage = m / n * 100
  let: {n: crowd P, m: crowd P}
  marks: [loose]
  needs: {P: young}
  usually: [n < 4 * m, 4 * m < 3 * n]
  words: {tell: crowd_girls}
  ask: "What percentage of the {P} are boys?"
fraction_unspent:
  is: cash = p - p * m
  let: {p: money A, m: fraction}
  marks: [event, shop, only_loss]
  words: {tell: fraction_spent, ask: money_spent}
ratio_girls:
  is: heads = n / (m + k) * k
  let: {n: crowd P, m: ratio, k: ratio}
  holds: [m coprime k]
  needs: {P: young}
  usually: [m < 3 * k, k < 3 * m]
  tell: "There are {n P} {L}. The ratio of boys to girls among them is {m}:{k}."
  words: {ask: fraction_of_crowd}
ratio_blue:
  is: count T = n / m * k
  let: {n: count T, m: ratio, k: ratio}
  holds: [m coprime k]
  marks: [anywhere]
  needs: {T: coloured}
  suits: {T: -single -shared}
  tell: "{A} has red and blue {T} in the ratio {m}:{k}, in that order. {n} of them are red."
  words: {ask: rest_blue}
