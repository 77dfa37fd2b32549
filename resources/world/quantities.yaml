# The quantities that story rules join. A key is a name and the letters that it takes (see docs/stories.md).
#
# low, high   the plausible range; `low` defaults to 1
# usual       the least that is drawn, though a teacher may give less
# typical     the most that is drawn, though a teacher may give more
# guess       the most that is drawn of a thing that no lexicon has, unless the teacher fixes a number or a table
# floor       nothing is drawn below this share of the top of the range
# of          take the range from the concept instead: its `most`, what its container `holds`, its `price`, its `legs`
# times       stretches the top of that range; `high` then caps it
# money       the range is in Sri Lankan rupees, and is scaled to the region
# measured    need not be whole
# style       written as a fraction or a percentage
# choices     the numbers to draw from; with `fixed`, a teacher can give no others
# needs       tags that its concept must have, as in a rule
# suits       tags that it should have, as in a rule
# unit        the answer's unit: a letter, or a unit of concepts.yaml

has A T: {needs: -shopware, of: most, high: 500, unit: T, suits: -single -shared, typical: 400, guess: 20}
count T: {needs: -shopware, of: most, high: 500, unit: T, typical: 400, guess: 20}
total T: {needs: -shopware, of: most, high: 999, times: 2, unit: T, suits: -single -shared, guess: 36}
each T: {of: most, unit: T, typical: 40}
present T: {needs: -shopware, of: most, times: 0.4, high: 500, unit: T}
daily T: {of: most, times: 0.3, high: 30, unit: T, typical: 20}
treat T: {needs: -shopware, of: most, times: 0.1, high: 12, unit: T, suits: treat}
mishap T: {of: most, times: 0.4, high: 25, unit: T, typical: 15}
meal T: {of: most, times: 0.045, high: 12, unit: T}
per C T: {of: holds, unit: T}
room C T: {of: holds, floor: 0.2, suits: -guessed, unit: T}
packed A C T: {of: holds, unit: T}
boxes A C T: {high: 20, unit: C}
filled A C T: {high: 40, unit: C, typical: 20}
containers C: {high: 40, unit: C, typical: 20}
several C: {low: 2, high: 12, unit: C}
shelters C: {low: 2, high: 12, typical: 6, unit: C}
many C: {low: 2, high: 5000, unit: C, usual: 6}
fleet C: {high: 40, typical: 10, unit: C}
guests A: {low: 2, high: 40, unit: child}
stock T: {usual: 120, needs: factory|reading|spoils|guessed -cooked, of: most, times: 2000, low: 10, high: 1000000, unit: T, floor: 0.003, suits: stocked, guess: 400}
batch T: {needs: factory|reading|spoils|guessed -cooked, of: most, times: 1000, high: 1000000, unit: T, usual: 30, guess: 600}
output T: {usual: 100, needs: factory|reading|spoils|guessed -cooked, of: most, times: 30, low: 25, high: 5000, unit: T, suits: stocked}
shops: {low: 2, high: 99, unit: shop, typical: 40}

money A: {low: 10, high: 20000, money: true, measured: true, unit: R, typical: 8000}
cash: {low: 5, high: 20000, money: true, measured: true, unit: R, usual: 10, typical: 8000}
pocket: {low: 10, high: 1000, money: true, measured: true, unit: R, usual: 20, typical: 500}
outlay: {low: 5, high: 20000, usual: 25, typical: 8000, money: true, measured: true, unit: R}
fortune: {low: 1000, high: 2000000, money: true, measured: true, unit: R, usual: 10000}
takings: {low: 500, high: 2000000, money: true, measured: true, unit: R}
price T: {of: price, money: true, measured: true, unit: R, suits: -loose}
worth T: {of: price, money: true, measured: true, suits: dear -loose -eaten -cooked -grown, unit: R}
step T: {of: price, times: 0.35, low: 1, money: true, measured: true, unit: R}
cost A: {low: 5, high: 50000, money: true, measured: true, unit: R, typical: 8000}
tender: {low: 20, high: 10000, money: true, choices: [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000], unit: R}
bought T: {of: most, times: 0.5, high: 25, unit: T, suits: -single}
lot T: {of: most, times: 0.5, low: 2, high: 25, unit: T, suits: -single, typical: 20}
fare: {low: 50, high: 1500, money: true, measured: true, unit: R,
       choices: [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80, 100, 120, 150, 200, 250, 300, 400, 500, 750]}

amount A S: {needs: -shopware, of: most, high: 80, measured: true, low: 0.05, unit: K, suits: -single, typical: 60}
portion S: {of: most, high: 80, measured: true, low: 0.05, unit: K, typical: 60}
shopping S: {of: most, high: 80, typical: 25, measured: true, low: 0.05, unit: K}
heap S: {of: most, high: 160, times: 2, measured: true, low: 0.05, unit: K}
use S: {needs: -shopware, of: most, high: 6, times: 0.15, measured: true, low: 0.05, unit: K}
store S: {usual: 100, needs: priced -drunk, of: most, times: 500, low: 10, high: 100000, measured: true, unit: K, suits: stocked}
load S: {of: most, times: 500, high: 100000, measured: true, unit: K}
consignment S: {of: most, times: 500, high: 100000, usual: 20, measured: true, unit: K}
sales S: {needs: -shopware, of: most, measured: true, unit: K, usual: 5, suits: -loose}
hold C S: {of: holds, measured: true, unit: K}
piece S: {needs: -shopware, of: most, high: 20, times: 0.4, measured: true, low: 0.05, unit: K, typical: 10}
pieces: {low: 2, high: 30, unit: piece}
large S: {needs: -shopware, of: most, high: 9, unit: K, suits: -single}
small: {high: 999, unit: J}
smalls: {high: 10000, unit: J}

