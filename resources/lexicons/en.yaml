# English words, model-written. docs/languages/en.md explains the fields.

pronouns:
  girl: {"": she, obj: her, poss: her}
  boy: {"": he, obj: him, poss: his}

# A noun's forms. {sg} and {pl} are its singular and plural, and {a} is its article.
phrases:
  countable: &countable
    "": "{pl}"
    sg: "{sg}"
    a: "{a} {sg}"
    one: one {sg}
    each: each {sg}
    many: how many {pl}
    more: how many more {pl}
    fewer: how many fewer {pl}
  currency: {<<: *countable, many: how much money, more: how much more money, fewer: how much less money}
  stuff:
    "": "{sg}"
    sg: "{sg}"
    a: some {sg}
    many: how much {sg}
    more: how much more {sg}
    fewer: how much less {sg}
  setting: {"": "{sg}"}

# A noun with a number {n}. {noun} agrees with it. `part` is for a proper fraction of anything.
counts:
  countable:
    "": "{n} {noun}"
    more: "{n} more {noun}"
    fewer: "{n} fewer {noun}"
    adj: "{n}-{sg}"
    red: "{n} red {noun}"
    blue: "{n} blue {noun}"
    big: "{n} big {noun}"
    small: "{n} small {noun}"
  unit: {"": "{n} {noun}", more: "{n} more {noun}", fewer: "{n} {noun} less", adj: "{n}-{sg}"}
  currency: {"": "{n}", more: "{n} more", fewer: "{n} less", adj: "{n}"}
  part:
    "": "{n} of {a} {sg}"
    more: "{n} of {a} {sg} more"
    fewer: "{n} of {a} {sg} less"
    adj: "{n}-{sg}"
    red: "{n} of a red {sg}"
    blue: "{n} of a blue {sg}"
    big: "{n} of a big {sg}"
    small: "{n} of a small {sg}"
  stuff: {}
  setting: {}

# For a teacher's own words: the phrase for a place, singulars that end in s (a pattern), and plurals that no rule gives.
at: at the {}
singular_in_s: (ss|(?<!em|en|ur|of|ut)us|[sx]is|iris|trellis|lens|canvas|gas|rhinoceros)$
plurals: {mouse: mice, tooth: teeth, foot: feet, ox: oxen, knife: knives, shoe: shoes, canoe: canoes,
          smoothie: smoothies, hoodie: hoodies, movie: movies, beanie: beanies, axe: axes, glove: gloves,
          olive: olives, die: dice, taxi: taxis, sari: saris, piano: pianos, house: houses, blouse: blouses}

# Patterns for the start of a word that takes "an".
an:
  starts: ["[aeiou]", hour, honest, heir, "x[- ]", "(?-i:[FHLMNRSX][A-Z0-9]{1,2}\\b)"]
  except: [eu, ewe, "one\\b", "uni(?![mn])", "u[bkrst][aeiou]", ufo, usb, "u[- ]"]

# Sentence openers that stand in for each other, so that none is used twice running.
sequence: ["Then ", "After that, ", "Later, "]

# Containers that things are on and not in, and the prepositions that change with them.
surfaces: [tray]
upon: {in: "on", into: onto, out of: "off"}

abbreviations: [rs., mr., mrs., ms., dr., st., a.m., p.m., e.g., i.e., sq.]

numbers:
  cardinals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
              eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
              eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
              eighty: 80, ninety: 90}
  scales: {dozen: 12, hundred: 100, thousand: 1000, lakh: 100000, lakhs: 100000, million: 1000000,
           crore: 10000000, crores: 10000000, billion: 1000000000}
  multiples: {twice: 2, double: 2, doubled: 2, doubles: 2, thrice: 3, triple: 3, tripled: 3, triples: 3, treble: 3,
              quadruple: 4, quadrupled: 4, halve: 1/2, halved: 1/2, dozens: 12}
  # Denominators, without the plural s.
  parts: {half: 2, third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
          eleventh: 11, twelfth: 12, fifteenth: 15, sixteenth: 16, twentieth: 20, hundredth: 100, thousandth: 1000}
  ordinals: [first, second, third, fourth]
  # Beside these, a quarter is a coin.
  coins: ["coins?", "dimes?", "nickels?", penny, pennies, "cents?", piggy bank]
  not_numbers: ["(?:first|second|third|fourth|last) (?:half|quarter)", "half[ -]time", "double[ -]decker",
                "three[ -]wheelers?", "two[ -]wheelers?", triple jump, doubles match, dozens of]

questions:
  anywhere: ["how (?:many|much|long|far|old|tall|high|heavy|wide|deep|fast|often)",
             "what (?:is|was|will|are|were|fraction|percentage|percent|part)", find out]
  # These ask only at the start of a clause, or after one of the leads.
  openers: [what, "which (?:one|of|number)", find, calculate, work out, compute, determine, evaluate, estimate, solve,
            simplify, express, convert, "write (?:down|the|this|it)", "give (?:the|your) answer", tell me, figure out]
  leads: [then, now, please, hence, so]

# Frequent words, by which English is told from other languages. The nouns and numbers count too.
common: >-
  about above add after again age ago all also altogether always am among amount an and another answer any are area
  around as ask at ate average away back bake be became because been before began being below between big bigger
  black blue borrow both bought bring broke brother brought build built but buy by calculate came can car carry
  catch caught change class cm collect come contain convert cook cost could count cover cut daily decrease did
  difference discount distance distribute divide do does down drank drink drive drove during each earlier early earn
  eat empty end enough equal equally evenly every family far fast father fell few fewer fill find finish first flew
  for found fraction friend from full gave get give given go goes going gone got grade green grew grow had half has
  have he heavy height help her here high him his hold home house how if in increase inside into is it its join just
  keep kept kg km large last later leave left length less like little live long longer lose loss lost made make man
  many mass men minus ml money more morning most mother much multiply must my need new next night no not now number
  of off old older on only or other our out over own pack paid part pay per percent percentage perimeter pick piece
  place play plus price product profit put quotient ran rate ratio read receive rectangle rectangular red remain
  remainder rest ride road room rs run same save saw school see sell sent share she shelf shop short should side
  sister sit size small so sold solve some speed spend spent split start still store subtract sum take taken tall
  than that the their them then there these they third this those through time to today together too took total
  train travel tree triangle trip twice under up use value volume walk want was way we weigh weight went were what
  when where which while white who whole why wide width will win with women won work would write wrote yellow
  yesterday you younger your

