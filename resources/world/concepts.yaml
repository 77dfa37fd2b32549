# What stories can be about, free of any language. Each language's lexicon gives the words.
#
# is       tags that story rules ask for (listed under each kind)
# price    [low, high] in Sri Lankan rupees, for one thing, or one kilogram, litre or metre; absent when nobody buys it so
# most     the most that one child or family plausibly has, or that one sees at a setting
# in       the containers it goes in, each with [fewest, most] that one holds (stuff: kilograms or litres)
# regions  where children know it; absent means everywhere

# Countable, lifeless and portable: a person can have, give and share several.
#   eaten: a person eats several whole ones as they are    grown: picked or harvested from plants
#   cooked: made in a kitchen    crafted: a child makes them    factory: made in factories
#   spoils: goes bad    breaks: breaks when dropped    collected: gathered or collected as a pastime
#   small: easily lost or found    coloured: comes in red and in blue    planted: is planted in rows
#   used: is used up    sized: comes in big and small
thing:
  mango: {is: [eaten, grown, spoils, sized], price: [40, 200], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  pencil: {is: [factory, small, coloured], price: [15, 60], most: 100, in: {box: [4, 50], packet: [2, 12]}}

# Measured, not counted. `measure` is mass, liquid or length.
#   used: a household uses it up    grown: harvested    drunk: a drink
stuff:
  rice: {measure: mass, is: [used, grown], price: [180, 300], most: 100, in: {bag: [2, 25], sack: [10, 50]}}

# `legs` only where every child knows the number.
#   kept: people own, buy and sell it    flies: a flying bird or insect    swims: lives in water
animal:
  hen: {is: [kept], legs: 2, most: 500, in: {coop: [3, 40]}}

# People, counted.
#   young: children, so that they can be counted as boys and girls
crowd:
  pupil: {is: [young], most: 900, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [20, 55]}}

#   vehicle: people ride in it
container:
  box: {}
  van: {is: [vehicle]}

unit: {kilogram: {}, gram: {}, litre: {}, millilitre: {}, metre: {}, centimetre: {}, kilometre: {},
       square_metre: {}, square_centimetre: {}, cubic_metre: {}, cubic_centimetre: {},
       pound: {}, ounce: {}, gallon: {}, quart: {}, foot: {}, inch: {}, mile: {},
       square_foot: {}, square_inch: {}, cubic_foot: {}, cubic_inch: {},
       second: {}, minute: {}, hour: {}, day: {}, week: {}, month: {}, year: {}, page: {}, mark: {}, point: {}}

currency: {lkr: {}, inr: {}, cny: {}, usd: {}}
