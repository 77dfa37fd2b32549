# Perimeter, area and volume. {K} is the unit of length, and {J} that of area or volume.
# Each wording names a real object of that shape: a field or garden in metres, a card, tile or box in centimetres.
field_perimeter:
  is: round = 2 * (n + m)
  let: {n: side, m: side}
  holds: [m < n, n < 4 * m, 3 < m]
  units: {K: length}
  tell: "A rectangular piece of land is {n K} long and {m K} wide."
  ask: "What is its perimeter, in {K}?"
card_perimeter:
  is: round = 2 * (n + m)
  let: {n: edge, m: edge}
  holds: [m < n, n < 3 * m, 3 < m]
  units: {K: small_length}
  tell: "{A} has a rectangular card, picture or cloth {n K} long and {m K} wide."
  words: {ask: field_perimeter}
square_perimeter:
  is: round = 4 * n
  let: {n: side}
  units: {K: length}
  tell: "Each side of a square piece of land is {n K} long."
  words: {ask: field_perimeter}
triangle_perimeter:
  is: round = n + m + k
  let: {n: edge, m: edge, k: edge}
  holds: [5 * n < 4 * (m + k), 5 * m < 4 * (n + k), 5 * k < 4 * (n + m)]
  units: {K: small_length}
  tell: "{A} has a triangular card or flag with sides of {n K}, {m K} and {k K}."
  words: {ask: field_perimeter}
square_side:
  is: side = n / 4
  let: {n: round}
  units: {K: length}
  tell: "The perimeter of a square piece of land is {n K}."
  ask: "How many {K} long is one side?"
field_area:
  is: extent = n * m
  let: {n: side, m: side}
  holds: [m < n, n < 4 * m, 3 < m]
  units: {K: length, J: area}
  words: {tell: field_perimeter}
  ask: "What is its area, in {J}?"
card_area:
  is: extent = n * m
  let: {n: edge, m: edge}
  holds: [m < n, n < 3 * m, 3 < m]
  units: {K: small_length, J: small_area}
  words: {tell: card_perimeter, ask: field_area}
square_area:
  is: extent = n * n
  let: {n: side}
  units: {K: length, J: area}
  words: {tell: square_perimeter, ask: field_area}
field_width:
  is: side = n / m
  let: {n: extent, m: side}
  holds: [n < m * m, m * m < 4 * n]
  units: {K: length, J: area}
  tell: "A rectangular piece of land has an area of {n J} and is {m K} long."
  ask: "How many {K} wide is it?"
triangle_area:
  is: extent = n * m / 2
  let: {n: edge, m: edge}
  holds: [m < 3 * n, n < 3 * m]
  units: {K: small_length, J: small_area}
  tell: "{A} has a triangular card or flag with a base of {n K} and a height of {m K}."
  words: {ask: field_area}
box_volume:
  is: extent = n * m * k
  let: {n: edge, m: edge, k: edge}
  holds: [m < n, n < 4 * m, n < 5 * k, k < 2 * n]
  units: {K: small_length, J: small_volume}
  tell: "{A} has a cuboid box or block {n K} long, {m K} wide and {k K} high."
  ask: "What is its volume, in {J}?"
tank_volume:
  is: extent = n * m * k
  let: {n: handful, m: handful, k: few}
  holds: [m < n, k < n]
  units: {K: length, J: volume}
  usually: [k < 5, n < 3 * m, n < 8]
  tell: "A cuboid water tank or pit is {n K} long, {m K} wide and {k K} deep."
  words: {ask: box_volume}
cube_volume:
  is: extent = n * n * n
  let: {n: edge}
  units: {K: small_length, J: small_volume}
  tell: "{A} has a cube-shaped box or block, with each edge {n K} long."
  words: {ask: box_volume}
plot_area:
  is: extent = n * m / 2
  let: {n: side, m: side}
  holds: [m < 3 * n, n < 3 * m]
  units: {K: length, J: area}
  tell: "A triangular piece of land has a base of {n K}, and its perpendicular height on that base is {m K}."
  words: {ask: field_area}
right_triangle_area:
  is: extent = n * m / 2
  let: {n: edge, m: edge}
  holds: [m < 3 * n, n < 3 * m]
  units: {K: small_length, J: small_area}
  tell: "{A} has a card or tile in the shape of a right triangle. The sides at the right angle are {n K} and {m K}."
  words: {ask: field_area}
room_volume:
  is: extent = n * m * k
  let: {n: handful, m: handful, k: few}
  holds: [m < n, 2 < k, k < 5, 2 < m]
  units: {K: length, J: volume}
  tell: "A cuboid room, hall or storeroom is {n K} long, {m K} wide and {k K} high."
  words: {ask: box_volume}
