# Conditions on the frames of engine/training/finishing/en. Model-written.
#
# A condition is a regular expression (in any case), signs after =, or a list of conditions that must all hold.
# Patterns see the finder's outline: @ stands before a person, and a number is # with a letter for what it counts:
# t things, m animals, p people, c containers, k a unit, r money, f a fraction or percentage, n nothing.
example: Nimal had 24 mangoes.  # an opening for `ganitha doctor` and the benchmark
# Numbers that only name something.
labels: '(?-i:(?<=Class |Grade |Route )|(?<=Year |Room ))\d{1,2}[A-Z]?\b'
# Completions that differ only in these count as one.
links: '(\.|,? and|,? but|, while|,) (then,? )?'
# What an opening shows, beside the signs of the finder's `sketch`. Each may ask for those above it.
# Words of the text that an ending may repeat, by letter.
quotes:
  G: '\d+ (?:of them )?(?:are|were) (red|blue|green|yellow|white|black|brown|pink|new|broken|small|big|large|ripe|rotten|empty|striped)\.?$'
signs:
  anchored: ''  # every frame says where its endings start
  # A text that is `cut` stops in mid-sentence. After "and" or "but", only an ending that starts so may follow.
  # Any other is `broken`, and is admitted only by a frame whose endings start just where it stops.
  # A `trailing` text lacks only the end of a last phrase, which the model writes from a ^ in an opening.
  event: '=-states -places -feats -timed'
  picking: '\b(pick|pluck|harvest)\w* #t(?!.*\b(shells|stones|cans|cards))'
  buying: '\b(buy\w*|bought)\b'
  providing: '\b(made|makes|baked|bakes|prepared|cooked) #[tc]'
  keeping: '\b(has|had) #t (\w+ )?(stamps|stickers|cards|marbles|coins|shells|badges|toys|cars|dolls|books|comics|beads|buttons|rocks|stones)\b'
  trailing: ['=person|body -places -item', '^(?!.*\b(paid|pays|spent|spends|arranged|stacked)\b)(?!.*#k (c?m|met\w+) )', '^[^#]*#([tmck]( \w+){1,2}|r) (on|in|at|from|for|last|(in|during|on|from|at|for) the|(in|from|at|for) (a|his|her)|in one)$']
  joined: '\b(and|but|while)$'
  dangling: '=cut joined|trailing'
  broken: =cut -dangling
  hedged: '\b(than|times|twice|half|some|few|several|more|fewer|less|extra|another|other|remaining|rest|equally|same|average|about|nearly|least|most|if|when|which|who|that|because|so|until|while(?!$)|not|no|never|ago|both|between|among|into|pairs|dozen|still|now|must|should|will|would|might|be|been|free|except|without|apart|all (the|of|his|her))\b|n''t|[?:;]|#r of h|\bby (?!the (pond|river|lake|sea))|#.*\b(left|off|away|back)\b'
  runs_on: '#[^#]*(\b(and|but|then)|,) (?!and$|but$|while$)[^#]*$|#.*\. [^#]*$|#\w [^#]*\b(@?s?he|they|it)\b(?<!in it)[^#]*$'
  grouped: '\b(each|every|per|daily|apiece)\b'
  lone: ['^[^#]*#[^#]*$', '=-hedged -runs_on']
  single: =lone -broken -grouped -rate
  one: =single -trailing
  two: ['^[^#]*#[^#]*#[^#]*$', '=-broken -runs_on']
  pair: =two -hedged -grouped -rate
  solo: '^[^@]*@(?!.*@(?!s?he\b))'
  # Whether another doer gets a name, or is called another of the kind.
  named: =person -indefinite
  typical: =body|indefinite
  # What cannot be handed over, or whose number cannot change.
  fixed: '#\w (\w+ )?(legs|arms|eyes|teeth|wheels|sides|squares|corners|fingers|toes|wings|petals|spots|stripes|floors|storeys|steps|stairs|rooms|\w+rooms|windows|doors|seats|cabins|carriages|keys|strings|chapters|words|lines|pieces|slices|goals|runs|wickets|sixes|laps|lengths|matches|games|races|rounds|levels|lessons|classes|tests|sums|questions|problems|answers|mistakes|errors|trips|visits|calls|messages|emails|songs|votes|followers|jobs|chores|tasks|turns|tries|shots|ups|jumps|degrees|acres|hectares|tons|tonnes|yards|cups|\w*spoons|nights|houses|shops|stalls|fields|branches|trees|bushes|holes|lights|teams|acts|tables|desks|shelves|rows|beds|tents|lanes|stops|stations|hives|snowmen|sandcastles)\b'
  anatomy: '#\w (legs|arms|eyes|wheels|sides|corners|fingers|toes|wings|tentacles|faces|edges|strings)\b'
  kin: '#\w (\w+ )?(brothers|sisters|sons|daughters|\w*children|cousins|aunts|uncles|parents)\b'
  dated: '#k (years?|months?|degrees)'
  goods: ['#t', '=one -fixed -anatomy']
  holder: ['=person solo gets', '^(?!.*\b(earn|sav)\w+ #[^r])(?!.*#.* for (@|the \w+s\b))']
  distance: '\b(walk|r[au]n|cycl|travel|r[io]de|sw[ai]m|dr[io]ve|jog|hike|fl[ie]|sail|crawl|row)\w* #k (k?m|cm|\w*met(re|er)s|miles|feet)\b'
  measured: '#r|#k (?!pages|points|marks)'
  earmarked: '#r .*\b(to|for)\b|\bsaved\b'
  clocked: '\b(morning|afternoon|evening|night|after|before|lunch|break)\b'
  people: '^([^,]*, )?(I|we|they|((an?|the|our|my|some) )?(\w+ ){0,2}(children|pupils|students|friends|girls|boys|twins|scouts|villagers|farmers|class|club|team|family|school|\w*shop|store|stall|bakery|library|canteen|factory)|(class|grade|year) \w+|@\w+ and (@|his |her )\w+) '
  nibbled: '\b(ate|eats|broke|breaks|dropped|drops)$'
  evenly: '\bequal'
  filled: '(holds|held) #k \w+ of'
  lesser: '\b(younger|fewer|less) (\w+ ){0,2}than$'
  living: '#m'
  doing: '^#'
  vehicle: '\b(bus|train|ferry|tram|coach)\b'
