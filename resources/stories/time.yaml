# Time, age, reading, scores and journeys.
minutes_total:
  is: all_minutes = n + m
  let: {n: minutes, m: minutes}
  marks: [event]
  tell: "{A} spent {n minute} on one activity (name it) and {m minute} on another."
  ask: "How many minutes did {A} spend on the two altogether?"
minutes_longer:
  is: all_minutes = n - m
  let: {n: minutes, m: minutes}
  marks: [event]
  usually: [n < 3 * m, m < 3 * n]
  tell: "{A} took {n minute} to do a task (name it), and {B} took {m minute}."
  ask: "How many minutes longer did {A} take than {B}?"
practice:
  is: practice A = n
  let: {n: minutes}
  tell: "{A} practises something (name it) for {n minute} every day."
practice_twice:
  is: practice A = n + m
  let: {n: minutes, m: minutes}
  tell: "Every day {A} practises something (name it) for {n minute} in the morning and {m minute} in the evening."
practice_over_days:
  is: all_minutes = p * n
  let: {p: practice A, n: handful}
  ask: "How many minutes does {A} spend on it in {n day}?"
hours_in_minutes:
  is: all_minutes = n * 60
  let: {n: hours}
  marks: [event]
  tell: "A journey or an outing (name it) of {A} took {n hour}."
  ask: "How many minutes is that?"
hours_and_minutes:
  is: all_minutes = n * 60 + m
  let: {n: hours, m: odd_minutes}
  marks: [event]
  tell: "A journey or an outing (name it) of {A} took {n hour} {m minute}."
  ask: "How many minutes is that in all?"
minutes_in_hours:
  is: hours = n / 60
  let: {n: all_minutes}
  marks: [event]
  tell: "A journey or an outing (name it) of {A} took {n minute}."
  ask: "How many hours is that?"
weeks_and_days:
  is: all_days = n * 7 + m
  let: {n: weeks, m: week_days}
  tell: "{A}'s holiday or some other event (name it) is {n week} and {m day} away."
  ask: "How many days is that in all?"
older:
  is: age = n + m
  let: {n: child_age, m: years}
  tell: "{B} is {n year} old. {A} is {m year} older than {B}."
  ask: "How old is {A}?"
younger:
  is: age = n - m
  let: {n: child_age, m: years}
  tell: "{B} is {n year} old. {A} is {m year} younger than {B}."
  ask: "How old is {A}?"
parent_times:
  is: parent_age = n * m
  let: {n: child_age, m: times}
  holds: [20 < n * m - n]
  tell: "{A} is {n year} old. {A}'s uncle is {m} times as old."
  ask: "How old is the uncle?"
read:
  is: read A = n
  let: {n: pages}
  marks: [event]
  tell: "{A} has read {n page} of it."
read_twice:
  is: read A = n + m
  let: {n: daily_pages, m: daily_pages}
  marks: [event]
  tell: "{A} read {n page} of it on the first day and {m page} on the second."
read_daily:
  is: read A = n * m
  let: {n: days, m: daily_pages}
  marks: [event]
  tell: "{A} read {m page} of it a day for {n day}."
pages_left:
  is: pages = n - p
  let: {p: read A, n: book}
  marks: [ahead]
  tell: "{A} is reading a book of {n page}."
  ask: "How many pages has {A} still to read?"
days_to_finish:
  is: days = (n - p) / m
  let: {p: read A, n: book, m: daily_pages}
  marks: [ahead]
  words: {tell: pages_left}
  ask: "If {A} reads {m page} a day from now on, how many more days will it take?"
pages_a_day:
  is: daily_pages = n / m
  let: {n: book, m: days}
  marks: [event]
  tell: "{A} read a book of {n page} in {m day}, the same number of pages each day."
  ask: "How many pages did {A} read each day?"
score_total:
  is: score = n + m
  let: {n: score, m: score}
  marks: [event]
  usually: [n < 6 * m, m < 6 * n]
  tell: "In a game, {A} scored {n point} in the first round and {m point} in the second."
  ask: "How many points did {A} score in the two rounds?"
score_rounds:
  is: score = n * m
  let: {n: handful, m: points}
  marks: [event]
  tell: "In a quiz each right answer earns {m point}. {A} got {n} answers right."
  ask: "How many points did {A} earn?"
trip_total:
  is: trip = n + m
  let: {n: trip, m: trip}
  units: {K: distance}
  marks: [event]
  tell: "{A} travelled {n K} by train and {m K} by bus."
  ask: "How many {K} did {A} travel altogether?"
trip_left:
  is: trip = n - m
  let: {n: trip, m: trip}
  units: {K: distance}
  tell: "{A} is on a journey of {n K}, and has covered {m K}."
  ask: "How many {K} are still to go?"
laps:
  is: run = n * m
  let: {n: handful, m: lap}
  units: {K: length}
  marks: [event]
  tell: "One lap of a playground is {m K}. {A} ran {n} laps."
  ask: "How many {K} did {A} run?"
distance:
  is: trip = n * m
  let: {n: speed, m: drive}
  units: {K: distance}
  tell: "A bus, car, lorry or train travels at a steady {n K} an hour."
  ask: "How many {K} does it travel in {m hour}?"
speed:
  is: speed = n / m
  let: {n: trip, m: drive}
  units: {K: distance}
  marks: [event]
  tell: "A bus, car, lorry or train travelled {n K} in {m hour}."
  ask: "What was its average speed, in {K} an hour?"
travel_time:
  is: drive = n / m
  let: {n: trip, m: speed}
  units: {K: distance}
  tell: "A bus, car, lorry or train travels at a steady {m K} an hour."
  ask: "How many hours does it take to travel {n K}?"
distance_left:
  is: trip = k - n * m
  let: {k: trip, n: speed, m: drive}
  units: {K: distance}
  tell: "On a journey of {k K}, a bus, car, lorry or train has travelled for {m hour} at {n K} an hour."
  ask: "How many {K} are still to go?"
age_gap:
  is: age_gap = n - m
  let: {n: child_age, m: child_age}
  tell: "{A} is {n year} old and {B} is {m year} old."
  ask: "How many years older is {A} than {B}?"
age_later:
  is: age = n + m
  let: {n: child_age, m: years}
  tell: "{A} is {n year} old now."
  ask: "How old will {A} be in {m year}?"
age_ago:
  is: age = n - m
  let: {n: child_age, m: years}
  words: {tell: age_later}
  ask: "How old was {A} {m year} ago?"
age_how_many_times:
  is: times = n / m
  let: {n: parent_age, m: child_age}
  holds: [20 < n - m]
  tell: "{A} is {m year} old, and {A}'s uncle is {n year} old."
  ask: "How many times as old as {A} is the uncle?"
child_of_times:
  is: child_age = n / m
  let: {n: parent_age, m: times}
  holds: [20 < n - n / m]
  marks: [last]
  tell: "{A}'s aunt is {n year} old. She is {m} times as old as {A}."
  words: {ask: ages_multiple}
minutes_left:
  is: all_minutes = n - m
  let: {n: minutes, m: minutes}
  usually: [24 < n, n / 5 is whole]
  tell: "A lesson, a match or a show (name it) lasts {n minute}. {m minute} of it have gone."
  ask: "How many minutes of it are left?"
trip_difference:
  is: trip = n - m
  let: {n: trip, m: trip}
  units: {K: distance}
  marks: [event]
  usually: [n < 5 * m, m < 5 * n]
  tell: "A bus, lorry or van went {n K} on one day and {m K} on the next."
  ask: "How many {K} farther did it go on the first day than on the second?"
