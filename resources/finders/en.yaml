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
# Words before a counted noun that later sentences leave out.
modifiers: more new old ripe raw fresh green red blue yellow white black brown pink purple golden big small large little
  tiny long short tall sweet juicy beautiful pretty shiny colourful colorful coloured colored empty full equal identical
  similar other extra whole young different good delicious tasty
# Words that end a noun phrase.
stops: of in on at to for from with by and or but each per a an the is are was were has have had his her their its this
  that these those than as into among between which who if when every all altogether left today yesterday there
irregular: children people men women sheep fish deer cattle geese mice teeth feet buffalo
# Units as they may be typed, and so repeated.
short: kg g l ml m cm km lb oz ft
# Signs and words for money, each with its currency and its own word where that differs.
before: {"Rs.": [lkr], "Rs": [lkr], "LKR": [lkr], "₹": [inr], "$": [usd], "¥": [cny], "£": [usd, pound], "€": [usd, euro]}
after: {rupees: lkr, rupee: lkr, dollars: usd, dollar: usd, yuan: cny}
