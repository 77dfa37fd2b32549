# The skills, and the grades that practise each. The mapping is this project's own, and no official syllabus.
#
# rules        the questions of resources/stories that ask for it, each told in one step
# expressions  or the expressions that it asks for, told by any rules; `families` (files or rules) narrows their questions
# measure      keeps to stuff that is measured so
# sizes        a row of `sizes` below
# controls     fixed settings of the numbers: `decimals` (places) or `like` (fractions share a denominator)
# Titles are in resources/messages.

# For each grade: the largest number anywhere in a problem, and the largest that the smaller factor may be.
sizes:
  sums: {1: [20, 5], 2: [100, 5], 3: [1000, 10], 4: [10000, 12], 5: [100000, 25], 6: [1000000, 99]}
  products: {1: [20, 5], 2: [50, 5], 3: [100, 10], 4: [1000, 12], 5: [10000, 25], 6: [100000, 99]}
  money: {1: [100, 5], 2: [100, 5], 3: [1000, 10], 4: [5000, 12], 5: [10000, 25], 6: [100000, 99]}
  units: {3: [10000, 60], 4: [10000, 60], 5: [10000, 60], 6: [10000, 60]}
  algebra: {6: [500, 12], 7: [1000, 25], 8: [1000, 99]}
  systems: {6: [5000, 25], 7: [10000, 99], 8: [50000, 99]}

