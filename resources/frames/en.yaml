# Conditions on the frames of engine/training/finishing/en. Patterns are regular expressions, in any case.
example: Nimal had 24 mangoes.  # an opening for `ganitha doctor` and the benchmark
# What an opening must hold before a frame's endings may follow it.
needs:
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
  long: long|length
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
  '\b(each|every|per|daily|a day|a week|an hour)\b': each_holds has_boxes full_boxes rows makes_daily reads_daily goes_daily
    speed costs bought_several saves earns unit_price capacity shares shared story
  '\b(than|times|twice)\b': more_than story
  '\b(needs?|needed|wants?|wanted|owes?|owed)\b': shares story
  '\b(holds?|held)\b': each_holds has_boxes full_boxes capacity story
