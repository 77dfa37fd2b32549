# Words by which engine/languages/en/finder.py reads the opening of a problem. Model-written.
boy: mr. mr master sir uncle father dad daddy papa grandfather grandpa grandad brother son nephew boy man he him his
  fisherman milkman postman salesman businessman craftsman king prince
girl: mrs. mrs ms. ms miss aunt aunty auntie mother mum mom mummy mommy amma grandmother grandma granny sister daughter
  niece girl woman lady she her saleswoman queen princess
titles: mr. mr mrs. mrs ms. ms miss dr. uncle aunt aunty auntie grandpa grandma farmer teacher coach chef
roles: farmer teacher shopkeeper baker trader vendor seller merchant gardener tailor carpenter potter florist grocer cook
  chef driver worker labourer mason builder painter weaver librarian principal headmaster monitor student pupil child
  friend cousin neighbour neighbor owner keeper maker artist nurse doctor clerk cashier manager coach player batsman
  batter bowler cricketer runner cyclist swimmer athlete hawker dealer greengrocer fishmonger plucker picker tapper
  collector customer traveller tourist beekeeper zookeeper shepherd conductor contractor plumber stationer bookseller
  mechanic dentist astronaut wizard patient member pilot photographer author soldier guard miner electrician barber
# Words before a counted noun that later sentences leave out.
modifiers: more fewer new old ripe raw fresh green red blue yellow white black brown pink purple golden big small large little
  tiny long short tall sweet juicy beautiful pretty shiny colourful colorful coloured colored empty full equal identical
  similar other extra whole young different good delicious tasty
# Words that end a noun phrase.
stops: of in on at to for from with by and or but each per a an the is are was were has have had his her their its this
  that these those than as into among between which who if when every all altogether left today yesterday there
irregular: children people men women sheep fish goldfish starfish jellyfish deer cattle geese mice teeth feet buffalo
# Words that only look plural, as in "tennis balls".
singulars: tennis maths sports physics news canvas gas christmas
plurals: children people men women geese mice
determiners: a an the his her their its our my your each every another this these those some one
# Words that no sentence ends with.
unfinished: of in on at to for from with by into onto among between under over near about before after during across
  along around through inside behind and or but so then that which who when if while because than as per many much such
  also only just first second next last he she they we i how what twice times can will could
# Verbs that may end a sentence.
whole_verbs: broke fell hatched
# After "to", these still want their object: "used 63 beads to make".
purposes: make build bake sew knit stitch weave prepare cook decorate fill cover tie buy get pay feed form create produce
counts: two three four five six seven eight nine ten twelve twenty all both it
# The forms of "be" and "do".
past: was were did could learned traveled
present: is are am does do can will
# Verbs that an ending may repeat, each with its past where that is not regular.
verbs: add answer arrange attend bake blow:blew board borrow break:broke bring:brought build:built burn:burnt bury
  buy:bought carry carve catch:caught charge check chop:chopped clean climb collect colour come:came complete contain cook
  cost:cost count cover crawl create cut:cut cycle decorate deliver dig:dug divide do:did donate download draw:drew
  drink:drank drip:dripped drive:drove drop:dropped earn eat:ate empty export fall:fell feed:fed fetch fill find:found
  finish fix fly:flew fold fry gather get:got give:gave go:went grind:ground grow:grew hand hang:hung harvest hatch have:had
  hide:hid hike hire hit:hit hold:held hop:hopped import invite iron jog:jogged join jump keep:kept kick knit:knitted last
  launch lay:laid learn:learnt leave:left lend:lent lift like line live load look lose:lost love make:made mark measure
  mend milk mix move mow need order own pack paint pay:paid peel photograph pick place plant play pluck polish post pour
  practice practise prepare print produce publish pull pump purchase put:put raise read:read receive record recycle rent
  repair rescue ride:rode roast row run:ran sail save score search seat see:saw sell:sold send:sent serve set:set sew share
  sharpen ship:shipped sing:sang sit:sat skip:skipped sleep:slept slice solve sort sow spell spend:spent spot:spotted stack
  stitch store string:strung study supply swim:swam take:took teach:taught test thread throw:threw tie transport
  travel:travelled treat type unload use visit walk want wash watch water weave:wove weigh welcome win:won work
  wrap:wrapped write:wrote yield admit:admitted adopt assemble blend boil brew brush burst:burst capture chew choose:chose
  clip:clipped copy crack craft design discover dry film frame freeze:froze glue grab:grabbed grade grill groom
  haul inflate install juggle label:labelled land mail manufacture melt net:netted note observe open park pin:pinned
  plough pop:popped process rake reap register remove replace return review roll scan:scanned scoop scrub:scrubbed
  seal select shear shell shovel:shovelled sign sketch smash squeeze stamp stick:stuck stock sweep:swept tag:tagged tidy
  toast trim:trimmed tune unpack upload waste weed wipe bottle bundle catalogue churn compose crochet crush
  dispatch display distribute dye embroider engrave examine excavate fire forge frost glaze grate hammer hoard ice identify
  inspect issue knead light:lit map:mapped mine mould organise organize package paddle pedal:pedalled perform pickle press
  prune quarry rehearse release restore retrieve salvage sample sculpt shape shoot:shot shred:shredded sift solder
  spin:spun spray stash steam stuff tackle tally tap:tapped track translate trap:trapped trek:trekked uncover unearth
  vaccinate varnish weld whittle
