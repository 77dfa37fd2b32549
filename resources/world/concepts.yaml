# What stories can be about, free of any language. Each language's lexicon gives the words.
#
# is       tags that story rules ask for (listed under each kind)
# price    [low, high] in Sri Lankan rupees, for one thing, or one kilogram, litre or metre; absent when nobody buys it so
# most     the most that one child or family plausibly has, or that one sees at a setting
# in       the containers it goes in, each with [fewest, most] that one holds (stuff: kilograms or litres)
# sort     two things or animals share a story only when they are of one sort; it is a tag too
# like     a concept that it may be taken for, so that the two never share a story
# regions  where children know it; absent means everywhere

# Countable, lifeless and portable: a person can have, give and share several.
#   eaten: a person eats several whole ones as they are    grown: picked or harvested from plants
#   cooked: made in a kitchen    crafted: a child makes them    factory: made in factories
#   spoils: goes bad    breaks: breaks when dropped    collected: gathered or collected as a pastime
#   small: easily lost or found    coloured: comes in red and in blue    planted: is planted in rows
#   shopware: a child does not own several (also implied by a high price)    dear: implied by a middling one
#   general: other concepts are kinds of it, so it never stands beside another of its kind
#   used: is used up    sized: comes in big and small    treat: children give it to each other
#   single: a child has or buys only one    shared: several are bought, but a child does not count them as their own
#   loose: is not sold one at a time    stocked: warehouses, factories and farms count it by the piece
#   reaped: is dug, cut or climbed for, and not picked
thing:
  mango: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [40, 200], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  apple: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [80, 250], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  orange: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [60, 200], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}  # the fruit
  guava: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [40, 150], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, IN, CN]}
  pear: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [80, 220], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  peach: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [80, 250], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  plum: {sort: fruit, is: [eaten, grown, spoils, sized, treat, loose], price: [30, 90], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  tangerine: {like: orange, sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [40, 120], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  persimmon: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [60, 180], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [CN]}
  apricot: {sort: fruit, is: [eaten, grown, spoils, sized, treat, loose], price: [30, 90], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  fig: {sort: fruit, is: [eaten, grown, spoils, sized, treat, loose], price: [40, 120], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  passion_fruit: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [30, 100], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, CN]}
  mangosteen: {sort: fruit, is: [eaten, grown, spoils, sized, treat], price: [50, 150], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, CN]}
  sapodilla: {sort: fruit, is: [eaten, grown, spoils, sized, treat, loose], price: [20, 70], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, IN]}
  banana: {sort: fruit, is: [eaten, grown, spoils, treat, reaped], price: [20, 70], most: 100, in: {basket: [6, 40], bag: [3, 12], box: [6, 30]}}
  kiwi: {sort: fruit, is: [eaten, grown, spoils, treat], price: [80, 220], most: 40, in: {basket: [6, 40], bag: [3, 12], box: [6, 30]}, regions: [CN, US]}  # the fruit
  strawberry: {sort: fruit, is: [eaten, grown, spoils, treat], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}}
  cherry: {sort: fruit, is: [eaten, grown, spoils, treat], most: 200, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [IN, CN, US]}
  lychee: {sort: fruit, is: [eaten, grown, spoils, treat], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [IN, CN]}
  rambutan: {sort: fruit, is: [eaten, grown, spoils, treat, loose], price: [10, 30], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK]}
  rose_apple: {sort: fruit, is: [eaten, grown, spoils, treat], most: 100, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK, IN]}  # jambu
  grape: {sort: fruit, is: [eaten, grown, spoils], most: 120, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}}
  gooseberry: {sort: fruit, is: [eaten, grown, spoils, treat], most: 120, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK, IN]}  # nelli, amla
  blueberry: {sort: fruit, is: [eaten, grown, spoils], most: 200, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [CN, US]}
  pomegranate: {sort: fruit, is: [grown, spoils, sized, treat], price: [150, 400], most: 50, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}}
  avocado: {sort: fruit, is: [grown, spoils, sized, treat], price: [80, 250], most: 50, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, US]}
  wood_apple: {sort: fruit, is: [grown, spoils, sized, treat], price: [40, 120], most: 60, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, IN]}
  custard_apple: {sort: fruit, is: [grown, spoils, sized, treat], price: [80, 200], most: 40, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, IN]}
  dragon_fruit: {sort: fruit, is: [grown, spoils, sized, treat], price: [200, 500], most: 30, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, CN]}
  star_fruit: {sort: fruit, is: [grown, spoils, sized, treat], price: [30, 90], most: 40, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, CN]}
  pineapple: {sort: fruit, is: [grown, spoils, sized, stocked, reaped], price: [200, 600], most: 24, in: {crate: [3, 10]}}
  papaya: {sort: fruit, is: [grown, spoils, sized], price: [120, 400], most: 24, in: {crate: [3, 10]}, regions: [LK, IN, CN]}
  watermelon: {like: melon, sort: fruit, is: [grown, spoils, sized, stocked], price: [300, 900], most: 24, in: {crate: [3, 10]}}
  melon: {sort: fruit, is: [grown, spoils, sized, stocked], price: [250, 700], most: 24, in: {crate: [3, 10]}}  # a musk melon
  pomelo: {sort: fruit, is: [grown, spoils, sized, stocked], price: [200, 500], most: 30, in: {crate: [3, 10]}, regions: [LK, CN]}
  jackfruit: {sort: fruit, is: [grown, spoils, sized, shared, reaped], price: [200, 600], most: 8, regions: [LK, IN]}
  durian: {sort: fruit, is: [grown, spoils, sized, shared, reaped], price: [500, 1500], most: 8, regions: [LK, CN]}
  pumpkin: {sort: vegetable, is: [grown, spoils, sized, stocked], price: [200, 700], most: 24}
  breadfruit: {sort: vegetable, is: [grown, spoils, sized, shared, reaped], price: [100, 300], most: 12, regions: [LK]}
  coconut: {sort: vegetable, is: [grown, sized, stocked, reaped], price: [80, 200], most: 60, in: {sack: [10, 40], bag: [2, 6]}, regions: [LK, IN, CN]}
  king_coconut: {like: coconut, sort: fruit, is: [grown, sized, reaped], price: [80, 200], most: 60, in: {sack: [10, 40], bag: [2, 6]}, regions: [LK]}
  tomato: {sort: vegetable, is: [grown, spoils, sized, used, loose], price: [15, 60], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  potato: {sort: vegetable, is: [grown, spoils, sized, used, loose, reaped], price: [15, 60], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  onion: {sort: vegetable, is: [grown, spoils, sized, used, loose, reaped], price: [10, 50], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  carrot: {sort: vegetable, is: [grown, spoils, sized, used, loose, reaped], price: [20, 60], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  lemon: {sort: vegetable, is: [grown, spoils, sized, used], price: [20, 80], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  lime: {like: lemon, sort: vegetable, is: [grown, spoils, sized, used, loose], price: [10, 40], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}, regions: [LK, IN, US]}
  beetroot: {sort: vegetable, is: [grown, spoils, sized, loose, reaped], price: [30, 90], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}, regions: [LK, IN, US]}
  bell_pepper: {sort: vegetable, is: [grown, spoils, sized, loose], price: [50, 160], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  sweet_potato: {like: potato, sort: vegetable, is: [grown, spoils, sized, loose, reaped], price: [30, 100], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  mushroom: {sort: vegetable, is: [grown, spoils, sized, loose], most: 80, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  chilli: {sort: vegetable, is: [grown, spoils, sized, used, shared, loose], most: 150, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  cucumber: {sort: vegetable, is: [grown, spoils, sized, loose], price: [40, 140], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  aubergine: {sort: vegetable, is: [grown, spoils, sized, loose], price: [30, 120], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  radish: {sort: vegetable, is: [grown, spoils, sized, loose, reaped], price: [30, 100], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  bitter_gourd: {sort: vegetable, is: [grown, spoils, sized, loose], price: [40, 140], most: 40, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}, regions: [LK, IN, CN]}
  corn_cob: {sort: vegetable, is: [grown, spoils, sized], price: [50, 150], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  cabbage: {sort: vegetable, is: [grown, spoils, sized, stocked, reaped], price: [120, 400], most: 24, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  cauliflower: {sort: vegetable, is: [grown, spoils, sized, reaped], price: [150, 450], most: 30, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  turnip: {sort: vegetable, is: [grown, spoils, sized, loose, reaped], price: [30, 100], most: 50, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}, regions: [CN, US]}
  peanut: {sort: nut, is: [eaten], most: 200, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  walnut: {sort: nut, is: [eaten, treat, loose], price: [15, 50], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}, regions: [IN, CN, US]}
  cashew_nut: {sort: nut, is: [eaten, treat], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  almond: {sort: nut, is: [eaten, treat], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  chestnut: {sort: nut, is: [eaten, treat], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}, regions: [CN, US]}
  date: {sort: nut, is: [eaten, treat], most: 100, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}  # the fruit
  raisin: {sort: nut, is: [eaten, shared], most: 150, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  egg: {is: [spoils, breaks, used, sized], price: [30, 65], most: 60, in: {box: [6, 30], tray: [6, 30], basket: [6, 40]}}
  duck_egg: {like: egg, is: [spoils, breaks, used, sized], price: [50, 90], most: 60, in: {box: [6, 30], tray: [6, 30], basket: [6, 40]}, regions: [LK, IN, CN]}
  bun: {sort: snack, is: [eaten, cooked, spoils, treat], price: [50, 140], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  cupcake: {like: cake, sort: snack, is: [eaten, cooked, sized, treat], price: [80, 250], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  doughnut: {sort: snack, is: [eaten, cooked, treat], price: [90, 250], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  muffin: {sort: snack, is: [eaten, cooked, treat], price: [100, 280], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  cookie: {sort: snack, is: [eaten, cooked, sized, treat], price: [20, 90], most: 120, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  tart: {sort: snack, is: [eaten, cooked, treat], price: [80, 220], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  bagel: {sort: snack, is: [eaten, treat], price: [100, 250], most: 36, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  brownie: {sort: snack, is: [eaten, cooked, treat], price: [100, 250], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  pastry: {sort: snack, is: [eaten, cooked, treat], price: [80, 220], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  sandwich: {sort: snack, is: [eaten, cooked, spoils, treat], price: [100, 350], most: 24, in: {box: [2, 12], tray: [4, 20]}}
  pancake: {sort: snack, is: [eaten, cooked, shared], price: [40, 150], most: 40, in: {box: [2, 12], tray: [4, 20]}}
  waffle: {sort: snack, is: [eaten, cooked, shared], price: [100, 300], most: 24, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  burger: {sort: snack, is: [cooked, shared], price: [300, 800], most: 24, in: {box: [2, 12], tray: [4, 20]}}
  hot_dog: {sort: snack, is: [cooked, shared], price: [200, 500], most: 30, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  taco: {sort: snack, is: [eaten, cooked], price: [150, 350], most: 30, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  sausage: {sort: snack, is: [eaten], price: [50, 150], most: 40, in: {box: [2, 12], tray: [4, 20]}}
  spring_roll: {sort: snack, is: [eaten, cooked], price: [60, 150], most: 48, in: {box: [2, 12], tray: [4, 20]}, regions: [LK, CN]}
  vadai: {sort: snack, is: [eaten, cooked, treat], price: [30, 90], most: 80, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  samosa: {sort: snack, is: [eaten, cooked, treat], price: [40, 100], most: 60, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  cutlet: {sort: snack, is: [eaten, cooked, treat], price: [40, 90], most: 80, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  patty: {sort: snack, is: [eaten, cooked, treat], price: [50, 110], most: 60, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}  # a small fried pasty
  idli: {sort: snack, is: [eaten, cooked], price: [25, 70], most: 48, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  dosa: {sort: snack, is: [eaten, cooked, shared], price: [50, 180], most: 30, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  roti: {sort: snack, is: [eaten, cooked], price: [30, 100], most: 24, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  hopper: {sort: snack, is: [eaten, cooked, shared], price: [25, 60], most: 40, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}
  string_hopper: {like: hopper, sort: snack, is: [eaten, cooked, loose], price: [8, 20], most: 120, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}
  puri: {sort: snack, is: [eaten, cooked], price: [20, 60], most: 50, in: {box: [4, 20], tray: [6, 30]}, regions: [IN]}
  dumpling: {sort: snack, is: [eaten, cooked, loose], price: [20, 60], most: 120, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  steamed_bun: {like: bun, sort: snack, is: [eaten, cooked, treat], price: [30, 90], most: 48, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  wonton: {sort: snack, is: [eaten, cooked], most: 100, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  kavum: {sort: snack, is: [eaten, cooked, treat], price: [40, 100], most: 120, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}  # Sri Lankan oil cake
  kokis: {sort: snack, is: [eaten, cooked, treat], price: [15, 50], most: 150, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}
  aluwa: {sort: snack, is: [eaten, cooked, treat], price: [20, 60], most: 80, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}
  laddu: {sort: snack, is: [eaten, cooked, treat], price: [30, 100], most: 100, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  murukku: {sort: snack, is: [eaten, cooked, treat], price: [15, 60], most: 120, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  jalebi: {sort: snack, is: [eaten, cooked, treat], price: [30, 90], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [IN]}
  gulab_jamun: {sort: snack, is: [eaten, cooked, treat], price: [40, 110], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [IN]}
  modak: {sort: snack, is: [eaten, cooked, treat], price: [30, 90], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  mooncake: {sort: snack, is: [eaten, cooked, treat], price: [150, 500], most: 40, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  zongzi: {sort: snack, is: [eaten, cooked, treat], price: [80, 250], most: 60, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  tangyuan: {sort: snack, is: [eaten, cooked], most: 80, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}  # glutinous rice ball
  rice_cake: {sort: snack, is: [eaten, cooked, treat], price: [50, 150], most: 40, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  cake: {sort: snack, is: [cooked, spoils, sized, shared], price: [800, 3000], most: 8}
  pizza: {sort: snack, is: [cooked, spoils, sized, shared], price: [900, 2800], most: 8}
  pie: {sort: snack, is: [cooked, spoils, sized, shared], price: [600, 1800], most: 8, regions: [US]}
  bread_loaf: {sort: snack, is: [cooked, spoils, shared], price: [120, 250], most: 30, in: {basket: [4, 15], box: [4, 12]}}
  toffee: {sort: sweets, is: [eaten, factory, treat], price: [5, 25], most: 150, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  sweet: {sort: sweets, is: [general, eaten, factory, treat], price: [5, 30], most: 200, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}  # a piece of candy
  lollipop: {sort: sweets, is: [eaten, factory, coloured, treat], price: [15, 70], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  biscuit: {sort: sweets, is: [eaten, factory, treat, loose], price: [5, 25], most: 120, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  chocolate: {sort: sweets, is: [eaten, factory, treat], price: [30, 200], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  marshmallow: {sort: sweets, is: [eaten, factory, treat], most: 100, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  wafer: {like: biscuit, sort: sweets, is: [eaten, factory, treat, loose], price: [10, 50], most: 60, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  cracker: {like: biscuit, sort: sweets, is: [eaten, factory, treat], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}  # a thin dry biscuit
  jelly_bean: {sort: sweets, is: [eaten, factory, coloured, treat], most: 200, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}
  pretzel: {sort: sweets, is: [eaten, factory, treat], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}
  ice_cream: {sort: sweets, is: [factory, shared], price: [60, 300], most: 24, in: {box: [4, 24]}}
  ice_lolly: {like: ice_cream, sort: sweets, is: [factory, shared], price: [30, 120], most: 30, in: {box: [4, 24]}}
  chocolate_bar: {like: chocolate, sort: sweets, is: [eaten, factory, treat], price: [100, 400], most: 24, in: {box: [4, 24]}}
  pencil: {sort: stationery, is: [factory, small, coloured, treat, stocked], price: [15, 60], most: 100, in: {box: [4, 50], packet: [2, 12]}}
  pen: {sort: stationery, is: [factory, small, coloured, treat, stocked], price: [20, 120], most: 80, in: {box: [4, 50], packet: [2, 12]}}
  eraser: {sort: stationery, is: [factory, small, coloured, treat, stocked], price: [10, 50], most: 60, in: {box: [4, 50], packet: [2, 12]}}
  crayon: {sort: stationery, is: [factory, small, coloured, treat], price: [10, 40], most: 100, in: {box: [4, 50], packet: [2, 12]}}
  sharpener: {sort: stationery, is: [factory, small, coloured, treat], price: [20, 80], most: 24, in: {box: [4, 40], packet: [2, 12]}}
  marker: {like: pen, sort: stationery, is: [factory, small, coloured, treat, stocked], price: [80, 220], most: 24, in: {box: [4, 48], packet: [2, 12]}}
  colour_pencil: {like: pencil, sort: stationery, is: [factory, small, treat], price: [20, 60], most: 72, in: {box: [4, 50], packet: [2, 12]}}
  highlighter: {like: pen, sort: stationery, is: [factory, small, shared], price: [80, 200], most: 24, in: {box: [4, 24], packet: [2, 12]}}
  paintbrush: {sort: stationery, is: [factory, small, coloured], price: [40, 200], most: 24, in: {box: [4, 30], packet: [2, 12]}}
  fountain_pen: {like: pen, sort: stationery, is: [factory, small, coloured, shared], price: [200, 900], most: 15, in: {box: [4, 15], packet: [2, 12]}}
  paper_clip: {sort: stationery, is: [factory, small, used, coloured, loose], price: [2, 8], most: 200, in: {box: [10, 100], packet: [5, 50]}}
  drawing_pin: {sort: stationery, is: [factory, small, used, coloured, shared, loose], price: [2, 8], most: 200, in: {box: [10, 100], packet: [5, 50]}}
  rubber_band: {sort: stationery, is: [factory, small, used, coloured, shared, loose], price: [2, 6], most: 200, in: {box: [10, 100], packet: [5, 50]}}
  chalk_stick: {sort: stationery, is: [factory, small, used, coloured, loose], price: [4, 15], most: 100, in: {box: [10, 100], packet: [5, 50]}}
  label: {sort: stationery, is: [factory, small, used, coloured, shared, loose], price: [3, 15], most: 120, in: {box: [10, 100], packet: [5, 50]}}  # a stick-on name label
  ruler: {sort: stationery, is: [factory, coloured, shared, stocked], price: [30, 120], most: 30, in: {box: [5, 30]}}
  exercise_book: {like: notebook, sort: stationery, is: [factory, coloured, treat, stocked], price: [60, 250], most: 24, in: {box: [5, 40]}}
  notebook: {sort: stationery, is: [factory, coloured, treat, stocked], price: [100, 400], most: 24, in: {box: [5, 40]}}
  drawing_book: {sort: stationery, is: [factory, coloured, stocked], price: [100, 350], most: 24, in: {box: [5, 24]}}
  folder: {sort: stationery, is: [factory, coloured, shared, stocked], price: [40, 180], most: 40, in: {box: [5, 40]}}
  envelope: {sort: stationery, is: [factory, coloured, used, shared], price: [5, 25], most: 120, in: {box: [5, 40]}}
  diary: {like: notebook, sort: stationery, is: [factory, coloured, single], price: [250, 800], most: 10, in: {box: [5, 10]}}
  protractor: {sort: stationery, is: [factory, single], price: [30, 100], most: 20, in: {box: [4, 20]}}
  set_square: {sort: stationery, is: [factory, single], price: [30, 110], most: 20, in: {box: [4, 20]}}
  glue_stick: {sort: stationery, is: [factory, used, shared], price: [60, 220], most: 24, in: {box: [4, 24]}}
  pencil_case: {sort: stationery, is: [factory, coloured, single, stocked], price: [200, 700], most: 10, in: {bag: [2, 5]}}
  calculator: {sort: stationery, is: [factory, single, stocked], price: [600, 2500], most: 10, in: {box: [4, 10]}}
  stapler: {sort: stationery, is: [factory, single, stocked], price: [250, 700], most: 8, in: {box: [4, 8]}}
  abacus: {sort: stationery, is: [factory, single], price: [300, 900], most: 10, in: {box: [4, 10]}}
  school_bag: {sort: stationery, is: [factory, coloured, single, stocked], price: [1200, 4000], most: 6}
  lunch_box: {sort: stationery, is: [factory, coloured, single, stocked], price: [350, 1200], most: 8}
  water_bottle: {sort: stationery, is: [factory, coloured, single, stocked], price: [250, 1000], most: 12}
  globe: {is: [factory, single], price: [1200, 3500], most: 5}
  map: {is: [factory, single], price: [150, 600], most: 15}
  calendar: {is: [factory, single], price: [150, 600], most: 15}
  paper_sheet: {sort: stationery, is: [factory, used, coloured, loose], price: [3, 15], most: 200, in: {packet: [10, 100], box: [20, 200]}}
  book: {sort: reading, is: [general, treat, stocked], price: [200, 1200], most: 100, in: {box: [5, 40], bag: [2, 8]}}
  storybook: {sort: reading, is: [treat, stocked], price: [200, 800], most: 100, in: {box: [5, 40], bag: [2, 8]}}
  picture_book: {like: storybook, sort: reading, is: [treat, stocked], price: [250, 900], most: 60, in: {box: [5, 40], bag: [2, 8]}}
  comic: {sort: reading, is: [collected, treat], price: [100, 450], most: 60, in: {box: [5, 40], bag: [2, 8]}}
  magazine: {sort: reading, is: [shared], price: [100, 450], most: 80, in: {box: [5, 40], bag: [2, 8]}}
  textbook: {sort: reading, is: [single, stocked], price: [300, 1200], most: 40, in: {box: [5, 40], bag: [2, 8]}}
  novel: {like: storybook, sort: reading, is: [shared], price: [400, 1500], most: 60, in: {box: [5, 40], bag: [2, 8]}}
  dictionary: {sort: reading, is: [single, stocked], price: [800, 3000], most: 10, in: {box: [5, 10], bag: [2, 8]}}
  colouring_book: {sort: reading, is: [], price: [120, 400], most: 24, in: {box: [5, 24], bag: [2, 8]}}
  song_book: {sort: reading, is: [single], price: [150, 500], most: 15, in: {box: [5, 15], bag: [2, 8]}}
  atlas: {sort: reading, is: [single], price: [700, 2200], most: 8, in: {box: [5, 8], bag: [2, 8]}}
  newspaper: {sort: reading, is: [single], price: [50, 150], most: 40}
  leaflet: {is: [single], most: 300}
  sticker: {sort: keepsake, is: [collected, small, factory, coloured, treat], price: [5, 40], most: 300, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  stamp: {sort: keepsake, is: [collected, small, treat], price: [10, 100], most: 400, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}  # a postage stamp
  picture_card: {sort: keepsake, is: [collected, small, factory, treat], price: [5, 40], most: 200, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  photo: {sort: keepsake, is: [collected, small, loose], price: [30, 120], most: 200, in: {album: [10, 120], box: [10, 100]}}
  postcard: {sort: keepsake, is: [collected, small, treat], price: [20, 100], most: 100, in: {album: [10, 100], packet: [5, 30], box: [10, 100]}}
  baseball_card: {like: picture_card, sort: keepsake, is: [collected, small, treat], price: [20, 120], most: 300, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}, regions: [US]}
  football_card: {like: picture_card, sort: keepsake, is: [collected, small, treat], price: [15, 90], most: 200, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  marble: {sort: keepsake, is: [collected, small, coloured, factory, sized, treat], price: [5, 25], most: 300, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  bead: {sort: keepsake, is: [collected, small, coloured, factory, sized, treat, loose], price: [2, 15], most: 500, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  button: {sort: keepsake, is: [collected, small, coloured, factory, sized, loose], price: [3, 20], most: 200, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  coin: {sort: keepsake, is: [collected, small], most: 200, in: {box: [5, 50], bag: [5, 40]}}
  badge: {sort: keepsake, is: [collected, small, factory, coloured, treat], price: [30, 150], most: 50, in: {box: [5, 50], bag: [5, 40]}}
  key_ring: {sort: keepsake, is: [collected, small, factory, coloured, treat], price: [80, 300], most: 30, in: {box: [5, 30], bag: [5, 30]}}
  bottle_cap: {sort: keepsake, is: [collected, small, coloured], most: 200, in: {box: [5, 50], bag: [5, 40]}}
  magnet: {sort: keepsake, is: [collected, small, factory], price: [50, 250], most: 30, in: {box: [5, 30], bag: [5, 30]}}
  feather: {sort: find, is: [collected, small], most: 60, in: {box: [5, 50], bag: [5, 40]}}
  seashell: {sort: find, is: [collected, sized, small, treat], most: 200, in: {bag: [5, 50], bucket: [30, 60], box: [5, 50]}}
  pebble: {like: stone, sort: find, is: [collected, sized, small], most: 200, in: {bag: [5, 50], bucket: [30, 60], box: [5, 50]}}
  leaf: {sort: find, is: [collected, sized], most: 200, in: {bag: [5, 40], basket: [8, 50]}}
  pine_cone: {sort: find, is: [collected, sized], most: 80, in: {bag: [5, 40], basket: [8, 50]}, regions: [CN, US]}
  acorn: {sort: find, is: [collected, small], most: 150, in: {bag: [5, 40], basket: [8, 50]}, regions: [US]}
  stone: {sort: find, is: [collected, sized, shared], most: 100, in: {bag: [5, 40], basket: [8, 50]}}
  stick: {sort: find, is: [collected, shared], most: 100, in: {bag: [5, 40], basket: [8, 50]}}
  letter: {is: [single], most: 80}  # sent by post
  invitation: {is: [single], most: 200}
  parcel: {is: [sized, single], most: 30, in: {sack: [4, 20]}}
  ticket: {is: [shared], price: [50, 600], most: 200, in: {box: [20, 200]}}
  greeting_card: {sort: craft, is: [crafted, coloured, treat], price: [50, 250], most: 60, in: {box: [5, 40], packet: [3, 12]}}
  bookmark: {sort: craft, is: [crafted, coloured, small, collected, treat], price: [15, 80], most: 60, in: {box: [5, 40], packet: [3, 12]}}
  paper_flower: {sort: craft, is: [crafted, coloured, sized, treat], price: [15, 80], most: 100, in: {box: [5, 40], packet: [3, 12]}}
  bracelet: {sort: craft, is: [crafted, coloured, small, treat], price: [80, 500], most: 30, in: {box: [5, 30], packet: [3, 12]}}
  paper_star: {sort: craft, is: [crafted, coloured, sized, treat], most: 100, in: {box: [5, 40], packet: [3, 12]}}
  paper_crane: {sort: craft, is: [crafted, coloured, sized, treat], most: 200, in: {box: [5, 40], packet: [3, 12]}, regions: [CN, US]}
  paper_boat: {sort: craft, is: [crafted, coloured, sized, treat], most: 50, in: {box: [4, 24]}}
  paper_plane: {sort: craft, is: [crafted, coloured, sized, treat], most: 50, in: {box: [4, 24]}}
  pinwheel: {sort: craft, is: [crafted, coloured, sized, treat], price: [50, 180], most: 30, in: {box: [4, 24]}}
  mask: {sort: craft, is: [crafted, coloured, shared], price: [100, 600], most: 20, in: {box: [3, 12]}}
  puppet: {sort: craft, is: [crafted, coloured, shared], price: [200, 900], most: 15, in: {box: [3, 12]}}
  party_hat: {sort: craft, is: [crafted, coloured, treat], price: [30, 120], most: 40, in: {box: [3, 12]}}
  hand_fan: {sort: craft, is: [crafted, coloured, shared], price: [60, 300], most: 20, in: {box: [3, 12]}}
  necklace: {sort: craft, is: [crafted, coloured, shared], price: [150, 900], most: 15, in: {box: [3, 12]}}
  paper_bag: {sort: craft, is: [crafted, coloured, sized, shared, loose], price: [5, 30], most: 120, in: {box: [3, 12]}}
  drawing: {sort: craft, is: [crafted, sized], most: 40}
  painting: {like: drawing, sort: craft, is: [crafted, sized, single], price: [500, 3000], most: 20}
  poster: {sort: craft, is: [crafted, sized], price: [80, 400], most: 30}
  clay_model: {sort: craft, is: [crafted, sized], most: 20}
  kite: {sort: plaything, is: [crafted, coloured, sized], price: [100, 700], most: 20}
  lantern: {sort: craft, is: [crafted, coloured, sized], price: [100, 600], most: 24}
  flag: {sort: craft, is: [crafted, coloured, sized, treat], price: [20, 150], most: 100, in: {box: [10, 60]}}
  garland: {sort: craft, is: [crafted, shared], price: [100, 600], most: 30, in: {basket: [3, 15]}, regions: [LK, IN]}
  paper_cutting: {sort: craft, is: [crafted, treat], price: [40, 200], most: 40, in: {box: [4, 30]}, regions: [CN]}
  chinese_knot: {sort: craft, is: [crafted, treat], price: [80, 400], most: 30, in: {box: [4, 30]}, regions: [CN]}
  red_envelope: {is: [single, loose], price: [10, 50], most: 40, in: {box: [4, 30]}, regions: [CN]}
  toy: {sort: plaything, is: [general, factory, coloured, sized, treat, stocked], price: [150, 1500], most: 40, in: {box: [3, 15]}}
  toy_car: {sort: plaything, is: [factory, coloured, collected, sized, treat, stocked], price: [150, 900], most: 40, in: {box: [3, 15]}}
  doll: {sort: plaything, is: [factory, sized, shared, stocked], price: [400, 2000], most: 20, in: {box: [3, 15]}}
  teddy_bear: {like: doll, sort: plaything, is: [factory, sized, shared, stocked], price: [600, 2500], most: 15, in: {box: [3, 15]}}
  toy_robot: {like: doll, sort: plaything, is: [factory, coloured, single, stocked], price: [700, 2800], most: 10, in: {box: [3, 10]}}
  toy_train: {sort: plaything, is: [factory, coloured, single, stocked], price: [600, 2500], most: 10, in: {box: [3, 10]}}
  toy_plane: {sort: plaything, is: [factory, coloured, shared, stocked], price: [250, 1200], most: 15, in: {box: [3, 15]}}
  toy_boat: {sort: plaything, is: [factory, coloured, shared], price: [150, 800], most: 15, in: {box: [3, 15]}}
  jigsaw_puzzle: {sort: plaything, is: [factory, shared], price: [350, 1500], most: 15, in: {box: [3, 15]}}
  toy_dinosaur: {like: doll, sort: plaything, is: [factory, coloured, collected, treat], price: [150, 700], most: 30, in: {box: [3, 15]}}
  rattle: {sort: plaything, is: [factory, coloured, single], price: [100, 400], most: 10, in: {box: [3, 10]}}
  spinning_top: {sort: plaything, is: [factory, small, coloured, treat], price: [50, 250], most: 24, in: {box: [6, 24], bag: [4, 20]}}
  yo_yo: {sort: plaything, is: [factory, small, coloured, shared], price: [80, 350], most: 15, in: {box: [6, 15], bag: [4, 15]}}
  whistle: {sort: plaything, is: [factory, small, coloured, shared], price: [40, 180], most: 24, in: {box: [6, 24], bag: [4, 20]}}
  building_block: {sort: plaything, is: [factory, small, coloured], most: 200, in: {box: [6, 40], bag: [4, 20]}}
  balloon: {sort: plaything, is: [factory, coloured, sized, used, treat], price: [10, 60], most: 150, in: {packet: [5, 50], bag: [10, 60]}}
  ball: {sort: sport, is: [general, factory, coloured, sized, treat, stocked], price: [100, 700], most: 24, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  skipping_rope: {sort: sport, is: [factory, coloured, shared, stocked], price: [150, 600], most: 24, in: {box: [4, 24], bag: [3, 12]}}
  tennis_ball: {sort: sport, is: [factory, treat, stocked], price: [120, 400], most: 24, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  table_tennis_ball: {sort: sport, is: [factory, small, treat], price: [25, 100], most: 80, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  shuttlecock: {sort: sport, is: [factory, treat], price: [60, 250], most: 24, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  cricket_ball: {sort: sport, is: [factory, shared], price: [400, 1500], most: 30, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}, regions: [LK, IN]}
  baseball: {sort: sport, is: [factory], price: [250, 700], most: 40, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}, regions: [US]}  # the ball
  beanbag: {sort: sport, is: [factory, coloured, shared], price: [60, 200], most: 30, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}  # for throwing games
  frisbee: {sort: sport, is: [factory, coloured, single], price: [200, 700], most: 12, in: {box: [4, 12], bag: [3, 12], basket: [4, 12]}, regions: [CN, US]}
  football: {sort: sport, is: [factory, single, stocked], price: [1200, 3500], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the round ball
  basketball: {sort: sport, is: [factory, single, stocked], price: [1500, 4000], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the ball
  volleyball: {sort: sport, is: [factory, single, stocked], price: [1200, 3500], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the ball
  netball: {sort: sport, is: [factory, single], price: [1200, 3000], most: 15, in: {bag: [2, 8], basket: [3, 12]}, regions: [LK]}  # the ball
  cricket_bat: {sort: sport, is: [factory, single], price: [1200, 6000], most: 12, in: {box: [2, 10]}, regions: [LK, IN]}
  racket: {sort: sport, is: [factory, single, stocked], price: [900, 4000], most: 12, in: {box: [2, 10]}}
  table_tennis_bat: {sort: sport, is: [factory, single], price: [500, 2000], most: 16, in: {box: [2, 10]}}
  baseball_bat: {sort: sport, is: [factory, single], price: [1500, 4000], most: 12, in: {box: [2, 10]}, regions: [US]}
  helmet: {sort: sport, is: [factory, coloured, single, stocked], price: [1500, 4500], most: 10, in: {box: [2, 10]}}
  hockey_stick: {sort: sport, is: [factory, single], price: [1500, 4500], most: 15, in: {box: [2, 10]}, regions: [LK, IN, US]}
  jersey: {sort: sport, is: [factory, coloured, single], price: [800, 2500], most: 24, in: {box: [2, 10]}}  # a team shirt
  hoop: {sort: sport, is: [factory, coloured, single], price: [250, 800], most: 20}
  bicycle: {is: [factory, coloured, single, stocked], price: [12000, 35000], most: 4}
  skateboard: {is: [factory, coloured, single], price: [3000, 8000], most: 4, regions: [CN, US]}
  kick_scooter: {is: [factory, coloured, single], price: [4000, 9000], most: 4}
  medal: {is: [single], price: [150, 600], most: 40, in: {box: [4, 30]}}
  trophy: {is: [shopware, sized, single], price: [800, 3500], most: 12, in: {box: [4, 12]}}
  certificate: {is: [shopware, single], most: 60, in: {box: [4, 30]}}
  prize: {is: [general, single], most: 40, in: {box: [4, 30]}}
  gift: {is: [general, sized, treat], price: [200, 2000], most: 24, in: {bag: [2, 10], box: [3, 15]}}
  flower: {sort: bloom, is: [general, grown, treat], price: [10, 80], most: 60, in: {basket: [10, 80], vase: [3, 15]}}
  rose: {sort: bloom, is: [grown, treat], price: [40, 200], most: 60, in: {basket: [10, 80], vase: [3, 15]}}
  lily: {sort: bloom, is: [grown, treat], price: [60, 250], most: 60, in: {basket: [10, 60], vase: [3, 15]}}
  carnation: {sort: bloom, is: [grown, treat], price: [50, 180], most: 60, in: {basket: [10, 80], vase: [3, 15]}}
  tulip: {sort: bloom, is: [grown, treat], price: [80, 250], most: 60, in: {basket: [10, 80], vase: [3, 15]}, regions: [CN, US]}
  daisy: {sort: bloom, is: [grown, treat], price: [15, 70], most: 60, in: {basket: [10, 80], vase: [3, 15]}}
  chrysanthemum: {sort: bloom, is: [grown, treat], price: [30, 140], most: 60, in: {basket: [10, 80], vase: [3, 15]}}
  orchid: {sort: bloom, is: [grown, treat], price: [100, 400], most: 50, in: {basket: [10, 50], vase: [3, 15]}}
  anthurium: {sort: bloom, is: [grown, treat], price: [50, 200], most: 60, in: {basket: [10, 60], vase: [3, 15]}, regions: [LK]}
  daffodil: {sort: bloom, is: [grown, treat], price: [40, 150], most: 60, in: {basket: [10, 80], vase: [3, 15]}, regions: [CN, US]}
  peony: {sort: bloom, is: [grown, treat], price: [100, 350], most: 50, in: {basket: [10, 50], vase: [3, 15]}, regions: [CN]}
  sunflower: {sort: bloom, is: [grown, treat], price: [60, 250], most: 60, in: {basket: [5, 30], vase: [2, 8]}}
  lotus: {sort: bloom, is: [grown], price: [30, 120], most: 60, in: {basket: [5, 30], vase: [2, 8]}, regions: [LK, IN, CN]}
  water_lily: {like: lotus, sort: bloom, is: [grown], price: [20, 90], most: 60, in: {basket: [5, 30], vase: [2, 8]}, regions: [LK, IN, CN]}
  jasmine_flower: {sort: bloom, is: [grown], most: 100, in: {basket: [10, 100]}, regions: [LK, IN, CN]}
  marigold: {sort: bloom, is: [grown, loose], price: [5, 20], most: 100, in: {basket: [10, 100]}, regions: [LK, IN, US]}
  hibiscus: {sort: bloom, is: [grown], most: 50, in: {basket: [10, 50]}}
  frangipani: {sort: bloom, is: [grown], most: 100, in: {basket: [10, 100]}, regions: [LK]}
  tree_seedling: {sort: seedling, is: [general, planted], price: [60, 400], most: 100}
  plant: {sort: seedling, is: [general, planted], price: [80, 500], most: 100}
  rose_plant: {sort: seedling, is: [planted], price: [200, 700], most: 50}
  tomato_plant: {sort: seedling, is: [planted], price: [30, 120], most: 100}
  chilli_plant: {sort: seedling, is: [planted], price: [25, 100], most: 100}
  mango_seedling: {sort: seedling, is: [planted], price: [200, 700], most: 60, regions: [LK, IN]}
  coconut_seedling: {sort: seedling, is: [planted], price: [250, 700], most: 100, regions: [LK, IN]}
  banana_plant: {sort: seedling, is: [planted, shared], price: [150, 450], most: 80, regions: [LK, IN]}
  tea_plant: {sort: seedling, is: [planted, shared], price: [30, 90], most: 100, regions: [LK, IN, CN]}
  pine_seedling: {sort: seedling, is: [planted], price: [100, 500], most: 100, regions: [CN, US]}
  apple_seedling: {sort: seedling, is: [planted], price: [300, 900], most: 80, regions: [CN, US]}
  willow_seedling: {sort: seedling, is: [planted], price: [100, 500], most: 100, regions: [CN]}
  bamboo_plant: {sort: seedling, is: [planted, shared], price: [200, 700], most: 50, regions: [LK, IN, CN]}
  strawberry_plant: {sort: seedling, is: [planted], price: [80, 250], most: 80}
  cactus: {sort: seedling, is: [planted, shared], price: [150, 600], most: 20}
  seed: {is: [planted, small, used], most: 200, in: {packet: [10, 60], bag: [20, 100]}}
  sunflower_seed: {is: [planted, small, used], most: 200, in: {packet: [10, 60], bag: [20, 100]}}
  bean_seed: {is: [planted, small, used], most: 200, in: {packet: [10, 60], bag: [20, 100]}}
  pumpkin_seed: {is: [planted, small, used], most: 120, in: {packet: [10, 60], bag: [20, 100]}}
  flowerpot: {is: [breaks, sized], price: [120, 700], most: 24}
  watering_can: {is: [factory, coloured, single, stocked], price: [400, 1300], most: 6}
  spade: {sort: tool, is: [shopware, factory, single], price: [600, 2000], most: 8}
  hoe: {sort: tool, is: [shopware, factory, single], price: [900, 2500], most: 8}
  rake: {sort: tool, is: [shopware, factory, single], price: [500, 1600], most: 6}
  shirt: {sort: clothing, is: [factory, coloured, single, stocked], price: [900, 3000], most: 20, in: {box: [4, 20]}}
  t_shirt: {like: shirt, sort: clothing, is: [factory, coloured, shared, stocked], price: [600, 2000], most: 24, in: {box: [4, 24]}}
  skirt: {sort: clothing, is: [shopware, factory, coloured, single], price: [800, 2500], most: 15, in: {box: [4, 15]}}
  dress: {sort: clothing, is: [shopware, factory, coloured, single], price: [1200, 4500], most: 15, in: {box: [4, 15]}}
  cap: {sort: clothing, is: [factory, coloured, single, stocked], price: [300, 1200], most: 15, in: {box: [4, 15]}}
  hat: {like: cap, sort: clothing, is: [general, factory, coloured, single, stocked], price: [400, 1500], most: 12, in: {box: [4, 12]}}
  scarf: {sort: clothing, is: [factory, coloured, single, stocked], price: [400, 1600], most: 12, in: {box: [4, 12]}}
  sweater: {like: shirt, sort: clothing, is: [factory, coloured, single, stocked], price: [1500, 4500], most: 10, in: {box: [4, 10]}}
  jacket: {sort: clothing, is: [factory, coloured, single, stocked], price: [2500, 7000], most: 8, in: {box: [4, 8]}}
  raincoat: {sort: clothing, is: [factory, coloured, single, stocked], price: [800, 2500], most: 6, in: {box: [4, 6]}}
  towel: {sort: clothing, is: [factory, coloured, shared, stocked], price: [400, 1500], most: 20, in: {box: [10, 20]}}
  handkerchief: {sort: clothing, is: [factory, coloured, shared], price: [60, 250], most: 30, in: {box: [4, 24]}}
  belt: {sort: clothing, is: [factory, coloured, single], price: [400, 1500], most: 8, in: {box: [4, 8]}}
  tie: {sort: clothing, is: [shopware, factory, coloured, single], price: [400, 1400], most: 12, in: {box: [4, 12]}}  # a necktie
  sari: {sort: clothing, is: [shopware, factory, coloured, single], price: [2000, 8000], most: 20, in: {box: [4, 20]}, regions: [LK, IN]}
  sarong: {sort: clothing, is: [factory, coloured, single], price: [800, 2500], most: 12, in: {box: [4, 12]}, regions: [LK]}
  apron: {sort: clothing, is: [factory, coloured, single], price: [400, 1200], most: 8, in: {box: [4, 8]}}
  swimming_cap: {like: cap, sort: clothing, is: [factory, coloured, single], price: [300, 900], most: 8, in: {box: [4, 8]}}
  school_uniform: {like: shirt, sort: clothing, is: [shopware, factory, single, stocked], price: [1500, 3500], most: 6, in: {box: [4, 6]}}
  hair_clip: {sort: trinket, is: [factory, small, coloured, shared], price: [20, 150], most: 40, in: {box: [6, 40], packet: [2, 12]}}
  hair_band: {sort: trinket, is: [factory, small, coloured, shared], price: [20, 150], most: 30, in: {box: [6, 30], packet: [2, 12]}}
  bangle: {sort: trinket, is: [factory, small, coloured, shared], price: [30, 200], most: 48, in: {box: [6, 40], packet: [2, 12]}, regions: [LK, IN]}
  ring: {sort: trinket, is: [factory, small, single], price: [80, 500], most: 12, in: {box: [6, 12], packet: [2, 12]}}
  comb: {sort: trinket, is: [factory, small, coloured, single], price: [40, 180], most: 12, in: {box: [6, 12], packet: [2, 12]}}
  bow: {sort: trinket, is: [factory, small, coloured, shared], price: [20, 120], most: 40, in: {box: [6, 40], packet: [2, 12]}}  # of ribbon
  needle: {is: [factory, small, shared, loose], price: [5, 20], most: 50, in: {packet: [5, 25], box: [10, 50]}}
  safety_pin: {is: [factory, small, shared, loose], price: [3, 12], most: 100, in: {packet: [5, 25], box: [10, 100]}}
  zip: {is: [factory, small, coloured, shared], price: [30, 120], most: 30, in: {packet: [5, 25], box: [10, 30]}}
  thread_reel: {is: [factory, small, coloured, used, shared], price: [30, 120], most: 40, in: {packet: [5, 25], box: [10, 40]}}
  umbrella: {is: [factory, coloured, sized, single, stocked], price: [600, 2000], most: 10, in: {box: [2, 10]}}
  watch: {is: [factory, coloured, single, stocked], price: [1200, 6000], most: 6, in: {box: [2, 6]}}
  purse: {is: [factory, coloured, single], price: [400, 1800], most: 8, in: {box: [2, 8]}}
  handbag: {is: [factory, coloured, single], price: [1200, 4500], most: 6, in: {box: [2, 6]}}
  clock: {is: [factory, coloured, single, stocked], price: [900, 3500], most: 8, in: {box: [2, 8]}}
  photo_frame: {is: [factory, coloured, single], price: [250, 1200], most: 15, in: {box: [2, 12]}}
  mirror: {is: [factory, breaks, sized, single], price: [250, 1500], most: 8, in: {box: [2, 8]}}
  cup: {sort: tableware, is: [factory, breaks, coloured, sized, stocked], price: [120, 500], most: 24, in: {box: [4, 24], tray: [4, 12]}}
  glass: {like: cup, sort: tableware, is: [factory, breaks, sized, stocked], price: [100, 400], most: 24, in: {box: [4, 24], tray: [4, 12]}}  # a drinking glass
  mug: {like: cup, sort: tableware, is: [factory, breaks, coloured, shared, stocked], price: [200, 700], most: 20, in: {box: [4, 20], tray: [4, 12]}}
  saucer: {like: plate, sort: tableware, is: [factory, breaks, shared], price: [80, 300], most: 24, in: {box: [4, 24], tray: [4, 12]}}
  plate: {sort: tableware, is: [factory, breaks, coloured, sized, stocked], price: [150, 700], most: 24, in: {box: [6, 36]}}
  spoon: {sort: tableware, is: [factory, sized, shared], price: [40, 200], most: 48, in: {box: [6, 36]}}
  fork: {sort: tableware, is: [factory, shared], price: [40, 200], most: 36, in: {box: [6, 36]}}
  ladle: {like: spoon, sort: tableware, is: [factory, single], price: [120, 450], most: 8, in: {box: [6, 8]}}
  paper_cup: {is: [factory, used, loose, shared], price: [4, 15], most: 200, in: {packet: [10, 50], box: [20, 100]}}
  paper_plate: {is: [factory, used, loose, shared], price: [5, 25], most: 150, in: {packet: [10, 50], box: [20, 100]}}
  drinking_straw: {is: [factory, used, coloured, shared, loose], price: [2, 6], most: 200, in: {packet: [10, 50], box: [20, 100]}}
  napkin: {is: [factory, used, shared, loose], price: [3, 12], most: 150, in: {packet: [10, 50], box: [20, 100]}}
  toothpick: {is: [factory, used, shared], most: 100, in: {packet: [10, 50], box: [20, 100]}}
  chair: {is: [factory, single, stocked], price: [1200, 5000], most: 40}
  stool: {is: [factory, single, stocked], price: [600, 2200], most: 20}
  teapot: {sort: tableware, is: [factory, breaks, single, stocked], price: [600, 2200], most: 6}
  saucepan: {is: [factory, sized, single, stocked], price: [900, 3500], most: 8}
  broom: {is: [shopware, factory, single], price: [250, 700], most: 10}
  mat: {is: [factory, single], price: [350, 1500], most: 15}
  pillow: {sort: bedding, is: [factory, single, stocked], price: [600, 1800], most: 12}
  cushion: {sort: bedding, is: [factory, coloured, single], price: [400, 1400], most: 15}
  blanket: {sort: bedding, is: [factory, coloured, single, stocked], price: [1500, 4500], most: 12}
  bedsheet: {sort: bedding, is: [shopware, factory, coloured, single, stocked], price: [900, 3000], most: 15}
  curtain: {sort: bedding, is: [shopware, factory, coloured, single], price: [900, 3500], most: 16}
  table_lamp: {is: [factory, single, stocked], price: [1200, 4000], most: 6}
  dustbin: {is: [shopware, factory, coloured, sized, single], price: [400, 1500], most: 10}
  tablecloth: {is: [shopware, factory, coloured, single], price: [500, 1800], most: 10}
  soap_bar: {sort: toiletry, is: [factory, used, shared, stocked], price: [80, 250], most: 30, in: {box: [4, 24], packet: [2, 6]}}
  toothbrush: {sort: toiletry, is: [factory, coloured, shared, stocked], price: [70, 250], most: 20, in: {box: [4, 20], packet: [2, 6]}}
  battery: {is: [factory, used, small, shared, stocked], price: [60, 250], most: 40, in: {box: [4, 24], packet: [2, 6]}}
  light_bulb: {is: [factory, breaks, shared, stocked], price: [200, 700], most: 24, in: {box: [4, 24], packet: [2, 6]}}
  sponge: {is: [factory, used, shared], price: [40, 150], most: 20, in: {box: [4, 20], packet: [2, 6]}}
  matchbox: {is: [shopware, factory, used, shared], price: [10, 30], most: 30, in: {box: [4, 24], packet: [2, 6]}}
  clothes_hanger: {is: [factory, coloured, shared], price: [40, 150], most: 40, in: {box: [4, 24], packet: [2, 6]}}
  clothes_peg: {is: [factory, small, coloured, shared, loose], price: [5, 20], most: 80, in: {packet: [6, 36], basket: [10, 60]}}
  candle: {is: [factory, used, coloured, sized, stocked], price: [15, 80], most: 100, in: {box: [6, 48], packet: [4, 20]}}
  clay_lamp: {is: [breaks], price: [10, 50], most: 100, in: {box: [6, 48]}, regions: [LK, IN]}
  clay_pot: {is: [breaks, sized, single], price: [150, 700], most: 20, regions: [LK, IN]}
  sparkler: {is: [factory, used, loose], price: [10, 50], most: 60, in: {packet: [6, 30], box: [10, 60]}, regions: [LK, IN, CN]}
  incense_stick: {is: [factory, used, shared], most: 100, in: {packet: [6, 30], box: [10, 60]}, regions: [LK, IN]}
  sugarcane: {is: [shared], price: [80, 250], most: 80, regions: [LK, IN, CN]}  # one stalk
  nail: {is: [factory, small, used, sized, shared, loose], price: [2, 10], most: 400, in: {box: [20, 200], packet: [10, 50]}}  # of metal
  screw: {is: [factory, small, used, sized, shared, loose], price: [3, 15], most: 300, in: {box: [20, 200], packet: [10, 50]}}
  bolt: {is: [factory, small, used, sized, shared, loose], price: [10, 40], most: 150, in: {box: [20, 150], packet: [10, 50]}}
  hook: {is: [factory, small, used, single, loose], price: [15, 70], most: 40, in: {box: [20, 40], packet: [10, 40]}}
  brick: {is: [shopware, used, single, loose], price: [25, 60], most: 2000}
  roof_tile: {is: [shopware, used, breaks, single, loose], price: [60, 160], most: 1000, regions: [LK, IN, CN]}
  floor_tile: {is: [shopware, factory, breaks, used, coloured, single, loose, stocked], price: [150, 600], most: 400, in: {box: [6, 24]}}
  plank: {is: [used, single, loose], price: [400, 1500], most: 60}
  pole: {is: [single, loose], price: [200, 800], most: 60}
  hammer: {sort: tool, is: [factory, single], price: [500, 1600], most: 6, in: {box: [2, 6]}}
  screwdriver: {sort: tool, is: [factory, single], price: [200, 700], most: 10, in: {box: [2, 10]}}
  padlock: {sort: tool, is: [factory, single], price: [300, 1200], most: 10, in: {box: [2, 10]}}
  key: {is: [factory, small, single, loose], price: [100, 300], most: 15, in: {box: [2, 12]}}
  torch: {sort: tool, is: [factory, single, stocked], price: [400, 1500], most: 10, in: {box: [2, 10]}}  # electric
  tent: {sort: camping, is: [factory, coloured, single], price: [5000, 18000], most: 8}
  sleeping_bag: {sort: camping, is: [factory, coloured, single], price: [2500, 7000], most: 8}
  backpack: {sort: camping, is: [factory, coloured, single, stocked], price: [1500, 5000], most: 8}
  compass: {sort: camping, is: [factory, single], price: [250, 900], most: 10}  # for finding north
  fishing_rod: {is: [factory, single], price: [1000, 4500], most: 6}
  plastic_bottle: {is: [shared], most: 200, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}
  empty_can: {is: [shared], most: 200, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}  # an empty drink can
  glass_bottle: {is: [breaks, shared], most: 80, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}
  drum: {sort: instrument, is: [sized, single], price: [1500, 8000], most: 10}
  flute: {sort: instrument, is: [single], price: [250, 1500], most: 15}
  guitar: {sort: instrument, is: [single], price: [8000, 25000], most: 4}
  violin: {sort: instrument, is: [single], price: [9000, 28000], most: 4}
  tambourine: {sort: instrument, is: [single], price: [600, 2000], most: 10}
  harmonica: {sort: instrument, is: [shopware, single], price: [500, 2000], most: 8}
  bell: {is: [sized, single], price: [100, 600], most: 20}
  magnifying_glass: {is: [factory, single], price: [200, 700], most: 12, in: {box: [4, 12]}}
  test_tube: {is: [factory, breaks, single, loose], price: [40, 150], most: 48, in: {box: [4, 24]}}
  thermometer: {is: [factory, breaks, single], price: [250, 900], most: 10, in: {box: [4, 10]}}
  ornament: {is: [collected, coloured, sized, factory], price: [60, 300], most: 60, in: {box: [6, 36]}, regions: [US]}  # hung on a tree
  candy_cane: {sort: sweets, is: [eaten, factory, treat], price: [20, 80], most: 60, in: {box: [6, 24]}, regions: [US]}

# Measured, not counted. `measure` is mass, liquid or length.
#   used: a household uses it up    grown: harvested    drunk: a drink    treat: neighbours give it to each other
#   single: a child seldom has it    loose: a corner shop does not sell it    stocked: warehouses hold it
stuff:
  rice: {measure: mass, is: [used, grown, stocked, treat], price: [180, 300], most: 100, in: {bag: [2, 25], sack: [10, 50]}}
  wheat: {measure: mass, is: [shopware, grown, stocked, loose], price: [120, 220], most: 500, in: {bag: [2, 25], sack: [10, 50]}, regions: [IN, CN, US]}
  maize: {measure: mass, is: [grown, stocked, single], price: [120, 250], most: 500, in: {bag: [2, 25], sack: [10, 50]}}
  paddy: {measure: mass, is: [shopware, grown, stocked, loose], price: [90, 140], most: 900, in: {bag: [2, 25], sack: [10, 50]}, regions: [LK, IN, CN]}  # rice in the husk
  millet: {measure: mass, is: [used, grown, stocked, treat], price: [250, 500], most: 40, in: {bag: [2, 25], sack: [10, 50]}, regions: [LK, IN, CN]}
  soya: {measure: mass, is: [grown, stocked, single], price: [250, 500], most: 200, in: {bag: [2, 25], sack: [10, 50]}}  # soya beans
  lentils: {measure: mass, is: [used, grown, stocked, treat], price: [280, 450], most: 25, in: {bag: [1, 10], packet: [1, 2]}}
  green_gram: {measure: mass, is: [used, grown, treat], price: [600, 1000], most: 20, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  chickpeas: {measure: mass, is: [used, grown], price: [450, 800], most: 20, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, US]}
  peas: {measure: mass, is: [used, grown, treat], price: [400, 800], most: 20, in: {bag: [1, 10], packet: [1, 2]}}
  sesame: {measure: mass, is: [used, grown], price: [600, 1100], most: 8, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  oats: {measure: mass, is: [used, grown], price: [600, 1100], most: 15, in: {bag: [1, 10], packet: [1, 2]}, regions: [CN, US]}
  beans: {measure: mass, is: [used, grown, treat], price: [300, 700], most: 20, in: {bag: [1, 5], basket: [2, 15]}}  # green beans
  okra: {measure: mass, is: [used, grown, treat], price: [180, 400], most: 20, in: {bag: [1, 5], basket: [2, 15]}}
  spinach: {measure: mass, is: [used, grown], price: [150, 400], most: 8, in: {bag: [1, 5], basket: [2, 15]}}
  garlic: {measure: mass, is: [used, grown], price: [500, 900], most: 8, in: {bag: [1, 5], basket: [2, 15]}}
  ginger: {measure: mass, is: [used, grown], price: [700, 1500], most: 8, in: {bag: [1, 5], basket: [2, 15]}}
  leeks: {measure: mass, is: [used, grown], price: [200, 450], most: 20, in: {bag: [1, 5], basket: [2, 15]}}
  manioc: {measure: mass, is: [used, grown, treat], price: [100, 220], most: 40, in: {bag: [1, 5], basket: [2, 15]}, regions: [LK, IN]}
  vegetables: {measure: mass, is: [general, used, grown, stocked, treat], price: [200, 500], most: 80, in: {bag: [1, 5], basket: [2, 15]}}
  fruit: {measure: mass, is: [general, grown, stocked, treat], price: [300, 800], most: 60, in: {bag: [1, 5], basket: [2, 15]}}
  sugar: {measure: mass, is: [used, stocked, treat], price: [220, 340], most: 30, in: {bag: [1, 10], packet: [1, 2]}}
  flour: {measure: mass, is: [used, stocked, treat], price: [170, 280], most: 50, in: {bag: [1, 10], packet: [1, 2]}}
  salt: {measure: mass, is: [used, stocked], price: [100, 220], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  rice_flour: {measure: mass, is: [used], price: [220, 380], most: 20, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  noodles: {measure: mass, is: [used], price: [350, 700], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  pasta: {measure: mass, is: [used], price: [450, 900], most: 10, in: {bag: [1, 10], packet: [1, 2]}, regions: [US]}
  milk_powder: {measure: mass, is: [used], price: [2200, 3200], most: 6, in: {bag: [1, 6], packet: [1, 2]}}
  jaggery: {measure: mass, is: [used, treat], price: [500, 1000], most: 12, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN]}
  washing_powder: {measure: mass, is: [used], price: [350, 700], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  tamarind: {measure: mass, is: [used], price: [500, 900], most: 6, in: {bag: [1, 6], packet: [1, 2]}, regions: [LK, IN]}
  butter: {measure: mass, is: [used], price: [2000, 3500], most: 6, in: {box: [1, 5]}}
  cheese: {measure: mass, is: [used], price: [2500, 4500], most: 6, in: {box: [1, 5]}}
  jam: {measure: mass, is: [used], price: [800, 1500], most: 6, in: {jar: [1, 2]}}
  honey: {measure: mass, is: [used, treat], price: [1500, 3000], most: 10, in: {jar: [1, 2]}}
  tea_leaves: {measure: mass, is: [used, grown, stocked], price: [1200, 2500], most: 10, in: {bag: [1, 10], box: [1, 10]}}
  coffee_beans: {measure: mass, is: [used, grown, single], price: [1800, 3500], most: 10, in: {bag: [1, 10], box: [1, 10]}}
  pepper: {measure: mass, is: [used, grown], price: [1500, 2800], most: 8, in: {bag: [1, 10], box: [1, 10]}}  # black pepper
  cinnamon: {measure: mass, is: [used, grown], price: [2500, 4500], most: 8, in: {bag: [1, 10], box: [1, 10]}, regions: [LK, IN]}
  cotton: {measure: mass, is: [shopware, grown, stocked, loose], price: [250, 500], most: 500, in: {sack: [10, 40]}, regions: [IN, CN, US]}
  hay: {is: [shopware, loose], measure: mass, price: [30, 80], most: 500, in: {sack: [10, 40]}}
  sand: {is: [single, loose], measure: mass, price: [5, 20], most: 500, in: {bag: [5, 25], sack: [10, 50]}}
  cement: {is: [shopware, stocked, loose], measure: mass, price: [40, 70], most: 500, in: {bag: [5, 25], sack: [10, 50]}}
  fertiliser: {is: [shopware, stocked], measure: mass, price: [120, 300], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  compost: {is: [single, loose], measure: mass, price: [25, 70], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  soil: {is: [single], measure: mass, most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  animal_feed: {is: [stocked, single], measure: mass, price: [120, 260], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  waste_paper: {is: [single, loose], measure: mass, price: [15, 50], most: 100, in: {bag: [5, 25], sack: [10, 50]}}
  clay: {is: [loose], measure: mass, price: [100, 300], most: 6, in: {bag: [1, 10]}}
  birdseed: {measure: mass, price: [250, 600], most: 6, in: {bag: [1, 10]}}
  dried_fish: {measure: mass, is: [used], price: [1200, 2400], most: 20, in: {bag: [1, 10]}, regions: [LK]}
  water: {measure: liquid, is: [used, drunk], most: 1000, in: {bottle: [1, 2], can: [5, 20], bucket: [5, 20], tank: [100, 1000]}}
  milk: {measure: liquid, is: [used, drunk, treat], price: [250, 500], most: 30, in: {bottle: [1, 2], jug: [1, 3]}}
  orange_juice: {measure: liquid, is: [used, drunk, treat], price: [400, 900], most: 15, in: {bottle: [1, 2], jug: [1, 3]}}
  apple_juice: {measure: liquid, is: [used, drunk, treat], price: [400, 900], most: 15, in: {bottle: [1, 2], jug: [1, 3]}}
  mango_juice: {measure: liquid, is: [used, drunk, treat], price: [350, 800], most: 15, in: {bottle: [1, 2], jug: [1, 3]}, regions: [LK, IN, CN]}
  lemonade: {measure: liquid, is: [used, drunk, treat], price: [200, 500], most: 15, in: {bottle: [1, 2], jug: [1, 3]}}
  fruit_juice: {measure: liquid, is: [used, drunk, treat], price: [350, 800], most: 15, in: {bottle: [1, 2], jug: [1, 3]}}
  soya_milk: {measure: liquid, is: [used, drunk], price: [150, 400], most: 8, in: {bottle: [1, 2], jug: [1, 3]}, regions: [CN]}
  buttermilk: {measure: liquid, is: [used, drunk], price: [120, 280], most: 8, in: {bottle: [1, 2], jug: [1, 3]}, regions: [IN]}
  tea: {measure: liquid, is: [drunk, single], most: 6, in: {jug: [1, 3]}}  # the drink
  soup: {is: [single], measure: liquid, most: 6, in: {jug: [1, 3]}}
  cooking_oil: {measure: liquid, is: [used, stocked, treat], price: [600, 1200], most: 20, in: {bottle: [1, 2], can: [2, 10]}}
  coconut_oil: {measure: liquid, is: [used, stocked, treat], price: [600, 1100], most: 25, in: {bottle: [1, 2], can: [2, 10]}, regions: [LK, IN]}
  vinegar: {measure: liquid, is: [used], price: [250, 550], most: 8, in: {bottle: [1, 2], can: [2, 8]}}
  treacle: {measure: liquid, is: [used, treat], price: [700, 1400], most: 10, in: {bottle: [1, 2], can: [2, 10]}, regions: [LK]}
  soy_sauce: {measure: liquid, is: [used], price: [300, 700], most: 8, in: {bottle: [1, 2], can: [2, 8]}, regions: [CN]}
  paint: {measure: liquid, is: [used, stocked, single], price: [800, 2200], most: 50, in: {can: [2, 20], barrel: [20, 50]}}
  petrol: {measure: liquid, is: [shopware, used], price: [300, 400], most: 60, in: {can: [2, 20], barrel: [20, 60]}}
  diesel: {is: [shopware], measure: liquid, price: [280, 380], most: 200, in: {can: [2, 20], barrel: [20, 200]}}
  ribbon: {measure: length, is: [used], price: [20, 120], most: 50}
  cloth: {measure: length, is: [used, stocked, treat], price: [300, 1200], most: 60}
  rope: {measure: length, is: [used], price: [40, 200], most: 50}
  string: {measure: length, is: [used, loose], price: [5, 25], most: 50}
  wire: {measure: length, is: [used, single], price: [40, 250], most: 150}
  lace: {measure: length, is: [used], price: [40, 220], most: 40}
  wool: {measure: length, is: [used, loose], price: [8, 30], most: 50}  # knitting yarn
  tape: {measure: length, is: [used, single, loose], price: [5, 30], most: 50}  # sticky tape
  wrapping_paper: {measure: length, is: [used], price: [50, 200], most: 12}
  pipe: {is: [shopware], measure: length, price: [150, 600], most: 100}
  silk: {measure: length, is: [used], price: [1200, 3500], most: 30, regions: [LK, IN, CN]}

# `legs` only where every child knows the number.
#   kept: people own, buy and sell it    flies: a flying bird or insect    swims: can swim away
#   tiny: is never told apart as big or small    loner: is not seen in groups
#   farmed: a family buys and sells several    social: moves about in groups
animal:
  hen: {sort: poultry, is: [kept, farmed, social], legs: 2, most: 300, in: {coop: [3, 40]}}
  chick: {like: hen, sort: poultry, is: [tiny, kept, farmed, social], legs: 2, most: 300, in: {coop: [3, 40]}}
  rooster: {like: hen, sort: poultry, is: [kept, farmed], legs: 2, most: 12, in: {coop: [3, 40]}}
  turkey: {sort: poultry, is: [kept, farmed], legs: 2, most: 100, in: {coop: [3, 40]}, regions: [US]}
  duck: {sort: poultry, is: [kept, swims, farmed, social], legs: 2, most: 200, in: {flock: [4, 40], enclosure: [3, 30]}}
  duckling: {like: duck, sort: poultry, is: [tiny, kept, swims, farmed, social], legs: 2, most: 100, in: {flock: [4, 40], enclosure: [3, 30]}}
  goose: {sort: poultry, is: [kept, swims, farmed, social], legs: 2, most: 80, in: {flock: [4, 40], enclosure: [3, 30]}}
  cow: {sort: livestock, is: [kept, farmed, social], legs: 4, most: 150, in: {herd: [4, 40], shed: [2, 20]}}
  calf: {like: cow, sort: livestock, is: [tiny, kept, farmed], legs: 4, most: 50, in: {herd: [4, 40], shed: [2, 20]}}
  buffalo: {like: cow, sort: livestock, is: [kept, farmed, social], legs: 4, most: 60, in: {herd: [4, 40], shed: [2, 20]}, regions: [LK, IN, CN]}
  goat: {sort: livestock, is: [kept, farmed, social], legs: 4, most: 150, in: {herd: [4, 40], shed: [2, 20]}}
  horse: {sort: livestock, is: [kept, farmed], legs: 4, most: 30, in: {enclosure: [2, 12]}}
  donkey: {sort: livestock, is: [kept, farmed], legs: 4, most: 15, in: {enclosure: [2, 12]}}
  pig: {sort: livestock, is: [kept, farmed], legs: 4, most: 80, in: {enclosure: [2, 12]}, regions: [CN, US]}
  pony: {like: horse, sort: livestock, is: [kept], legs: 4, most: 15, in: {enclosure: [2, 12]}, regions: [US]}
  sheep: {sort: livestock, is: [kept, farmed, social], legs: 4, most: 300, in: {flock: [5, 60], enclosure: [4, 30]}}
  lamb: {like: sheep, sort: livestock, is: [tiny, kept, farmed], legs: 4, most: 80, in: {flock: [5, 60], enclosure: [4, 30]}}
  rabbit: {sort: pet, is: [kept, farmed], legs: 4, most: 40, in: {cage: [2, 6]}}
  hamster: {sort: pet, is: [loner, kept], legs: 4, most: 20, in: {cage: [2, 6]}, regions: [CN, US]}
  parrot: {sort: birds, is: [kept, flies], legs: 2, most: 30, in: {cage: [2, 6]}}
  pigeon: {sort: birds, is: [kept, flies, farmed, social], legs: 2, most: 80, in: {cage: [2, 6]}}
  lovebird: {sort: birds, is: [kept, flies], legs: 2, most: 30, in: {cage: [2, 6]}, regions: [LK, IN]}
  dog: {sort: pet, is: [kept], legs: 4, most: 8, in: {group: [2, 6]}}
  cat: {sort: pet, is: [kept], legs: 4, most: 8, in: {group: [2, 6]}}
  puppy: {like: dog, sort: pet, is: [tiny, kept, loner], legs: 4, most: 12, in: {basket: [2, 5]}}
  kitten: {like: cat, sort: pet, is: [tiny, kept, loner], legs: 4, most: 12, in: {basket: [2, 5]}}
  fish: {sort: sea, is: [general, kept, swims, farmed, social], most: 300, in: {aquarium: [3, 30], pond: [8, 80]}}
  goldfish: {sort: sea, is: [kept, swims, farmed, social], most: 100, in: {aquarium: [3, 30], pond: [8, 80]}}
  carp: {sort: sea, is: [kept, swims, farmed], most: 150, in: {aquarium: [3, 30], pond: [8, 80]}, regions: [CN]}
  dolphin: {sort: sea, is: [swims, social], most: 12, in: {group: [2, 12]}}
  turtle: {sort: sea, is: [swims], legs: 4, most: 15, in: {group: [2, 12]}}
  starfish: {sort: sea, is: [loner], most: 40, in: {group: [2, 12]}}
  seahorse: {sort: sea, is: [loner, swims], most: 30, in: {group: [2, 12]}}
  crab: {sort: sea, most: 80, in: {group: [2, 12]}}
  prawn: {sort: sea, is: [swims], most: 200, in: {group: [2, 12]}}
  frog: {is: [swims], legs: 4, most: 60, in: {pond: [3, 30]}}
  tadpole: {like: frog, is: [tiny, swims], most: 150, in: {pond: [3, 30]}}
  swan: {sort: poultry, is: [swims, social], legs: 2, most: 30, in: {pond: [3, 30]}}
  bird: {sort: birds, is: [general, flies, social], legs: 2, most: 200, in: {flock: [4, 40]}}
  sparrow: {sort: birds, is: [flies, social], legs: 2, most: 100, in: {flock: [4, 40]}}
  crow: {sort: birds, is: [flies, social], legs: 2, most: 80, in: {flock: [4, 40]}}
  swallow: {sort: birds, is: [flies, social], legs: 2, most: 80, in: {flock: [4, 40]}, regions: [CN, US]}
  egret: {sort: birds, is: [flies, social], legs: 2, most: 60, in: {flock: [4, 30]}, regions: [LK, IN, CN]}
  seagull: {sort: birds, is: [flies, social], legs: 2, most: 100, in: {flock: [4, 30]}}
  butterfly: {sort: insect, is: [flies], most: 80, in: {group: [3, 20]}}
  bee: {sort: insect, is: [tiny, flies], legs: 6, most: 200, in: {group: [3, 20]}}
  dragonfly: {sort: insect, is: [tiny, flies], most: 50, in: {group: [3, 20]}}
  ladybird: {sort: insect, is: [loner, tiny, flies], legs: 6, most: 50, in: {group: [3, 20]}}
  ant: {sort: insect, is: [tiny], legs: 6, most: 300, in: {group: [3, 20]}}
  snail: {is: [loner], most: 40, in: {group: [3, 20]}}
  squirrel: {sort: wild, legs: 4, most: 30, in: {group: [3, 20]}}
  spider: {is: [loner], legs: 8, most: 20, in: {group: [3, 20]}}
  elephant: {sort: wild, is: [social], legs: 4, most: 30, in: {herd: [3, 20]}}
  deer: {sort: wild, is: [social], legs: 4, most: 120, in: {herd: [3, 20]}}
  monkey: {sort: wild, is: [social], most: 60, in: {enclosure: [2, 8]}}
  giraffe: {sort: wild, legs: 4, most: 12, in: {enclosure: [2, 8]}}
  zebra: {sort: wild, legs: 4, most: 24, in: {enclosure: [2, 8]}}
  lion: {sort: wild, legs: 4, most: 12, in: {enclosure: [2, 8]}}
  tiger: {sort: wild, is: [loner], legs: 4, most: 10, in: {enclosure: [2, 8]}}
  bear: {sort: wild, is: [loner], legs: 4, most: 12, in: {enclosure: [2, 8]}}
  panda: {sort: wild, is: [loner], legs: 4, most: 16, in: {enclosure: [2, 8]}, regions: [CN, US]}
  peacock: {sort: wild, legs: 2, most: 30, in: {enclosure: [2, 8]}}
  penguin: {sort: wild, is: [social], legs: 2, most: 40, in: {enclosure: [2, 8]}}
  camel: {sort: wild, legs: 4, most: 12, in: {enclosure: [2, 8]}}
  crocodile: {sort: wild, is: [loner], legs: 4, most: 20, in: {enclosure: [2, 8]}}
  kangaroo: {sort: wild, most: 20, in: {enclosure: [2, 8]}}
  tortoise: {like: turtle, sort: wild, is: [loner], legs: 4, most: 20, in: {enclosure: [2, 8]}}

# People, counted.
#   young: children, so that they can be counted as boys and girls    organised: are put into groups
crowd:
  pupil: {is: [young, organised], most: 900, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [30, 55]}}
  child: {is: [young, organised], most: 300, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [30, 55]}}
  scout: {is: [young, organised], most: 150, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [30, 55]}, regions: [LK, IN, US]}
  boy: {is: [organised], most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [30, 55]}}
  girl: {is: [organised], most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [30, 55]}}
  teacher: {most: 40, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [30, 55]}}
  parent: {most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [30, 55]}}
  adult: {most: 400, in: {van: [6, 15], bus: [30, 55]}}
  person: {most: 900, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [30, 55]}}
  passenger: {most: 600, in: {group: [2, 20], van: [6, 15], bus: [30, 55]}}
  tourist: {is: [organised], most: 300, in: {group: [2, 20], van: [6, 15], bus: [30, 55]}}
  visitor: {most: 900, in: {group: [2, 20], van: [6, 15], bus: [30, 55]}}
  player: {is: [organised], most: 30, in: {group: [2, 12], team: [4, 15]}}
  runner: {is: [organised], most: 120, in: {group: [2, 12], team: [4, 15]}}
  swimmer: {is: [organised], most: 60, in: {group: [2, 12], team: [4, 15]}}
  volunteer: {is: [organised], most: 150, in: {group: [2, 12], team: [4, 15]}}
  worker: {is: [organised], most: 200, in: {group: [2, 12], team: [4, 15]}}
  rower: {is: [organised], most: 120, in: {group: [2, 12], team: [4, 15], boat: [8, 20]}, regions: [CN]}
  dancer: {is: [organised], most: 100, in: {group: [3, 15], row: [3, 15]}}
  singer: {is: [organised], most: 60, in: {group: [3, 15], row: [3, 15]}}
  drummer: {is: [organised], most: 60, in: {group: [3, 15], row: [3, 15]}}
  guest: {most: 300, in: {group: [3, 15], row: [3, 15]}}
  spectator: {most: 900, in: {row: [3, 15]}}
  farmer: {most: 80, in: {group: [2, 10]}}
  customer: {most: 150, in: {group: [2, 10]}}
  fisherman: {most: 100, in: {group: [2, 10]}}
  reader: {most: 100, in: {group: [2, 10]}}

#   vehicle: people ride in it    carton: goods are shipped in it    shelter: animals are kept in it
#   formation: people form it    package: things are bought and given in it
container:
  box: {is: [carton, package]}
  bag: {is: [package]}
  basket: {is: [shelter, package]}
  packet: {is: [package]}
  sack: {is: [carton, package]}
  crate: {is: [carton, package]}
  tray: {}
  bowl: {}
  jar: {}
  bottle: {}
  jug: {}
  can: {}  # a metal can for oil or paint
  bucket: {}
  barrel: {}
  tank: {}  # for water
  bundle: {}
  pile: {}
  row: {is: [formation]}
  album: {}
  vase: {}
  bouquet: {}
  coop: {is: [shelter]}
  cage: {is: [shelter]}
  shed: {is: [shelter]}  # for cattle
  enclosure: {is: [shelter]}  # a fenced pen for animals
  aquarium: {is: [shelter]}  # a fish tank
  pond: {is: [shelter]}
  herd: {}
  flock: {}
  group: {is: [formation]}
  team: {is: [formation]}
  van: {is: [vehicle]}
  bus: {is: [vehicle]}
  boat: {is: [vehicle]}

unit: {kilogram: {}, gram: {}, litre: {}, millilitre: {}, metre: {}, centimetre: {}, kilometre: {},
       square_metre: {}, square_centimetre: {}, cubic_metre: {}, cubic_centimetre: {},
       pound: {}, ounce: {}, gallon: {}, quart: {}, foot: {}, inch: {}, mile: {},
       square_foot: {}, square_inch: {}, cubic_foot: {}, cubic_inch: {},
       second: {}, minute: {}, hour: {}, day: {}, week: {}, month: {}, year: {}, page: {}, mark: {}, point: {}}

currency: {lkr: {}, inr: {}, cny: {}, usd: {}}
