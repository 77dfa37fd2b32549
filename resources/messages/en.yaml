# Why a text got its verdict. Braces are filled in by the program.
reasons:
  empty: There is no text.
  too_long: The text is too long to check. The limit is {limit} characters.
  too_wordy: The text has too many words to check.
  language: This does not read as English. Check the worksheet's language, and retype text that is in an old font.
  unfilled: The text has a gap in braces that was never filled in.
  no_question: There is no question.
  no_numbers: There are no numbers to work with.
  uncounted: The question asks about someone or something that the story does not count.
  uncounted_named: The question asks about {asked}, but the story counts only {counted}.
  self: Someone is compared with, or gives to, the same person.
  units: The story joins quantities that cannot be combined.
  missing: A fact that the question needs is missing.
  answered: The question asks for a number that the story already gives.
  nonsense: The story does not make sense as it is written.
  impossible: "The numbers do not work out: {reading} goes below zero or has no answer."
  uneven: "{reading} does not come out even, but the question asks for a whole number of things."
  means_other: The text means {reading}, not {given}.
  may_be_flawed: The story may be missing something, or may not make sense.
  may_mean_other: The text may mean {reading}, not {given}.
  uncertain: The best reading is {reading}, but the check is not sure of it.
  unread: The check could not work out what the text asks for.

# The answer's unit, where it is no noun of the lexicon. {} is the unit of distance.
units: {years: years, friend: friends, shop: shops, piece: pieces, plant_row: rows, leg: legs, animal: animals, note: notes, percent: "%", speed: "{} per hour"}

# What stands before a remainder in the key's working: 26 ÷ 6 = 4 r 2.
remainder: r

skills:
  add-to: Adding to
  take-from: Taking from
  put-together: Putting together
  change-unknown: How many were added or taken
  start-unknown: How many at first
  part-unknown: The missing part
  how-many-more: How many more
  how-many-fewer: How many fewer
  more-than: More than
  fewer-than: Fewer than
  compare-backwards: Comparing, worked backwards
  add-three: Adding three numbers
  add-and-subtract: Adding and subtracting in two steps
  compare-and-total: Comparing, then totalling
  equal-groups: Equal groups
  sharing: Sharing equally
  grouping: How many groups
  arrays: Rows and columns
  array-unknown: How many rows, or in a row
  times-as-many: Times as many
  times-backwards: Times as many, worked backwards
  how-many-times: How many times as many
  remainders: Division with a remainder
  left-over: How many are left over
  round-up: "Remainders: how many are needed"
  round-down: "Remainders: how many are full"
  multiply-two-step: Two steps with multiplying
  divide-two-step: Two steps with dividing
  three-step: Three steps
  money-sums: Adding and subtracting money
  cost: The cost of several
  change: Giving change
  shopping: Shopping bills
  length: Length
  mass: Mass
  capacity: Capacity
  distance: Distance
  durations: Lengths of time
  ages: Ages
  changing-units: Changing units of measure
  changing-time: Changing units of time
  perimeter: Perimeter
  area: Area of rectangles
  triangle-area: Area of triangles
  volume: Volume
  fraction-of: A fraction of an amount
  fraction-left: "Fractions: the rest and the whole"
  what-fraction: What fraction
  like-fractions: Fractions with the same denominator
  unlike-fractions: Fractions with different denominators
  decimal-sums: Adding and subtracting decimals
  decimal-products: Multiplying and dividing decimals
  percent-of: A percentage of an amount
  what-percent: What percentage
  discount: Discount
  profit: Profit and loss
  ratio: Ratio
  unit-rate: Unit rate
  speed: Speed
  average: Average
  think-of-a-number: Think of a number
  unknown-price: The unknown price
  sum-and-difference: Two numbers from their sum, difference or multiple
  consecutive-numbers: Consecutive numbers
  age-equations: Equations about ages
  tickets-and-notes: Two kinds of ticket or note
  heads-and-legs: Heads and legs
  quotient-and-remainder: Quotient and remainder