names:
  LK:
    girl: [Amaya, Anjali, Ayesha, Bimali, Chamari, Chathuri, Damayanthi, Dilani, Dilini, Dinithi, Dulani, Fathima,
      Gayani, Geetha, Hansi, Hasini, Himashi, Hiruni, Imasha, Iresha, Ishara, Janaki, Kamala, Kanchana, Kaveesha,
      Kavitha, Kumari, Madhavi, Malini, Malsha, Manel, Meena, Menaka, Methmi, Nadeesha, Nayana, Nethmi, Nilmini,
      Nimali, Nirmala, Oshadi, Pavithra, Piyumi, Rashmi, Rizna, Ruvini, Sachini, Samanthi, Sanduni, Selvi, Senuri,
      Shalini, Tharushi, Thilini, Vani, Yasodha, Zainab]
    boy: [Ajith, Akila, Amal, Anura, Arun, Asanka, Ashan, Chamath, Chaminda, Charith, Damith, Dasun, Dilan, Dinesh,
      Farhan, Gayan, Harsha, Imran, Isuru, Janith, Kamal, Kannan, Kasun, Kavindu, Kumar, Lahiru, Lakmal, Mahesh,
      Malith, Nalin, Naveen, Nimal, Nuwan, Pasindu, Pradeep, Rajan, Ravi, Rizwan, Roshan, Ruwan, Sahan, Saman,
      Sandun, Selvan, Senura, Sunil, Supun, Suresh, Tharindu, Thisara, Upul, Vimal, Yasiru]
  IN:
    girl: [Aditi, Amrita, Ananya, Anita, Anjali, Anu, Asha, Bhavna, Deepa, Divya, Farah, Gauri, Geeta, Gurpreet,
      Isha, Jaya, Kavita, Kavya, Keerthi, Lakshmi, Lata, Leela, Mary, Maya, Meena, Meera, Nandini, Neha, Nisha,
      Pooja, Priya, Radha, Rekha, Riya, Salma, Sana, Seema, Shreya, Simran, Sneha, Sunita, Swati, Tara, Uma, Zoya]
    boy: [Aarav, Abdul, Aditya, Ajay, Akash, Aman, Amit, Anand, Anil, Arjun, Aryan, Ashok, Bala, Deepak, Dev, Dhruv,
      Farhan, Gopal, Hari, Imran, Ishaan, Joseph, Kabir, Karan, Karthik, Manoj, Mohan, Nikhil, Pranav, Rahul, Raj,
      Raju, Ramesh, Ravi, Rohan, Rohit, Sameer, Sanjay, Suresh, Tarun, Varun, Vijay, Vikram, Vivek]
  CN:
    girl: [Hua, Jia, Jing, Lan, Lili, Ling, Mei, Meiling, Ning, Qian, Ting, Xiaohong, Xiaoli, Xin, Yan, Ying, Yue,
      Yuting, Zihan]
    boy: [Bo, Chen, Dawei, Feng, Hao, Haoran, Jian, Jun, Kai, Lei, Liang, Ming, Peng, Qiang, Tao, Wei, Xiaoming,
      Yang, Yong, Zixuan]
  US:
    girl: [Aaliyah, Abigail, Alice, Amelia, Amy, Anna, Ava, Bella, Camila, Chloe, Claire, Elena, Ella, Emily, Emma,
      Eva, Gabriela, Hannah, Isabel, Jada, Jenny, Julia, Kate, Kayla, Laura, Layla, Leah, Lucy, Madison, Maria,
      Maya, Megan, Mia, Naomi, Natalie, Nora, Olivia, Rachel, Sarah, Sofia, Tina, Zoe]
    boy: [Aaron, Adam, Aiden, Alex, Andre, Andrew, Ben, Brian, Caleb, Carlos, Daniel, David, Diego, Dylan, Eli,
      Eric, Ethan, Evan, Henry, Isaac, Jacob, Jamal, James, Jason, Kevin, Leo, Liam, Logan, Lucas, Luis, Marcus,
      Mateo, Michael, Nathan, Noah, Oliver, Omar, Owen, Ryan, Sam, Tom, Tyler]