# Verbs of a state; after which the subject has the things; of work that has a goal; after which the things are gone;
# that need a place or a person to follow; and whose amounts do not add up.
states: contain cost have hold keep last measure need own seat weigh want like love live
gets: bake bring buy collect cook earn find fry gather get harvest have keep knit make own pick pluck prepare purchase
  receive save win
aims: bake build clean climb collect complete cycle decorate deliver fill fold gather hike jog knit make pack paint pick
  plant print produce raise read recycle repair run save sell sew solve swim type walk wash wrap write
loses: break burn donate drop eat give lose sell spend use
places: pin stick add come cut divide fall give go hand join leave look place put set share sit take
feats: charge grow jump kick lift throw
# Verbs that are not listed above, and whose number is no amount that another's could be added to.
unrepeated: reach reduce increase decrease double triple number separate exceed estimate guess expect multiply subtract
  round turn average divide start remain arrive wait stay lower lack require offer enter group
# A verb whose object is what an opening with no number is about, and the verb that such an activity ends in.
activity: '\b(collect\w*|mak(?:e|es|ing)|bak(?:e|es|ing)|sell(?:s|ing)?|pick(?:s|ing)?|plant(?:s|ing)|buy(?:s|ing)?|fold(?:s|ing)?|pack(?:ing)|count(?:s|ing)|gather\w*|paint(?:ing)|wrap(?:ping)|harvest(?:ing)|grow(?:s|ing)?|knit(?:s|ting)|deliver(?:s|ing)|(?:look|search)\w*(?= for))(?: for| up| some)?(?= )'
ends_in: {grow: sell, look: find, search: find}
# For a scene that names no things: words of its setting, with what may be done and counted there.
topics:
  '(runs|owns|opened|has|works at|works in) an?( \w+)? bakery|^(an?|the)( \w+)? (baker|bakery)|bake sale': [sell, buns]
  '(runs|owns|opened|has|works at|works in) an?( \w+)? book ?(shop|store)|^(an?|the)( \w+)? book ?(shop|store)': [sell, books]
  '(runs|owns|opened|has|works at|works in) an?( \w+)? fruit (shop|stall)|fruit seller': [sell, mangoes]
  '(runs|owns|opened|has|works at|works in) an?( \w+)? flower (shop|stall)|florist': [sell, roses]
  '(runs|owns|opened|has|works at|works in) an?( \w+)? toy (shop|store)|^(an?|the)( \w+)? toy (shop|store)': [sell, kites]
  '(runs|owns|opened|has|works at|works in) an?( small| little)? (shop|store)|shopkeeper': [sell, pens]
  '(having|holding|organi[sz]ing) a book (fair|sale)': [sell, books]
  'help\w*( \S+){0,2} (in|at) (the|his|her|their) (shop|store)': [sell, pens]
  lemonade (stand|stall): [sell, drinks]
  '^(an?|the|our)( \w+)? (library|librarian)': [lend, books]
  '(holding|having|organi[sz]ing|planning|putting on) an?( \w+)? (concert|play|show|fair|raffle|carnival)': [sell, tickets]
  '(to|at|visit\w*) the( \w+)? (beach|seaside)': [find, shells]
  '(to|at|visit\w*) (the|a)( \w+)? zoo': [see, monkeys]
  '(to|at|visit\w*) (the|an)( \w+)? aquarium': [count, turtles]
  '(to|at|in|visit\w*) (the|a) (park|lake|forest|woods)|bird ?watching|nature walk': [see, birds]
  orchard: [pick, apples]
  '(hens|chickens)|(on|to|visit\w*)( \S+){1,2} farm': [collect, eggs]
  '(work|help|plant|start)\w*( \S+){1,4} garden|gardening': [plant, seedlings]
  '(went|goes|going|go) fishing|fisherman': [catch, fish]
  '(planning|having|preparing for|ready for|decorating .*for)( \S+){1,3} party|\w+''s birthday': [buy, balloons]
  '(preparing|ready|decorating .*) for( the)? (vesak|diwali|deepavali|festival)': [make, lanterns]
  '(preparing|ready|decorating .*) for( \S+){0,2} (sports day|sports meet|parade|fair|concert)': [make, flags]
  '(a|school|class|field) trip|(to|at|visit\w*) (the|a)( \w+)? museum|on holiday|on a picnic|(went|going) camping': [take, photos]
  play(s|ing|ed)? cricket: [score, runs]
  play(s|ing|ed)?( an?| in an?)? (basketball|\w+ game): [score, points]
  '(to|at) the( \w+)? library|(loves|likes|enjoys) (reading|to read)|reading an?( \w+)? \w*book': [read, pages]
  '(loves|likes|enjoys) (drawing|to draw)': [draw, pictures]
  '(loves|likes|enjoys) (baking|to bake)': [bake, cookies]
