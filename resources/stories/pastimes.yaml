# Short stories about pages read and points scored. Each is whole in itself.
pages_difference:
  is: pages = n - m
  let: {n: sitting, m: sitting}
  marks: [event]
  usually: [n < 5 * m, m < 5 * n]
  tell: "Last week {A} read {n page} and {B} read {m page}."
  ask: "How many more pages did {A} read than {B}?"
pages_shortfall:
  is: pages = n - m
  let: {n: sitting, m: sitting}
  marks: [event]
  usually: [n < 5 * m, m < 5 * n]
  words: {tell: pages_difference}
  ask: "How many fewer pages did {B} read than {A}?"
pages_how_many_times:
  is: times = n / m
  let: {n: sitting, m: daily_pages}
  marks: [event]
  words: {tell: pages_difference}
  ask: "How many times as many pages as {B} did {A} read?"
pages_more_than:
  is: pages = n + m
  let: {n: sitting, m: daily_pages}
  marks: [event]
  tell: "{B} read {n page} of a book. {A} read {m} more pages than {B}."
  ask: "How many pages did {A} read?"
pages_fewer_than:
  is: pages = n - m
  let: {n: sitting, m: daily_pages}
  marks: [event]
  tell: "{B} read {n page} of a book. {A} read {m} fewer pages than {B}."
  words: {ask: pages_more_than}
pages_times:
  is: sitting = n * m
  let: {n: daily_pages, m: times}
  marks: [event]
  tell: "{B} read {n page} of a book. {A} read {m} times as many pages as {B}."
  words: {ask: pages_more_than}
other_read_more:
  is: pages = n - m
  let: {n: sitting, m: daily_pages}
  marks: [event]
  tell: "{B} read {n page}. That is {m} more than {A} read."
  words: {ask: pages_more_than}
other_read_fewer:
  is: pages = n + m
  let: {n: sitting, m: daily_pages}
  marks: [event]
  tell: "{B} read {n page}. That is {m} fewer than {A} read."
  words: {ask: pages_more_than}
other_read_times:
  is: daily_pages = n / m
  let: {n: sitting, m: times}
  marks: [event]
  tell: "{B} read {n page}. That is {m} times as many as {A} read."
  words: {ask: pages_more_than}
pages_with_more:
  is: pages = n + (n + m)
  let: {n: sitting, m: daily_pages}
  marks: [event]
  tell: "{A} read {n page} on one day, and on the next day {m} more pages than on the first."
  ask: "How many pages did {A} read in the two days?"
pages_other_day:
  is: pages = n - m
  let: {n: sitting, m: sitting}
  marks: [event]
  usually: [n < 5 * m]
  tell: "{A} read {n page} in two days, {m} of them on the first day."
  ask: "How many pages did {A} read on the second day?"
fraction_read:
  is: part = m / n
  let: {n: booklet, m: sitting}
  marks: [fractional, loose, spare]
  tell: "A book has {n page}. {A} has read {m} of them."
  ask: "What fraction of the book has {A} read?"
percent_read:
  is: percentage = m / n * 100
  let: {n: book, m: pages}
  marks: [loose]
  usually: [n < 10 * m]
  words: {tell: fraction_read}
  ask: "What percentage of the book has {A} read?"
fraction_unread:
  is: pages = n - n * m
  let: {n: book, m: fraction}
  tell: "A book has {n page}. {A} has read {m} of the book."
  ask: "How many pages has {A} still to read?"
days_needed:
  is: days = ceil(n / m)
  let: {n: book, m: daily_pages}
  tell: "A book has {n page}. {A} can read at most {m page} a day."
  ask: "What is the least number of days that {A} needs to read it all?"
score_difference:
  is: score = n - m
  let: {n: score, m: score}
  marks: [event]
  usually: [n < 5 * m, m < 5 * n]
  tell: "In a game or a quiz, {A} scored {n point} and {B} scored {m point}."
  ask: "How many more points did {A} score than {B}?"
score_shortfall:
  is: score = n - m
  let: {n: score, m: score}
  marks: [event]
  usually: [n < 5 * m, m < 5 * n]
  words: {tell: score_difference}
  ask: "How many fewer points did {B} score than {A}?"
score_how_many_times:
  is: times = n / m
  let: {n: score, m: score}
  marks: [event]
  words: {tell: score_difference}
  ask: "How many times as many points as {B} did {A} score?"
score_more_than:
  is: score = n + m
  let: {n: score, m: score}
  marks: [event]
  usually: [m < 2 * n]
  tell: "In a game or a quiz, {B} scored {n point}. {A} scored {m} more points than {B}."
  ask: "How many points did {A} score?"
score_fewer_than:
  is: score = n - m
  let: {n: score, m: score}
  marks: [event]
  tell: "In a game or a quiz, {B} scored {n point}. {A} scored {m} fewer points than {B}."
  words: {ask: score_more_than}
score_times:
  is: score = n * m
  let: {n: score, m: times}
  marks: [event]
  tell: "In a game or a quiz, {B} scored {n point}. {A} scored {m} times as many points as {B}."
  words: {ask: score_more_than}
other_scored_more:
  is: score = n - m
  let: {n: score, m: score}
  marks: [event]
  tell: "In a game or a quiz, {B} scored {n point}. That is {m} more than {A} scored."
  words: {ask: score_more_than}
other_scored_fewer:
  is: score = n + m
  let: {n: score, m: score}
  marks: [event]
  usually: [m < 2 * n]
  tell: "In a game or a quiz, {B} scored {n point}. That is {m} fewer than {A} scored."
  words: {ask: score_more_than}
other_scored_times:
  is: score = n / m
  let: {n: score, m: times}
  marks: [event]
  tell: "In a game or a quiz, {B} scored {n point}. That is {m} times as many as {A} scored."
  words: {ask: score_more_than}
score_with_fewer:
  is: score = n + (n - m)
  let: {n: score, m: score}
  marks: [event]
  tell: "In a game, {A} scored {n point} in the first round, and {m} fewer in the second than in the first."
  words: {ask: score_total}
score_other_round:
  is: score = n - m
  let: {n: score, m: score}
  marks: [event]
  usually: [n < 5 * m]
  tell: "In two rounds of a game {A} scored {n point} altogether, {m} of them in the first round."
  ask: "How many points did {A} score in the second round?"
