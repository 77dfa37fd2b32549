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
#   shopware: a child does not own several (also implied by a high price)
#   general: other concepts are kinds of it, so it never stands beside another of its kind
#   used: is used up    sized: comes in big and small
thing:
  mango: {is: [eaten, grown, spoils, sized], price: [40, 200], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  apple: {is: [eaten, grown, spoils, sized], price: [80, 250], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  orange: {is: [eaten, grown, spoils, sized], price: [60, 200], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}  # the fruit
  guava: {is: [eaten, grown, spoils, sized], price: [40, 150], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, IN, CN]}
  pear: {is: [eaten, grown, spoils, sized], price: [80, 220], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  peach: {is: [eaten, grown, spoils, sized], price: [80, 250], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  plum: {is: [eaten, grown, spoils, sized], price: [30, 90], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  tangerine: {is: [eaten, grown, spoils, sized], price: [40, 120], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  persimmon: {is: [eaten, grown, spoils, sized], price: [60, 180], most: 80, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [CN]}
  apricot: {is: [eaten, grown, spoils, sized], price: [30, 90], most: 100, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [IN, CN, US]}
  fig: {is: [eaten, grown, spoils, sized], price: [40, 120], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}}
  passion_fruit: {is: [eaten, grown, spoils, sized], price: [30, 100], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, CN]}
  mangosteen: {is: [eaten, grown, spoils, sized], price: [50, 150], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, CN]}
  sapodilla: {is: [eaten, grown, spoils, sized], price: [20, 70], most: 60, in: {basket: [4, 40], box: [4, 30], bag: [2, 12]}, regions: [LK, IN]}
  banana: {is: [eaten, grown, spoils], price: [20, 70], most: 100, in: {basket: [6, 40], bag: [3, 12], box: [6, 30]}}
  kiwi: {is: [eaten, grown, spoils], price: [80, 220], most: 40, in: {basket: [6, 40], bag: [3, 12], box: [6, 30]}, regions: [CN, US]}  # the fruit
  strawberry: {is: [eaten, grown, spoils], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}}
  cherry: {is: [eaten, grown, spoils], most: 200, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [IN, CN, US]}
  lychee: {is: [eaten, grown, spoils], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [IN, CN]}
  rambutan: {is: [eaten, grown, spoils], price: [10, 30], most: 150, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK]}
  rose_apple: {is: [eaten, grown, spoils], most: 100, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK, IN]}  # jambu
  grape: {is: [eaten, grown, spoils], most: 120, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}}
  gooseberry: {is: [eaten, grown, spoils], most: 120, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [LK, IN]}  # nelli, amla
  blueberry: {is: [eaten, grown, spoils], most: 200, in: {basket: [10, 60], bowl: [5, 30], box: [6, 40], bag: [5, 30]}, regions: [CN, US]}
  pomegranate: {is: [grown, spoils, sized], price: [150, 400], most: 50, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}}
  avocado: {is: [grown, spoils, sized], price: [80, 250], most: 50, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, US]}
  wood_apple: {is: [grown, spoils, sized], price: [40, 120], most: 60, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, IN]}
  custard_apple: {is: [grown, spoils, sized], price: [80, 200], most: 40, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, IN]}
  dragon_fruit: {is: [grown, spoils, sized], price: [200, 500], most: 30, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, CN]}
  star_fruit: {is: [grown, spoils, sized], price: [30, 90], most: 40, in: {basket: [4, 20], box: [4, 20], bag: [2, 8]}, regions: [LK, CN]}
  pineapple: {is: [grown, spoils, sized], price: [200, 600], most: 40, in: {crate: [3, 10]}}
  papaya: {is: [grown, spoils, sized], price: [120, 400], most: 40, in: {crate: [3, 10]}, regions: [LK, IN, CN]}
  watermelon: {is: [grown, spoils, sized], price: [300, 900], most: 40, in: {crate: [3, 10]}}
  melon: {is: [grown, spoils, sized], price: [250, 700], most: 40, in: {crate: [3, 10]}}  # a musk melon
  pomelo: {is: [grown, spoils, sized], price: [200, 500], most: 30, in: {crate: [3, 10]}, regions: [LK, CN]}
  jackfruit: {is: [grown, spoils, sized], price: [200, 600], most: 20, regions: [LK, IN]}
  durian: {is: [grown, spoils, sized], price: [500, 1500], most: 15, regions: [LK, CN]}
  pumpkin: {is: [grown, spoils, sized], price: [200, 700], most: 40}
  breadfruit: {is: [grown, spoils, sized], price: [100, 300], most: 30, regions: [LK]}
  coconut: {is: [grown, sized], price: [80, 200], most: 500, in: {sack: [10, 40], bag: [2, 6]}, regions: [LK, IN, CN]}
  king_coconut: {is: [grown, sized], price: [80, 200], most: 80, in: {sack: [10, 40], bag: [2, 6]}, regions: [LK]}
  tomato: {is: [grown, spoils, sized, used], price: [15, 60], most: 120, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  potato: {is: [grown, spoils, sized, used], price: [15, 60], most: 150, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  onion: {is: [grown, spoils, sized, used], price: [10, 50], most: 120, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  carrot: {is: [grown, spoils, sized, used], price: [20, 60], most: 120, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  lemon: {is: [grown, spoils, sized, used], price: [20, 80], most: 100, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  lime: {is: [grown, spoils, sized, used], price: [10, 40], most: 150, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}, regions: [LK, IN, US]}
  beetroot: {is: [grown, spoils, sized], price: [30, 90], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}, regions: [LK, IN, US]}
  bell_pepper: {is: [grown, spoils, sized], price: [50, 160], most: 60, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  sweet_potato: {is: [grown, spoils, sized], price: [30, 100], most: 80, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  mushroom: {is: [grown, spoils, sized], most: 80, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  chilli: {is: [grown, spoils, sized, used], most: 150, in: {basket: [6, 50], bag: [3, 20], box: [6, 40]}}
  cucumber: {is: [grown, spoils, sized], price: [40, 140], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  aubergine: {is: [grown, spoils, sized], price: [30, 120], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  radish: {is: [grown, spoils, sized], price: [30, 100], most: 60, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  bitter_gourd: {is: [grown, spoils, sized], price: [40, 140], most: 40, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}, regions: [LK, IN, CN]}
  corn_cob: {is: [grown, spoils, sized], price: [50, 150], most: 100, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  cabbage: {is: [grown, spoils, sized], price: [120, 400], most: 50, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  cauliflower: {is: [grown, spoils, sized], price: [150, 450], most: 30, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}}
  turnip: {is: [grown, spoils, sized], price: [30, 100], most: 50, in: {basket: [4, 20], bag: [2, 8], box: [4, 20]}, regions: [CN, US]}
  peanut: {is: [eaten], most: 200, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  walnut: {is: [eaten], price: [15, 50], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}, regions: [IN, CN, US]}
  cashew_nut: {is: [eaten], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  almond: {is: [eaten], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  chestnut: {is: [eaten], most: 120, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}, regions: [CN, US]}
  date: {is: [eaten], most: 100, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}  # the fruit
  raisin: {is: [eaten], most: 150, in: {bag: [10, 60], bowl: [8, 40], packet: [6, 30], jar: [10, 80]}}
  egg: {is: [spoils, breaks, used, sized], price: [30, 65], most: 300, in: {box: [6, 30], tray: [6, 30], basket: [6, 40]}}
  duck_egg: {is: [spoils, breaks, used, sized], price: [50, 90], most: 100, in: {box: [6, 30], tray: [6, 30], basket: [6, 40]}, regions: [LK, IN, CN]}
  bun: {is: [eaten, cooked, spoils], price: [50, 140], most: 80, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  cupcake: {is: [eaten, cooked, sized], price: [80, 250], most: 60, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  doughnut: {is: [eaten, cooked], price: [90, 250], most: 60, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  muffin: {is: [eaten, cooked], price: [100, 280], most: 60, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  cookie: {is: [eaten, cooked, sized], price: [20, 90], most: 120, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  tart: {is: [eaten, cooked], price: [80, 220], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  bagel: {is: [eaten, cooked], price: [100, 250], most: 36, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  brownie: {is: [eaten, cooked], price: [100, 250], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}, regions: [US]}
  pastry: {is: [eaten, cooked], price: [80, 220], most: 48, in: {box: [4, 24], tray: [6, 30], bag: [2, 10]}}
  sandwich: {is: [eaten, cooked, spoils], price: [100, 350], most: 40, in: {box: [2, 12], tray: [4, 20]}}
  pancake: {is: [eaten, cooked], price: [40, 150], most: 40, in: {box: [2, 12], tray: [4, 20]}}
  waffle: {is: [eaten, cooked], price: [100, 300], most: 24, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  burger: {is: [cooked], price: [300, 800], most: 24, in: {box: [2, 12], tray: [4, 20]}}
  hot_dog: {is: [cooked], price: [200, 500], most: 30, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  taco: {is: [eaten, cooked], price: [150, 350], most: 30, in: {box: [2, 12], tray: [4, 20]}, regions: [US]}
  sausage: {is: [eaten, cooked], price: [50, 150], most: 40, in: {box: [2, 12], tray: [4, 20]}}
  spring_roll: {is: [eaten, cooked], price: [60, 150], most: 60, in: {box: [2, 12], tray: [4, 20]}, regions: [LK, CN]}
  vadai: {is: [eaten, cooked], price: [30, 90], most: 80, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  samosa: {is: [eaten, cooked], price: [40, 100], most: 60, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  cutlet: {is: [eaten, cooked], price: [40, 90], most: 80, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  patty: {is: [eaten, cooked], price: [50, 110], most: 60, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}  # a small fried pasty
  idli: {is: [eaten, cooked], price: [25, 70], most: 60, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  dosa: {is: [eaten, cooked], price: [50, 180], most: 30, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  roti: {is: [eaten, cooked], price: [30, 100], most: 40, in: {box: [4, 20], tray: [6, 30]}, regions: [LK, IN]}
  hopper: {is: [eaten, cooked], price: [25, 60], most: 40, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}
  string_hopper: {is: [eaten, cooked], price: [8, 20], most: 120, in: {box: [4, 20], tray: [6, 30]}, regions: [LK]}
  puri: {is: [eaten, cooked], price: [20, 60], most: 50, in: {box: [4, 20], tray: [6, 30]}, regions: [IN]}
  dumpling: {is: [eaten, cooked], price: [20, 60], most: 120, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  steamed_bun: {is: [eaten, cooked], price: [30, 90], most: 80, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  wonton: {is: [eaten, cooked], most: 100, in: {box: [4, 20], tray: [6, 30]}, regions: [CN]}
  kavum: {is: [eaten, cooked], price: [40, 100], most: 120, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}  # Sri Lankan oil cake
  kokis: {is: [eaten, cooked], price: [15, 50], most: 150, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}
  aluwa: {is: [eaten, cooked], price: [20, 60], most: 80, in: {box: [4, 24], tray: [6, 40]}, regions: [LK]}
  laddu: {is: [eaten, cooked], price: [30, 100], most: 100, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  murukku: {is: [eaten, cooked], price: [15, 60], most: 120, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  jalebi: {is: [eaten, cooked], price: [30, 90], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [IN]}
  gulab_jamun: {is: [eaten, cooked], price: [40, 110], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [IN]}
  modak: {is: [eaten, cooked], price: [30, 90], most: 60, in: {box: [4, 24], tray: [6, 40]}, regions: [LK, IN]}
  mooncake: {is: [eaten, cooked], price: [150, 500], most: 40, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  zongzi: {is: [eaten, cooked], price: [80, 250], most: 60, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  tangyuan: {is: [eaten, cooked], most: 80, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}  # glutinous rice ball
  rice_cake: {is: [eaten, cooked], price: [50, 150], most: 40, in: {box: [4, 12], bag: [2, 10]}, regions: [CN]}
  cake: {is: [cooked, spoils, sized], price: [800, 3000], most: 12}
  pizza: {is: [cooked, spoils, sized], price: [900, 2800], most: 12}
  pie: {is: [cooked, spoils, sized], price: [600, 1800], most: 12, regions: [US]}
  bread_loaf: {is: [cooked, spoils], price: [120, 250], most: 30, in: {basket: [4, 15], box: [4, 12]}}
  toffee: {is: [eaten, factory], price: [5, 25], most: 150, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  sweet: {is: [general, eaten, factory], price: [5, 30], most: 200, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}  # a piece of candy
  lollipop: {is: [eaten, factory, coloured], price: [15, 70], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  biscuit: {is: [eaten, factory], price: [5, 25], most: 120, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  chocolate: {is: [eaten, factory], price: [30, 200], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  marshmallow: {is: [eaten, factory], most: 100, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  wafer: {is: [eaten, factory], price: [10, 50], most: 60, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}}
  cracker: {is: [eaten, factory], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}  # a thin dry biscuit
  jelly_bean: {is: [eaten, factory, coloured], most: 200, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}
  pretzel: {is: [eaten, factory], most: 80, in: {packet: [4, 30], box: [6, 50], jar: [10, 60], bag: [5, 40]}, regions: [US]}
  ice_cream: {is: [factory], price: [60, 300], most: 24, in: {box: [4, 24]}}
  ice_lolly: {is: [factory], price: [30, 120], most: 30, in: {box: [4, 24]}}
  chocolate_bar: {is: [eaten, factory], price: [100, 400], most: 36, in: {box: [4, 24]}}
  pencil: {is: [factory, small, coloured], price: [15, 60], most: 100, in: {box: [4, 50], packet: [2, 12]}}
  pen: {is: [factory, small, coloured], price: [20, 120], most: 80, in: {box: [4, 50], packet: [2, 12]}}
  eraser: {is: [factory, small, coloured], price: [10, 50], most: 60, in: {box: [4, 50], packet: [2, 12]}}
  crayon: {is: [factory, small, coloured], price: [10, 40], most: 100, in: {box: [4, 50], packet: [2, 12]}}
  sharpener: {is: [factory, small, coloured], price: [20, 80], most: 40, in: {box: [4, 40], packet: [2, 12]}}
  marker: {is: [factory, small, coloured], price: [80, 220], most: 48, in: {box: [4, 48], packet: [2, 12]}}
  colour_pencil: {is: [factory, small, coloured], price: [20, 60], most: 72, in: {box: [4, 50], packet: [2, 12]}}
  highlighter: {is: [factory, small], price: [80, 200], most: 24, in: {box: [4, 24], packet: [2, 12]}}
  paintbrush: {is: [factory, small, coloured], price: [40, 200], most: 30, in: {box: [4, 30], packet: [2, 12]}}
  fountain_pen: {is: [factory, small, coloured], price: [200, 900], most: 15, in: {box: [4, 15], packet: [2, 12]}}
  paper_clip: {is: [factory, small, used, coloured], price: [2, 8], most: 300, in: {box: [10, 100], packet: [5, 50]}}
  drawing_pin: {is: [factory, small, used, coloured], price: [2, 8], most: 200, in: {box: [10, 100], packet: [5, 50]}}
  rubber_band: {is: [factory, small, used, coloured], price: [2, 6], most: 200, in: {box: [10, 100], packet: [5, 50]}}
  chalk_stick: {is: [factory, small, used, coloured], price: [4, 15], most: 100, in: {box: [10, 100], packet: [5, 50]}}
  label: {is: [factory, small, used, coloured], price: [3, 15], most: 120, in: {box: [10, 100], packet: [5, 50]}}  # a stick-on name label
  ruler: {is: [factory, coloured], price: [30, 120], most: 30, in: {box: [5, 30]}}
  exercise_book: {is: [factory, coloured], price: [60, 250], most: 60, in: {box: [5, 40]}}
  notebook: {is: [factory, coloured], price: [100, 400], most: 50, in: {box: [5, 40]}}
  drawing_book: {is: [factory, coloured], price: [100, 350], most: 24, in: {box: [5, 24]}}
  folder: {is: [factory, coloured], price: [40, 180], most: 40, in: {box: [5, 40]}}
  envelope: {is: [factory, coloured, used], price: [5, 25], most: 120, in: {box: [5, 40]}}
  diary: {is: [factory, coloured], price: [250, 800], most: 10, in: {box: [5, 10]}}
  protractor: {is: [factory], price: [30, 100], most: 20, in: {box: [4, 20]}}
  set_square: {is: [factory], price: [30, 110], most: 20, in: {box: [4, 20]}}
  glue_stick: {is: [factory, used], price: [60, 220], most: 24, in: {box: [4, 24]}}
  pencil_case: {is: [factory, coloured], price: [200, 700], most: 10, in: {box: [4, 10]}}
  calculator: {is: [factory], price: [600, 2500], most: 10, in: {box: [4, 10]}}
  stapler: {is: [factory], price: [250, 700], most: 8, in: {box: [4, 8]}}
  abacus: {is: [factory], price: [300, 900], most: 10, in: {box: [4, 10]}}
  school_bag: {is: [factory, coloured], price: [1200, 4000], most: 6}
  lunch_box: {is: [factory, coloured], price: [350, 1200], most: 8}
  water_bottle: {is: [factory, coloured], price: [250, 1000], most: 12}
  globe: {is: [factory], price: [1200, 3500], most: 5}
  map: {is: [factory], price: [150, 600], most: 15}
  calendar: {is: [factory], price: [150, 600], most: 15}
  paper_sheet: {is: [factory, used, coloured], price: [3, 15], most: 500, in: {packet: [10, 100], box: [20, 200]}}
  book: {is: [general, factory], price: [200, 1200], most: 200, in: {box: [5, 40], bag: [2, 8]}}
  storybook: {is: [factory], price: [200, 800], most: 120, in: {box: [5, 40], bag: [2, 8]}}
  picture_book: {is: [factory], price: [250, 900], most: 60, in: {box: [5, 40], bag: [2, 8]}}
  comic: {is: [factory, collected], price: [100, 450], most: 100, in: {box: [5, 40], bag: [2, 8]}}
  magazine: {is: [factory], price: [100, 450], most: 80, in: {box: [5, 40], bag: [2, 8]}}
  textbook: {is: [factory], price: [300, 1200], most: 40, in: {box: [5, 40], bag: [2, 8]}}
  novel: {is: [factory], price: [400, 1500], most: 60, in: {box: [5, 40], bag: [2, 8]}}
  dictionary: {is: [factory], price: [800, 3000], most: 10, in: {box: [5, 10], bag: [2, 8]}}
  colouring_book: {is: [factory], price: [120, 400], most: 24, in: {box: [5, 24], bag: [2, 8]}}
  song_book: {is: [factory], price: [150, 500], most: 15, in: {box: [5, 15], bag: [2, 8]}}
  atlas: {is: [factory], price: [700, 2200], most: 8, in: {box: [5, 8], bag: [2, 8]}}
  newspaper: {price: [50, 150], most: 40}
  leaflet: {most: 300}
  sticker: {is: [collected, small, factory, coloured], price: [5, 40], most: 300, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  stamp: {is: [collected, small], price: [10, 100], most: 400, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}  # a postage stamp
  picture_card: {is: [collected, small, factory], price: [5, 40], most: 200, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  photo: {is: [collected, small], price: [30, 120], most: 200, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  postcard: {is: [collected, small], price: [20, 100], most: 100, in: {album: [10, 100], packet: [5, 30], box: [10, 100]}}
  baseball_card: {is: [collected, small], price: [20, 120], most: 300, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}, regions: [US]}
  football_card: {is: [collected, small], price: [15, 90], most: 200, in: {album: [10, 120], packet: [5, 30], box: [10, 100]}}
  marble: {is: [collected, small, coloured, factory, sized], price: [5, 25], most: 300, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  bead: {is: [collected, small, coloured, factory, sized], price: [2, 15], most: 500, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  button: {is: [collected, small, coloured, factory, sized], price: [3, 20], most: 300, in: {bag: [5, 60], jar: [10, 100], box: [10, 100]}}
  coin: {is: [collected, small], most: 200, in: {box: [5, 50], bag: [5, 40]}}
  badge: {is: [collected, small, factory, coloured], price: [30, 150], most: 50, in: {box: [5, 50], bag: [5, 40]}}
  key_ring: {is: [collected, small, factory, coloured], price: [80, 300], most: 30, in: {box: [5, 30], bag: [5, 30]}}
  bottle_cap: {is: [collected, small, coloured], most: 200, in: {box: [5, 50], bag: [5, 40]}}
  magnet: {is: [collected, small, factory], price: [50, 250], most: 30, in: {box: [5, 30], bag: [5, 30]}}
  feather: {is: [collected, small], most: 60, in: {box: [5, 50], bag: [5, 40]}}
  seashell: {is: [collected, sized, small], most: 200, in: {bag: [5, 50], bucket: [10, 60], box: [5, 50]}}
  pebble: {is: [collected, sized, small], most: 200, in: {bag: [5, 50], bucket: [10, 60], box: [5, 50]}}
  leaf: {is: [collected, sized], most: 200, in: {bag: [5, 40], basket: [8, 50]}}
  pine_cone: {is: [collected, sized], most: 80, in: {bag: [5, 40], basket: [8, 50]}, regions: [CN, US]}
  acorn: {is: [collected, small], most: 150, in: {bag: [5, 40], basket: [8, 50]}, regions: [US]}
  stone: {is: [collected, sized], most: 100, in: {bag: [5, 40], basket: [8, 50]}}
  stick: {is: [collected], most: 100, in: {bag: [5, 40], basket: [8, 50]}}
  letter: {most: 80}  # sent by post
  invitation: {most: 200}
  parcel: {is: [sized], most: 30, in: {sack: [4, 20]}}
  ticket: {price: [50, 600], most: 200, in: {box: [20, 200]}}
  greeting_card: {is: [crafted, coloured], price: [50, 250], most: 60, in: {box: [5, 40], packet: [3, 12]}}
  bookmark: {is: [crafted, coloured, small, collected], price: [15, 80], most: 60, in: {box: [5, 40], packet: [3, 12]}}
  paper_flower: {is: [crafted, coloured, sized], price: [15, 80], most: 100, in: {box: [5, 40], packet: [3, 12]}}
  bracelet: {is: [crafted, coloured, small], price: [80, 500], most: 30, in: {box: [5, 30], packet: [3, 12]}}
  paper_star: {is: [crafted, coloured, sized], most: 150, in: {box: [5, 40], packet: [3, 12]}}
  paper_crane: {is: [crafted, coloured, sized], most: 200, in: {box: [5, 40], packet: [3, 12]}, regions: [CN, US]}
  paper_boat: {is: [crafted, coloured, sized], most: 50, in: {box: [4, 24]}}
  paper_plane: {is: [crafted, coloured, sized], most: 50, in: {box: [4, 24]}}
  pinwheel: {is: [crafted, coloured, sized], price: [50, 180], most: 30, in: {box: [4, 24]}}
  mask: {is: [crafted, coloured], price: [100, 600], most: 20, in: {box: [3, 12]}}
  puppet: {is: [crafted, coloured], price: [200, 900], most: 15, in: {box: [3, 12]}}
  party_hat: {is: [crafted, coloured], price: [30, 120], most: 40, in: {box: [3, 12]}}
  hand_fan: {is: [crafted, coloured], price: [60, 300], most: 20, in: {box: [3, 12]}}
  necklace: {is: [crafted, coloured], price: [150, 900], most: 15, in: {box: [3, 12]}}
  paper_bag: {is: [crafted, coloured, sized], price: [5, 30], most: 120, in: {box: [3, 12]}}
  drawing: {is: [crafted, sized], most: 40}
  painting: {is: [crafted, sized], price: [500, 3000], most: 20}
  poster: {is: [crafted, sized], price: [80, 400], most: 30}
  clay_model: {is: [crafted, sized], most: 20}
  kite: {is: [crafted, coloured, sized], price: [100, 700], most: 20}
  lantern: {is: [crafted, coloured, sized], price: [100, 600], most: 60}
  flag: {is: [crafted, coloured, sized], price: [20, 150], most: 150, in: {box: [10, 60]}}
  garland: {is: [crafted], price: [100, 600], most: 30, in: {basket: [3, 15]}, regions: [LK, IN]}
  paper_cutting: {is: [crafted], price: [40, 200], most: 40, in: {box: [4, 30]}, regions: [CN]}
  chinese_knot: {is: [crafted], price: [80, 400], most: 30, in: {box: [4, 30]}, regions: [CN]}
  red_envelope: {price: [10, 50], most: 40, in: {box: [4, 30]}, regions: [CN]}
  toy: {is: [general, factory, coloured, sized], price: [150, 1500], most: 40, in: {box: [3, 15]}}
  toy_car: {is: [factory, coloured, collected, sized], price: [150, 900], most: 40, in: {box: [3, 15]}}
  doll: {is: [factory, sized], price: [400, 2000], most: 20, in: {box: [3, 15]}}
  teddy_bear: {is: [factory, sized], price: [600, 2500], most: 15, in: {box: [3, 15]}}
  toy_robot: {is: [factory, coloured], price: [700, 2800], most: 10, in: {box: [3, 10]}}
  toy_train: {is: [factory, coloured], price: [600, 2500], most: 10, in: {box: [3, 10]}}
  toy_plane: {is: [factory, coloured], price: [250, 1200], most: 15, in: {box: [3, 15]}}
  toy_boat: {is: [factory, coloured], price: [150, 800], most: 15, in: {box: [3, 15]}}
  jigsaw_puzzle: {is: [factory], price: [350, 1500], most: 15, in: {box: [3, 15]}}
  toy_dinosaur: {is: [factory, coloured, collected], price: [150, 700], most: 30, in: {box: [3, 15]}}
  rattle: {is: [factory, coloured], price: [100, 400], most: 10, in: {box: [3, 10]}}
  spinning_top: {is: [factory, small, coloured], price: [50, 250], most: 24, in: {box: [6, 24], bag: [4, 20]}}
  yo_yo: {is: [factory, small, coloured], price: [80, 350], most: 15, in: {box: [6, 15], bag: [4, 15]}}
  whistle: {is: [factory, small, coloured], price: [40, 180], most: 24, in: {box: [6, 24], bag: [4, 20]}}
  building_block: {is: [factory, small, coloured], most: 300, in: {box: [6, 40], bag: [4, 20]}}
  balloon: {is: [factory, coloured, sized, used], price: [10, 60], most: 150, in: {packet: [5, 50], bag: [10, 60]}}
  ball: {is: [general, factory, coloured, sized], price: [100, 700], most: 40, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  skipping_rope: {is: [factory, coloured], price: [150, 600], most: 24, in: {box: [4, 24], bag: [3, 12]}}
  tennis_ball: {is: [factory], price: [120, 400], most: 48, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  table_tennis_ball: {is: [factory, small], price: [25, 100], most: 80, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  shuttlecock: {is: [factory], price: [60, 250], most: 60, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}
  cricket_ball: {is: [factory], price: [400, 1500], most: 30, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}, regions: [LK, IN]}
  baseball: {is: [factory], price: [250, 700], most: 40, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}, regions: [US]}  # the ball
  beanbag: {is: [factory, coloured], price: [60, 200], most: 30, in: {box: [4, 24], bag: [3, 12], basket: [4, 20]}}  # for throwing games
  frisbee: {is: [factory, coloured], price: [200, 700], most: 12, in: {box: [4, 12], bag: [3, 12], basket: [4, 12]}, regions: [CN, US]}
  football: {is: [factory], price: [1200, 3500], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the round ball
  basketball: {is: [factory], price: [1500, 4000], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the ball
  volleyball: {is: [factory], price: [1200, 3500], most: 20, in: {bag: [2, 8], basket: [3, 12]}}  # the ball
  netball: {is: [factory], price: [1200, 3000], most: 15, in: {bag: [2, 8], basket: [3, 12]}, regions: [LK]}  # the ball
  cricket_bat: {is: [factory], price: [1200, 6000], most: 12, in: {box: [2, 10]}, regions: [LK, IN]}
  racket: {is: [factory], price: [900, 4000], most: 12, in: {box: [2, 10]}}
  table_tennis_bat: {is: [factory], price: [500, 2000], most: 16, in: {box: [2, 10]}}
  baseball_bat: {is: [factory], price: [1500, 4000], most: 12, in: {box: [2, 10]}, regions: [US]}
  helmet: {is: [factory, coloured], price: [1500, 4500], most: 10, in: {box: [2, 10]}}
  hockey_stick: {is: [factory], price: [1500, 4500], most: 15, in: {box: [2, 10]}, regions: [LK, IN, US]}
  jersey: {is: [factory, coloured], price: [800, 2500], most: 24, in: {box: [2, 10]}}  # a team shirt
  hoop: {is: [factory, coloured], price: [250, 800], most: 20}
  bicycle: {is: [factory, coloured], price: [12000, 35000], most: 4}
  skateboard: {is: [factory, coloured], price: [3000, 8000], most: 4, regions: [CN, US]}
  kick_scooter: {is: [factory, coloured], price: [4000, 9000], most: 4}
  medal: {price: [150, 600], most: 40, in: {box: [4, 30]}}
  trophy: {is: [shopware, sized], price: [800, 3500], most: 12, in: {box: [4, 12]}}
  certificate: {is: [shopware], most: 60, in: {box: [4, 30]}}
  prize: {is: [general], most: 40, in: {box: [4, 30]}}
  gift: {is: [general, sized], price: [200, 2000], most: 40, in: {bag: [2, 10], box: [3, 15]}}
  flower: {is: [general, grown], price: [10, 80], most: 200, in: {basket: [10, 80], vase: [3, 15]}}
  rose: {is: [grown], price: [40, 200], most: 120, in: {basket: [10, 80], vase: [3, 15]}}
  lily: {is: [grown], price: [60, 250], most: 60, in: {basket: [10, 60], vase: [3, 15]}}
  carnation: {is: [grown], price: [50, 180], most: 80, in: {basket: [10, 80], vase: [3, 15]}}
  tulip: {is: [grown], price: [80, 250], most: 100, in: {basket: [10, 80], vase: [3, 15]}, regions: [CN, US]}
  daisy: {is: [grown], price: [15, 70], most: 100, in: {basket: [10, 80], vase: [3, 15]}}
  chrysanthemum: {is: [grown], price: [30, 140], most: 100, in: {basket: [10, 80], vase: [3, 15]}}
  orchid: {is: [grown], price: [100, 400], most: 50, in: {basket: [10, 50], vase: [3, 15]}}
  anthurium: {is: [grown], price: [50, 200], most: 60, in: {basket: [10, 60], vase: [3, 15]}, regions: [LK]}
  daffodil: {is: [grown], price: [40, 150], most: 80, in: {basket: [10, 80], vase: [3, 15]}, regions: [CN, US]}
  peony: {is: [grown], price: [100, 350], most: 50, in: {basket: [10, 50], vase: [3, 15]}, regions: [CN]}
  sunflower: {is: [grown], price: [60, 250], most: 60, in: {basket: [5, 30], vase: [2, 8]}}
  lotus: {is: [grown], price: [30, 120], most: 80, in: {basket: [5, 30], vase: [2, 8]}, regions: [LK, IN, CN]}
  water_lily: {is: [grown], price: [20, 90], most: 60, in: {basket: [5, 30], vase: [2, 8]}, regions: [LK, IN, CN]}
  jasmine_flower: {is: [grown], most: 300, in: {basket: [10, 100]}, regions: [LK, IN, CN]}
  marigold: {is: [grown], price: [5, 20], most: 200, in: {basket: [10, 100]}, regions: [LK, IN, US]}
  hibiscus: {is: [grown], most: 50, in: {basket: [10, 50]}}
  frangipani: {is: [grown], most: 150, in: {basket: [10, 100]}, regions: [LK]}
  tree_seedling: {is: [general, planted], price: [60, 400], most: 200}
  plant: {is: [general, planted], price: [80, 500], most: 100}
  rose_plant: {is: [planted], price: [200, 700], most: 50}
  tomato_plant: {is: [planted], price: [30, 120], most: 100}
  chilli_plant: {is: [planted], price: [25, 100], most: 100}
  mango_seedling: {is: [planted], price: [200, 700], most: 60, regions: [LK, IN]}
  coconut_seedling: {is: [planted], price: [250, 700], most: 120, regions: [LK, IN]}
  banana_plant: {is: [planted], price: [150, 450], most: 80, regions: [LK, IN]}
  tea_plant: {is: [planted], price: [30, 90], most: 500, regions: [LK, IN, CN]}
  pine_seedling: {is: [planted], price: [100, 500], most: 200, regions: [CN, US]}
  apple_seedling: {is: [planted], price: [300, 900], most: 80, regions: [CN, US]}
  willow_seedling: {is: [planted], price: [100, 500], most: 150, regions: [CN]}
  bamboo_plant: {is: [planted], price: [200, 700], most: 50, regions: [LK, IN, CN]}
  strawberry_plant: {is: [planted], price: [80, 250], most: 80}
  cactus: {is: [planted], price: [150, 600], most: 20}
  seed: {is: [planted, small, used], most: 400, in: {packet: [10, 60], bag: [20, 100]}}
  sunflower_seed: {is: [planted, small, used], most: 200, in: {packet: [10, 60], bag: [20, 100]}}
  bean_seed: {is: [planted, small, used], most: 200, in: {packet: [10, 60], bag: [20, 100]}}
  pumpkin_seed: {is: [planted, small, used], most: 120, in: {packet: [10, 60], bag: [20, 100]}}
  flowerpot: {is: [breaks, sized], price: [120, 700], most: 40}
  watering_can: {is: [factory, coloured], price: [400, 1300], most: 6}
  spade: {is: [shopware, factory], price: [600, 2000], most: 8}
  hoe: {is: [shopware, factory], price: [900, 2500], most: 8}
  rake: {is: [shopware, factory], price: [500, 1600], most: 6}
  shirt: {is: [factory, coloured], price: [900, 3000], most: 20, in: {box: [4, 20]}}
  t_shirt: {is: [factory, coloured], price: [600, 2000], most: 24, in: {box: [4, 24]}}
  skirt: {is: [shopware, factory, coloured], price: [800, 2500], most: 15, in: {box: [4, 15]}}
  dress: {is: [shopware, factory, coloured], price: [1200, 4500], most: 15, in: {box: [4, 15]}}
  cap: {is: [factory, coloured], price: [300, 1200], most: 15, in: {box: [4, 15]}}
  hat: {is: [general, factory, coloured], price: [400, 1500], most: 12, in: {box: [4, 12]}}
  scarf: {is: [factory, coloured], price: [400, 1600], most: 12, in: {box: [4, 12]}}
  sweater: {is: [factory, coloured], price: [1500, 4500], most: 10, in: {box: [4, 10]}}
  jacket: {is: [factory, coloured], price: [2500, 7000], most: 8, in: {box: [4, 8]}}
  raincoat: {is: [factory, coloured], price: [800, 2500], most: 6, in: {box: [4, 6]}}
  towel: {is: [factory, coloured], price: [400, 1500], most: 20, in: {box: [4, 20]}}
  handkerchief: {is: [factory, coloured], price: [60, 250], most: 30, in: {box: [4, 24]}}
  belt: {is: [factory, coloured], price: [400, 1500], most: 8, in: {box: [4, 8]}}
  tie: {is: [shopware, factory, coloured], price: [400, 1400], most: 12, in: {box: [4, 12]}}  # a necktie
  sari: {is: [shopware, factory, coloured], price: [2000, 8000], most: 20, in: {box: [4, 20]}, regions: [LK, IN]}
  sarong: {is: [factory, coloured], price: [800, 2500], most: 12, in: {box: [4, 12]}, regions: [LK]}
  apron: {is: [factory, coloured], price: [400, 1200], most: 8, in: {box: [4, 8]}}
  swimming_cap: {is: [factory, coloured], price: [300, 900], most: 8, in: {box: [4, 8]}}
  school_uniform: {is: [shopware, factory], price: [1500, 3500], most: 6, in: {box: [4, 6]}}
  hair_clip: {is: [factory, small, coloured], price: [20, 150], most: 40, in: {box: [6, 40], packet: [2, 12]}}
  hair_band: {is: [factory, small, coloured], price: [20, 150], most: 30, in: {box: [6, 30], packet: [2, 12]}}
  bangle: {is: [factory, small, coloured], price: [30, 200], most: 48, in: {box: [6, 40], packet: [2, 12]}, regions: [LK, IN]}
  ring: {is: [factory, small], price: [80, 500], most: 12, in: {box: [6, 12], packet: [2, 12]}}
  comb: {is: [factory, small, coloured], price: [40, 180], most: 12, in: {box: [6, 12], packet: [2, 12]}}
  bow: {is: [factory, small, coloured], price: [20, 120], most: 40, in: {box: [6, 40], packet: [2, 12]}}  # of ribbon
  needle: {is: [factory, small], price: [5, 20], most: 50, in: {packet: [5, 25], box: [10, 50]}}
  safety_pin: {is: [factory, small], price: [3, 12], most: 100, in: {packet: [5, 25], box: [10, 100]}}
  zip: {is: [factory, small, coloured], price: [30, 120], most: 30, in: {packet: [5, 25], box: [10, 30]}}
  thread_reel: {is: [factory, small, coloured, used], price: [30, 120], most: 40, in: {packet: [5, 25], box: [10, 40]}}
  umbrella: {is: [factory, coloured, sized], price: [600, 2000], most: 10, in: {box: [2, 10]}}
  watch: {is: [factory, coloured], price: [1200, 6000], most: 6, in: {box: [2, 6]}}
  purse: {is: [factory, coloured], price: [400, 1800], most: 8, in: {box: [2, 8]}}
  handbag: {is: [factory, coloured], price: [1200, 4500], most: 6, in: {box: [2, 6]}}
  clock: {is: [factory, coloured], price: [900, 3500], most: 8, in: {box: [2, 8]}}
  photo_frame: {is: [factory, coloured], price: [250, 1200], most: 15, in: {box: [2, 12]}}
  mirror: {is: [factory, breaks, sized], price: [250, 1500], most: 8, in: {box: [2, 8]}}
  cup: {is: [factory, breaks, coloured, sized], price: [120, 500], most: 36, in: {box: [4, 24], tray: [4, 12]}}
  glass: {is: [factory, breaks, sized], price: [100, 400], most: 36, in: {box: [4, 24], tray: [4, 12]}}  # a drinking glass
  mug: {is: [factory, breaks, coloured], price: [200, 700], most: 20, in: {box: [4, 20], tray: [4, 12]}}
  saucer: {is: [factory, breaks], price: [80, 300], most: 24, in: {box: [4, 24], tray: [4, 12]}}
  plate: {is: [factory, breaks, coloured, sized], price: [150, 700], most: 48, in: {box: [6, 36]}}
  spoon: {is: [factory, sized], price: [40, 200], most: 48, in: {box: [6, 36]}}
  fork: {is: [factory], price: [40, 200], most: 36, in: {box: [6, 36]}}
  ladle: {is: [factory], price: [120, 450], most: 8, in: {box: [6, 8]}}
  paper_cup: {is: [factory, used], price: [4, 15], most: 200, in: {packet: [10, 50], box: [20, 100]}}
  paper_plate: {is: [factory, used], price: [5, 25], most: 150, in: {packet: [10, 50], box: [20, 100]}}
  drinking_straw: {is: [factory, used, coloured], price: [2, 6], most: 200, in: {packet: [10, 50], box: [20, 100]}}
  napkin: {is: [factory, used], price: [3, 12], most: 150, in: {packet: [10, 50], box: [20, 100]}}
  toothpick: {is: [factory, used], most: 100, in: {packet: [10, 50], box: [20, 100]}}
  chair: {is: [factory], price: [1200, 5000], most: 40}
  stool: {is: [factory], price: [600, 2200], most: 20}
  teapot: {is: [factory, breaks], price: [600, 2200], most: 6}
  saucepan: {is: [factory, sized], price: [900, 3500], most: 8}
  broom: {is: [shopware, factory], price: [250, 700], most: 10}
  mat: {is: [factory], price: [350, 1500], most: 15}
  pillow: {is: [factory], price: [600, 1800], most: 12}
  cushion: {is: [factory, coloured], price: [400, 1400], most: 15}
  blanket: {is: [factory, coloured], price: [1500, 4500], most: 12}
  bedsheet: {is: [shopware, factory, coloured], price: [900, 3000], most: 15}
  curtain: {is: [shopware, factory, coloured], price: [900, 3500], most: 16}
  table_lamp: {is: [factory], price: [1200, 4000], most: 6}
  dustbin: {is: [shopware, factory, coloured, sized], price: [400, 1500], most: 10}
  tablecloth: {is: [shopware, factory, coloured], price: [500, 1800], most: 10}
  soap_bar: {is: [factory, used], price: [80, 250], most: 30, in: {box: [4, 24], packet: [2, 6]}}
  toothbrush: {is: [factory, coloured], price: [70, 250], most: 20, in: {box: [4, 20], packet: [2, 6]}}
  battery: {is: [factory, used, small], price: [60, 250], most: 40, in: {box: [4, 24], packet: [2, 6]}}
  light_bulb: {is: [factory, breaks], price: [200, 700], most: 24, in: {box: [4, 24], packet: [2, 6]}}
  sponge: {is: [factory, used], price: [40, 150], most: 20, in: {box: [4, 20], packet: [2, 6]}}
  matchbox: {is: [shopware, factory, used], price: [10, 30], most: 30, in: {box: [4, 24], packet: [2, 6]}}
  clothes_hanger: {is: [factory, coloured], price: [40, 150], most: 40, in: {box: [4, 24], packet: [2, 6]}}
  clothes_peg: {is: [factory, small, coloured], price: [5, 20], most: 80, in: {packet: [6, 36], basket: [10, 60]}}
  candle: {is: [factory, used, coloured, sized], price: [15, 80], most: 100, in: {box: [6, 48], packet: [4, 20]}}
  clay_lamp: {is: [breaks], price: [10, 50], most: 150, in: {box: [6, 48]}, regions: [LK, IN]}
  clay_pot: {is: [breaks, sized], price: [150, 700], most: 20, regions: [LK, IN]}
  sparkler: {is: [factory, used], price: [10, 50], most: 60, in: {packet: [6, 30], box: [10, 60]}, regions: [LK, IN, CN]}
  incense_stick: {is: [factory, used], most: 100, in: {packet: [6, 30], box: [10, 60]}, regions: [LK, IN]}
  sugarcane: {price: [80, 250], most: 80, regions: [LK, IN, CN]}  # one stalk
  nail: {is: [factory, small, used, sized], price: [2, 10], most: 400, in: {box: [20, 200], packet: [10, 50]}}  # of metal
  screw: {is: [factory, small, used, sized], price: [3, 15], most: 300, in: {box: [20, 200], packet: [10, 50]}}
  bolt: {is: [factory, small, used, sized], price: [10, 40], most: 150, in: {box: [20, 150], packet: [10, 50]}}
  hook: {is: [factory, small, used], price: [15, 70], most: 40, in: {box: [20, 40], packet: [10, 40]}}
  brick: {is: [shopware, used], price: [25, 60], most: 2000}
  roof_tile: {is: [shopware, used, breaks], price: [60, 160], most: 1000, regions: [LK, IN, CN]}
  floor_tile: {is: [shopware, factory, breaks, used, coloured], price: [150, 600], most: 400, in: {box: [6, 24]}}
  plank: {is: [used], price: [400, 1500], most: 60}
  pole: {price: [200, 800], most: 60}
  hammer: {is: [factory], price: [500, 1600], most: 6, in: {box: [2, 6]}}
  screwdriver: {is: [factory], price: [200, 700], most: 10, in: {box: [2, 10]}}
  padlock: {is: [factory], price: [300, 1200], most: 10, in: {box: [2, 10]}}
  key: {is: [factory, small], price: [100, 300], most: 15, in: {box: [2, 12]}}
  torch: {is: [factory], price: [400, 1500], most: 10, in: {box: [2, 10]}}  # electric
  tent: {is: [factory, coloured], price: [5000, 18000], most: 8}
  sleeping_bag: {is: [factory, coloured], price: [2500, 7000], most: 8}
  backpack: {is: [factory, coloured], price: [1500, 5000], most: 8}
  compass: {is: [factory], price: [250, 900], most: 10}  # for finding north
  fishing_rod: {is: [factory], price: [1000, 4500], most: 6}
  plastic_bottle: {most: 200, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}
  empty_can: {most: 200, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}  # an empty drink can
  glass_bottle: {is: [breaks], most: 80, in: {bag: [5, 40], sack: [15, 80], box: [6, 40]}}
  drum: {is: [sized], price: [1500, 8000], most: 10}
  flute: {price: [250, 1500], most: 15}
  guitar: {price: [8000, 25000], most: 4}
  violin: {price: [9000, 28000], most: 4}
  tambourine: {price: [600, 2000], most: 10}
  harmonica: {is: [shopware], price: [500, 2000], most: 8}
  bell: {is: [sized], price: [100, 600], most: 20}
  magnifying_glass: {is: [factory], price: [200, 700], most: 12, in: {box: [4, 12]}}
  test_tube: {is: [factory, breaks], price: [40, 150], most: 48, in: {box: [4, 24]}}
  thermometer: {is: [factory, breaks], price: [250, 900], most: 10, in: {box: [4, 10]}}
  ornament: {is: [collected, coloured, sized, factory], price: [60, 300], most: 60, in: {box: [6, 36]}, regions: [US]}  # hung on a tree
  candy_cane: {is: [eaten, factory], price: [20, 80], most: 60, in: {box: [6, 24]}, regions: [US]}

# Measured, not counted. `measure` is mass, liquid or length.
#   used: a household uses it up    grown: harvested    drunk: a drink
stuff:
  rice: {measure: mass, is: [used, grown], price: [180, 300], most: 100, in: {bag: [2, 25], sack: [10, 50]}}
  wheat: {measure: mass, is: [shopware, grown], price: [120, 220], most: 500, in: {bag: [2, 25], sack: [10, 50]}, regions: [IN, CN, US]}
  maize: {measure: mass, is: [grown], price: [120, 250], most: 500, in: {bag: [2, 25], sack: [10, 50]}}
  paddy: {measure: mass, is: [shopware, grown], price: [90, 140], most: 900, in: {bag: [2, 25], sack: [10, 50]}, regions: [LK, IN, CN]}  # rice in the husk
  millet: {measure: mass, is: [used, grown], price: [250, 500], most: 100, in: {bag: [2, 25], sack: [10, 50]}, regions: [LK, IN, CN]}
  soya: {measure: mass, is: [grown], price: [250, 500], most: 200, in: {bag: [2, 25], sack: [10, 50]}}  # soya beans
  lentils: {measure: mass, is: [used, grown], price: [280, 450], most: 25, in: {bag: [1, 10], packet: [1, 2]}}
  green_gram: {measure: mass, is: [used, grown], price: [600, 1000], most: 25, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  chickpeas: {measure: mass, is: [used, grown], price: [450, 800], most: 25, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, US]}
  peas: {measure: mass, is: [used, grown], price: [400, 800], most: 25, in: {bag: [1, 10], packet: [1, 2]}}
  sesame: {measure: mass, is: [used, grown], price: [600, 1100], most: 20, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  oats: {measure: mass, is: [used, grown], price: [600, 1100], most: 15, in: {bag: [1, 10], packet: [1, 2]}, regions: [CN, US]}
  beans: {measure: mass, is: [used, grown], price: [300, 700], most: 40, in: {bag: [1, 5], basket: [2, 15]}}  # green beans
  okra: {measure: mass, is: [used, grown], price: [180, 400], most: 30, in: {bag: [1, 5], basket: [2, 15]}}
  spinach: {measure: mass, is: [used, grown], price: [150, 400], most: 15, in: {bag: [1, 5], basket: [2, 15]}}
  garlic: {measure: mass, is: [used, grown], price: [500, 900], most: 15, in: {bag: [1, 5], basket: [2, 15]}}
  ginger: {measure: mass, is: [used, grown], price: [700, 1500], most: 15, in: {bag: [1, 5], basket: [2, 15]}}
  leeks: {measure: mass, is: [used, grown], price: [200, 450], most: 30, in: {bag: [1, 5], basket: [2, 15]}}
  manioc: {measure: mass, is: [used, grown], price: [100, 220], most: 60, in: {bag: [1, 5], basket: [2, 15]}, regions: [LK, IN]}
  vegetables: {measure: mass, is: [general, used, grown], price: [200, 500], most: 80, in: {bag: [1, 5], basket: [2, 15]}}
  fruit: {measure: mass, is: [general, grown], price: [300, 800], most: 60, in: {bag: [1, 5], basket: [2, 15]}}
  sugar: {measure: mass, is: [used], price: [220, 340], most: 30, in: {bag: [1, 10], packet: [1, 2]}}
  flour: {measure: mass, is: [used], price: [170, 280], most: 50, in: {bag: [1, 10], packet: [1, 2]}}
  salt: {measure: mass, is: [used], price: [100, 220], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  rice_flour: {measure: mass, is: [used], price: [220, 380], most: 20, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN, CN]}
  noodles: {measure: mass, is: [used], price: [350, 700], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  pasta: {measure: mass, is: [used], price: [450, 900], most: 10, in: {bag: [1, 10], packet: [1, 2]}, regions: [US]}
  milk_powder: {measure: mass, is: [used], price: [2200, 3200], most: 6, in: {bag: [1, 6], packet: [1, 2]}}
  jaggery: {measure: mass, is: [used], price: [500, 1000], most: 12, in: {bag: [1, 10], packet: [1, 2]}, regions: [LK, IN]}
  washing_powder: {measure: mass, is: [used], price: [350, 700], most: 10, in: {bag: [1, 10], packet: [1, 2]}}
  tamarind: {measure: mass, is: [used], price: [500, 900], most: 6, in: {bag: [1, 6], packet: [1, 2]}, regions: [LK, IN]}
  butter: {measure: mass, is: [used], price: [2000, 3500], most: 6, in: {box: [1, 5]}}
  cheese: {measure: mass, is: [used], price: [2500, 4500], most: 6, in: {box: [1, 5]}}
  jam: {measure: mass, is: [used], price: [800, 1500], most: 6, in: {jar: [1, 2]}}
  honey: {measure: mass, is: [used], price: [1500, 3000], most: 10, in: {jar: [1, 2]}}
  tea_leaves: {measure: mass, is: [used, grown], price: [1200, 2500], most: 20, in: {bag: [1, 10], box: [1, 10]}}
  coffee_beans: {measure: mass, is: [used, grown], price: [1800, 3500], most: 30, in: {bag: [1, 10], box: [1, 10]}}
  pepper: {measure: mass, is: [used, grown], price: [1500, 2800], most: 20, in: {bag: [1, 10], box: [1, 10]}}  # black pepper
  cinnamon: {measure: mass, is: [used, grown], price: [2500, 4500], most: 20, in: {bag: [1, 10], box: [1, 10]}, regions: [LK, IN]}
  cotton: {measure: mass, is: [shopware, grown], price: [250, 500], most: 500, in: {sack: [10, 40]}, regions: [IN, CN, US]}
  hay: {is: [shopware], measure: mass, price: [30, 80], most: 500, in: {sack: [10, 40]}}
  sand: {measure: mass, price: [5, 20], most: 500, in: {bag: [5, 25], sack: [10, 50]}}
  cement: {is: [shopware], measure: mass, price: [40, 70], most: 500, in: {bag: [5, 25], sack: [10, 50]}}
  fertiliser: {is: [shopware], measure: mass, price: [120, 300], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  compost: {measure: mass, price: [25, 70], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  soil: {measure: mass, most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  animal_feed: {measure: mass, price: [120, 260], most: 200, in: {bag: [5, 25], sack: [10, 50]}}
  waste_paper: {measure: mass, price: [15, 50], most: 100, in: {bag: [5, 25], sack: [10, 50]}}
  clay: {measure: mass, price: [100, 300], most: 25, in: {bag: [1, 10]}}
  birdseed: {measure: mass, price: [250, 600], most: 15, in: {bag: [1, 10]}}
  dried_fish: {measure: mass, is: [used], price: [1200, 2400], most: 20, in: {bag: [1, 10]}, regions: [LK]}
  water: {measure: liquid, is: [used, drunk], most: 1000, in: {bottle: [1, 5], can: [5, 20], bucket: [5, 20], tank: [100, 1000]}}
  milk: {measure: liquid, is: [used, drunk], price: [250, 500], most: 60, in: {bottle: [1, 2], jug: [1, 3]}}
  orange_juice: {measure: liquid, is: [used, drunk], price: [400, 900], most: 20, in: {bottle: [1, 2], jug: [1, 3]}}
  apple_juice: {measure: liquid, is: [used, drunk], price: [400, 900], most: 20, in: {bottle: [1, 2], jug: [1, 3]}}
  mango_juice: {measure: liquid, is: [used, drunk], price: [350, 800], most: 20, in: {bottle: [1, 2], jug: [1, 3]}, regions: [LK, IN, CN]}
  lemonade: {measure: liquid, is: [used, drunk], price: [200, 500], most: 25, in: {bottle: [1, 2], jug: [1, 3]}}
  fruit_juice: {measure: liquid, is: [used, drunk], price: [350, 800], most: 25, in: {bottle: [1, 2], jug: [1, 3]}}
  soya_milk: {measure: liquid, is: [used, drunk], price: [150, 400], most: 15, in: {bottle: [1, 2], jug: [1, 3]}, regions: [CN]}
  buttermilk: {measure: liquid, is: [used, drunk], price: [120, 280], most: 15, in: {bottle: [1, 2], jug: [1, 3]}, regions: [IN]}
  tea: {measure: liquid, is: [drunk], most: 6, in: {jug: [1, 3]}}  # the drink
  soup: {measure: liquid, most: 6, in: {jug: [1, 3]}}
  cooking_oil: {measure: liquid, is: [used], price: [600, 1200], most: 20, in: {bottle: [1, 2], can: [2, 10]}}
  coconut_oil: {measure: liquid, is: [used], price: [600, 1100], most: 25, in: {bottle: [1, 2], can: [2, 10]}, regions: [LK, IN]}
  vinegar: {measure: liquid, is: [used], price: [250, 550], most: 8, in: {bottle: [1, 2], can: [2, 8]}}
  treacle: {measure: liquid, is: [used], price: [700, 1400], most: 10, in: {bottle: [1, 2], can: [2, 10]}, regions: [LK]}
  soy_sauce: {measure: liquid, is: [used], price: [300, 700], most: 8, in: {bottle: [1, 2], can: [2, 8]}, regions: [CN]}
  paint: {measure: liquid, is: [used], price: [800, 2200], most: 50, in: {can: [2, 20], barrel: [20, 50]}}
  petrol: {measure: liquid, is: [shopware, used], price: [300, 400], most: 60, in: {can: [2, 20], barrel: [20, 60]}}
  diesel: {is: [shopware], measure: liquid, price: [280, 380], most: 200, in: {can: [2, 20], barrel: [20, 200]}}
  ribbon: {measure: length, is: [used], price: [20, 120], most: 50}
  cloth: {measure: length, is: [used], price: [300, 1200], most: 60}
  rope: {measure: length, is: [used], price: [40, 200], most: 100}
  string: {measure: length, is: [used], price: [5, 25], most: 200}
  wire: {measure: length, is: [used], price: [40, 250], most: 150}
  lace: {measure: length, is: [used], price: [40, 220], most: 40}
  wool: {measure: length, is: [used], price: [8, 30], most: 200}  # knitting yarn
  tape: {measure: length, is: [used], price: [5, 30], most: 50}  # sticky tape
  wrapping_paper: {measure: length, is: [used], price: [50, 200], most: 20}
  pipe: {is: [shopware], measure: length, price: [150, 600], most: 100}
  silk: {measure: length, is: [used], price: [1200, 3500], most: 30, regions: [LK, IN, CN]}

# `legs` only where every child knows the number.
#   kept: people own, buy and sell it    flies: a flying bird or insect    swims: lives in water
#   tiny: is never told apart as big or small    loner: is not seen in groups
animal:
  hen: {is: [kept], legs: 2, most: 500, in: {coop: [3, 40]}}
  chick: {is: [tiny, kept], legs: 2, most: 500, in: {coop: [3, 40]}}
  rooster: {is: [kept], legs: 2, most: 40, in: {coop: [3, 40]}}
  turkey: {is: [kept], legs: 2, most: 100, in: {coop: [3, 40]}, regions: [US]}
  duck: {is: [kept], legs: 2, most: 200, in: {flock: [4, 40], enclosure: [3, 30]}}
  duckling: {is: [tiny, kept], legs: 2, most: 100, in: {flock: [4, 40], enclosure: [3, 30]}}
  goose: {is: [kept], legs: 2, most: 80, in: {flock: [4, 40], enclosure: [3, 30]}}
  cow: {is: [kept], legs: 4, most: 150, in: {herd: [4, 40], shed: [2, 20]}}
  calf: {is: [tiny, kept], legs: 4, most: 50, in: {herd: [4, 40], shed: [2, 20]}}
  buffalo: {is: [kept], legs: 4, most: 60, in: {herd: [4, 40], shed: [2, 20]}, regions: [LK, IN, CN]}
  goat: {is: [kept], legs: 4, most: 150, in: {herd: [4, 40], shed: [2, 20]}}
  horse: {is: [kept], legs: 4, most: 30, in: {enclosure: [2, 12]}}
  donkey: {is: [kept], legs: 4, most: 15, in: {enclosure: [2, 12]}}
  pig: {is: [kept], legs: 4, most: 80, in: {enclosure: [2, 12]}, regions: [CN, US]}
  pony: {is: [kept], legs: 4, most: 15, in: {enclosure: [2, 12]}, regions: [US]}
  sheep: {is: [kept], legs: 4, most: 300, in: {flock: [5, 60], enclosure: [4, 30]}}
  lamb: {is: [tiny, kept], legs: 4, most: 80, in: {flock: [5, 60], enclosure: [4, 30]}}
  rabbit: {is: [kept], legs: 4, most: 40, in: {cage: [2, 6]}}
  hamster: {is: [loner, kept], legs: 4, most: 20, in: {cage: [2, 6]}, regions: [CN, US]}
  parrot: {is: [kept, flies], legs: 2, most: 30, in: {cage: [2, 6]}}
  pigeon: {is: [kept, flies], legs: 2, most: 80, in: {cage: [2, 6]}}
  lovebird: {is: [kept, flies], legs: 2, most: 30, in: {cage: [2, 6]}, regions: [LK, IN]}
  dog: {is: [kept], legs: 4, most: 12, in: {group: [2, 6]}}
  cat: {is: [kept], legs: 4, most: 12, in: {group: [2, 6]}}
  puppy: {is: [tiny, kept, loner], legs: 4, most: 12, in: {basket: [2, 5]}}
  kitten: {is: [tiny, kept, loner], legs: 4, most: 12, in: {basket: [2, 5]}}
  fish: {is: [general, kept, swims], most: 300, in: {aquarium: [3, 30], pond: [8, 80]}}
  goldfish: {is: [kept, swims], most: 100, in: {aquarium: [3, 30], pond: [8, 80]}}
  carp: {is: [kept, swims], most: 150, in: {aquarium: [3, 30], pond: [8, 80]}, regions: [CN]}
  dolphin: {is: [swims], most: 24, in: {group: [2, 12]}}
  turtle: {is: [swims], legs: 4, most: 30, in: {group: [2, 12]}}
  starfish: {is: [loner], most: 40, in: {group: [2, 12]}}
  seahorse: {is: [loner, swims], most: 30, in: {group: [2, 12]}}
  crab: {is: [swims], most: 80, in: {group: [2, 12]}}
  prawn: {is: [swims], most: 200, in: {group: [2, 12]}}
  frog: {legs: 4, most: 60, in: {pond: [3, 30]}}
  tadpole: {is: [tiny, swims], most: 150, in: {pond: [3, 30]}}
  swan: {legs: 2, most: 30, in: {pond: [3, 30]}}
  bird: {is: [general, flies], legs: 2, most: 200, in: {flock: [4, 40]}}
  sparrow: {is: [flies], legs: 2, most: 100, in: {flock: [4, 40]}}
  crow: {is: [flies], legs: 2, most: 80, in: {flock: [4, 40]}}
  swallow: {is: [flies], legs: 2, most: 80, in: {flock: [4, 40]}, regions: [CN, US]}
  egret: {is: [flies], legs: 2, most: 60, in: {flock: [4, 30]}, regions: [LK, IN, CN]}
  seagull: {is: [flies], legs: 2, most: 100, in: {flock: [4, 30]}}
  butterfly: {is: [flies], most: 80, in: {group: [3, 20]}}
  bee: {is: [tiny, flies], legs: 6, most: 200, in: {group: [3, 20]}}
  dragonfly: {is: [tiny, flies], most: 50, in: {group: [3, 20]}}
  ladybird: {is: [loner, tiny, flies], legs: 6, most: 50, in: {group: [3, 20]}}
  ant: {is: [tiny], legs: 6, most: 300, in: {group: [3, 20]}}
  snail: {is: [loner], most: 40, in: {group: [3, 20]}}
  squirrel: {legs: 4, most: 30, in: {group: [3, 20]}}
  spider: {is: [loner], legs: 8, most: 20, in: {group: [3, 20]}}
  elephant: {legs: 4, most: 30, in: {herd: [3, 20]}}
  deer: {legs: 4, most: 120, in: {herd: [3, 20]}}
  monkey: {most: 60, in: {enclosure: [2, 8]}}
  giraffe: {legs: 4, most: 12, in: {enclosure: [2, 8]}}
  zebra: {legs: 4, most: 24, in: {enclosure: [2, 8]}}
  lion: {legs: 4, most: 12, in: {enclosure: [2, 8]}}
  tiger: {is: [loner], legs: 4, most: 10, in: {enclosure: [2, 8]}}
  bear: {is: [loner], legs: 4, most: 12, in: {enclosure: [2, 8]}}
  panda: {is: [loner], legs: 4, most: 16, in: {enclosure: [2, 8]}, regions: [CN, US]}
  peacock: {legs: 2, most: 30, in: {enclosure: [2, 8]}}
  penguin: {legs: 2, most: 40, in: {enclosure: [2, 8]}}
  camel: {legs: 4, most: 12, in: {enclosure: [2, 8]}}
  crocodile: {is: [loner], legs: 4, most: 20, in: {enclosure: [2, 8]}}
  kangaroo: {most: 20, in: {enclosure: [2, 8]}}
  tortoise: {is: [loner], legs: 4, most: 20, in: {enclosure: [2, 8]}}

# People, counted.
#   young: children, so that they can be counted as boys and girls
crowd:
  pupil: {is: [young], most: 900, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [20, 55]}}
  child: {is: [young], most: 300, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [20, 55]}}
  scout: {is: [young], most: 150, in: {group: [2, 15], team: [4, 15], row: [3, 30], van: [6, 15], bus: [20, 55]}, regions: [LK, IN, US]}
  boy: {most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [20, 55]}}
  girl: {most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [20, 55]}}
  teacher: {most: 80, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [20, 55]}}
  parent: {most: 400, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [20, 55]}}
  adult: {most: 400, in: {van: [6, 15], bus: [20, 55]}}
  person: {most: 900, in: {group: [2, 15], row: [3, 20], van: [6, 15], bus: [20, 55]}}
  passenger: {most: 600, in: {group: [2, 20], van: [6, 15], bus: [20, 55]}}
  tourist: {most: 300, in: {group: [2, 20], van: [6, 15], bus: [20, 55]}}
  visitor: {most: 900, in: {group: [2, 20], van: [6, 15], bus: [20, 55]}}
  player: {most: 60, in: {group: [2, 12], team: [4, 15]}}
  runner: {most: 120, in: {group: [2, 12], team: [4, 15]}}
  swimmer: {most: 60, in: {group: [2, 12], team: [4, 15]}}
  volunteer: {most: 150, in: {group: [2, 12], team: [4, 15]}}
  worker: {most: 200, in: {group: [2, 12], team: [4, 15]}}
  rower: {most: 120, in: {group: [2, 12], team: [4, 15], boat: [8, 20]}, regions: [CN]}
  dancer: {most: 100, in: {group: [3, 15], row: [3, 15]}}
  singer: {most: 60, in: {group: [3, 15], row: [3, 15]}}
  drummer: {most: 60, in: {group: [3, 15], row: [3, 15]}}
  guest: {most: 300, in: {group: [3, 15], row: [3, 15]}}
  spectator: {most: 900, in: {row: [3, 15]}}
  farmer: {most: 80, in: {group: [2, 10]}}
  customer: {most: 150, in: {group: [2, 10]}}
  fisherman: {most: 100, in: {group: [2, 10]}}
  reader: {most: 100, in: {group: [2, 10]}}

#   vehicle: people ride in it    carton: goods are shipped in it    shelter: animals are kept in it
#   formation: people form it
container:
  box: {is: [carton]}
  bag: {is: [carton]}
  basket: {is: [carton, shelter]}
  packet: {is: [carton]}
  sack: {is: [carton]}
  crate: {is: [carton]}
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
