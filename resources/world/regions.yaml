# `rupee` is what one Sri Lankan rupee of a concept's price comes to in the region's shops.
# A measure names its unit; `factors` says how many of the small unit make the large one.
LK: &metric
  title: Sri Lanka
  currency: lkr
  rupee: 1
  paper: A4
  locale: en_US
  units: {mass: kilogram, small_mass: gram, liquid: litre, large_liquid: litre, small_liquid: millilitre, length: metre,
          small_length: centimetre, distance: kilometre, area: square_metre, small_area: square_centimetre,
          volume: cubic_metre, small_volume: cubic_centimetre}
  factors: {mass: 1000, liquid: 1000, length: 100}
IN: {<<: *metric, title: India, currency: inr, rupee: 0.3, locale: en_IN}
CN: {<<: *metric, title: China, currency: cny, rupee: 0.035, locale: null}
US:
  title: United States
  currency: usd
  rupee: 0.012
  paper: Letter
  locale: en_US
  units: {mass: pound, small_mass: ounce, liquid: quart, large_liquid: gallon, small_liquid: quart, length: foot,
          small_length: inch, distance: mile, area: square_foot, small_area: square_inch,
          volume: cubic_foot, small_volume: cubic_inch}
  factors: {mass: 16, liquid: 4, length: 12}