# For an opening that stops at a verb, or at its number: what the verb is usually done to, or what the seller deals in.
objects: {bake: cookies, pick: mangoes, pluck: mangoes, harvest: pumpkins, collect: shells, gather: nuts, find: shells,
  plant: seedlings, read: pages, score: points, sell: tickets, make: cards, order: books, buy: pencils, catch: fish,
  write: letters, draw: pictures, fold: paper boats, deliver: parcels, pack: boxes, wrap: gifts, solve: puzzles,
  wash: plates, print: posters, knit: scarves, sew: shirts, paint: pictures}
wares: {baker|bakery|canteen|cafe|café|cook|chef: buns, farmer|vendor|grocer|fruit: mangoes, florist|flower: bouquets,
  potter: pots, tailor: shirts, carpenter: stools, factory|toy: toys, bookshop|bookstore: books, shop|store|shopkeeper: pens}
# What a unit usually measures: in a container, and elsewhere.
stuffs: {kilogram: [rice, rice], gram: [sugar, flour], litre: [water, milk], millilitre: [juice, milk], metre: [wire, cloth],
  centimetre: [ribbon, ribbon]}
baking: '\b(flour|sugar|butter|eggs) (for|to)$'
# When something happened, and what comes next.
time: '(?:on )?(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?: morning| afternoon| evening)?|(?:in the|this|yesterday) (?:morning|afternoon|evening)|(?:before|after) (?:lunch|school|break)|yesterday|today|(?:last|this|one) (?:day|morning|week(?:end)?|month|year|term|season|spring|summer|autumn|winter|\w+day)|in (?:January|February|March|April|May|June|July|August|September|October|November|December)|(?:on|in) the (?:first|second) (?:day|week|month|hour|half|game|match|round|innings|trip)|the next day'
next:
  on Monday.*: on Tuesday
  on Tuesday.*: on Wednesday
  on Wednesday.*: on Thursday
  on Thursday.*: on Friday
  on Friday.*: on Saturday
  on Saturday.*: on Sunday
  on Sunday.*: on Monday
  (in the|this|yesterday) morning: \1 afternoon
  (in the|this|yesterday) afternoon: \1 evening
  before (lunch|school|break): after \1
  yesterday: today
  today: yesterday
  last (?!\w+day)(\w+): this \1
  this (week|month|year|term|season|summer|winter): last \1
  (\w+) the first (\w+): \1 the second \2
  in January: in February
  in February: in March
  in March: in April
  in April: in May
  in May: in June
  in June: in July
  in July: in August
  in August: in September
  in September: in October
  in October: in November
  in November: in December
