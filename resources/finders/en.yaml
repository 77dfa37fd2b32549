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
modifiers: more new old ripe raw fresh green red blue yellow white black brown pink purple golden big small large little
  tiny long short tall sweet juicy beautiful pretty shiny colourful colorful coloured colored empty full equal identical
  similar other extra whole young different good delicious tasty
# Words that end a noun phrase.
stops: of in on at to for from with by and or but each per a an the is are was were has have had his her their its this
  that these those than as into among between which who if when every all altogether left today yesterday there
irregular: children people men women sheep fish deer cattle geese mice teeth feet buffalo
# Verbs that an ending may repeat, each with its past where that is not regular.
verbs: add answer arrange bake blow:blew borrow bring:brought build:built burn buy:bought carry carve catch:caught charge
  chop:chopped clean climb collect colour complete contain cook cost:cost count cover crawl cut:cut cycle decorate deliver
  dig:dug donate download draw:drew drink:drank drip:dripped drive:drove earn eat:ate empty export feed:fed fetch fill
  find:found finish fix fly:flew fold fry gather get:got grind:ground grow:grew hang:hung harvest hatch have:had hike
  hit:hit hold:held hop:hopped import invite iron jog:jogged jump keep:kept kick knit:knitted last launch lay:laid
  learn:learnt lend:lent lift line load lose:lost make:made mark measure mend mix move mow need order own pack paint
  pay:paid peel photograph pick place plant play pluck polish post pour practice practise prepare print produce publish
  pull pump purchase put:put raise read:read receive record recycle repair rescue ride:rode roast row run:ran sail save
  score seat see:saw sell:sold send:sent serve set:set sew sharpen ship:shipped sing:sang sleep:slept slice solve sort
  sow spend:spent spot:spotted stack stitch string:strung study supply swim:swam take:took teach:taught test throw:threw
  tie transport travel:travelled treat type unload use visit walk wash watch water weave:wove weigh win:won work
  wrap:wrapped write:wrote yield
states: contain cost have hold keep last measure need own seat weigh
# Units as they may be typed, and so repeated.
short: kg g l ml m cm km lb oz ft
# Signs and words for money, each with its currency and its own word where that differs.
before: {"Rs.": [lkr], "Rs": [lkr], "LKR": [lkr], "₹": [inr], "$": [usd], "¥": [cny], "£": [usd, pound], "€": [usd, euro]}
after: {rupees: lkr, rupee: lkr, dollars: usd, dollar: usd, yuan: cny}
# What brings in a part of the things just counted.
among: 'of which|of these,'
