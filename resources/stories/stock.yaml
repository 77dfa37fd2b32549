# Large numbers: warehouses, factories and farms. A story has one warehouse, unless its rule says two.
stock:
  is: stock T = n
  let: {n: stock T}
  holds: [40 < n]
  tell: "There are {n T} in a warehouse."
stock_boxes:
  is: stock T = n * m
  let: {n: many C, m: room C T}
  usually: [5 < m]
  needs: {C: carton}
  tell: "A warehouse has {n C} with {m T} in each."
  ask: "How many {T} are in the warehouse?"
stock_loads:
  is: stock T = n * m
  let: {n: handful, m: output T}
  marks: [event]
  tell: "{n} lorries each brought {m T} to an empty warehouse."
  ask: "How many {T} were brought altogether?"
stock_in:
  is: stock T = p + n
  let: {p: stock T, n: batch T}
  marks: [event]
  tell: "{n T} more were brought to the warehouse."
  ask: "How many {T} are in the warehouse now?"
stock_out:
  is: stock T = p - n
  let: {p: stock T, n: batch T}
  marks: [event]
  tell: "{n T} were sent out from the warehouse."
  ask: "How many {T} are left in the warehouse?"
stock_boxes_in:
  is: stock T = p + n * m
  let: {p: stock T, n: many C, m: room C T}
  usually: [5 < m]
  needs: {C: carton}
  marks: [event]
  tell: "{n C} with {m T} in each were brought to the warehouse."
  ask: "How many {T} are in the warehouse now?"
stock_to_shops:
  is: stock T = p - n * m
  let: {p: stock T, n: shops, m: output T}
  marks: [event]
  tell: "{m T} were sent from the warehouse to each of {n} shops."
  ask: "How many {T} are left in the warehouse?"
stock_share:
  is: batch T = p / n
  let: {p: stock T, n: shops}
  marks: [event]
  tell: "All the {T} were sent out equally to {n} shops."
  ask: "How many {T} did each shop get?"
stock_fill:
  is: many C = p / n
  let: {p: stock T, n: room C T}
  usually: [5 < n]
  needs: {C: carton}
  marks: [event]
  never: [stock_boxes, stock_boxes_in]
  tell: "All the {T} were packed into {C}, {n T} in each."
  ask: "How many {C} were filled?"
stock_left_over:
  is: many C = divmod(p, n)
  let: {p: stock T, n: room C T}
  usually: [5 < n]
  needs: {C: carton}
  marks: [event]
  never: [stock_boxes, stock_boxes_in]
  tell: "As many {C} as possible were filled, with {n T} in each."
  ask: "How many {C} were filled, and how many {T} were left over?"
stock_sent_how_many:
  is: batch T = p - n
  let: {p: stock T, n: batch T}
  marks: [event, still]
  tell: "Some {T} were sent out, and {n T} are left in the warehouse."
  ask: "How many {T} were sent out?"
stock_before:
  is: batch T = m + n
  let: {n: batch T, m: batch T}
  marks: [event]
  usually: [200 < m + n]
  suits: {T: stocked}
  holds: [40 < m + n]
  tell: "After {n T} were sent out from a warehouse, {m T} were left."
  ask: "How many {T} were in the warehouse at first?"
stock_difference:
  is: batch T = n - m
  let: {n: stock T, m: stock T}
  usually: [n < 4 * m, m < 4 * n]
  holds: [40 < n]
  tell: "One warehouse has {n T} and another has {m T}."
  ask: "How many more {T} does the first have than the second?"
stock_total:
  is: batch T = n + m
  let: {n: stock T, m: stock T}
  usually: [n < 4 * m, m < 4 * n]
  holds: [40 < n]
  tell: "One warehouse has {n T} and another has {m T}."
  ask: "How many {T} do the two have altogether?"
factory_months:
  is: batch T = n + m
  let: {n: stock T, m: stock T}
  marks: [event]
  needs: {T: factory}
  usually: [500 < n, n < 2 * m, m < 2 * n]
  tell: "A factory made {n T} last month and {m T} this month."
  ask: "How many {T} did it make in the two months?"
factory_more:
  is: batch T = n + m
  let: {n: stock T, m: batch T}
  marks: [event]
  needs: {T: factory}
  usually: [500 < n, 2 * m < n]
  tell: "A factory made {n T} last month. This month it made {m T} more than last month."
  ask: "How many {T} did it make this month?"
factory_days:
  is: batch T = n * m
  let: {n: output T, m: working_days}
  needs: {T: factory}
  tell: "A factory makes {n T} a day."
  ask: "How many {T} does it make in {m day}?"
factory_rate:
  is: output T = n / m
  let: {n: stock T, m: working_days}
  marks: [event]
  needs: {T: factory}
  tell: "A factory made {n T} in {m day}, the same number each day."
  ask: "How many {T} did it make in one day?"
factory_scale:
  is: batch T = n / m * k
  let: {n: stock T, m: days, k: days}
  holds: [n / m is output T]
  needs: {T: factory}
  tell: "A factory makes {n T} in {m day}, the same number each day."
  ask: "How many {T} does it make in {k day}?"
harvest_fewer:
  is: batch T = n - m
  let: {n: stock T, m: batch T}
  marks: [event]
  needs: {T: grown}
  usually: [400 < n, 3 * m < n]
  tell: "A farm harvested {n T} last year. This year it harvested {m T} fewer than last year."
  ask: "How many {T} did it harvest this year?"
store:
  is: store S = n
  let: {n: store S}
  tell: "There are {n K} of {S} in a warehouse."
store_in:
  is: store S = p + n
  let: {p: store S, n: store S}
  marks: [event]
  tell: "Another {n K} of {S} were brought to the warehouse."
  ask: "How many {K} of {S} are in the warehouse now?"
store_out:
  is: store S = p - n
  let: {p: store S, n: consignment S}
  marks: [event]
  tell: "{n K} of {S} were sent out from the warehouse."
  ask: "How many {K} of {S} are left in the warehouse?"
store_share:
  is: consignment S = p / n
  let: {p: store S, n: shops}
  marks: [event]
  tell: "All the {S} was sent out equally to {n} shops."
  ask: "How many {K} of {S} did each shop get?"
store_to_shops:
  is: load S = n * m
  let: {n: shops, m: heap S}
  needs: {S: priced -drunk}
  marks: [event]
  suits: {S: stocked}
  holds: [4 < m]
  tell: "A warehouse sent {m K} of {S} to each of {n} shops."
  ask: "How many {K} of {S} were sent altogether?"
