# The quantities that story rules join. A key is a name and the letters that it takes (see docs/stories.md).
#
# low, high   the plausible range; `low` defaults to 1
# usual       the least that is drawn, though a teacher may give less
# of          take the range from the concept instead: its `most`, what its container `holds`, its `price`, its `legs`
# times       stretches the top of that range; `high` then caps it
# money       the range is in Sri Lankan rupees, and is scaled to the region
# measured    need not be whole
# style       written as a fraction or a percentage
# choices     the numbers to draw from
# needs       tags that its concept must have, as in a rule
# unit        the answer's unit: a letter, or a unit of concepts.yaml

has A T: {needs: -shopware, of: most, high: 500, unit: T}
count T: {needs: -shopware, of: most, high: 500, unit: T}
total T: {needs: -shopware, of: most, high: 999, times: 2, unit: T}
each T: {of: most, unit: T}
daily T: {of: most, times: 0.3, high: 30, unit: T}
treat T: {needs: -shopware, of: most, times: 0.1, high: 12, unit: T}
mishap T: {of: most, times: 0.4, high: 25, unit: T}
per C T: {of: holds, unit: T}
packed A C T: {of: holds, unit: T}
boxes A C T: {high: 20, unit: C}
filled A C T: {high: 40, unit: C}
containers C: {high: 40, unit: C}
several C: {low: 2, high: 12, unit: C}
many C: {low: 2, high: 5000, unit: C}
guests A: {low: 2, high: 40, unit: child}
stock T: {usual: 120, needs: factory|spoils|stored -cooked, of: most, times: 2000, low: 10, high: 1000000, unit: T}
batch T: {needs: factory|spoils|stored -cooked, of: most, times: 1000, high: 1000000, unit: T}
output T: {usual: 60, needs: factory|spoils|stored -cooked, of: most, times: 30, low: 25, high: 5000, unit: T}
shops: {low: 2, high: 99, unit: shop}

money A: {low: 10, high: 20000, money: true, measured: true, unit: R}
cash: {low: 5, high: 20000, money: true, measured: true, unit: R}
pocket: {low: 10, high: 1000, money: true, measured: true, unit: R}
fortune: {low: 1000, high: 2000000, money: true, measured: true, unit: R}
price T: {of: price, money: true, measured: true, unit: R}
step T: {of: price, times: 0.35, low: 1, money: true, measured: true, unit: R}
cost A: {low: 5, high: 50000, money: true, measured: true, unit: R}
tender: {low: 20, high: 10000, money: true, choices: [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000], unit: R}
bought T: {of: most, times: 0.5, high: 25, unit: T}
lot T: {of: most, times: 0.5, low: 2, high: 25, unit: T}
fare: {low: 50, high: 1500, money: true, measured: true, unit: R}

amount A S: {needs: -shopware, of: most, high: 80, measured: true, low: 0.05, unit: K}
portion S: {of: most, high: 80, measured: true, low: 0.05, unit: K}
heap S: {of: most, high: 160, times: 2, measured: true, low: 0.05, unit: K}
use S: {needs: -shopware, of: most, high: 6, times: 0.15, measured: true, low: 0.05, unit: K}
store S: {usual: 100, needs: priced -drunk, of: most, times: 500, low: 10, high: 100000, measured: true, unit: K}
load S: {of: most, times: 500, high: 100000, measured: true, unit: K}
sales S: {needs: -shopware, of: most, measured: true, unit: K}
hold C S: {of: holds, measured: true, unit: K}
piece S: {needs: -shopware, of: most, high: 20, times: 0.4, measured: true, low: 0.05, unit: K}
pieces: {low: 2, high: 30, unit: piece}
large S: {needs: -shopware, of: most, high: 9, unit: K}
small: {high: 999, unit: J}
smalls: {high: 10000, unit: J}

herd M: {of: most, unit: M}
flock M: {of: most, unit: M}
huddle M: {of: most, high: 20, unit: M}
kept A M: {of: most, times: 0.5, unit: M}
beasts: {low: 2, high: 1000, unit: animal}
housed C M: {of: holds, unit: M}
legs M: {of: legs, unit: leg}
all_legs: {low: 2, high: 400, unit: leg}
crowd P: {of: most, unit: P}
gathering P: {of: most, unit: P}
heads: {high: 5000, unit: girl}
grouped C P: {of: holds, unit: P}

few: {high: 6}
handful: {low: 2, high: 9}
times: {usual: 3, low: 2, high: 10}
people: {low: 2, high: 30, unit: child}
friends: {low: 2, high: 10, unit: friend}
rows: {low: 2, high: 15, unit: row}
days: {low: 2, high: 30, unit: day}
week_days: {high: 6, unit: day}
all_days: {low: 2, high: 200, unit: day}
working_days: {low: 2, high: 365, unit: day}
weeks: {low: 2, high: 12, unit: week}
minutes: {low: 5, high: 90, unit: minute}
practice A: {low: 5, high: 120, unit: minute}
odd_minutes: {high: 59, unit: minute}
all_minutes: {low: 2, high: 900, unit: minute}
hours: {high: 6, unit: hour}
child_age: {low: 6, high: 14, unit: year}
age: {low: 2, high: 25, unit: year}
parent_age: {low: 28, high: 52, unit: year}
years: {high: 12, unit: year}
book: {low: 16, high: 400, unit: page}
read A: {high: 350, unit: page}
pages: {high: 400, unit: page}
daily_pages: {low: 2, high: 40, unit: page}
score: {low: 2, high: 200, unit: point}
marks: {low: 35, high: 99, unit: mark}
test_marks: {low: 5, high: 80, unit: mark}
full_marks: {low: 10, high: 80, choices: [10, 20, 25, 40, 50, 60, 80], unit: mark}

trip: {high: 600, measured: true, unit: K}
speed: {low: 25, high: 70, measured: true, unit: speed}
drive: {low: 2, high: 9, measured: true, unit: hour}
lap: {low: 50, high: 400, unit: K}
run: {low: 100, high: 4000, unit: K}
side: {high: 99, measured: true, unit: K}
edge: {high: 25, measured: true, unit: K}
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
number: {high: 999}
secret: {high: 99}
tickets: {low: 2, high: 60, unit: ticket}
notes: {low: 2, high: 15, unit: note}
note: {low: 20, high: 100, choices: [20, 50, 100], unit: R}
coins: {low: 2, high: 30, unit: coin}
coin: {low: 2, high: 10, money: true, choices: [2, 5, 10], unit: R}  # so only where the money is small
any_money: {high: 100000, unit: R}

# An irrelevant sentence, about a person or an animal of the story.
aside A: {}
bystander M: {}
