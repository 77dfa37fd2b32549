# Conditions on the frames of engine/training/finishing/en. Patterns are regular expressions, in any case.
example: Nimal had 24 mangoes.  # an opening for `ganitha doctor` and the benchmark
# What an opening must hold before a frame's endings may follow it.
needs:
  did: ^(?!.*\b(is|was|of|which|to|than|has|have|had|needs?|the|a|an|with|for|before|after|he|she|they)\W*$)
  did_it: ^(?!.*\b(is|was|of|which|to|than|has|have|had|needs?|the|a|an|with|for|before|after|he|she|they)\W*$)
  there: there (are|were)
  rate: &rate \b(an?|per|each|every) (second|minute|hour|day|week|month)\b
  rate_it: *rate
  two_amounts: \band [\d$£]
  two_prices: cost.*cost|cost.*and
  lessened: sold|spent|used|fell|broke|lost|ate|eaten|gave|given|took|taken|popped|burst|left|away
  is_long: long(, and| and|\W*)$
  of_which: (of which|of these|of them|out of .*)\W*$
  owns: '\b(has|had|bought|buys|got|received|given|brought|collect|gathered|found|pick|plucked|made|prepared|baked|fried|won|went|goes)'
  lying: '\bthere (are|were)|\b(has|had|contains?|contained|bought) |\d \w+ (are|were) (on|in) '
  has_money: '\b(has|had|saved|received|got|earned|with|took)\b'
  sells: farmer|trader|seller|vendor|keeper|grocer|hawker|florist|gardener|villager|baker|cook|merchant|dealer|potter|tailor|carpenter|weaver|maker|sale|sell|market|harvest
  sold: sold\b.*(day|yesterday)|day\b.*sold
  sold_morning: sold\b.*morning|morning\b.*sold
  gave: gave|\bate\b|lost|used|sold
  caught: caught
  shares: equally\W*$|equally among
  shared: equally
  stocked: shop|store|stall|baker|market|canteen|sale|factory|printed
  library: library|reading room
  growing: tree|plant|bush|sapling|seedling|sunflower
  pupils: pupil|student|children
  boys_girls: boys.*girls|girls.*boys
  riding: bus|train|ferry|van|boat|plane|tram
  seats: \d seats
  parked: park
  villagers: houses|wells|shops|rooms
  rows: rows
  makes_daily: (ma[dk]e|produc|bake|sew).*(day|daily)|day\b.*(ma[dk]e|produc|bake)
  book: pages
  reading: read
  did_once: \bread\b
  reads_daily: read.*(day|night|evening)|(day|evening)\b.*read
  scored: scored|made|marks
  team_scored: scored
  aged: years old
  saves: save.*week|week.*save
  earns: earn.*day
  costs: cost|price|s(old|ell)
  unit_price: cost|price|sold
  bought_one: b(ought|uy)|spen[dt]|pa[iy]
  capacity: hold|held
  long: (rope|ribbon|wire|pipe|cloth|string|plank|pole|tape|thread|paper|stick|rod|lace|wool).*long|length of .*(rope|ribbon|wire)
  square: square.*side|side.*square
  price_is: cost|price
  weighs: weigh|mass
  tall: tall
  went: walk|ran\b|cycl|travel|rode|swam|drove
  goes_daily: (walk|r[au]n|cycl|travel|jog).*(day|morning)|(day|morning)\b.*(walk|r[au]n|cycl|travel|jog)
  speed: hour
  journey: distance|road|journey|line|race
  oblong: rectang
  timed: minutes
  store_stuff: farmer|harvest|trader|shop|mill|dairy|store|milkman
# Words that change what a number means, each with the only frames that allow for them.
reserved:
  '\b(rent|hire|len[dt]|borrow)': did did_it story
  '\b(takes|took) \w+ \d+ (minutes|hours)': story
  '\d.*\b(to|of|for|with|before|after|is|are|was|were|has|have|had|the|an?|in|on|at|by|from|that|who|when|but|so|because|buy|shared|puts? them|he|she|they)\W*$': story
  '^(?!.*\bthere)\w+ and \w+ (have|had)\b': story
  '\bwhich\W*$': of_which
  '^out of': of_which
  '\b(each|every|per|daily|(?<! of )an? (second|minute|hour|day|shift|week|month|year))\b': rate rate_it each_holds has_boxes full_boxes rows makes_daily reads_daily goes_daily
    speed costs bought_several saves earns unit_price capacity shares shared story
  '\b(than|times|twice)\b': more_than story
  '\b(needs?|needed|wants?|wanted|owes?|owed)\b': shares did did_it story
  '\b(holds?|held)\b': did_it each_holds has_boxes full_boxes capacity story