# What a rate may be given for, and how a question counts it.
periods: {second: second, minute: minute, hour: hour, day: day, daily: day, morning: day, afternoon: day, evening: day,
  night: night, week: week, saturday: week, sunday: week, month: month, year: year}
# A sort and its counterpart. For a noun, there is a word for both.
opposites: {red: [blue, ""], blue: [red, ""], green: [red, ""], yellow: [red, ""], white: [black, ""], black: [white, ""],
  pink: [white, ""], brown: [white, ""], purple: [yellow, ""], big: [small, ""], large: [small, ""], small: [large, ""],
  boys: [girls, children], girls: [boys, children], men: [women, people], women: [men, people], adults: [children, people]}
# Places of which there is no other, and words that are no places.
unique: grass sand water snow ice mud dark rain shade past middle front back left right
  sky sea world air ground floor ocean sun morning afternoon evening day week month year weekend top bottom first second
  start end beginning way moment total all row line
# Capitalised words that name no person.
institutions: class grade year team school room group club library park street road primary farm shop store zoo
# Containers that the lexicon lacks, each with one like it.
holders: {pack: packet, package: packet, carton: box, case: box, tin: jar, tub: jar, tube: "", bunch: "", plate: "", shelf: "",
  stack: "", set: "", sheet: "", pot: ""}
animals: seal otter owl eagle fox wolf mouse rat whale shark snake lizard beetle worm caterpillar flamingo gorilla hippo rhino
  meerkat koala llama alpaca chicken robin bat moth piglet cub pet animal insect leopard toad jellyfish octopus hedgehog ladybug
# Names that the lexicon lacks.
boy_names: Aaron Adam Ahmed Aiden Ali Amir Andrew Ben Bill Bob Callum Carlos Charlie Connor Dan Daniel David Diego Dylan Eli
  Eric Ethan Felix Finn Fred George Harry Hassan Henry Hugo Ibrahim Isaac Ivan Jack Jacob Jake James Jason Joe John Josh Juan
  Kevin Kofi Kwame Leo Liam Lucas Luis Luke Malik Marco Marcus Mark Mason Mateo Matt Max Michael Mike Mohammed Nathan Nick Noah
  Oliver Omar Oscar Owen Paul Pedro Peter Raj Ravi Rohan Ryan Sam Simon Tariq Theo Tim Toby Tom Tyler William Yusuf Zac
  Arjun Arun Caleb Edward Elijah Gabriel Jamal Joseph Kamal Kavin Logan Miguel Mohan Nuwan Rahul Ruwan Samuel Sunil Thomas
girl_names: Abby Aisha Alice Amara Amelia Amy Ana Anika Ann Anna Ava Bella Beth Chloe Clara Daisy Elena Ella Ellie Emily Emma
  Eva Fatima Freya Grace Hana Hannah Holly Isla Ivy Jade Jane Jasmine Jenny Jess Julia Kate Katie Laura Layla Leah Leila Lena
  Lily Lina Lisa Lucy Maria Mary Maya Meera Megan Mei Mia Molly Nadia Nina Nora Olivia Poppy Priya Rachel Rosa Rose Ruby Sally
  Sara Sarah Sofia Sophie Sue Susan Tara Tina Zainab Zara Zoe
  Ananya Anita Asha Charlotte Ellen Evie Gita Helen Imani Isabel Isabella Kavya Lola Meena Naomi Neha Nimali Nisha Riya Sita
# Units as they may be typed, and so repeated.
short: kg g l ml m cm km lb oz ft
# Signs and words for money, each with its currency and its own word where that differs.
before: {"Rs.": [lkr], "Rs": [lkr], "LKR": [lkr], "₹": [inr], "$": [usd], "¥": [cny], "£": [usd, pound], "€": [usd, euro]}
after: {rupees: lkr, rupee: lkr, dollars: usd, dollar: usd, yuan: cny}
coins: {p: pence, pence: pence, cents: cents, "¢": cents}
# What brings in a part of the things just counted.
among: 'of which|of these,'