# What an opening must hold before a frame's endings may follow it.
needs:
  story: ['=-cut -hedged -runs_on', '^([^#]*#[tmrp][^#.]*\. ){2}.*#[^#]*\.$']
  # Any verb and noun.
  did: ['=single person solo -places -anatomy -kin -dated -item -indefinite', '#[tmcpkr]']
  did_it: ['=single body|indefinite -places -anatomy -dated -item -plural', '#[tmcpkr]', '^(?!(one|this) \w+ (has|holds|contains))(?!.*\b(costs?|weigh\w*|wants?|wanted|lasts|lasted|recipe)\b)(?!.*''s )']
  did_again: ['=one past person|body|plural -states -places -feats -dated -item -timed', '#[tmcpkr]', '^(?!.*\b(paid|got|scored|ordered|invited)\b.* (for|in|to) )(?!.*#.* (last|this|in|on|during) (the |a |one )?(\w*day|week|month|year|term|season))']
  did_then: ['=one timed person|body|plural -states -places -feats -dated -item', '#[tmcpkr]']
  did_twice: ['=pair timed person|body|plural -states -places -feats', '^[^#]*#([tmcpkr])( \w+)?[^#@.]* and (#n|#\1\2) (on|in|after|this|today|the next)[^#@]*$']
  we_have: ['=goods plural gets']
  rate: ['=lone rate -broken -trailing person|body|plural -places -states -dated', '#[tmcpkr]', '^(?!each \w+ \w+s )(?!.*\b(each|every|per)\b.*\b(each|every|per)\b)(?!.*\b(each|every|per) (?!second|minute|hour|day|week|month|year|morning|evening|night|afternoon))(?!.*\b(for|after) an? )']
  rate_cut: ['=lone person|body|plural -places -states -dated', '^(?!.*\b(each|every|per|an? (day|hour|week))\b.)[^#]*#([tmcpk]( \w+){1,2}( of \w+| to (the )?\w+)?|r) (every|each|per)$', '(?<!#r each)$']
  there: ['=one there -anatomy', '#[tmcp]', '^(?!.*\b(in|on) an? (week|year|day|dozen|alphabet|pack|deck|set|team|chessboard|piano|clock|dice|rainbow)\b)']
  sorted: ['=one sorted there|gets', '#[tmp] \w+( \w+)?( and)?$']
  two_sorts: ['=pair sorted person|body|plural|there -places', '^[^#]*#[tmp]( \w+){1,2} and #[tmp]']
  two_people: ['=pair person -places -dated', '^[^#@]*@\w+ (\w+) #([tmcpkr])((?: \w+){0,2})(,? and|\.|, while) @(?!s?he\b)\w+ \1 (#n|#\2\3)\.?$']
  lessened: ['=two gets|there -grouped', '^[^#]*#[tm] [^#]*(\.|,? and|,? but) (then |later,? )?((@\w+|the \w+|they|we|I) )?(gave away|gave|gives|sold|sells|ate|eats|lost|loses|used|uses) #n( of them)?( to (an? )?@?\w+)?\.?$|^[^#]*#[tm] [^#]*(\.|,? and|,? but) (then )?#n (of them )?(flew away|swam away|ran away|broke|burst|popped|melted|were (sold|eaten|lost|used|taken away))\.?$']
  spoiled: ['=pair gets', '^[^#]*#t [^#]*(\.|,? and|,? but) (@s?he )?(burnt|burned|dropped|broke) #n( of them)?\.?$']
  some: '^@\w+ had some \w+( \w+)?( in an? \w+| in h\w+ \w+)?(\.| and) (@s?he )?(gave away|gave|lost|sold|ate|used) #n( of them)?( to (an? )?@?\w+)?\.?$'
  each_has: ['=lone -broken -rate -dated states', '^(each|every|one) \w+( \w+)?( of \w+)? (has|had|holds|held|contains|contained|needs|seats) #[tmpk]( \w+){1,2}( of \w+)?( in it)?(,? and|[.,])?$|^an? \w+ has #t (legs|arms|wheels|sides|wings)(,? and|[.,])?$']
  groups: ['=two -hedged -rate', '\b(there \w+|has|had|bought|buys|carries|carried|made|packed|ordered|received) #[ct] \w+( of \w+)?(,? with #[tmpc] \w+( \w+)? (in|on|at) each( \w+)?|, each with #[tmpc] \w+|\. each \w+ (has|had|holds|contains) #[tmpc] \w+)\.?$']
  earners: ['=pair', '^#p \w+ (earned|raised|won) #r( \w+ing \w+| at the \w+)?( altogether| together)?\.?$']
  together: ['=pair -fixed', '^#p \w+ (collected|picked|found|baked|bought|made|gathered|won) #[tc] ']
  slices: '^(@\w+ cuts? an?( \w+)? (pizza|cake|pie|\w*melon|loaf)( of bread)?|an?( \w+)? (pizza|cake|pie|\w*melon|loaf) (is|was) (cut|sliced|divided)) into #t (equal )?(slices|pieces)(,? and|[.,])?$'
  takes: ['=one', '^it (takes|took) @\w+ #k minutes to \w+( \w+){1,4}\.?$']
  takes_one: ['=one', '^it (takes|took) #k minutes to (make|bake|paint|wash|build|wrap|sew|fill) (an?|one) \w+( of \w+)?\.?$']
  recipe_needs: ['=one', '^(an?|the) (\w+ )?recipe (needs|uses|calls for|requires) #[tk]( \w+){1,3}(,? and|[.,])?$']
  lasts: ['=one', '^(an?|the|each) \w+( \w+)? (lasts|lasted)( for)? #k minutes(,? and|[.,])?$']
  packed_equally: ['^[^#]*\b(pack\w+|puts?|placed|arrange[sd]|divide[sd]) #t( \w+){1,2}( equally)? (into|in|on|onto) #c (equal )?\w+( equally)?\.?$']
  plans: ['=one plans person|body -dated', '#[tmckr]', '^(?!.*#.*\b(in|on|by|this|next|last|today)\b)']
  wants_item: ['=solo', '^@\w+ (wants|wanted) to buy an?( \w+){1,2} (that costs?|which costs?|costing|priced at|for) #r(,? and|,? but|[.,])?$']
  crowd_did: ['=single past', '^((on \w+day|yesterday|last \w+),? )?#p( \w+){1,2} (entered|took part|joined|signed up|attended|came|visited|watched|competed|gathered|performed|marched)\b', '^(?!.*#p (children|pupils|students|people|visitors|tourists|guests|fans) )']
  rate_for: ['=two rate person|body|plural -hedged -places -states', '^[^#]*#[tckr]( \w+){0,3} (an?|each|every|per) (day|week|month|hour|minute) for #k \3s\.?$']
  bulk_price: ['=two person solo', '^@\w+ (bought|buys) #k (kg|kilo\w+|m|met\w+|lit\w+) of \w+( \w+)? (at|for) #r (per|a) (kg|kilo\w*|met\w+|lit\w+)\.?$']
  got_off: ['=two vehicle', '^[^#]*#p (passengers|people|children)[^#.]*\. (at the \w+ \w+,? |then )?#[np]( \w+| of them)? (got|get) off( at the \w+ \w+)?\.?$', '^(?!.*\b(hold|seat|can))']
  marks: ['=one person solo past', '(got|scored|obtained) #k marks']
  two_bought: ['=pair solo', '^@\w+ (bought|buys) an?( \w+){1,2} for #r and an?( \w+){1,2} for #r\.?$']
  # Things that someone has.
  owns: ['=goods holder']
  sells: ['=goods holder', '@(farmer|trader|seller|vendor|shopkeeper|grocer|hawker|florist|baker|merchant|dealer|potter|weaver) ']
  gave: ['=goods person loses past', '^[^@#]*@\w+ (gave|gave away|ate|lost|sold) #t', '^(?!.* to (an?|the) \w+s\b)']
  owns_lost: ['=two person gets -fixed', '^[^#@]*@\w+ \w+ #t (\w+ )??(\w+)(\.| and) (@s?he )?(gave|gives|sold|ate|lost|used)( away)? (#n( of them)?|#t \2)( to (an? )?@?\w+)?\.?$']
  owns_gained: ['=two person gets -fixed -grouped', '^[^#@]*@\w+ \w+ #t (\w+ )??(\w+)(\.| and) (then )?(@s?he )?(bought|buys|got|gets|found|finds|won|received|@\w+ gave h\w+) (#n more|#t more \2)\.?$']
  more_than: '^@(\w+) ha[sd] #t (\w+)\. @\w+ ha[sd] (#n more|#t more \2) than @\1\.?$'
  shares: ['^[^#]*\b(shares?|shared|divides?|divided|distribute[sd]) #t( \w+){1,2} equally$|^[^#]*#t \w+ (is|was|are|were) (shared|divided|distributed) equally$|^[^#]*#t [^#]* (shares?|shared|divides?|divided|distribute[sd]) them equally$']
  shares_among: ['^[^#]*(\b(shares?|shared|divides?|divided|distribute[sd]?) #t( \w+){1,2}|#t [^#]*\b(shares?|shared|divides?|divided|distribute[sd]?)( them)?) equally (among|between)$']
  shared: '^[^#]*#t( \w+){1,2} (are shared |were shared )?equally (among|between) #p \w+\.?$'
  caught: ['=one person solo', 'caught #m (fish|crabs|prawns)']
  # Things, people and animals that are somewhere.
  lying: ['=goods there|body|places', '^(?!.*\b(gave|gives|took|takes|left|hand|cut|shar))', '\b(in|on) (an?|the) (\w+ )?(basket|box|bag|table|shelf|jar|cupboard|plate|crate|tray|bowl|drawer|tin|pile|desk)\b|^(an?|the) (basket|box|bag|jar|cupboard|shelf|sack|drawer|bowl|tin) (has|had|contain\w+) #']
  stocked: ['=goods body|there', '\b(\w*shop|store|stall|bakery|supermarket|canteen),? (has|had|received|ordered|bought|made|baked|there \w+) #|there \w+ #t.* (in|at) (an?|the) (\w*shop|store|stall|bakery)\b', '^(?!.*#t (\w+ )?(aisles|tills|ovens|trolleys|counters))']
  library: ['=one there|states', 'library', '#t (\w+ )?\w*books']
  growing: ['=one', '(there \w+|has|had|planted) #t (\w+ )?(trees|plants|bushes|saplings|seedlings|sunflowers|tulips)\b', '^(?!.*\b(shop|pot|tray|vase))']
  pupils: ['=one there|states -person', '#p (pupils|students|children)', '^(?!.*\b(family|boys|girls))']
  gathered: ['=one', '#p (people|visitors|guests|spectators|tourists|fans)', '=-vehicle', '^#p \w+ (came|come|were|are)\b|there \w+ #p \w+ (at|in) (the|an?) (hall|fair|park|temple|wedding|museum|meeting|party|concert|ground|stadium|zoo|beach)']
  boys_girls: ['=pair there|states -person', '#p (boys and #p girls|girls and #p boys)']
  riding: ['=one vehicle', '#p (passengers|people|children|tourists)', '\b(on|in) (an?|the) (\w+ )?(bus|train|ferry|tram|coach)|(bus|train|ferry|tram) (has|had|(is|was) carrying|(left|leaves) .* with) #']
  seats: ['=one there|states', '#t seats', '\b(bus|hall|cinema|theat(re|er)|carriage|stadium|plane|train)\b']
  parked: ['=one there|states', '#[tc] (cars|vehicles|lorries|motorbikes|vans|trucks)', 'car park|parking|parked']
  seen: ['=one there', '#m', '\b(park|lake|field|forest|river|garden|tree|branch|roof|wire|pond|fence|grass|meadow|rock|log)\b']
  penned: ['=one there|states', '#m', '\b(farm|zoo|shelter)\b|@(farmer|villager|shepherd) (has|had|keeps|kept)']
  rows: ['=one there|states|aims', '#c rows of (chairs|seats|desks|\w* ?trees|\w* ?plants|cabbages|beans|seedlings|carrots|tulips)']
  has_boxes: ['=one there|gets', '#c (boxes|bags|packets|packs|baskets|crates|trays|cartons) of \w+s\b']
  book: ['=one -person', '^(an?|the) \w*(book|novel) ha[sd] #k pages|pages in an? \w*book']
  reading: ['=lone -broken -trailing solo', '(is|was) reading an? \w*(book|novel) (with|of) #k pages|^@\w+''s \w*(book|novel) ha[sd] #k pages']
  aged: '^@\w+ is #k years old( now| this year)?(,? and|[.,])?$'
  # Money.
  has_money: ['=one solo', '^[^#]*@\w+ (has|had|saved|received|got|earned|took|went to the \w+ with) #r', '^(?!.*#r (for @|worth|of|note|coin|bill|voucher))']
  spent_some: ['=pair person solo', '^@\w+ ha[sd] #r(\.| and) (@s?he )?((spent|spends) #r( (on|at) (an? |the )?\w+)?|(bought|buys) an? \w+ for #r)\.?$']
  costs: ['=lone -broken -rate', '^((at|in) (the|an?)( \w+){1,2},? )?((an?|one|each)( \w+){1,2}( of \w+| (to|for) (the|an?) \w+)? (costs?|is priced at)|the (price|cost) of (an?|one)( \w+){1,2} (is|was)) #r( (at|in) (the|an?) \w+)?(,? and|[.,])?$', '^(?!.*\b(kilo\w*|kg|lit(re|er)|met(re|er)|pound|gallon|dozen)\b)']
  two_prices: '^an? \w+( \w+)? costs? #r(,? and|\.) an? \w+( \w+)? costs? #r\.?$'
  discount: '^an?( \w+){1,2} (costs?|is priced at|was priced at) #r\. (in (the|a) sale,? )?(it|the price) (is|was) (#f off|reduced by #f)( in (the|a) sale)?\.?$'
  bought_one: ['=one solo', '^[^#]*@\w+ (bought|buys) an?( \w+){1,2} for #r|@\w+ (spent|spends|paid|pays) #r (on|for) (an?( \w+){1,2}|lunch|\w+s)\b', '^(?!.*\b(ride|ticket|haircut|fare|taxi|meal|lesson))']
  bought_several: ['=two person solo -hedged', '^@\w+ (bought|buys) #t( \w+){1,2}( (at|for) #r each|\. each \w+ costs? #r)\.?$']
  unit_price: ['=one', '^(an?|one) (kilo\w*|lit(re|er)|met(re|er)) of \w+( \w+)? costs? #r|^the price of an? (kilo\w*|lit(re|er)|met(re|er)) of']
  # Measures.
  has_stuff: ['=one person solo', '\b(has|had|bought|buys) #k (k?g|m?l|c?m|\w*grams|\w*lit(re|er)s|\w*met(re|er)s|pounds) of (?!h(is|er)|the)']
  store_stuff: ['=one body', '\b(restaurant|caf[eé]|bakery|canteen|kitchen|hotel|school) (has|had|bought|ordered|received) #k (k?g|kilograms|lit(re|er)s|pounds) of']
  vessel: ['=one', '\b(tank|barrel|bucket|can|drum|pot|jug|bottle|sack|bag|tin|jar|carton) (has|had|contains|contained) #k \w+ of|there \w+ #k \w+ of \w+ in (an?|the) (tank|barrel|bucket|can|sack|bag|bin|jug|bottle)']
  capacity: ['=one', '^(an?|the|one) (\w+ )?(tank|bottle|bucket|jug|barrel|can|pot|kettle|drum|flask|bath) (can hold|could hold|holds|held) #k (m?l|\w*lit(re|er)s|gallons)']
  long: ['=one', '^(an?|the) (\w+ of |\w+ )?(rope|ribbon|wire|pipe|cloth|string|plank|pole|tape|thread|stick|rod|lace|wool|wood) (is|was) #k \w+ long(,? and|[.,])?$']
  is_long: ['=one', '^(an?|the) (?!rectang|square)\w+( \w+)? (is|was) #k (k?m|cm|\w*met(re|er)s|feet|inches|miles) long(,? and|[.,])?$']
  is_tall: ['=one', '^(an?|the) \w+( \w+)? (is|was) #k \w+ (tall|high)(,? and|[.,])?$']
  tall: '^@\w+ (is|was) #k (cm|centimet\w+) tall(,? and|[.,])?$'
  weighs: ['=one', '^(an?|the|one) \w+( \w+){0,2} weigh(s|ed) #k \w+(,? and|[.,])?$']
  oblong: ['=one', '^an? rectang\w+( \w+)? (is|was) #k \w+ long(,? and|[.,])?$|^the length of a rectang\w+( \w+)? (is|was) #k \w+(,? and|[.,])?$']
  rectangle: '^an? (rectangle|rectangular \w+|garden|field|room|playground) (is|was) #k (\w+) long and #k \3 wide\.?$'
  square: ['=lone -broken', '^an? square( \w+)? has (sides|a side( length)?) of #k \w+\.?$|^(each|the|one) side of a square( \w+)? (is|measures) #k \w+( long)?\.?$']
  journey: ['=one', '^the distance (from|between) .* (is|was) #k (km|kilomet\w+|miles)']
  timed: ['=one solo past', '^@', '(played|studied|practi[sc]ed|read|danced|walked|swam|ran|jogged|cycled|exercised|worked|painted)( (the )?\w+)? for #k minutes']
  rate_plain: ['=lone solo rate -broken', '^@\w+( \w+){1,3} for #k minutes (every|each|a) (day|morning|evening|night|week)(,? and|[.,])?$']
  in_each: '^[^#]*\b(packs|packed|puts?|there are|there were) #t( \w+){1,2} (in|into) (each|every) (bag|box|basket|packet|jar|crate|pack)(,? and|[.,])?$'
  children_did: ['=single past', '^((on \w+day|yesterday|last \w+),? )?#p (children|pupils|students) (went (on|to)|took part|visited|came|entered|joined|attended|signed up)\b', '^(?!.*\b(home|bed))']
  people_did: ['=single past', '^((on \w+day|yesterday|last \w+),? )?#p (people|visitors|tourists|guests|fans) (went to|visited|came|attended|watched)\b']
  cost_each: '^((at|in) (the|an?)( \w+){1,2},? )?(\w+ )?\w+s (cost|are) #r each(,? and|[.,])?$|^(@|an? |the )\w+( \w+)? (sells|sold) (\w+ )?\w+s (at|for) #r each(,? and|[.,])?$'
  in_time: ['=two person|body|plural -hedged -grouped -states -places -feats', '^[^#]*#[tck]( \w+){1,2} in #k (minutes|hours|days|weeks)\.?$', '^(?!.*#k (minutes|hours|days) in)']
  in_packs: '^((an? |the )\w+( \w+)? (sells|sold) \w+s|\w+s (come|came|are sold|were sold)) in (packs|boxes|bags|packets) of #n(,? and|[.,])?$'
  total_price: '^(@\w+ (bought|buys) #t( \w+){1,2} for|#t( \w+){1,2} cost|an? (pack|packet|box|bag|set) of #[tc]( \w+){1,2} costs) #r( altogether| in all)?\.?$'
  part: ['=pair there|gets', '^[^#]*#[tm] [^#.,]*(\.|,? and) #n (of them )?(are|were) (red|blue|green|yellow|white|black|brown|pink|new|broken|small|big|large|ripe|rotten|empty|striped)\.?$', '^(?!.*#[tm] (red|blue|green|yellow|white|black|brown|pink|big|small|large) )']
  class_part: ['=pair there|states', '^[^#]*#p (children|pupils|students)[^#.,]*(\.|,? and) #n (of them )?(are|were) girls\.?$']
  class_boys: ['=pair there|states', '^[^#]*#p (children|pupils|students)[^#.,]*(\.|,? and) #n (of them )?(are|were) boys\.?$']
  came: ['=there', '^[^#]*#[mp] [^#.,]*(\.( then)?|,? and( then)?) #[nmp] more( \w+s)? (came|come|arrived?|join(ed)? them|got on|get on|landed)\.?$']
  # No number yet.
  shopping: '^((on \w+day|yesterday|one (day|morning)),? )?@\w+ (went|goes) (to (the|a) (market|shops?|supermarket|(grocery )?store)|shopping)( with (@\w+))?( on \w+day| yesterday)?(,? and|[.,])?$'
  trip_cut: '^((year|class|grade) \w+|(our|a|the) class|(the|some) (children|pupils|students)) went (on a (school )?trip )?to (the|a)$'
  has_some: '^@\w+ (has|had|bought) (some|a (jar|box|bag|basket|collection) of) (\w+ )?\w+s( in (an?|his|her) \w+)?(,? and|[.,])?$'
  cost_cut: '^(an?|one|each) \w+( \w+)? costs$'
  scene: ['^[^#.]*\.?$', '=topical -cut -hedged person|people', '^(?!.*\b(and|but)$)(?!.*\b(wants?|wanted|hates?|lost|closed)\b)']
  verb_cut: ['=supplied person|people -hedged', '^[^#.]*\w$', '^(?!.*@\w+ (bought|buys)$)']
  number_cut: ['=supplied person|people lone', '^[^#.]*#n$', '^(?!@\w+ (bought|buys) )']
  scene_cut: '^@\w+ (is|was) (making|baking|buying|wrapping) (\w+ )?\w+s for (her|his)$'
  saving: '^@\w+ (is|was) saving( up| money)? (for|to buy) a$'
  saving_for: '^@\w+ (is|was) saving( up| money)? (for|to buy)$'
  has_cut: '^((yesterday|on \w+day|last week|one day),? )?@\w+ (has|had|bought|buys)$'
  saw_cut: '^((on the way \w+( \w+)?|(at|in) the (park|zoo|lake|garden|beach|farm|woods)|yesterday|on \w+day|one morning),? )?@\w+ (saw|counted|spotted)$'
  venue_cut: '^(at|in) (the|an?) (\w+ )?(aquarium|zoo|park|museum|hall|library|fair|party|cinema|theat(re|er)|pool|playground|station|beach|concert),? there (are|were)$'
  farm_cut: '^(on|in|at) (the|an?) (farm|farmyard|field|barn),? there (are|were)$'
  box_cut: '^(in (the|an?) (box|bag|jar|tin|drawer),? )?there (are|were)$|^(an?|the) (box|bag|jar|tin) (has|had|contains|contained)$'
  holds_cut: '^(an?|one|each) (box|bag|packet|pack|carton|tray|basket|crate) of \w+s (holds|contains|has)$'
  # Broken off after a number.
  then_did: ['=past person|body|plural -states -places -feats -grouped -rate -timed -item', '^[^#.]*#[tmkr]( \w+){0,2}( (by|in|at|on) the \w+)?,? and then$']
  each_cut: ['=there|gets', '^[^#]*#c (boxes|bags|packets|packs|baskets|trays|crates) of \w+s(\.|,? and) each \w+ (has|had|holds|held|contains|contained)$']
  each_empty: ['=there|gets', '^[^#]*#c (boxes|bags|packets|jars|tins)(\.|,? and) each \w+ (has|had|holds|held|contains|contained)$']
  each_seats: '^[^#]*#[tc] (carriages|buses|rows|coaches)\. each \w+ (has|had)$'
  relative_is: '^@\w+ is #k years old(\.|,? and) @(brother|sister|cousin|friend) is$'
  relative_tall: '^@\w+ is #k cm tall(\.|,? and) @(?!s?he\b)(brother|sister|cousin|friend) is$'
  other_costs: '^an?( \w+){1,2} costs? #r(\.|,? and) an?( \w+){1,2} costs?$'
  has_read: ['=solo', '^[^#]*book (has|had|with|of) #k pages\. @\w+ (has read|reads?)$']
  on_the: ['=lone there -fixed -grouped', '^there \w+ #t( \w+){1,2} on (a|the)$', '^(?!.*\b(cars|bikes|bicycles|boats|trucks|chairs|planes|leaves|benches))']
  other_has: ['=person -places -hedged -grouped -kin', '^@\w+ (\w+) #[tm]( \w+){1,2}(\.|,? and|, but) @(?!s?he\b)\w+ \1$']
  other_fewer: '^@\w+ (ha[sd]) #t( \w+){1,2}(\.|,? and|, but) @(?!s?he\b)\w+ \1 #n fewer$'
  other_more: '^@\w+ (ha[sd]) #t( \w+){1,2}(\.|,? and|, but) @(?!s?he\b)\w+ \1 #n more$'
  colours_cut: ['=gets|there', '^[^#]*#t (red|green|yellow|white|pink) (\w+ )?(marbles|beads|balloons|balls|pens|pencils|crayons|buttons|counters|cars|cubes|blocks|stickers|flags|ribbons|socks|shirts|cups|kites) and #n$']
  packed_in: ['=person solo gets -fixed', '^[^#]*#t( \w+){1,2}( and|\. @s?he) (packed|packs|puts?) them (in|into)$']
  put_on: ['=person solo -fixed', '^@\w+ (put|placed|arranged|stacked) #t( \w+){1,2} on$', '^(?!.*#t (\w+ )?(candles|stickers|stamps|beads|chairs))']
  uses_cut: ['=person solo gets', '^@\w+ \w+ #k \w+ of \w+( and|\. @s?he) (used|uses)$']
  spends_cut: '^@\w+ (has|had) #r( and|\. @s?he) (spent|spends)$'
  sells_cut: ['=gets -fixed -hedged -grouped', '^[^#]*#[tm] [^#.,]*(,? and|\. ((on \w+day|one day|yesterday),? )?(@?s?he|it|they)) (sold|sells)$']
  gave_and: ['=-fixed', '^@\w+ ha[sd] #t( \w+){1,2}(\. @s?he| and) (gave|gives) #[nt]( of them| \w+)? to @\w+( and)?$']
  second_price: '^@\w+ (bought|buys) an?( \w+){1,2} for #r and an?( \w+){1,2} for$'
  friends_share: '^#p (friends|children|brothers|sisters|pupils|students|boys|girls) (share|shared) a$'
  were_cut: '^there \w+ #p (people|passengers|visitors|guests)[^#.,]*(\.|,? and) #n of them (are|were)$'
  bare: '^@\w+ (has|had|bought|buys) #n$'
  packs_of: ['=gets|there', '^[^#]*\b(has|had|bought|buys|ordered|there are|there were) #c (packs|packets|boxes|bags) of$']
  spent_on: '^@\w+ (spent|spends) #r on a$|^@\w+ (paid|pays) #r for a$'
  if_cost: '^if #t \w+ cost$'
  times: '^@\w+ ha[sd] (#t times|#n) as many$'
  recipe: ['=item lone -grouped', '(uses?|used|needs?|needed) #(k \w+ of (flour|sugar|butter)|t eggs) for$']
  recipe_to: ['=item lone -grouped', '(uses?|used|needs?|needed) #(k \w+ of (flour|sugar|butter)|t eggs) to$']
  recipe_whole: ['=item lone -broken -rate', '#[tk] .*\b(for|to \w+) (an?|one|each|every) (\w+ )?(cake|loaf|pie|batch|dress|shirt|necklace|bracelet|kite|pizza|costume|model)\.?$']
  next_stop: ['=vehicle', '^[^#]*#p (passengers|people|children)[^#.]*\. at the (first|next|second) \w+,?$', '^(?!.*\b(hold|seat|carry))']
  gives_cut: ['=person solo gets -fixed -hedged -grouped', '^[^#]*#t [^#.,]*(\. @s?he| and) (gave|gives)$']
  then_cut: ['=person solo gets -fixed -hedged -grouped', '^[^#]*#t [^#.,]*(\. (then )?@s?he| and then)$']
  gave_to: ['=person solo gets -fixed -hedged -grouped', '^[^#]*#t [^#.,]*(\. @s?he| and) (gave|gives) #n( of them)? to$']
  went_to: ['=distance person solo lone past', '^@\w+ (walked|cycled|ran|drove|rode|jogged) #k \w+ to the$']
  in_a: ['=lone there -fixed -grouped', '^there \w+ #t( \w+){1,2} in (a|the)$', '^(?!.*\b(cars|bikes|bicycles|boats|trucks|chairs|planes|computers|benches))']
  in_the: ['=lone there -grouped', '^there \w+ #(p \w+|m (birds|ducks|dogs|squirrels|pigeons|rabbits|butterflies)) (in|at) (a|the)$']
  loses_cut: ['=gets -fixed -grouped', '^[^#]*#t [^#.,]*(,? (and|but)( then)?( @?s?he| they)?|\. (then )?(@?s?he|they)) (used|uses|lost|loses|ate|eats|donated|donates|gave away|gives away|broke|dropped|threw away)$']
  gains_cut: ['=gets states person|body -fixed -grouped -hedged', '^[^#]*#[tm] [^#.,]*(,? and( then)?( @?s?he)?|\. (then )?@?s?he) (bought|buys|got|gets|found|finds|received|receives|collected|made|won)$|^@\w+ ha[sd] #t [^#.,]*(\.|,? and) (then )?@(?!s?he\b)\w+ (gave|gives) (her|him)$']
  shared_them: ['=gets -fixed', '^[^#]*#t [^#.,]*( and|\. (@?s?he|they)) (shared|shares|divided|divides|distributed|distributes|want\w+ to (share|divide)) them$']
  are_shared: ['=-fixed', '^[^#]*#t( \w+){1,2} (is|are|was|were) (shared|divided|distributed)$|^[^#]*\b(shared|shares|divided|divides|distributed|distributes|to share) #t (\w+ )?\w+s$']
  packed_them: ['=gets -fixed', '^[^#]*#t [^#.,]*( and|\. (@?s?he|they)) (packed|packs|puts?|want\w+ to (pack|put)) them$']
  packs_into: ['=-fixed', '^[^#]*(\b(packed|packs?|puts?|divided|divides) #t( \w+){1,2}|#t( \w+){1,2} (are|were) (packed|divided)) (equally into|into|equally in)$']
  cut_into: ['^[^#]*#k[ -](c?m|\w*met(re|er)s?|feet|foot|inch\w*|yards)\b[^#]*\b((is|was) cut|cuts? it) into$|\bcuts? [^#]*#k (c?m|met\w+) [^#]* into$', '\b(rope|ribbon|wire|pipe|cloth|string|plank|pole|tape|thread|stick|rod|lace|wood|log|fabric)\b']
  which_is: '^@\w+ ha[sd] #t( \w+){1,2}, which (is|was)$'
  if_price: ['^if (an?|one|each)( \w+){1,2} costs #r,?$', '^(?!.*\b(kilo\w*|kg|lit(re|er)|met(re|er)|pound|gallon|dozen)\b)']
  if_rate: ['=rate present person|body -states -places -dated', '^if [^#]*#[tckr]( \w+){0,3} (an?|every|each|per|in one) (minute|hour|day|week|month),?$']
  out_of: '^(out of|out of the|of the|in a (class|school|group) of) #p (pupils|students|children)( (in|on|at) (an?|the|our) \w+)?,?$|^(there are|[^#]* has) #p (pupils|students|children)[^#.]*\. of these,?$'
  after_losing: '^after (selling|giving away|losing|using|eating) #t( \w+){1,2}, @\w+ (still )?ha[sd]$'
  bought_at: ['=person solo', '^[^#]*@\w+ (bought|buys) #t (\w+ )?\w+s( at| for)?$']
  sells_at: '^(@|an? |the )\w+( \w+)? (sells|sold) \w+s (at|for)$'
  rows_of: '^[^#]*\b(planted|plants|(garden|field|farm|farmer|gardener|orchard) ha[sd]) #c rows of$'
  chairs_cut: ['=there|states', '^[^#]*#[tc] (tables|rows)( in (an?|the) (\w+ )?(\w*room|hall|canteen|library|restaurant))?(,? and|\.) each (table|row|one) ha[sd]$', '^(?!.*\b(garden|field|farm\w*|orchard))']
  things_in: ['=lone there -fixed -grouped', '^there \w+ #t( \w+){1,2} in$', '^(?!.*\b(cars|bikes|bicycles|boats|trucks|chairs|planes|computers|benches|plants|flowers))']
  people_in: '^there \w+ #p \w+ in$'
  made_in: ['=lone aims|loses person|body -grouped -distance', '^[^#]*\b(makes|made|packs|produce[sd]|sells|reads|prints|bakes|fills|builds|sews|types) #([tc] (\w+ )?\w+s|k pages)( in)?$']
  drives_in: ['=lone -grouped', '^(an?|the) (\w+ )?(car|train|bus|lorry|truck|van) (travel\w+|cover\w+) #k (km|kilomet\w+|miles)( in)?$']
  older_than: '^@\w+ is #k years (older|younger) than$'
  more_than_cut: ['=person solo -places -dated -indefinite', '^@\w+ \w+ #([tm] (more|fewer)( \w+){1,2}|k (more|fewer) \w+|[tmk] \w+ (more|less|fewer)|r (more|less)) than$']
  stuff_cut: ['=lone person|body -grouped', '\b(has|had|bought|buys|holds|held|contains|contained) #k (k?g|m?l|c?m|\w*grams|\w*lit(re|er)s|\w*met(re|er)s) of$']
  cost_of: '^the (total )?(cost|price) of #t( \w+){1,2} (is|was)$|^#t( \w+){1,2} cost$'
  pupils_part: ['=pair there|states', '^[^#]*#p (children|pupils|students)[^#.,]*(\.|,? and) #n of them$']
  things_part: ['=pair there|gets -fixed', '^[^#]*#t \w+s( [^#.,]*)?(\.|,? and|,? but) #n of them$']
  bought_cut: '^@\w+ (has|had) #r( and|\. @s?he) (bought|buys) a$'
  put_cut: ['=person solo gets -fixed', '^[^#]*#t [^#.,]*( and|\. @s?he) (puts?|packed|packs|placed)$']
  teams_cut: '^[^#]*\b(divide[sd]|splits?|puts?|arrange[sd]|grouped) #p \w+ (equally )?into$|^[^#]*#p \w+[^#]* (are|were) (divided|split|put) (equally )?into$'
  wants_cut: ['=person solo gets -fixed', '^[^#]*#t [^#.,]*( and|\. @s?he) (wants|wanted) to$']
  with_cut: ['=there|gets', '^[^#]*#c (boxes|bags|packets|jars|tins|baskets),? with$']
  shelves_cut: ['=there|states', '^[^#]*#c shelves,? with$']
  takes_cut: '^it (takes|took) (@\w+ )?#k minutes to$'
  then_came: ['=there', '^[^#]*#[mp] [^#.]*(\. (then|later|soon|suddenly|after a while),?|,? and then)$', '=-vehicle', '^(?!.*\b(cage|tank|bowl|aquarium|zoo|farm|class|school|family|team|club)\b)']
  then_gave: ['=person solo gets -fixed -grouped', '^[^#]*#t [^#.]*\. (then|later|the next day|one day|after that),?$']
  if_total: '^if #t( \w+){1,2} cost #r,?$'
  chairs_in: '^there \w+ #t (chairs|desks|tables|benches|stools|computers) in (a|the)$'
  cars_in: '^there \w+ #t (cars|vans|trucks|lorries|bicycles|bikes|vehicles) (parked )?in (a|the)$'
  taken_from: ['^[^#]*#k (k?g|m?l|c?m|\w*grams|\w*lit(re|er)s|\w*met(re|er)s) [^#.]*\. @\w+ (uses|used|drinks|drank|cuts? off|pours out|poured out)$']
  cuts_cut: ['^[^#]*#k (c?m|\w*met(re|er)s) [^#.]*(\. @\w+| and) cuts?$', '\b(rope|ribbon|wire|pipe|cloth|string|plank|tape|thread|wood|fabric)\b']
  buys_cut: ['=solo', '^(an? \w+( \w+)? costs? #r|\w+s cost #r each|(an?|the) \w+ (sells|sold) \w+s (at|for) #r each)(\.|,? and) @\w+ (buys|bought)$']
  spent_cut: '^@\w+ (spent|spends) #r on$'
  after_cut: ['=person solo gets -fixed -grouped', '^[^#]*#t [^#.]*\. after$']
  gave_kin: ['=person solo gets -fixed -grouped', '^[^#]*#t [^#.,]*(\. @s?he| and) (gave|gives) #n( of them)? to (his|her)$']
  things_out_of: ['=-fixed', '^(out of|out of the|of the) #t \w+( (in|on) (an?|the) \w+)?,?$']
  if_cut: ['=there|gets present -fixed -grouped', '^[^#]*#t [^#.]*\. if$']
  rows_cut: '^[^#]*\b(planted|arranged) #t( \w+){1,2} (equally )?in #n$'