skills:
  add-to:
    {grades: [1, 2, 3, 4, 5], sizes: sums,
     rules: [get, gift, buy_more, pick_more, make_more, collect_more, herd_came, kept_bought, crowd_came, stock_in]}
  take-from:
    {grades: [1, 2, 3, 4, 5], sizes: sums,
     rules: [give, give_away, eat, sell, lose, use, smash, spoil, herd_went, herd_flew, herd_swam, kept_sold,
             crowd_went, stock_out, pages_left]}
  put-together:
    {grades: [1, 2, 3, 4, 5], sizes: sums,
     rules: [total, colours, sizes, two_days, two_pickings, herd_sizes, herd_total, boys_and_girls, score_total,
             stock_total, factory_months]}
  change-unknown:
    {grades: [1, 2, 3, 4], sizes: sums,
     rules: [got_how_many, gave_how_many, need_more, stock_sent_how_many, herd_went_how_many, crowd_came_how_many]}
  start-unknown:
    {grades: [2, 3, 4], sizes: sums, rules: [before_gain, before_loss, stock_before, herd_before, crowd_before]}
  part-unknown:
    {grades: [1, 2, 3], sizes: sums,
     rules: [rest_blue, rest_small, other_part, crowd_girls, pages_other_day, score_other_round]}
  how-many-more:
    {grades: [1, 2, 3, 4, 5], sizes: sums,
     rules: [difference, catch_up, kinds_difference, herd_difference, stock_difference, pages_difference,
             score_difference]}
  how-many-fewer:
    {grades: [1, 2, 3], sizes: sums,
     rules: [difference_fewer, kinds_shortfall, pickings_shortfall, herd_shortfall, girls_shortfall, pages_shortfall,
             score_shortfall]}
  more-than:
    {grades: [1, 2, 3, 4], sizes: sums,
     rules: [more_than, herd_more_than, crowd_more_today, factory_more, sold_more_than, pages_more_than,
             score_more_than]}
  fewer-than:
    {grades: [1, 2, 3, 4], sizes: sums,
     rules: [fewer_than, herd_fewer_than, crowd_fewer_today, harvest_fewer, sold_fewer_than, pages_fewer_than,
             score_fewer_than]}
  compare-backwards:
    {grades: [2, 3, 4], sizes: sums,
     rules: [other_has_more, other_has_fewer, sold_more_than_before, other_herd_more, other_read_more, other_read_fewer,
             other_scored_more, other_scored_fewer]}
  add-three: {grades: [1, 2, 3, 4], sizes: sums, expressions: [a + b + c], families: [things, comparing, beings, stock]}
  add-and-subtract:
    {grades: [2, 3, 4, 5, 6], sizes: sums, expressions: [a + b - c, a - b + c, a - b - c],
     families: [things, comparing, beings, stock]}
  compare-and-total:
    {grades: [3, 4, 5], sizes: sums,
     rules: [total_with_more, total_with_fewer, total_with_times, sold_with_more, sold_with_times, pages_with_more,
             score_with_fewer]}

  equal-groups:
    {grades: [2, 3, 4, 5], sizes: products,
     rules: [in_boxes, boxes_of, treat_friends, pick_daily, make_daily, collect_daily, herd_groups, herd_legs,
             kept_housed, crowd_groups, score_rounds, stock_boxes, stock_loads, factory_days]}
  sharing:
    {grades: [2, 3, 4, 5], sizes: products,
     rules: [share, pack, herd_split, house_equally, crowd_split, crowd_ride, pages_a_day, stock_share]}
  grouping: {grades: [2, 3, 4, 5], sizes: products, rules: [fill, give_out, house_by, crowd_teams, stock_fill]}
  arrays: {grades: [2, 3, 4], sizes: products, rules: [array, planted, displayed]}
  array-unknown: {grades: [3, 4], sizes: products, rules: [array_rows, array_each, planted_rows, planted_each]}
  times-as-many:
    {grades: [3, 4, 5], sizes: products, rules: [times_as_many, herd_times, sold_times, pages_times, score_times]}
  times-backwards:
    {grades: [4, 5], sizes: products,
     rules: [other_has_times, sold_times_before, other_herd_times, other_read_times, other_scored_times,
             child_of_times]}
  how-many-times:
    {grades: [3, 4, 5], sizes: products,
     rules: [how_many_times, kinds_how_many_times, herd_how_many_times, pages_how_many_times, score_how_many_times,
             age_how_many_times]}
  remainders:
    {grades: [3, 4, 5], sizes: products, rules: [share_remainder, fill_remainder, stock_left_over, crowd_remainder]}
  left-over: {grades: [3, 4], sizes: products, rules: [left_over, share_left_over, crowd_left_over]}
  round-up: {grades: [4, 5, 6], sizes: products, rules: [boxes_needed, vehicles_needed, days_needed]}
  round-down: {grades: [4, 5, 6], sizes: products, rules: [full_boxes, full_teams, cut_most, afford_most]}
  multiply-two-step:
    {grades: [3, 4, 5, 6], sizes: products, expressions: [a * b + c, a * b - c, c - a * b, a * (b + c), a * (b - c)]}
  divide-two-step:
    {grades: [3, 4, 5, 6], sizes: products,
     expressions: [(a + b) / c, (a - b) / c, a / b + c, a / b - c, a / (b + c), a * b / c]}
  three-step:
    {grades: [4, 5, 6], sizes: products,
     expressions: [a * b + c * d, (a * b - c) / d, a - b * c + d, (a + b - c) / d, (a + b) * c - d, a * b + c - d,
                   a - (b * c + d), (a - b) / c + d]}

  money-sums:
    {grades: [2, 3, 4, 5], sizes: money,
     rules: [money_gift, money_spent, money_total, money_difference, money_more_than, money_less_than, buy_two,
             price_difference, price_up, price_down, fund_total, fund_left]}
  cost: {grades: [3, 4, 5], sizes: money, rules: [buy, earn, amount_cost, wholesale]}
  change: {grades: [2, 3, 4], sizes: money, rules: [change]}
  shopping:
    {grades: [4, 5, 6], sizes: money, expressions: [a * b + c * d, c - a * b, a * b + c, (a + b) * c, a * b - c],
     families: [buy, buy_two, buy_and_one, buy_both, buy_sets, buy_twice, change, money_left, money_short]}

  length: {grades: [2, 3, 4], sizes: sums, measure: length, expressions: [a + b, a - b, a * b, a / b], families: [measures]}
  mass: {grades: [2, 3, 4], sizes: sums, measure: mass, expressions: [a + b, a - b, a * b, a / b], families: [measures]}
  capacity:
    {grades: [2, 3, 4], sizes: sums, measure: liquid, expressions: [a + b, a - b, a * b, a / b], families: [measures]}
  distance: {grades: [3, 4, 5], sizes: sums, rules: [trip_total, trip_left, laps, trip_difference]}
  durations: {grades: [2, 3, 4], sizes: sums, rules: [minutes_total, minutes_longer, practice_over_days, minutes_left]}
  ages: {grades: [2, 3], sizes: sums, rules: [older, younger, parent_times, age_gap, age_later, age_ago]}
  changing-units: {grades: [4, 5, 6], sizes: units, rules: [to_small, mixed_to_small, to_large, give_small]}
  changing-time:
    {grades: [3, 4, 5], sizes: units, rules: [hours_in_minutes, hours_and_minutes, minutes_in_hours, weeks_and_days]}
  perimeter:
    {grades: [4, 5, 6], sizes: products,
     rules: [field_perimeter, card_perimeter, square_perimeter, triangle_perimeter, square_side]}
  area: {grades: [4, 5, 6], sizes: products, rules: [field_area, card_area, square_area, field_width]}
  triangle-area: {grades: [6], sizes: products, rules: [triangle_area, plot_area, right_triangle_area]}
  volume: {grades: [5, 6], sizes: products, rules: [box_volume, tank_volume, cube_volume, room_volume]}

  fraction-of:
    {grades: [3, 4, 5, 6], sizes: products,
     rules: [fraction_given, fraction_of_crowd, fraction_of_amount, fraction_spent]}
  fraction-left:
    {grades: [5, 6], sizes: products, rules: [fraction_kept, fraction_whole, fraction_unspent, fraction_unread]}
  what-fraction: {grades: [4, 5], sizes: products, rules: [what_fraction, fraction_red, fraction_boys, fraction_read]}
  like-fractions:
    {grades: [4, 5], sizes: products, controls: {like: true},
     rules: [fractions_added, fractions_compared, fraction_remaining, fractions_remaining]}
  unlike-fractions:
    {grades: [5, 6], sizes: products, controls: {like: false},
     rules: [fractions_added, fractions_compared, fractions_remaining]}
  decimal-sums:
    {grades: [4, 5, 6], sizes: products, controls: {decimals: 1},
     rules: [amount_got, amount_bought, amount_used, amount_given, amount_more_than, amount_less_than, amount_total,
             amount_difference, cut_off, trip_total, trip_left]}
  decimal-products:
    {grades: [5, 6], sizes: products, controls: {decimals: 1},
     rules: [amount_handed_out, amount_share, in_containers, pieces, cut_equal, divide_into, pour_into, sales_over_days]}
  percent-of:
    {grades: [5, 6], sizes: products, rules: [percent_given, percent_kept, percent_of_stock, percent_of_crowd, percent_spent]}
  what-percent:
    {grades: [6], sizes: products, rules: [percent_marks, what_percent, percent_red, percent_boys, percent_read]}
  discount: {grades: [6], sizes: money, rules: [discount, sale_price]}
  profit: {grades: [5, 6], sizes: money, rules: [profit, trade_loss, selling_price, profit_on_lot, percent_profit]}
  ratio: {grades: [6], sizes: products, rules: [ratio_share, ratio_money, ratio_other, ratio_girls, ratio_blue]}
  unit-rate:
    {grades: [4, 5, 6], sizes: money, rules: [price_of_lot, amount_unit_price, factory_rate, factory_scale, afford, money_weeks]}
  speed: {grades: [5, 6], sizes: money, rules: [distance, speed, travel_time, distance_left]}
  average: {grades: [5, 6], sizes: products, rules: [average_marks, average_sold, average_pages, average_had, average_total]}

  think-of-a-number:
    {grades: [6, 7, 8], sizes: algebra,
     rules: [think_add, think_subtract, think_multiply, think_divide, think_multiply_add, think_multiply_subtract,
             think_add_multiply, think_divide_add, think_take_from, think_take_multiple, think_subtract_multiply,
             think_divide_subtract, think_add_divide, think_subtract_divide]}
  unknown-price: {grades: [6, 7, 8], sizes: systems, rules: [unknown_price]}
  sum-and-difference:
    {grades: [6, 7, 8], sizes: algebra,
     rules: [sum_and_difference, sum_and_multiple, difference_and_multiple, things_sum_and_difference,
             things_sum_and_multiple]}
  consecutive-numbers:
    {grades: [6, 7, 8], sizes: algebra, rules: [two_consecutive, three_consecutive, consecutive_even, consecutive_odd]}
  age-equations: {grades: [6, 7, 8], sizes: algebra, rules: [ages_sum, ages_multiple, ages_later]}
  tickets-and-notes: {grades: [6, 7, 8], sizes: systems, rules: [tickets, notes, coins]}
  heads-and-legs: {grades: [6, 7, 8], sizes: algebra, rules: [heads_and_legs]}
  quotient-and-remainder: {grades: [6, 7, 8], sizes: algebra, rules: [dividend, divisor]}