nouns:
  thing:
    mango: {word: mango, plural: mangoes, also: [mangos]}
    apple: {word: apple, plural: apples}
    orange: {word: orange, plural: oranges}
    guava: {word: guava, plural: guavas}
    pear: {word: pear, plural: pears}
    peach: {word: peach, plural: peaches}
    plum: {word: plum, plural: plums}
    tangerine: {word: tangerine, plural: tangerines, also: [mandarin, mandarins]}
    persimmon: {word: persimmon, plural: persimmons}
    apricot: {word: apricot, plural: apricots}
    fig: {word: fig, plural: figs}
    passion_fruit: {word: passion fruit, plural: passion fruits}
    mangosteen: {word: mangosteen, plural: mangosteens}
    sapodilla: {word: sapodilla, plural: sapodillas, also: [chikoo, chikoos, sapota, sapotas]}
    banana: {word: banana, plural: bananas}
    kiwi: {word: kiwi fruit, plural: kiwi fruits, also: [kiwi, kiwis]}
    strawberry: {word: strawberry, plural: strawberries}
    cherry: {word: cherry, plural: cherries}
    lychee: {word: lychee, plural: lychees}
    rambutan: {word: rambutan, plural: rambutans}
    rose_apple: {word: rose apple, plural: rose apples, also: [jambu, jambus]}
    grape: {word: grape, plural: grapes}
    gooseberry: {word: gooseberry, plural: gooseberries, also: [nelli, amla, amlas]}
    blueberry: {word: blueberry, plural: blueberries}
    pomegranate: {word: pomegranate, plural: pomegranates}
    avocado: {word: avocado, plural: avocados}
    wood_apple: {word: wood apple, plural: wood apples, also: [woodapple, woodapples]}
    custard_apple: {word: custard apple, plural: custard apples}
    dragon_fruit: {word: dragon fruit, plural: dragon fruits, also: [dragonfruit, dragonfruits]}
    star_fruit: {word: star fruit, plural: star fruits, also: [starfruit, starfruits]}
    pineapple: {word: pineapple, plural: pineapples}
    papaya: {word: papaya, plural: papayas, also: [papaw, papaws, pawpaw, pawpaws]}
    watermelon: {word: watermelon, plural: watermelons}
    melon: {word: melon, plural: melons, also: [cantaloupe, cantaloupes, muskmelon, muskmelons]}
    pomelo: {word: pomelo, plural: pomelos}
    jackfruit: {word: jackfruit, plural: jackfruits, also: [jak fruit, jak fruits, jack fruit, jack fruits]}
    durian: {word: durian, plural: durians}
    pumpkin: {word: pumpkin, plural: pumpkins}
    breadfruit: {word: breadfruit, plural: breadfruits}
    coconut: {word: coconut, plural: coconuts}
    king_coconut: {word: king coconut, plural: king coconuts, also: [thambili]}
    tomato: {word: tomato, plural: tomatoes}
    potato: {word: potato, plural: potatoes}
    onion: {word: onion, plural: onions}
    carrot: {word: carrot, plural: carrots}
    lemon: {word: lemon, plural: lemons}
    lime: {word: lime, plural: limes}
    beetroot: {word: beetroot, plural: beetroots, also: [beet, beets]}
    bell_pepper: {word: bell pepper, plural: bell peppers, also: [capsicum, capsicums]}
    sweet_potato: {word: sweet potato, plural: sweet potatoes}
    mushroom: {word: mushroom, plural: mushrooms}
    chilli: {word: chilli, plural: chillies, also: [chili, chilis]}
    cucumber: {word: cucumber, plural: cucumbers}
    aubergine: {word: aubergine, plural: aubergines, also: [brinjal, brinjals, eggplant, eggplants]}
    radish: {word: radish, plural: radishes}
    bitter_gourd: {word: bitter gourd, plural: bitter gourds}
    corn_cob: {word: corn cob, plural: corn cobs, also: [ear of corn, ears of corn, corncob, corncobs]}
    cabbage: {word: cabbage, plural: cabbages}
    cauliflower: {word: cauliflower, plural: cauliflowers}
    turnip: {word: turnip, plural: turnips}
    peanut: {word: peanut, plural: peanuts, also: [groundnut, groundnuts]}
    walnut: {word: walnut, plural: walnuts}
    cashew_nut: {word: cashew nut, plural: cashew nuts, also: [cashew, cashews]}
    almond: {word: almond, plural: almonds}
    chestnut: {word: chestnut, plural: chestnuts}
    date: {word: date, plural: dates}
    raisin: {word: raisin, plural: raisins}
    egg: {word: egg, plural: eggs}
    duck_egg: {word: duck egg, plural: duck eggs}
    bun: {word: bun, plural: buns}
    cupcake: {word: cupcake, plural: cupcakes}
    doughnut: {word: doughnut, plural: doughnuts, also: [donut, donuts]}
    muffin: {word: muffin, plural: muffins}
    cookie: {word: cookie, plural: cookies}
    tart: {word: tart, plural: tarts}
    bagel: {word: bagel, plural: bagels}
    brownie: {word: brownie, plural: brownies}
    pastry: {word: pastry, plural: pastries}
    sandwich: {word: sandwich, plural: sandwiches}
    pancake: {word: pancake, plural: pancakes}
    waffle: {word: waffle, plural: waffles}
    burger: {word: burger, plural: burgers, also: [hamburger, hamburgers]}
    hot_dog: {word: hot dog, plural: hot dogs, also: [hotdog, hotdogs]}
    taco: {word: taco, plural: tacos}
    sausage: {word: sausage, plural: sausages}
    spring_roll: {word: spring roll, plural: spring rolls}
    vadai: {word: vadai, plural: vadais, also: [vada, vadas, vade]}
    samosa: {word: samosa, plural: samosas}
    cutlet: {word: cutlet, plural: cutlets}
    patty: {word: patty, plural: patties}
    idli: {word: idli, plural: idlis}
    dosa: {word: dosa, plural: dosas}
    roti: {word: roti, plural: rotis, also: [chapati, chapatis]}
    hopper: {word: hopper, plural: hoppers}
    string_hopper: {word: string hopper, plural: string hoppers}
    puri: {word: puri, plural: puris, also: [poori, pooris]}
    dumpling: {word: dumpling, plural: dumplings, also: [jiaozi]}
    steamed_bun: {word: steamed bun, plural: steamed buns, also: [baozi]}
    wonton: {word: wonton, plural: wontons}
    kavum: {word: oil cake, plural: oil cakes, also: [kavum, kevum]}
    kokis: {word: kokis, plural: kokis}
    aluwa: {word: piece of aluwa, plural: pieces of aluwa, also: [aluwa]}
    laddu: {word: laddu, plural: laddus, also: [ladoo, ladoos, laddoo, laddoos]}
    murukku: {word: murukku, plural: murukkus}
    jalebi: {word: jalebi, plural: jalebis}
    gulab_jamun: {word: gulab jamun, plural: gulab jamuns}
    modak: {word: modak, plural: modaks, also: [modakam, modakams]}
    mooncake: {word: mooncake, plural: mooncakes, also: [moon cake, moon cakes]}
    zongzi: {word: rice dumpling, plural: rice dumplings, also: [zongzi]}
    tangyuan: {word: rice ball, plural: rice balls, also: [tangyuan]}
    rice_cake: {word: rice cake, plural: rice cakes}
    cake: {word: cake, plural: cakes}
    pizza: {word: pizza, plural: pizzas}
    pie: {word: pie, plural: pies}
    bread_loaf: {word: loaf of bread, plural: loaves of bread, also: [loaf, loaves, bread]}
    toffee: {word: toffee, plural: toffees}
    sweet: {word: sweet, plural: sweets, also: [candy, candies]}
    lollipop: {word: lollipop, plural: lollipops}
    biscuit: {word: biscuit, plural: biscuits}
    chocolate: {word: chocolate, plural: chocolates}
    marshmallow: {word: marshmallow, plural: marshmallows}
    wafer: {word: wafer, plural: wafers}
    cracker: {word: cracker, plural: crackers}
    jelly_bean: {word: jelly bean, plural: jelly beans}
    pretzel: {word: pretzel, plural: pretzels}
    ice_cream: {word: ice cream, plural: ice creams, also: [ice-cream, ice-creams, ice cream cone, ice cream cones]}
    ice_lolly: {word: ice lolly, plural: ice lollies, also: [popsicle, popsicles, ice pop, ice pops]}
    chocolate_bar: {word: chocolate bar, plural: chocolate bars, also: [candy bar, candy bars]}
    pencil: {word: pencil, plural: pencils}
    pen: {word: pen, plural: pens}
    eraser: {word: eraser, plural: erasers, also: [rubber, rubbers]}
    crayon: {word: crayon, plural: crayons}
    sharpener: {word: sharpener, plural: sharpeners, also: [pencil sharpener, pencil sharpeners]}
    marker: {word: marker, plural: markers, also: [felt pen, felt pens]}
    colour_pencil: {word: colour pencil, plural: colour pencils, also: [coloured pencil, coloured pencils, colored pencil, colored pencils, color pencil, color pencils]}
    highlighter: {word: highlighter, plural: highlighters}
    paintbrush: {word: paintbrush, plural: paintbrushes, also: [paint brush, paint brushes, brush, brushes]}
    fountain_pen: {word: fountain pen, plural: fountain pens}
    paper_clip: {word: paper clip, plural: paper clips, also: [paperclip, paperclips]}
    drawing_pin: {word: drawing pin, plural: drawing pins, also: [thumbtack, thumbtacks, pushpin, pushpins]}
    rubber_band: {word: rubber band, plural: rubber bands, also: [elastic band, elastic bands]}
    chalk_stick: {word: stick of chalk, plural: sticks of chalk, also: [chalk]}
    label: {word: label, plural: labels}
    ruler: {word: ruler, plural: rulers}
    exercise_book: {word: exercise book, plural: exercise books}
    notebook: {word: notebook, plural: notebooks}
    drawing_book: {word: drawing book, plural: drawing books, also: [sketchbook, sketchbooks]}
    folder: {word: folder, plural: folders, also: [file, files]}
    envelope: {word: envelope, plural: envelopes}
    diary: {word: diary, plural: diaries}
    protractor: {word: protractor, plural: protractors}
    set_square: {word: set square, plural: set squares}
    glue_stick: {word: glue stick, plural: glue sticks}
    pencil_case: {word: pencil case, plural: pencil cases, also: [pencil box, pencil boxes]}
    calculator: {word: calculator, plural: calculators}
    stapler: {word: stapler, plural: staplers}
    abacus: {word: abacus, plural: abacuses}
    school_bag: {word: school bag, plural: school bags, also: [schoolbag, schoolbags]}
    lunch_box: {word: lunch box, plural: lunch boxes, also: [lunchbox, lunchboxes, tiffin box, tiffin boxes]}
    water_bottle: {word: water bottle, plural: water bottles}
    globe: {word: globe, plural: globes}
    map: {word: map, plural: maps}
    calendar: {word: calendar, plural: calendars}
    paper_sheet: {word: sheet of paper, plural: sheets of paper, also: [paper, papers, sheet, sheets]}
    book: {word: book, plural: books}
    storybook: {word: storybook, plural: storybooks, also: [story book, story books]}
    picture_book: {word: picture book, plural: picture books}
    comic: {word: comic, plural: comics, also: [comic book, comic books]}
    magazine: {word: magazine, plural: magazines}
    textbook: {word: textbook, plural: textbooks}
    novel: {word: novel, plural: novels}
    dictionary: {word: dictionary, plural: dictionaries}
    colouring_book: {word: colouring book, plural: colouring books, also: [coloring book, coloring books]}
    song_book: {word: songbook, plural: songbooks, also: [song book, song books]}
    atlas: {word: atlas, plural: atlases}
    newspaper: {word: newspaper, plural: newspapers}
    leaflet: {word: leaflet, plural: leaflets, also: [flyer, flyers]}
    sticker: {word: sticker, plural: stickers}
    stamp: {word: stamp, plural: stamps, also: [postage stamp, postage stamps]}
    picture_card: {word: picture card, plural: picture cards, also: [card, cards, trading card, trading cards]}
    photo: {word: photo, plural: photos, also: [photograph, photographs, picture, pictures]}
    postcard: {word: postcard, plural: postcards}
    baseball_card: {word: baseball card, plural: baseball cards}
    football_card: {word: football card, plural: football cards, also: [soccer card, soccer cards]}
    marble: {word: marble, plural: marbles}
    bead: {word: bead, plural: beads}
    button: {word: button, plural: buttons}
    coin: {word: coin, plural: coins}
    badge: {word: badge, plural: badges}
    key_ring: {word: key ring, plural: key rings, also: [keyring, keyrings, keychain, keychains, key tag, key tags]}
    bottle_cap: {word: bottle cap, plural: bottle caps}
    magnet: {word: magnet, plural: magnets}
    feather: {word: feather, plural: feathers}
    seashell: {word: seashell, plural: seashells, also: [shell, shells, sea shell, sea shells]}
    pebble: {word: pebble, plural: pebbles}
    leaf: {word: leaf, plural: leaves}
    pine_cone: {word: pine cone, plural: pine cones, also: [pinecone, pinecones]}
    acorn: {word: acorn, plural: acorns}
    stone: {word: stone, plural: stones, also: [rock, rocks]}
    stick: {word: stick, plural: sticks}
    letter: {word: letter, plural: letters}
    invitation: {word: invitation, plural: invitations}
    parcel: {word: parcel, plural: parcels, also: [package, packages]}
    ticket: {word: ticket, plural: tickets}
    greeting_card: {word: greeting card, plural: greeting cards}
    bookmark: {word: bookmark, plural: bookmarks}
    paper_flower: {word: paper flower, plural: paper flowers}
    bracelet: {word: bracelet, plural: bracelets}
    paper_star: {word: paper star, plural: paper stars}
    paper_crane: {word: paper crane, plural: paper cranes}
    paper_boat: {word: paper boat, plural: paper boats}
    paper_plane: {word: paper plane, plural: paper planes, also: [paper airplane, paper airplanes, paper aeroplane, paper aeroplanes]}
    pinwheel: {word: pinwheel, plural: pinwheels}
    mask: {word: mask, plural: masks}
    puppet: {word: puppet, plural: puppets}
    party_hat: {word: party hat, plural: party hats}
    hand_fan: {word: paper fan, plural: paper fans, also: [fan, fans, hand fan, hand fans]}
    necklace: {word: necklace, plural: necklaces}
    paper_bag: {word: paper bag, plural: paper bags}
    drawing: {word: drawing, plural: drawings}
    painting: {word: painting, plural: paintings}
    poster: {word: poster, plural: posters}
    clay_model: {word: clay model, plural: clay models}
    kite: {word: kite, plural: kites}
    lantern: {word: lantern, plural: lanterns, also: [vesak lantern, vesak lanterns]}
    flag: {word: flag, plural: flags}
    garland: {word: garland, plural: garlands}
    paper_cutting: {word: paper cut-out, plural: paper cut-outs, also: [paper cutting, paper cuttings]}
    chinese_knot: {word: Chinese knot, plural: Chinese knots}
    red_envelope: {word: red envelope, plural: red envelopes, also: [hongbao, red packet, red packets]}
    toy: {word: toy, plural: toys}
    toy_car: {word: toy car, plural: toy cars}
    doll: {word: doll, plural: dolls}
    teddy_bear: {word: teddy bear, plural: teddy bears, also: [teddy, teddies]}
    toy_robot: {word: toy robot, plural: toy robots, also: [robot, robots]}
    toy_train: {word: toy train, plural: toy trains}
    toy_plane: {word: toy plane, plural: toy planes}
    toy_boat: {word: toy boat, plural: toy boats}
    jigsaw_puzzle: {word: jigsaw puzzle, plural: jigsaw puzzles, also: [puzzle, puzzles, jigsaw, jigsaws]}
    toy_dinosaur: {word: toy dinosaur, plural: toy dinosaurs, also: [dinosaur, dinosaurs]}
    rattle: {word: rattle, plural: rattles}
    spinning_top: {word: spinning top, plural: spinning tops, also: [top, tops]}
    yo_yo: {word: yo-yo, plural: yo-yos, also: [yoyo, yoyoes]}
    whistle: {word: whistle, plural: whistles}
    building_block: {word: building block, plural: building blocks, also: [block, blocks]}
    balloon: {word: balloon, plural: balloons}
    ball: {word: ball, plural: balls}
    skipping_rope: {word: skipping rope, plural: skipping ropes, also: [jump rope, jump ropes]}
    tennis_ball: {word: tennis ball, plural: tennis balls}
    table_tennis_ball: {word: table tennis ball, plural: table tennis balls, also: [ping-pong ball, ping-pong balls]}
    shuttlecock: {word: shuttlecock, plural: shuttlecocks, also: [birdie, birdies]}
    cricket_ball: {word: cricket ball, plural: cricket balls}
    baseball: {word: baseball, plural: baseballs}
    beanbag: {word: beanbag, plural: beanbags}
    frisbee: {word: frisbee, plural: frisbees}
    football: {word: football, plural: footballs, also: [soccer ball, soccer balls]}
    basketball: {word: basketball, plural: basketballs}
    volleyball: {word: volleyball, plural: volleyballs}
    netball: {word: netball, plural: netballs}
    cricket_bat: {word: cricket bat, plural: cricket bats, also: [bat, bats]}
    racket: {word: racket, plural: rackets, also: [racquet, racquets]}
    table_tennis_bat: {word: table tennis bat, plural: table tennis bats, also: [paddle, paddles]}
    baseball_bat: {word: baseball bat, plural: baseball bats}
    helmet: {word: helmet, plural: helmets}
    hockey_stick: {word: hockey stick, plural: hockey sticks}
    jersey: {word: jersey, plural: jerseys}
    hoop: {word: hoop, plural: hoops, also: [hula hoop, hula hoops]}
    bicycle: {word: bicycle, plural: bicycles, also: [bike, bikes]}
    skateboard: {word: skateboard, plural: skateboards}
    kick_scooter: {word: scooter, plural: scooters, also: [kick scooter, kick scooters]}
    medal: {word: medal, plural: medals}
    trophy: {word: trophy, plural: trophies}
    certificate: {word: certificate, plural: certificates}
    prize: {word: prize, plural: prizes}
    gift: {word: gift, plural: gifts, also: [present, presents]}
    flower: {word: flower, plural: flowers}
    rose: {word: rose, plural: roses}
    lily: {word: lily, plural: lilies}
    carnation: {word: carnation, plural: carnations}
    tulip: {word: tulip, plural: tulips}
    daisy: {word: daisy, plural: daisies}
    chrysanthemum: {word: chrysanthemum, plural: chrysanthemums}
    orchid: {word: orchid, plural: orchids}
    anthurium: {word: anthurium, plural: anthuriums}
    daffodil: {word: daffodil, plural: daffodils}
    peony: {word: peony, plural: peonies}
    sunflower: {word: sunflower, plural: sunflowers}
    lotus: {word: lotus flower, plural: lotus flowers, also: [lotus, lotuses]}
    water_lily: {word: water lily, plural: water lilies}
    jasmine_flower: {word: jasmine flower, plural: jasmine flowers, also: [jasmine]}
    marigold: {word: marigold, plural: marigolds}
    hibiscus: {word: hibiscus flower, plural: hibiscus flowers, also: [hibiscus, hibiscuses, shoe flower, shoe flowers]}
    frangipani: {word: araliya flower, plural: araliya flowers, also: [frangipani, frangipanis, araliya]}
    tree_seedling: {word: sapling, plural: saplings, also: [seedling, seedlings, tree seedling, tree seedlings, tree, trees]}
    plant: {word: plant, plural: plants}
    rose_plant: {word: rose plant, plural: rose plants, also: [rose bush, rose bushes]}
    tomato_plant: {word: tomato plant, plural: tomato plants}
    chilli_plant: {word: chilli plant, plural: chilli plants, also: [chili plant, chili plants]}
    mango_seedling: {word: mango seedling, plural: mango seedlings}
    coconut_seedling: {word: coconut seedling, plural: coconut seedlings}
    banana_plant: {word: banana plant, plural: banana plants}
    tea_plant: {word: tea plant, plural: tea plants, also: [tea bush, tea bushes]}
    pine_seedling: {word: pine seedling, plural: pine seedlings}
    apple_seedling: {word: apple seedling, plural: apple seedlings}
    willow_seedling: {word: willow seedling, plural: willow seedlings}
    bamboo_plant: {word: bamboo plant, plural: bamboo plants}
    strawberry_plant: {word: strawberry plant, plural: strawberry plants}
    cactus: {word: cactus, plural: cacti}
    seed: {word: seed, plural: seeds}
    sunflower_seed: {word: sunflower seed, plural: sunflower seeds}
    bean_seed: {word: bean seed, plural: bean seeds}
    pumpkin_seed: {word: pumpkin seed, plural: pumpkin seeds}
    flowerpot: {word: flowerpot, plural: flowerpots, also: [flower pot, flower pots]}
    watering_can: {word: watering can, plural: watering cans}
    spade: {word: spade, plural: spades, also: [shovel, shovels]}
    hoe: {word: hoe, plural: hoes, also: [mammoty, mammoties]}
    rake: {word: rake, plural: rakes}
    shirt: {word: shirt, plural: shirts}
    t_shirt: {word: T-shirt, plural: T-shirts, also: [tee shirt, tee shirts, tshirt, tshirts]}
    skirt: {word: skirt, plural: skirts}
    dress: {word: dress, plural: dresses, also: [frock, frocks]}
    cap: {word: cap, plural: caps}
    hat: {word: hat, plural: hats}
    scarf: {word: scarf, plural: scarves}
    sweater: {word: sweater, plural: sweaters, also: [jumper, jumpers]}
    jacket: {word: jacket, plural: jackets, also: [coat, coats]}
    raincoat: {word: raincoat, plural: raincoats}
    towel: {word: towel, plural: towels}
    handkerchief: {word: handkerchief, plural: handkerchiefs}
    belt: {word: belt, plural: belts}
    tie: {word: tie, plural: ties, also: [necktie, neckties]}
    sari: {word: sari, plural: saris, also: [saree, sarees]}
    sarong: {word: sarong, plural: sarongs}
    apron: {word: apron, plural: aprons}
    swimming_cap: {word: swimming cap, plural: swimming caps, also: [swim cap, swim caps]}
    school_uniform: {word: school uniform, plural: school uniforms, also: [uniform, uniforms]}
    hair_clip: {word: hair clip, plural: hair clips, also: [barrette, barrettes, hairpin, hairpins]}
    hair_band: {word: hair band, plural: hair bands, also: [headband, headbands, hairband, hairbands]}
    bangle: {word: bangle, plural: bangles}
    ring: {word: ring, plural: rings}
    comb: {word: comb, plural: combs}
    bow: {word: bow, plural: bows, also: [ribbon bow, ribbon bows]}
    needle: {word: needle, plural: needles}
    safety_pin: {word: safety pin, plural: safety pins}
    zip: {word: zip, plural: zips, also: [zipper, zippers]}
    thread_reel: {word: reel of thread, plural: reels of thread, also: [thread, spool, spools]}
    umbrella: {word: umbrella, plural: umbrellas}
    watch: {word: watch, plural: watches, also: [wristwatch, wristwatches]}
    purse: {word: purse, plural: purses, also: [wallet, wallets]}
    handbag: {word: handbag, plural: handbags}
    clock: {word: clock, plural: clocks}
    photo_frame: {word: photo frame, plural: photo frames, also: [picture frame, picture frames]}
    mirror: {word: mirror, plural: mirrors}
    cup: {word: cup, plural: cups}
    glass: {word: glass, plural: glasses, also: [tumbler, tumblers]}
    mug: {word: mug, plural: mugs}
    saucer: {word: saucer, plural: saucers}
    plate: {word: plate, plural: plates}
    spoon: {word: spoon, plural: spoons}
    fork: {word: fork, plural: forks}
    ladle: {word: ladle, plural: ladles}
    paper_cup: {word: paper cup, plural: paper cups}
    paper_plate: {word: paper plate, plural: paper plates}
    drinking_straw: {word: straw, plural: straws, also: [drinking straw, drinking straws]}
    napkin: {word: napkin, plural: napkins, also: [serviette, serviettes]}
    toothpick: {word: toothpick, plural: toothpicks}
    chair: {word: chair, plural: chairs}
    stool: {word: stool, plural: stools}
    teapot: {word: teapot, plural: teapots}
    saucepan: {word: saucepan, plural: saucepans, also: [pan, pans]}
    broom: {word: broom, plural: brooms}
    mat: {word: mat, plural: mats}
    pillow: {word: pillow, plural: pillows}
    cushion: {word: cushion, plural: cushions}
    blanket: {word: blanket, plural: blankets}
    bedsheet: {word: bedsheet, plural: bedsheets, also: [bed sheet, bed sheets]}
    curtain: {word: curtain, plural: curtains}
    table_lamp: {word: table lamp, plural: table lamps, also: [lamp, lamps]}
    dustbin: {word: dustbin, plural: dustbins, also: [bin, bins, trash can, trash cans]}
    tablecloth: {word: tablecloth, plural: tablecloths}
    soap_bar: {word: bar of soap, plural: bars of soap, also: [soap]}
    toothbrush: {word: toothbrush, plural: toothbrushes}
    battery: {word: battery, plural: batteries}
    light_bulb: {word: light bulb, plural: light bulbs, also: [bulb, bulbs]}
    sponge: {word: sponge, plural: sponges}
    matchbox: {word: matchbox, plural: matchboxes}
    clothes_hanger: {word: clothes hanger, plural: clothes hangers, also: [hanger, hangers]}
    clothes_peg: {word: clothes peg, plural: clothes pegs, also: [peg, pegs, clothespin, clothespins]}
    candle: {word: candle, plural: candles}
    clay_lamp: {word: clay lamp, plural: clay lamps, also: [oil lamp, oil lamps, diya, diyas]}
    clay_pot: {word: clay pot, plural: clay pots, also: [pot, pots]}
    sparkler: {word: sparkler, plural: sparklers}
    incense_stick: {word: incense stick, plural: incense sticks, also: [joss stick, joss sticks]}
    sugarcane: {word: stick of sugarcane, plural: sticks of sugarcane, also: [sugarcane, sugar cane]}
    nail: {word: nail, plural: nails}
    screw: {word: screw, plural: screws}
    bolt: {word: bolt, plural: bolts}
    hook: {word: hook, plural: hooks}
    brick: {word: brick, plural: bricks}
    roof_tile: {word: roof tile, plural: roof tiles}
    floor_tile: {word: floor tile, plural: floor tiles, also: [tile, tiles]}
    plank: {word: plank, plural: planks}
    pole: {word: pole, plural: poles}
    hammer: {word: hammer, plural: hammers}
    screwdriver: {word: screwdriver, plural: screwdrivers}
    padlock: {word: padlock, plural: padlocks, also: [lock, locks]}
    key: {word: key, plural: keys}
    torch: {word: torch, plural: torches, also: [flashlight, flashlights]}
    tent: {word: tent, plural: tents}
    sleeping_bag: {word: sleeping bag, plural: sleeping bags}
    backpack: {word: backpack, plural: backpacks, also: [rucksack, rucksacks]}
    compass: {word: compass, plural: compasses}
    fishing_rod: {word: fishing rod, plural: fishing rods, also: [fishing pole, fishing poles]}
    plastic_bottle: {word: plastic bottle, plural: plastic bottles}
    empty_can: {word: drink can, plural: drink cans, also: [empty can, empty cans, soda can, soda cans]}
    glass_bottle: {word: glass bottle, plural: glass bottles}
    drum: {word: drum, plural: drums}
    flute: {word: flute, plural: flutes}
    guitar: {word: guitar, plural: guitars}
    violin: {word: violin, plural: violins}
    tambourine: {word: tambourine, plural: tambourines}
    harmonica: {word: harmonica, plural: harmonicas, also: [mouth organ, mouth organs]}
    bell: {word: bell, plural: bells}
    magnifying_glass: {word: magnifying glass, plural: magnifying glasses}
    test_tube: {word: test tube, plural: test tubes}
    thermometer: {word: thermometer, plural: thermometers}
    ornament: {word: ornament, plural: ornaments}
    candy_cane: {word: candy cane, plural: candy canes}
  stuff:
    rice: {word: rice}
    wheat: {word: wheat}
    maize: {word: maize, also: [corn]}
    paddy: {word: paddy}
    millet: {word: millet}
    soya: {word: soya beans, also: [soya, soybeans]}
    lentils: {word: lentils, also: [dhal, dal, lentil]}
    green_gram: {word: green gram, also: [mung beans]}
    chickpeas: {word: chickpeas, also: [chickpea]}
    peas: {word: peas, also: [pea]}
    sesame: {word: sesame}
    oats: {word: oats}
    beans: {word: beans, also: [bean, green beans]}
    okra: {word: okra, also: [ladies' fingers]}
    spinach: {word: spinach}
    garlic: {word: garlic}
    ginger: {word: ginger}
    leeks: {word: leeks, also: [leek]}
    manioc: {word: manioc, also: [cassava, tapioca]}
    vegetables: {word: vegetables, also: [vegetable]}
    fruit: {word: fruit, also: [fruits]}
    sugar: {word: sugar}
    flour: {word: flour, also: [wheat flour]}
    salt: {word: salt}
    rice_flour: {word: rice flour}
    noodles: {word: noodles}
    pasta: {word: pasta}
    milk_powder: {word: milk powder}
    jaggery: {word: jaggery}
    washing_powder: {word: washing powder, also: [detergent]}
    tamarind: {word: tamarind}
    butter: {word: butter}
    cheese: {word: cheese}
    jam: {word: jam}
    honey: {word: honey}
    tea_leaves: {word: tea leaves}
    coffee_beans: {word: coffee beans, also: [coffee]}
    pepper: {word: pepper, also: [black pepper]}
    cinnamon: {word: cinnamon}
    cotton: {word: cotton}
    hay: {word: hay}
    sand: {word: sand}
    cement: {word: cement}
    fertiliser: {word: fertiliser, also: [fertilizer]}
    compost: {word: compost}
    soil: {word: soil}
    animal_feed: {word: animal feed}
    waste_paper: {word: waste paper, also: [scrap paper]}
    clay: {word: clay}
    birdseed: {word: birdseed, also: [bird seed]}
    dried_fish: {word: dried fish, also: [dry fish]}
    water: {word: water}
    milk: {word: milk}
    orange_juice: {word: orange juice}
    apple_juice: {word: apple juice}
    mango_juice: {word: mango juice}
    lemonade: {word: lemonade}
    fruit_juice: {word: fruit juice, also: [juice]}
    soya_milk: {word: soya milk, also: [soy milk]}
    buttermilk: {word: buttermilk}
    tea: {word: tea}
    soup: {word: soup}
    cooking_oil: {word: cooking oil, also: [oil]}
    coconut_oil: {word: coconut oil}
    vinegar: {word: vinegar}
    treacle: {word: treacle, also: [syrup]}
    soy_sauce: {word: soy sauce, also: [soya sauce]}
    paint: {word: paint}
    petrol: {word: petrol, also: [gasoline, gas, fuel]}
    diesel: {word: diesel}
    ribbon: {word: ribbon}
    cloth: {word: cloth, also: [fabric]}
    rope: {word: rope}
    string: {word: string, also: [twine]}
    wire: {word: wire}
    lace: {word: lace}
    wool: {word: wool, also: [yarn]}
    tape: {word: tape, also: [sticky tape]}
    wrapping_paper: {word: wrapping paper}
    pipe: {word: pipe}
    silk: {word: silk}
  animal:
    hen: {word: hen, plural: hens, also: [chicken, chickens]}
    chick: {word: chick, plural: chicks}
    rooster: {word: rooster, plural: roosters}
    turkey: {word: turkey, plural: turkeys}
    duck: {word: duck, plural: ducks}
    duckling: {word: duckling, plural: ducklings}
    goose: {word: goose, plural: geese}
    cow: {word: cow, plural: cows, also: [cattle]}
    calf: {word: calf, plural: calves}
    buffalo: {word: buffalo, plural: buffaloes}
    goat: {word: goat, plural: goats}
    horse: {word: horse, plural: horses}
    donkey: {word: donkey, plural: donkeys}
    pig: {word: pig, plural: pigs}
    pony: {word: pony, plural: ponies}
    sheep: {word: sheep, plural: sheep}
    lamb: {word: lamb, plural: lambs}
    rabbit: {word: rabbit, plural: rabbits}
    hamster: {word: hamster, plural: hamsters}
    parrot: {word: parrot, plural: parrots}
    pigeon: {word: pigeon, plural: pigeons}
    lovebird: {word: lovebird, plural: lovebirds}
    dog: {word: dog, plural: dogs}
    cat: {word: cat, plural: cats}
    puppy: {word: puppy, plural: puppies}
    kitten: {word: kitten, plural: kittens}
    fish: {word: fish, plural: fish, also: [fishes]}
    goldfish: {word: goldfish, plural: goldfish}
    carp: {word: carp, plural: carp}
    dolphin: {word: dolphin, plural: dolphins}
    turtle: {word: turtle, plural: turtles}
    starfish: {word: starfish, plural: starfish}
    seahorse: {word: seahorse, plural: seahorses}
    crab: {word: crab, plural: crabs}
    prawn: {word: prawn, plural: prawns, also: [shrimp, shrimps]}
    frog: {word: frog, plural: frogs}
    tadpole: {word: tadpole, plural: tadpoles}
    swan: {word: swan, plural: swans}
    bird: {word: bird, plural: birds}
    sparrow: {word: sparrow, plural: sparrows}
    crow: {word: crow, plural: crows}
    swallow: {word: swallow, plural: swallows}
    egret: {word: egret, plural: egrets}
    seagull: {word: seagull, plural: seagulls, also: [gull, gulls]}
    butterfly: {word: butterfly, plural: butterflies}
    bee: {word: bee, plural: bees, also: [honeybee, honeybees]}
    dragonfly: {word: dragonfly, plural: dragonflies}
    ladybird: {word: ladybird, plural: ladybirds, also: [ladybug, ladybugs]}
    ant: {word: ant, plural: ants}
    snail: {word: snail, plural: snails}
    squirrel: {word: squirrel, plural: squirrels}
    spider: {word: spider, plural: spiders}
    elephant: {word: elephant, plural: elephants}
    deer: {word: deer, plural: deer}
    monkey: {word: monkey, plural: monkeys}
    giraffe: {word: giraffe, plural: giraffes}
    zebra: {word: zebra, plural: zebras}
    lion: {word: lion, plural: lions}
    tiger: {word: tiger, plural: tigers}
    bear: {word: bear, plural: bears}
    panda: {word: panda, plural: pandas}
    peacock: {word: peacock, plural: peacocks}
    penguin: {word: penguin, plural: penguins}
    camel: {word: camel, plural: camels}
    crocodile: {word: crocodile, plural: crocodiles}
    kangaroo: {word: kangaroo, plural: kangaroos}
    tortoise: {word: tortoise, plural: tortoises}
  crowd:
    pupil: {word: pupil, plural: pupils, also: [student, students]}
    child: {word: child, plural: children, also: [kid, kids]}
    scout: {word: scout, plural: scouts}
    boy: {word: boy, plural: boys}
    girl: {word: girl, plural: girls}
    teacher: {word: teacher, plural: teachers}
    parent: {word: parent, plural: parents}
    adult: {word: adult, plural: adults, also: [grown-up, grown-ups]}
    person: {word: person, plural: people}
    passenger: {word: passenger, plural: passengers}
    tourist: {word: tourist, plural: tourists}
    visitor: {word: visitor, plural: visitors}
    player: {word: player, plural: players}
    runner: {word: runner, plural: runners}
    swimmer: {word: swimmer, plural: swimmers}
    volunteer: {word: volunteer, plural: volunteers}
    worker: {word: worker, plural: workers}
    rower: {word: rower, plural: rowers}
    dancer: {word: dancer, plural: dancers}
    singer: {word: singer, plural: singers}
    drummer: {word: drummer, plural: drummers}
    guest: {word: guest, plural: guests}
    spectator: {word: spectator, plural: spectators}
    farmer: {word: farmer, plural: farmers}
    customer: {word: customer, plural: customers, also: [shopper, shoppers]}
    fisherman: {word: fisherman, plural: fishermen}
    reader: {word: reader, plural: readers}
  container:
    box: {word: box, plural: boxes}
    bag: {word: bag, plural: bags}
    basket: {word: basket, plural: baskets}
    packet: {word: packet, plural: packets, also: [pack, packs]}
    sack: {word: sack, plural: sacks}
    crate: {word: crate, plural: crates}
    tray: {word: tray, plural: trays}
    bowl: {word: bowl, plural: bowls}
    jar: {word: jar, plural: jars}
    bottle: {word: bottle, plural: bottles}
    jug: {word: jug, plural: jugs, also: [pitcher, pitchers]}
    can: {word: can, plural: cans, also: [tin, tins]}
    bucket: {word: bucket, plural: buckets, also: [pail, pails]}
    barrel: {word: barrel, plural: barrels}
    tank: {word: tank, plural: tanks}
    bundle: {word: bundle, plural: bundles}
    pile: {word: pile, plural: piles, also: [heap, heaps, stack, stacks]}
    row: {word: row, plural: rows}
    album: {word: album, plural: albums}
    vase: {word: vase, plural: vases}
    bouquet: {word: bouquet, plural: bouquets, also: [bunch, bunches]}
    coop: {word: coop, plural: coops}
    cage: {word: cage, plural: cages}
    shed: {word: shed, plural: sheds}
    enclosure: {word: enclosure, plural: enclosures, also: [animal pen, animal pens]}
    aquarium: {word: fish tank, plural: fish tanks}
    pond: {word: pond, plural: ponds}
    herd: {word: herd, plural: herds}
    flock: {word: flock, plural: flocks}
    group: {word: group, plural: groups}
    team: {word: team, plural: teams}
    van: {word: van, plural: vans}
    bus: {word: bus, plural: buses}
    boat: {word: boat, plural: boats}
  unit:
    kilogram: {word: kilogram, plural: kilograms, also: [kg, kilo, kilos]}
    gram: {word: gram, plural: grams, also: [g]}
    litre: {word: litre, plural: litres, also: [liter, liters, l]}
    millilitre: {word: millilitre, plural: millilitres, also: [milliliter, milliliters, ml]}
    metre: {word: metre, plural: metres, also: [meter, meters, m]}
    centimetre: {word: centimetre, plural: centimetres, also: [centimeter, centimeters, cm]}
    kilometre: {word: kilometre, plural: kilometres, also: [kilometer, kilometers, km]}
    square_metre: {word: square metre, plural: square metres, also: [square meter, square meters]}
    square_centimetre: {word: square centimetre, plural: square centimetres, also: [square centimeter, square centimeters]}
    cubic_metre: {word: cubic metre, plural: cubic metres, also: [cubic meter, cubic meters]}
    cubic_centimetre: {word: cubic centimetre, plural: cubic centimetres, also: [cubic centimeter, cubic centimeters]}
    pound: {word: pound, plural: pounds, also: [lb]}
    ounce: {word: ounce, plural: ounces, also: [oz]}
    gallon: {word: gallon, plural: gallons}
    quart: {word: quart, plural: quarts}
    foot: {word: foot, plural: feet, also: [ft]}
    inch: {word: inch, plural: inches}
    mile: {word: mile, plural: miles}
    square_foot: {word: square foot, plural: square feet}
    square_inch: {word: square inch, plural: square inches}
    cubic_foot: {word: cubic foot, plural: cubic feet}
    cubic_inch: {word: cubic inch, plural: cubic inches}
    second: {word: second, plural: seconds}
    minute: {word: minute, plural: minutes}
    hour: {word: hour, plural: hours}
    day: {word: day, plural: days}
    week: {word: week, plural: weeks}
    month: {word: month, plural: months}
    year: {word: year, plural: years}
    page: {word: page, plural: pages}
    mark: {word: mark, plural: marks}
    point: {word: point, plural: points}
  currency:
    lkr: {word: rupee, plural: rupees, written: "Rs. {}", also: [Rs., LKR]}
    inr: {word: rupee, plural: rupees, written: "₹{}", also: [₹, INR]}
    cny: {word: yuan, plural: yuan, written: "{} yuan", also: [CNY, RMB]}
    usd: {word: dollar, plural: dollars, written: "${}", also: [$, USD]}
  setting:
    market: {word: market, at: at the market, also: [shopping, shop, bazaar, pola]}
    fruit_stall: {word: fruit stall, at: at the fruit stall}
    orchard: {word: orchard, at: in the orchard}
    harvest: {word: harvest, at: at the harvest, also: [harvesting]}
    picnic: {word: picnic, at: at the picnic}
    supermarket: {word: supermarket, at: at the supermarket, also: [grocery store, groceries, store]}
    garden: {word: garden, at: in the garden, also: [gardening, backyard]}
    new_year: {word: New Year, at: at the New Year festival, also: [Avurudu, Puthandu]}
    canteen: {word: canteen, at: in the school canteen, also: [cafeteria, lunch]}
    farm: {word: farm, at: on the farm, also: [farming, animals]}
    coconut_estate: {word: coconut estate, at: on the coconut estate, also: [coconut plantation]}
    beach: {word: beach, at: at the beach, also: [seaside, sea]}
    vegetable_patch: {word: vegetable garden, at: in the vegetable garden, also: [vegetable patch]}
    kitchen: {word: kitchen, at: in the kitchen, also: [cooking, food]}
    forest: {word: forest, at: in the forest, also: [woods, jungle, nature]}
    bakery: {word: bakery, at: at the bakery, also: [baking]}
    poultry_farm: {word: poultry farm, at: on the poultry farm, also: [chicken farm]}
    tea_party: {word: tea party, at: at the tea party}
    birthday_party: {word: birthday, at: at the birthday party, also: [birthday party, party]}
    school_fair: {word: school fair, at: at the school fair, also: [bake sale]}
    school_trip: {word: school trip, at: on the school trip, also: [trip, field trip, excursion]}
    baseball_game: {word: baseball game, at: at the baseball game}
    temple_fair: {word: temple fair, at: at the temple fair, also: [temple, temple festival]}
    spring_festival: {word: Spring Festival, at: at the Spring Festival fair, also: [Chinese New Year, Lunar New Year]}
    sweet_shop: {word: sweet shop, at: at the sweet shop, also: [candy store]}
    deepavali: {word: Deepavali, at: at the Deepavali celebration, also: [Diwali]}
    pongal: {word: Pongal, at: at the Pongal festival, also: [Thai Pongal]}
    mid_autumn: {word: Mid-Autumn Festival, at: at the Mid-Autumn Festival, also: [Mid-Autumn, Moon Festival]}
    dragon_boat_festival: {word: Dragon Boat Festival, at: at the Dragon Boat Festival}
    thanksgiving: {word: Thanksgiving, at: at the Thanksgiving dinner}
    funfair: {word: funfair, at: at the funfair, also: [fair, carnival, amusement park]}
    camp: {word: camp, at: at the camp, also: [camping]}
    classroom: {word: classroom, at: in the classroom, also: [school, class]}
    stationery_shop: {word: stationery shop, at: at the stationery shop, also: [stationery, stationery store]}
    exam: {word: exam, at: in the exam hall, also: [test, examination]}
    office: {word: office, at: in the school office}
    art_class: {word: art, at: in the art class, also: [art class]}
    post_office: {word: post office, at: at the post office}
    craft_class: {word: craft, at: in the craft class, also: [crafts, craft class, handicraft]}
    sports_meet: {word: sports meet, at: at the sports meet, also: [sports, sport, sports day, field day, athletics]}
    library: {word: library, at: in the library, also: [reading]}
    bookshop: {word: bookshop, at: at the bookshop, also: [bookstore, book shop]}
    book_fair: {word: book fair, at: at the book fair}
    concert: {word: concert, at: at the school concert}
    recycling_drive: {word: recycling, at: at the recycling drive, also: [recycling drive]}
    hobby_club: {word: hobby club, at: at the hobby club, also: [hobby, hobbies, collecting]}
    wedding: {word: wedding, at: at the wedding}
    museum: {word: museum, at: at the museum}
    playground: {word: playground, at: in the playground, also: [recess, games]}
    toy_shop: {word: toy shop, at: at the toy shop, also: [toy store]}
    tailor_shop: {word: tailor, at: at the tailor's shop, also: [tailor's shop, sewing]}
    gift_shop: {word: gift shop, at: at the gift shop, also: [gift store]}
    science_fair: {word: science fair, at: at the science fair, also: [science]}
    park: {word: park, at: in the park}
    river: {word: river, at: by the river}
    cinema: {word: cinema, at: at the cinema, also: [movies, movie theater, film]}
    railway_station: {word: railway station, at: at the railway station, also: [train station, station, train]}
    christmas: {word: Christmas, at: at the Christmas party}
    kite_festival: {word: kite festival, at: at the kite festival, also: [kite flying]}
    vesak: {word: Vesak, at: at the Vesak festival, also: [Wesak]}
    parade: {word: parade, at: at the parade, also: [procession, perahera]}
    sports_shop: {word: sports shop, at: at the sports shop, also: [sports store]}
    cricket: {word: cricket, at: at the cricket match, also: [cricket match]}
    table_tennis: {word: table tennis, at: at the table tennis tournament, also: [ping-pong]}
    badminton: {word: badminton, at: at the badminton tournament}
    football_match: {word: football match, at: at the football match, also: [soccer, soccer game]}
    basketball_game: {word: basketball game, at: at the basketball game}
    volleyball_match: {word: volleyball match, at: at the volleyball match}
    prize_giving: {word: prize-giving, at: at the prize-giving, also: [prize giving, awards ceremony]}
    swimming_pool: {word: swimming pool, at: at the swimming pool, also: [swimming, pool]}
    flower_shop: {word: flower shop, at: at the flower shop, also: [florist]}
    lake: {word: lake, at: at the lake}
    plant_nursery: {word: plant nursery, at: at the plant nursery, also: [nursery, garden centre, garden center]}
    tree_planting: {word: tree planting, at: at the tree planting event, also: [planting]}
    tea_estate: {word: tea estate, at: on the tea estate, also: [tea plantation]}
    clothes_shop: {word: clothes shop, at: at the clothes shop, also: [clothes, clothing store]}
    home_shop: {word: department store, at: at the department store, also: [household goods, furniture]}
    clean_up: {word: clean-up, at: at the clean-up, also: [cleanup, cleaning, shramadana]}
    hardware_shop: {word: hardware shop, at: at the hardware shop, also: [hardware store, hardware, tools]}
    music_class: {word: music, at: in the music class, also: [music class]}
    paddy_field: {word: paddy field, at: in the paddy field, also: [rice field]}
    dairy_farm: {word: dairy farm, at: on the dairy farm, also: [dairy]}
    zoo: {word: zoo, at: at the zoo}
    pet_shop: {word: pet shop, at: at the pet shop, also: [pets, pet, pet store]}
    fishing_harbour: {word: fishing harbour, at: at the fishing harbour, also: [fishing, harbour, harbor]}
    aquarium_visit: {word: aquarium, at: at the aquarium}
    safari: {word: safari, at: in the safari park, also: [wildlife, national park]}
    school_van: {word: school van, at: at the school van stop, also: [school bus]}
    bus_station: {word: bus station, at: at the bus station, also: [bus stop, bus stand]}

# What stands in place of a number in a problem that leaves it out.
vague: [some, several, a few, many]

# Topic words that mean the region's money, and likely ones that name no countable thing.
money_words: [money, cash, shopping, prices]
too_broad: [time, family, space, travel, weather, nature, science, maths, math, music, sport, sports, food, love, home, animals, friends, friend, school]