# Words that change what a number means, each with the only frames that allow for them.
reserved:
  '\b(owes?|owed)\b': story
  '^[^#]*#k marks[^#]*$': marks
# Frames whose conditions decide alone, however faintly the model believes in them.
sure: after_cut after_losing aged are_shared bare book bought_at bought_cut bought_one bought_several box_cut
  boys_girls bulk_price buys_cut came capacity cars_in caught chairs_cut chairs_in children_did class_boys
  class_part colours_cut cost_cut cost_each cost_of costs crowd_did cut_into cuts_cut did did_again did_it
  did_then did_twice discount drives_in each_cut each_empty each_has each_seats earners farm_cut friends_share
  gains_cut gathered gave gave_and gave_kin gave_to gives_cut got_off groups growing has_boxes has_cut has_money
  has_read has_some has_stuff holds_cut if_cost if_cut if_price if_rate if_total in_a in_each in_packs in_the
  in_time is_long is_tall journey lasts lessened library long loses_cut lying made_in marks more_than
  more_than_cut next_stop number_cut oblong older_than on_the other_costs other_fewer other_has other_more
  out_of owns owns_gained owns_lost packed_equally packed_in packed_them packs_into packs_of parked part penned
  people_did people_in plans pupils pupils_part put_cut put_on rate rate_cut rate_for rate_plain reading recipe
  recipe_needs recipe_to recipe_whole rectangle relative_is relative_tall riding rows rows_cut rows_of saving
  saving_for saw_cut scene scene_cut seats second_price seen sells sells_at sells_cut shared shared_them shares
  shares_among shelves_cut shopping slices some sorted spends_cut spent_cut spent_on spent_some spoiled square
  stocked store_stuff stuff_cut taken_from takes takes_cut takes_one tall teams_cut then_came then_cut then_did
  then_gave there things_in things_out_of things_part timed times together total_price trip_cut two_bought
  two_people two_prices two_sorts unit_price uses_cut venue_cut verb_cut vessel wants_cut wants_item we_have
  weighs went_to were_cut which_is with_cut