herd M: {of: most, unit: M}
flock M: {of: most, unit: M}
huddle M: {of: most, high: 20, unit: M, usual: 3}
kept A M: {of: most, times: 0.5, unit: M}
beasts: {low: 2, high: 1000, unit: animal}
housed C M: {of: holds, unit: M}
legs M: {of: legs, unit: leg}
all_legs: {low: 2, high: 400, unit: leg}
crowd P: {of: most, floor: 0.03, unit: P}
gathering P: {of: most, unit: P}
heads: {high: 5000, unit: girl}
grouped C P: {of: holds, unit: P}

few: {high: 6}
handful: {low: 2, high: 9}
times: {usual: 3, low: 2, high: 10}
people: {low: 2, high: 30, unit: child}
friends: {low: 2, high: 10, unit: friend}
rows: {low: 2, high: 15, unit: row}
plant_rows: {low: 2, high: 15, unit: plant_row}
days: {low: 2, high: 30, unit: day, typical: 15}
week_days: {high: 6, unit: day}
all_days: {low: 2, high: 200, unit: day}
working_days: {low: 2, high: 365, unit: day, typical: 30}
weeks: {low: 2, high: 12, unit: week}
minutes: {low: 5, high: 90, unit: minute, usual: 10, typical: 60}
practice A: {low: 5, high: 120, unit: minute, usual: 15}
odd_minutes: {high: 59, unit: minute}
all_minutes: {low: 2, high: 900, unit: minute}
hours: {high: 6, unit: hour}
child_age: {low: 6, high: 14, unit: year}
age: {low: 2, high: 25, unit: year, usual: 3}
parent_age: {low: 28, high: 52, unit: year}
years: {high: 12, unit: years, typical: 8}
age_gap: {high: 12, unit: year, typical: 8}
book: {low: 16, high: 400, unit: page}
booklet: {low: 16, high: 60, choices: [16, 20, 24, 30, 32, 36, 40, 48, 50, 60], unit: page}
sitting: {low: 2, high: 150, unit: page, usual: 5}
read A: {high: 350, unit: page}
pages: {high: 400, unit: page}
daily_pages: {low: 2, high: 40, unit: page, usual: 4}
score: {low: 2, high: 200, unit: point, usual: 4}
points: {low: 2, high: 40, typical: 10, unit: point}
marks: {low: 35, high: 99, unit: mark}
test_marks: {low: 5, high: 80, unit: mark}
full_marks: {low: 10, high: 80, choices: [10, 20, 25, 40, 50, 60, 80], unit: mark}

trip: {high: 600, measured: true, unit: K, usual: 5}
speed: {low: 25, high: 70, measured: true, unit: speed, usual: 40}
drive: {low: 2, high: 9, measured: true, unit: hour, typical: 7}
lap: {low: 50, high: 400, choices: [100, 120, 150, 200, 250, 300, 400], unit: K}
run: {low: 100, high: 4000, unit: K, typical: 2400}
side: {high: 99, measured: true, unit: K, usual: 5}
edge: {high: 25, measured: true, unit: K, usual: 4}
round: {high: 400, measured: true, unit: K}
extent: {high: 30000, measured: true, unit: J}

fraction: {style: fraction, low: 0.01, high: 0.99, measured: true,
           choices: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 1/6, 5/6, 1/7, 2/7, 3/7, 4/7, 1/8, 3/8, 5/8, 7/8,
                     1/9, 2/9, 4/9, 5/9, 1/10, 3/10, 7/10, 1/12, 5/12]}
part: {low: 0.01, high: 0.99, measured: true}
percent: {style: percent, low: 0.01, high: 0.95, measured: true,
          choices: [5%, 10%, 15%, 20%, 25%, 30%, 35%, 40%, 45%, 50%, 60%, 70%, 75%, 80%]}
discount: {style: percent, low: 0.01, high: 0.7, measured: true,
           choices: [5%, 10%, 12%, 15%, 20%, 25%, 30%, 40%, 50%]}
percentage: {high: 99, measured: true, unit: percent}
ratio: {high: 9}
number: {high: 99999, typical: 999}
secret: {high: 9999, typical: 99}
multiplier: {low: 2, high: 99, typical: 10}
tickets: {low: 2, high: 60, unit: ticket}
notes: {low: 2, high: 15, unit: note}
note: {low: 20, high: 100, choices: [20, 50, 100], fixed: true, unit: R}
coins: {low: 2, high: 30, unit: coin}
coin: {low: 2, high: 10, money: true, choices: [2, 5, 10], fixed: true, unit: R}  # so only where the money is small
any_money: {high: 100000, unit: R}

# An irrelevant sentence, about a person or an animal of the story.
aside A: {}
bystander M: {}
