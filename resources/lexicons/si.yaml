# Sinhala words. docs/languages/si.md explains the fields. Conjuncts hold a zero-width joiner (U+200D).

names:
  LK:
    girl: [නිමාලි, කමනි, අමායා, සඳලි, නෙත්මි, හිරුනි, දිනුෂි, සචිනි, කවින්දි, තරුෂි, ඉසුරි, පියුමි, හංසිකා,
           මධුෂා, චමෝදි, දිල්හානි, නදීශා, සෙනුරි, ඕෂධි, රශ්මි, මල්ෂා, උදාරි, ශානිකා, අනුෂා, රුවනි, සමාලි,
           ගයනි, නිලූකා, ඉෂාරා, යසෝදා, මෙත්මි, සිතුමි, විහංගි, ලිහිනි, දුලානි, රන්දිමා, කෞශල්‍යා, ප්‍රබෝධා,
           මිහිරි, සුජානි, ෆාතිමා, ආයිෂා, රිස්නා, සෆ්රා, මීනා, රාධා, සෙල්වි, නිරෝෂා, තාරණී, ශාලිනි]
    boy: [නිමල්, සුනිල්, අමල්, කසුන්, නුවන්, සමන්, චාමර, දිනුක, ඉසුරු, ලහිරු, තරිඳු, සචින්, කවිඳු, පසිඳු,
          රවිඳු, හසිත, ගයාන්, දිලාන්, මලිඳු, සහන්, අසේල, ජනක, මහේෂ්, සුරේෂ්, නිපුන්, යසිරු, සෙනුර, විමල්,
          අජිත්, රොෂාන්, උදාර, ශෙහාන්, බිනුර, හේෂාන්, දිනේෂ්, ලසිත්, ප්‍රදීප්, නලින්, රංග, සුපුන්, රිස්වාන්,
          ඉම්රාන්, ෆාරුක්, නසීර්, කුමාර්, ගණේෂ්, රාජන්, සෙල්වම්, මෝහන්, ඇන්ටන්]
  IN:
    girl: [ප්‍රියා, අනන්‍යා, දිව්‍යා, මීරා, දීපා, ලක්ෂ්මි, අනිතා, නේහා, රේඛා, සුනීතා]
    boy: [රාහුල්, අර්ජුන්, රෝහිත්, විජය්, කාර්තික්, අමිත්, සංජය්, වික්‍රම්, අශෝක්, රමේෂ්]
  CN:
    girl: [ෂියාඕහොං, ලිලී, මෙයිලිං, ෂියාඕලෑන්, ෆැංෆැං, ටිංටිං, ජිංයි, ෂියාඕමෙයි, යූටොං]
    boy: [ෂියාඕමිං, ෂියාඕගැං, ලියැං, වෙයිමිං, හාඕරාන්, ජුන්ජියේ, ඩොංඩොං, ෂියාඕජුන්, චෙං]
  US:
    girl: [එමා, ඔලිවියා, සොෆියා, එමිලි, සාරා, ඇනා, ලූසි, මේරි, ජූලියා, ලෝරා]
    boy: [ජෝන්, ටොම්, ඩේවිඩ්, පීටර්, ජේම්ස්, හෙන්රි, මයිකල්, ඩැනියෙල්, ලියම්, ජැක්]

# Regular expressions for whole words that ask, or tell the pupil to find something.
question_words: ['කීය(?:ක්|ක|කට|කින්|ට|ෙන්)?ද?', 'කී ?(?:දෙන|ගුණ|වර|වත|වාර|වැනි|වෙනි)\S*', 'කොපමණ\S*', 'කෙතරම්\S*',
                 'කොතරම්\S*', 'කොච්චර\S*', 'කෙතෙක්ද?', 'කුමක්ද?', 'කුමන', 'කවර', 'කවරේද?', 'කිනම්', 'මොකක්ද', 'මොනවා?ද',
                 'කවුද', 'කවුරුන්ද?', 'කාටද', '(?:සොය|හොය|දක්ව|ලිය|විසඳ|සසඳ)(?:න්න|මු)(?! ?(?:ගිය|ගොස්|යයි))',
                 '(?:ගණනය|තීරණය|නිර්ණය|ප්‍රකාශ|සුළු|නිමානය) ?කර(?:න්න|මු)', 'සොයා ?ගන්න']

# Everyday words that tell Sinhala from Pali in the same script.
common_words: [හා, හි, කි, යි, වේ, වන, අතර, එකතුව, ගණන, මිල]

numbers:
  # Stems that stand before another part of a numeral, or before a counted word.
  joining:
    1: [එක්, එක]
    2: [දෙ]
    3: [තුන්, තෙ, ති]
    4: [හතර, සතර, සිව්, සිවු, හාර, සාර]
    5: [පස්, පන්, පහ]
    6: [හය, සය]
    7: [හත්, සත්, හත]
    8: [අට]
    9: [නව, නම]
    10: [දහ, දස]
    11: [එකොළොස්, එකොලොස්]
    12: [දොළොස්, දොලොස්]
    13: [දහතුන්, තෙළෙස්]
    14: [දාහතර, දහහතර, තුදුස්]
    15: [පහළොස්, පහලොස්, පසළොස්]
    16: [දහසය, දාසය, සොළොස්]
    17: [දාහත්, දහහත්]
    18: [දහඅට]
    19: [දහනව]
    20: [විසි]
    30: [තිස්]
    40: [හතළිස්, හතලිස්, සතළිස්]
    50: [පනස්, පණස්]
    60: [හැට]
    70: [හැත්තෑ]
    80: [අසූ]
    90: [අනූ]
    100: [සිය]
    1000: [දහස්, දාස්]
    100000: [ලක්ෂ]
    1000000: [මිලියන]
    10000000: [කෝටි]
    1000000000: [බිලියන]
  # Stems that end a numeral and take a case ending.
  free:
    1: [එක]
    2: [දෙක]
    3: [තුන]
    4: [හතර, සතර]
    5: [පහ]
    6: [හය, සය]
    7: [හත]
    8: [අට]
    9: [නවය, නමය]
    10: [දහය, දසය]
    11: [එකොළහ, එකොලහ, එකොළොස]
    12: [දොළහ, දොලහ, දොළොස]
    13: [දහතුන, දහ තුන]
    14: [දාහතර, දහහතර, දහ හතර]
    15: [පහළොව, පහලොව]
    16: [දහසය, දාසය]
    17: [දාහත, දහහත, දහ හත]
    18: [දහඅට, දහ අට]
    19: [දහනවය, දහනමය, දහ නවය]
    20: [විස්ස]
    30: [තිහ]
    40: [හතළිහ, හතලිහ]
    50: [පනහ, පණහ]
    60: [හැට]
    70: [හැත්තෑව]
    80: [අසූව]
    90: [අනූව]
    100: [සියය, සීය]
    1000: [දහස, දාහ]
    100000: [ලක්ෂය]
    1000000: [මිලියනය]
    10000000: [කෝටිය]
    1000000000: [බිලියනය]
  amounts:
    1/2: [භාගය, බාගය, අඩ]
    1/4: [කාල]
    3/4: [තුන්කාල, තුන් කාල]
    12: [දුසිම, දුසිම්]
  # Words that stand before their multiplier, as units do.
  leading: [ලක්ෂ, මිලියන, කෝටි, බිලියන, දුසිම්]
  endings: [ක්, ක, කට, කින්, කි, කුත්, ක්ම, ක්ද, කටම, කටත්, කම, කදී, ට, ටම, ම, යි, ත්, හි, දී]
  vowel_endings: [ෙන්, ින්, ෙහි, ේ]
  counted: [දෙනෙක, දෙනෙකු, දෙනා, දෙනක, ගුණ, ගුන, වරක, වතාවක, වාරයක, දිනක, මසක, වසරක]
  and_a_half: හමාර
  share: පංගු
  parts: [පංගුව]
  ordinal: ['(?:වන|වැනි|වෙනි|වැන්න|වෙන්න)(?<!(?:ක්|ක|ට|න්) ?\p{Sinhala}+)', '(?<!ක් ?)ශ්‍රේණි']
  # "Per cent", "time", "as a fraction" and the like.
  look_alikes: [සියයට \d, 'සියයට (?:දෙක|තුන|හත|පහ|හය|අට|නවය|දහ|දොළ|විස|තිහ|තිස|පන|හැ|අසූ|අනූ|කීය|කොපමණ)',
                'කාල(?!ක්|කට|කින්|ක මිල)', 'අඩ(?![කෙට])', '[භබ]ාගය(?:ක්|කින්)? (?:ලෙස|සේ|වශයෙන්|සොය|කුම|කීය|කොපමණ|දක්ව|ලිය)',
                'සයි', '[භබ]ාගයේ ?දී', 'සය(?!ක| ?දෙන| ?ගුණ)', 'නම (?:වර|ගුණ)', 'එක(?:්)? ?(?:දෙන|ගුණ|වර|වතා|වාර|දින|මස|වසර)']
  not_after: [කවර, කිනම්, කුමන, කොපමණ, තුල්‍ය, ඒකක]

# Each counter's definite singular.
counters: {ගෙඩි: ගෙඩිය, කරල්: කරල, අල: අලය, ඇට: ඇටය, කැට: කැටය, පෙති: පෙත්ත, කෑලි: කෑල්ල, කූරු: කූර, මිටි: මිටිය,
           ජෝඩු: ජෝඩුව, කැබලි: කැබැල්ල}

# Words outside `nouns` that take a counter.
counted_with:
  ගෙඩි: [උගුරැස්ස, ලොවි, වෙරළු, නෙල්ලි, දිවුල්, බෙලි, අනෝදා, නමිනං, ගඩුගුඩා, ලාවුළු, ඇඹරැල්ලා, කාමරංගා, බිලිං, ජම්බු,
         දෙල්, වරකා, දූරියන්, පුවක්, කැකිරි, පුහුල්, ලබු, නාරං, ජම්බෝල, සැපදිල්ලා, හිඹුටු, මොර, දං, තල්, කුරුම්බා,
         කිවි, පීච්, ප්ලම්, චෙරි, ලයිචි, තිබ්බටු, එළබටු, දොඹ, මාදං, කෝන්, පලු, වීර, අරළු, බුළු, ගොරකා]
  කරල්: [මුරුංගා, දඹල, මෑ, බණ්ඩක්කා, පතෝල, කරවිල, වැටකොළු, සියඹලා, මිරිස්, බෝංචි, ඉරිඟු]
  අල: [බතල, මඤ්ඤොක්කා, රාබු, බීට්, නෝකෝල්]

# Plurals outside `nouns` whose definite singular the rule does not give.
singulars: {කතුරු: කතුර, අකුරු: අකුර, පොකුරු: පොකුර, අතු: අත්ත, පොතු: පොත්ත, ඉරටු: ඉරට්ට, කුලු: කුල්ල, දුනු: දුන්න,
            උදැලි: උදැල්ල, දෑකැති: දෑකැත්ත, ඇඳන්: ඇඳ, දොරවල්: දොර, වැටවල්: වැට, ගෙවල්: ගෙය, වළං: වළඳ, මැණික්: මැණික,
            මුතු: මුතු ඇටය, ජනෙල්: ජනේලය, බස්: බසය, මේස්: මේස් එක}

nouns:
  thing:
    mango: {word: අඹ, counter: ගෙඩි}
    apple: {word: ඇපල්, counter: ගෙඩි}
    orange: {word: දොඩම්, counter: ගෙඩි, also: [පැණි දොඩම්]}
    guava: {word: පේර, counter: ගෙඩි}
    pear: {word: පෙයාර්ස්, counter: ගෙඩි, also: [පෙයාස්]}
    peach: {word: පීච්, counter: ගෙඩි}
    plum: {word: ප්ලම්, counter: ගෙඩි}
    tangerine: {word: නාරං, counter: ගෙඩි, also: [නාරන්, ජමනාරං]}
    persimmon: {word: පර්සිමන්, counter: ගෙඩි}
    apricot: {word: ඇප්‍රිකට්, counter: ගෙඩි}
    fig: {word: අත්තික්කා, counter: ගෙඩි}
    passion_fruit: {word: වැල් දොඩම්, counter: ගෙඩි, also: [පැෂන්]}
    mangosteen: {word: මැංගුස්, counter: ගෙඩි, also: [මැංගුස්ටින්]}
    sapodilla: {word: සැපදිල්ලා, counter: ගෙඩි}
    banana: {word: කෙසෙල්, counter: ගෙඩි, also: [කෙහෙල්]}
    kiwi: {word: කිවි, counter: ගෙඩි}
    strawberry: {word: ස්ට්‍රෝබෙරි, counter: ගෙඩි}
    cherry: {word: චෙරි, counter: ගෙඩි}
    lychee: {word: ලයිචි, counter: ගෙඩි}
    rambutan: {word: රඹුටන්, counter: ගෙඩි}
    rose_apple: {word: ජම්බු, counter: ගෙඩි}
    grape: {word: මිදි, counter: ගෙඩි}
    gooseberry: {word: නෙල්ලි, counter: ගෙඩි}
    blueberry: {word: බ්ලූබෙරි, counter: ගෙඩි}
    pomegranate: {word: දෙළුම්, counter: ගෙඩි, also: [දෙලුම්]}
    avocado: {word: අලිගැටපේර, counter: ගෙඩි, also: [අලිපේර]}
    wood_apple: {word: දිවුල්, counter: ගෙඩි}
    custard_apple: {word: අනෝදා, counter: ගෙඩි, also: [ආතා]}
    dragon_fruit: {word: ඩ්‍රැගන් ෆෘට්, counter: ගෙඩි}
    star_fruit: {word: කාමරංගා, counter: ගෙඩි}
    pineapple: {word: අන්නාසි, counter: ගෙඩි}
    papaya: {word: පැපොල්, counter: ගෙඩි, also: [ගස්ලබු]}
    watermelon: {word: කොමඩු, counter: ගෙඩි, also: [පැණි කොමඩු]}
    melon: {word: පැණි කැකිරි, counter: ගෙඩි}
    pomelo: {word: ජම්බෝල, counter: ගෙඩි}
    jackfruit: {word: කොස්, counter: ගෙඩි}
    durian: {word: දූරියන්, counter: ගෙඩි}
    pumpkin: {word: වට්ටක්කා, counter: ගෙඩි}
    breadfruit: {word: දෙල්, counter: ගෙඩි}
    coconut: {word: පොල්, counter: ගෙඩි}
    king_coconut: {word: තැඹිලි, counter: ගෙඩි}
    tomato: {word: තක්කාලි, counter: ගෙඩි}
    potato: {word: අර්තාපල්, counter: අල, also: [අල]}
    onion: {word: ලූනු, counter: ගෙඩි, also: [ළූණු, ලූණු, ළූනු]}
    carrot: {word: කැරට්, counter: අල}
    lemon: {word: ලෙමන්, counter: ගෙඩි}
    lime: {word: දෙහි, counter: ගෙඩි}
    beetroot: {word: බීට්රූට්, counter: අල, also: [බීට්]}
    bell_pepper: {word: මාළු මිරිස්, counter: කරල්}
    sweet_potato: {word: බතල, counter: අල}
    mushroom: {word: බිම්මල්, also: [හතු]}
    chilli: {word: මිරිස්, counter: කරල්, also: [අමු මිරිස්]}
    cucumber: {word: පිපිඤ්ඤා, counter: ගෙඩි}
    aubergine: {word: වම්බටු, counter: කරල්, also: [බටු]}
    radish: {word: රාබු, counter: අල}
    bitter_gourd: {word: කරවිල, counter: කරල්, also: [කරිවිල]}
    corn_cob: {word: බඩඉරිඟු, counter: කරල්, also: [බඩ ඉරිඟු]}
    cabbage: {word: ගෝවා, counter: ගෙඩි}
    cauliflower: {word: මල් ගෝවා, counter: ගෙඩි}
    turnip: {word: ටර්නිප්, counter: අල}
    peanut: {word: රටකජු, counter: ඇට, also: [රට කජු]}
    walnut: {word: වෝල්නට්, counter: ගෙඩි}
    cashew_nut: {word: කජු මද, also: [කජු]}
    almond: {word: ආමන්ඩ්, counter: ඇට}
    chestnut: {word: චෙස්නට්, counter: ඇට}
    date: {word: රටඉඳි, counter: ගෙඩි, also: [රට ඉඳි]}
    raisin: {word: වියළි මිදි, counter: ගෙඩි, also: [මුද්දරප්පලම්]}
    egg: {word: බිත්තර}
    duck_egg: {word: තාරා බිත්තර}
    bun: {word: බනිස්, counter: ගෙඩි}
    cupcake: {word: කප් කේක්, one: කප් කේක් එක}
    doughnut: {word: ඩෝනට්, one: ඩෝනට් එක}
    muffin: {word: මෆින්, one: මෆින් එක}
    cookie: {word: කුකී, one: කුකී එක, also: [කුකීස්]}
    tart: {word: ටාට්, one: ටාට් එක}
    brownie: {word: බ්‍රවුනි, counter: කෑලි}
    pastry: {word: පේස්ට්‍රි}
    sandwich: {word: සැන්ඩ්විච්, one: සැන්ඩ්විච් එක}
    pancake: {word: පෑන්කේක්, one: පෑන්කේක් එක}
    waffle: {word: වොෆල්, one: වොෆල් එක}
    burger: {word: බර්ගර්, one: බර්ගරය}
    hot_dog: {word: හොට් ඩෝග්, one: හොට් ඩෝග් එක}
    sausage: {word: සොසේජස්, counter: කරල්}
    spring_roll: {word: රෝල්ස්, one: රෝල්ස් එක, also: [රෝල්]}
    vadai: {word: වඩේ, one: වඩය, also: [වඩ]}
    samosa: {word: සමෝසා}
    cutlet: {word: කට්ලට්, one: කට්ලට් එක, also: [කට්ලිස්]}
    patty: {word: පැටිස්, one: පැටිස් එක}
    idli: {word: ඉඩ්ලි}
    dosa: {word: තෝසේ, one: තෝසය, also: [තෝසෙ]}
    roti: {word: රොටි}
    hopper: {word: ආප්ප}
    string_hopper: {word: ඉඳිආප්ප, also: [ඉඳි ආප්ප, ඉදිආප්ප]}
    puri: {word: පූරි}
    dumpling: {word: ඩම්ප්ලිං, one: ඩම්ප්ලිං එක}
    steamed_bun: {word: චීන බනිස්, counter: ගෙඩි}
    kavum: {word: කැවුම්, counter: ගෙඩි, also: [කැවුම, කොණ්ඩ කැවුම්]}
    kokis: {word: කොකිස්, one: කොකිස් එක}
    aluwa: {word: අලුවා, counter: කෑලි, also: [අළුවා]}
    laddu: {word: ලඩ්ඩු}
    murukku: {word: මුරුක්කු}
    jalebi: {word: පැණි වළලු, one: පැණි වළල්ල, also: [ජිලේබි, උඳු වැල්]}
    gulab_jamun: {word: ගුලාබ් ජාමුන්, one: ගුලාබ් ජාමුන් එක}
    modak: {word: මෝදක}
    mooncake: {word: මූන් කේක්, one: මූන් කේක් එක}
    rice_cake: {word: කිරිබත්, counter: කෑලි}
    cake: {word: කේක්, counter: ගෙඩි}
    pizza: {word: පීසා, one: පීසා එක, also: [පිට්සා]}
    pie: {word: පයි, one: පයි එක}
    bread_loaf: {word: පාන්, counter: ගෙඩි}
    toffee: {word: ටොෆි, also: [ටොපි]}
    sweet: {word: සීනි බෝල, also: [රසකැවිලි]}
    lollipop: {word: ලොලිපොප්, one: ලොලිපොප් එක}
    biscuit: {word: බිස්කට්, one: බිස්කට්ටුව, also: [විස්කෝතු]}
    chocolate: {word: චොකලට්, one: චොකලට්ටුව, also: [චොක්ලට්]}
    marshmallow: {word: මාෂ්මෙලෝ, counter: කෑලි}
    wafer: {word: වේෆර්ස්, one: වේෆර්ස් එක}
    cracker: {word: ක්‍රීම් ක්‍රැකර්, one: ක්‍රීම් ක්‍රැකරය}
    jelly_bean: {word: ජුජුබ්ස්, counter: කෑලි}
    ice_cream: {word: අයිස්ක්‍රීම්, one: අයිස්ක්‍රීම් එක, also: [අයිස් ක්‍රීම්]}
    ice_lolly: {word: අයිස් පලම්, one: අයිස් පලම් එක}
    chocolate_bar: {word: චොකලට් පෙති, one: චොකලට් පෙත්ත}
    pencil: {word: පැන්සල්}
    pen: {word: පෑන්}
    eraser: {word: මකන, also: [මකන කෑලි]}
    crayon: {word: ක්‍රෙයොන්, counter: කූරු, also: [පැස්ටල්]}
    sharpener: {word: පැන්සල් කටර්, one: පැන්සල් කටරය, also: [කටර්]}
    marker: {word: මාකර් පෑන්, also: [මාකර්]}
    colour_pencil: {word: පාට පැන්සල්}
    highlighter: {word: හයිලයිටර් පෑන්}
    paintbrush: {word: පින්සල්}
    fountain_pen: {word: උල්පත් පෑන්}
    paper_clip: {word: අමුණුම් කටු, one: අමුණුම් කටුව}
    drawing_pin: {word: චිත්‍ර ඇණ}
    rubber_band: {word: රබර් පටි}
    chalk_stick: {word: රටහුණු, counter: කූරු, also: [හුණු කූරු]}
    label: {word: ලේබල්, one: ලේබලය}
    ruler: {word: අඩිරූල්, also: [අඩි රූල්, කෝදු]}
    exercise_book: {word: අභ්‍යාස පොත්}
    notebook: {word: සටහන් පොත්}
    drawing_book: {word: චිත්‍ර පොත්}
    folder: {word: ලිපිගොනු}
    envelope: {word: ලියුම් කවර}
    diary: {word: දිනපොත්}
    protractor: {word: කෝණමාන}
    set_square: {word: විහිත චතුරස්‍ර}
    glue_stick: {word: ගම්, counter: කූරු}
    pencil_case: {word: පැන්සල් පෙට්ටි}
    calculator: {word: ගණක යන්ත්‍ර, also: [කැල්කියුලේටර්]}
    stapler: {word: ස්ටේප්ලර්, one: ස්ටේප්ලරය}
    abacus: {word: ගණක රාමු}
    school_bag: {word: පාසල් බෑග්, one: පාසල් බෑගය}
    lunch_box: {word: කෑම පෙට්ටි}
    water_bottle: {word: වතුර බෝතල්, one: වතුර බෝතලය}
    globe: {word: ලෝක ගෝල}
    map: {word: සිතියම්}
    calendar: {word: දින දර්ශන, also: [කැලැන්ඩර්]}
    paper_sheet: {word: කඩදාසි, also: [කොළ]}
    book: {word: පොත්}
    storybook: {word: කතන්දර පොත්, also: [කතා පොත්]}
    picture_book: {word: පින්තූර පොත්}
    comic: {word: චිත්‍රකතා පොත්}
    magazine: {word: සඟරා}
    textbook: {word: පෙළපොත්, also: [පෙළ පොත්]}
    novel: {word: නවකතා පොත්, also: [නවකතා]}
    dictionary: {word: ශබ්දකෝෂ}
    colouring_book: {word: පාට කරන පොත්}
    song_book: {word: ගීත පොත්}
    atlas: {word: සිතියම් පොත්}
    newspaper: {word: පුවත්පත්, also: [පත්තර]}
    leaflet: {word: පත්‍රිකා}
    sticker: {word: ස්ටිකර්, one: ස්ටිකරය}
    stamp: {word: මුද්දර}
    picture_card: {word: පින්තූර කාඩ්පත්, also: [කාඩ්පත්, කාඩ්]}
    photo: {word: ඡායාරූප}
    postcard: {word: තැපැල්පත්}
    baseball_card: {word: බේස්බෝල් කාඩ්පත්}
    football_card: {word: පාපන්දු කාඩ්පත්}
    marble: {word: වීදුරු බෝල, also: [ටීක් බෝල, ජිල් බෝල]}
    bead: {word: පබළු, also: [පබලු]}
    button: {word: බොත්තම්}
    coin: {word: කාසි}
    badge: {word: ලාංඡන}
    key_ring: {word: යතුරු රඳවන}
    bottle_cap: {word: බෝතල් මූඩි}
    magnet: {word: චුම්බක, also: [කාන්දම්]}
    feather: {word: පිහාටු}
    seashell: {word: සිප්පි කටු, also: [බෙලි කටු]}
    pebble: {word: ගල් කැට}
    leaf: {word: ශාක පත්‍ර, also: [ගස් කොළ]}
    pine_cone: {word: පයින්, counter: ගෙඩි}
    acorn: {word: ඕක්, counter: ගෙඩි}
    stone: {word: ගල්}
    stick: {word: කෝටු}
    letter: {word: ලියුම්, also: [ලිපි]}
    invitation: {word: ආරාධනා පත්‍ර}
    parcel: {word: පාර්සල්, one: පාර්සලය}
    ticket: {word: ප්‍රවේශපත්‍ර, also: [ටිකට්, ටිකට්පත්, ප්‍රවේශ පත්‍ර]}
    greeting_card: {word: සුබපැතුම් පත්, also: [සුබ පැතුම් පත්]}
    bookmark: {word: පිටු සලකුණු, one: පිටු සලකුණ}
    paper_flower: {word: කඩදාසි මල්}
    bracelet: {word: අත් පළඳනා}
    paper_star: {word: කඩදාසි තරු}
    paper_crane: {word: කඩදාසි කුරුලු රූප}
    paper_boat: {word: කඩදාසි ඔරු, also: [කඩදාසි බෝට්ටු]}
    paper_plane: {word: කඩදාසි රොකට්, one: කඩදාසි රොකට්ටුව}
    pinwheel: {word: හුළං පෙති, one: හුළං පෙත්ත}
    mask: {word: වෙස් මුහුණු, one: වෙස් මුහුණ}
    puppet: {word: රූකඩ}
    party_hat: {word: සාද තොප්පි}
    hand_fan: {word: අවාන්}
    necklace: {word: මාල}
    paper_bag: {word: කඩදාසි බෑග්, one: කඩදාසි බෑගය}
    drawing: {word: චිත්‍ර}
    painting: {word: සිතුවම්}
    poster: {word: පෝස්ටර්, one: පෝස්ටරය}
    clay_model: {word: මැටි රූප}
    kite: {word: සරුංගල්, one: සරුංගලය}
    lantern: {word: පහන් කූඩු, also: [වෙසක් කූඩු]}
    flag: {word: කොඩි}
    garland: {word: මල් මාලා}
    paper_cutting: {word: කඩදාසි කැටයම්}
    chinese_knot: {word: චීන සැරසිලි ගැට}
    red_envelope: {word: රතු ලියුම් කවර}
    toy: {word: සෙල්ලම් බඩු}
    doll: {word: බෝනික්කන්, one: බෝනික්කා, also: [බෝනික්කෝ, බෝනික්කු]}
    teddy_bear: {word: ටෙඩි බෝනික්කන්, one: ටෙඩි බෝනික්කා, also: [ටෙඩි බෙයාර්]}
    toy_car: {word: සෙල්ලම් කාර්, one: සෙල්ලම් කාරය}
    toy_robot: {word: සෙල්ලම් රොබෝ යන්ත්‍ර}
    toy_train: {word: සෙල්ලම් කෝච්චි}
    toy_plane: {word: සෙල්ලම් ගුවන් යානා, one: සෙල්ලම් ගුවන් යානය}
    toy_boat: {word: සෙල්ලම් බෝට්ටු}
    jigsaw_puzzle: {word: රූප ප්‍රහේලිකා}
    toy_dinosaur: {word: ඩයිනෝසර් ආකෘති}
    rattle: {word: සෙල්ලම් ගෙජ්ජි}
    spinning_top: {word: බඹර}
    yo_yo: {word: යෝ-යෝ, one: යෝ-යෝ එක}
    whistle: {word: නළා, also: [විසිල්]}
    building_block: {word: සෙල්ලම් කැට}
    balloon: {word: බැලුන්, one: බැලුනය, also: [බැලුම්, බැලූන්]}
    ball: {word: බෝල, also: [පන්දු]}
    skipping_rope: {word: පනින ලණු}
    tennis_ball: {word: ටෙනිස් බෝල}
    table_tennis_ball: {word: පිංපොං බෝල}
    shuttlecock: {word: පිහාටු පන්දු, also: [ෂටල්]}
    cricket_ball: {word: ක්‍රිකට් බෝල, also: [ක්‍රිකට් පන්දු]}
    baseball: {word: බේස්බෝල් පන්දු}
    beanbag: {word: ඇට මලු, one: ඇට මල්ල}
    frisbee: {word: පියාඹන තැටි}
    football: {word: පාපන්දු බෝල}
    basketball: {word: පැසිපන්දු බෝල}
    volleyball: {word: වොලිබෝල් පන්දු, also: [අත්පන්දු බෝල]}
    netball: {word: දැල්පන්දු බෝල, also: [නෙට්බෝල්]}
    cricket_bat: {word: ක්‍රිකට් පිති, one: ක්‍රිකට් පිත්ත, also: [පිති, බැට්]}
    racket: {word: රැකට්, one: රැකට්ටුව}
    table_tennis_bat: {word: මේස පන්දු පිති, one: මේස පන්දු පිත්ත}
    baseball_bat: {word: බේස්බෝල් පිති, one: බේස්බෝල් පිත්ත}
    helmet: {word: ආරක්ෂක හිස්වැසුම්, one: ආරක්ෂක හිස්වැසුම, also: [හෙල්මට්, හිස් ආවරණ]}
    hockey_stick: {word: හොකී පිති, one: හොකී පිත්ත}
    jersey: {word: ජර්සි}
    hoop: {word: ක්‍රීඩා වළලු, one: ක්‍රීඩා වළල්ල}
    bicycle: {word: බයිසිකල්, one: බයිසිකලය, also: [පාපැදි]}
    skateboard: {word: ලිස්සන පුවරු}
    kick_scooter: {word: ළමා ස්කූටර්, one: ළමා ස්කූටරය}
    medal: {word: පදක්කම්}
    trophy: {word: කුසලාන}
    certificate: {word: සහතික පත්‍ර, also: [සහතික]}
    prize: {word: ත්‍යාග}
    gift: {word: තෑගි, one: තෑග්ග}
    flower: {word: මල්}
    rose: {word: රෝස මල්, also: [රෝස]}
    lily: {word: ලිලී මල්}
    carnation: {word: කානේෂන් මල්}
    tulip: {word: ටියුලිප් මල්}
    daisy: {word: ඩේසි මල්}
    chrysanthemum: {word: කපුරු මල්}
    orchid: {word: ඕකිඩ් මල්, also: [ඕකිඩ්, උඩවැඩියා]}
    anthurium: {word: ඇන්තූරියම් මල්, also: [ඇන්තූරියම්]}
    daffodil: {word: ඩැෆඩිල් මල්}
    peony: {word: පියනි මල්}
    sunflower: {word: සූරියකාන්ත මල්, also: [සූරියකාන්ත]}
    lotus: {word: නෙළුම් මල්, also: [නෙළුම්, නෙලුම්]}
    water_lily: {word: මානෙල් මල්, also: [මානෙල්]}
    jasmine_flower: {word: පිච්ච මල්, also: [පිච්ච]}
    marigold: {word: දාස්පෙතියා මල්, also: [දාස්පෙතියා]}
    hibiscus: {word: වද මල්}
    frangipani: {word: අරලිය මල්, also: [අරලිය]}
    tree_seedling: {word: රුක් පැළ}
    plant: {word: පැළ, also: [පැල]}
    rose_plant: {word: රෝස පැළ}
    tomato_plant: {word: තක්කාලි පැළ}
    chilli_plant: {word: මිරිස් පැළ}
    mango_seedling: {word: අඹ පැළ}
    coconut_seedling: {word: පොල් පැළ}
    banana_plant: {word: කෙසෙල් පැළ}
    tea_plant: {word: තේ පැළ}
    pine_seedling: {word: පයින් පැළ}
    apple_seedling: {word: ඇපල් පැළ}
    willow_seedling: {word: විලෝ පැළ}
    bamboo_plant: {word: උණ පැළ}
    strawberry_plant: {word: ස්ට්‍රෝබෙරි පැළ}
    cactus: {word: පතොක් පැළ, also: [පතොක්]}
    seed: {word: බීජ, also: [ඇට]}
    sunflower_seed: {word: සූරියකාන්ත බීජ}
    bean_seed: {word: බෝංචි ඇට}
    pumpkin_seed: {word: වට්ටක්කා ඇට}
    flowerpot: {word: මල් පෝච්චි}
    watering_can: {word: මල් බාල්දි}
    spade: {word: සවල්}
    hoe: {word: උදලු, one: උදැල්ල, also: [උදැලි]}
    rake: {word: රේක්ක}
    shirt: {word: කමිස}
    t_shirt: {word: ටී ෂර්ට්, one: ටී ෂර්ට් එක}
    skirt: {word: සායවල්, one: සාය, also: [සාය]}
    dress: {word: ගවුම්}
    cap: {word: කැප් තොප්පි}
    hat: {word: තොප්පි}
    scarf: {word: ස්කාෆ්, one: ස්කාෆ් එක, also: [සළු]}
    sweater: {word: ලොම් කමිස}
    jacket: {word: කබා, one: කබාය}
    raincoat: {word: වැහි කබා, one: වැහි කබාය}
    towel: {word: තුවා, one: තුවාය}
    handkerchief: {word: ලේන්සු}
    belt: {word: බඳ පටි}
    tie: {word: ටයි පටි}
    sari: {word: සාරි}
    sarong: {word: සරම්}
    apron: {word: ඒප්‍රන්, one: ඒප්‍රනය}
    swimming_cap: {word: පිහිනුම් තොප්පි}
    school_uniform: {word: පාසල් නිල ඇඳුම්}
    hair_clip: {word: කොණ්ඩා කටු}
    hair_band: {word: කොණ්ඩා පටි}
    bangle: {word: වළලු, one: වළල්ල}
    ring: {word: මුදු, one: මුදුව}
    comb: {word: පනා}
    bow: {word: රිබන් මල්}
    needle: {word: ඉඳිකටු}
    safety_pin: {word: ආරක්ෂක කටු}
    zip: {word: සිපර්, one: සිපරය}
    thread_reel: {word: නූල් පන්දු}
    umbrella: {word: කුඩ}
    watch: {word: අත් ඔරලෝසු}
    purse: {word: පසුම්බි}
    handbag: {word: අත් බෑග්, one: අත් බෑගය}
    clock: {word: ඔරලෝසු}
    photo_frame: {word: පින්තූර රාමු}
    mirror: {word: කණ්ණාඩි}
    cup: {word: කෝප්ප}
    glass: {word: වීදුරු}
    mug: {word: මග් කෝප්ප}
    saucer: {word: පීරිසි}
    plate: {word: පිඟන්, one: පිඟාන}
    spoon: {word: හැඳි, one: හැන්ද}
    fork: {word: ගෑරුප්පු}
    ladle: {word: පොල්කටු හැඳි, one: පොල්කටු හැන්ද}
    paper_cup: {word: කඩදාසි කෝප්ප}
    paper_plate: {word: කඩදාසි පිඟන්, one: කඩදාසි පිඟාන}
    drinking_straw: {word: බීම බට}
    napkin: {word: අත්පිස්නා}
    toothpick: {word: දත් කූරු, one: දත් කූර}
    chair: {word: පුටු}
    stool: {word: බංකු}
    teapot: {word: තේ පෝච්චි}
    saucepan: {word: සාස්පාන්}
    broom: {word: කොසු, one: කොස්ස}
    mat: {word: පැදුරු, one: පැදුර}
    pillow: {word: කොට්ට}
    cushion: {word: කුෂන් කොට්ට}
    blanket: {word: පොරෝනා}
    bedsheet: {word: ඇඳ ඇතිරිලි, one: ඇඳ ඇතිරිල්ල}
    curtain: {word: තිර රෙදි, one: තිර රෙද්ද}
    table_lamp: {word: මේස ලාම්පු}
    dustbin: {word: කසළ බඳුන්}
    tablecloth: {word: මේස රෙදි, one: මේස රෙද්ද}
    soap_bar: {word: සබන්, counter: කැට}
    toothbrush: {word: දත් බුරුසු}
    battery: {word: බැටරි, also: [වියළි කෝෂ]}
    light_bulb: {word: විදුලි බුබුළු, one: විදුලි බුබුළ, also: [බල්බ]}
    sponge: {word: ස්පොන්ජ්, counter: කෑලි}
    matchbox: {word: ගිනිපෙට්ටි}
    clothes_hanger: {word: ඇඳුම් රඳවන}
    clothes_peg: {word: රෙදි කටු}
    candle: {word: ඉටිපන්දම්}
    clay_lamp: {word: මැටි පහන්, also: [පහන්]}
    clay_pot: {word: මැටි මුට්ටි, also: [මුට්ටි]}
    sparkler: {word: නිලා කූරු, one: නිලා කූර}
    incense_stick: {word: හඳුන්කූරු, one: හඳුන්කූර}
    sugarcane: {word: උක් දඬු, one: උක් දණ්ඩ, also: [උක්]}
    nail: {word: ඇණ}
    screw: {word: ඉස්කුරුප්පු ඇණ}
    bolt: {word: බෝල්ට් ඇණ}
    hook: {word: කොකු, one: කොක්ක}
    brick: {word: ගඩොල්, counter: කැට}
    roof_tile: {word: උළු, counter: කැට}
    floor_tile: {word: පිඟන් ගඩොල්, counter: කැට, also: [ටයිල්]}
    plank: {word: ලෑලි, one: ලෑල්ල}
    pole: {word: කණු}
    hammer: {word: අත් මිටි}
    screwdriver: {word: ඉස්කුරුප්පු නියන්}
    padlock: {word: ඉබි යතුරු, one: ඉබි යතුර}
    key: {word: යතුරු, one: යතුර}
    torch: {word: විදුලි පන්දම්}
    tent: {word: කූඩාරම්}
    sleeping_bag: {word: නිදන බෑග්, one: නිදන බෑගය}
    backpack: {word: ගමන් මලු, one: ගමන් මල්ල}
    compass: {word: මාලිමා}
    fishing_rod: {word: බිලී පිති, one: බිලී පිත්ත}
    plastic_bottle: {word: ප්ලාස්ටික් බෝතල්, one: ප්ලාස්ටික් බෝතලය}
    empty_can: {word: හිස් ටින්, one: හිස් ටින් එක}
    glass_bottle: {word: වීදුරු බෝතල්, one: වීදුරු බෝතලය}
    drum: {word: බෙර}
    flute: {word: බටනළා}
    guitar: {word: ගිටාර්, one: ගිටාරය}
    violin: {word: වයලීන}
    tambourine: {word: රබන්, one: රබාන}
    harmonica: {word: මවුත් ඕගන්, one: මවුත් ඕගනය}
    bell: {word: සීනු}
    magnifying_glass: {word: අත් කාච}
    test_tube: {word: පරීක්ෂණ නළ}
    thermometer: {word: උෂ්ණත්වමාන}
    ornament: {word: සැරසිලි, one: සැරසිල්ල}
    candy_cane: {word: සීනි කූරු, one: සීනි කූර}
  stuff:
    rice: {word: සහල්, also: [හාල්]}
    wheat: {word: තිරිඟු}
    maize: {word: බඩඉරිඟු ඇට, also: [ඉරිඟු]}
    paddy: {word: වී}
    millet: {word: කුරක්කන්, also: [මෙනේරි]}
    soya: {word: සෝයා බෝංචි, also: [සෝයා]}
    lentils: {word: පරිප්පු}
    green_gram: {word: මුං ඇට}
    chickpeas: {word: කඩල}
    peas: {word: ග්‍රීන් පීස්}
    sesame: {word: තල}
    oats: {word: ඕට්ස්}
    beans: {word: බෝංචි}
    okra: {word: බණ්ඩක්කා}
    spinach: {word: නිවිති}
    garlic: {word: සුදු ලූනු, also: [සුදු ළූණු, සුදුලූනු]}
    ginger: {word: ඉඟුරු}
    leeks: {word: ලීක්ස්}
    manioc: {word: මඤ්ඤොක්කා}
    vegetables: {word: එළවළු, also: [එළවලු]}
    fruit: {word: පලතුරු, also: [පළතුරු]}
    sugar: {word: සීනි}
    flour: {word: පාන් පිටි, also: [පිටි, තිරිඟු පිටි]}
    salt: {word: ලුණු}
    rice_flour: {word: සහල් පිටි, also: [හාල් පිටි]}
    noodles: {word: නූඩ්ල්ස්}
    pasta: {word: පැස්ටා}
    milk_powder: {word: කිරිපිටි, also: [කිරි පිටි]}
    jaggery: {word: හකුරු}
    washing_powder: {word: රෙදි සෝදන කුඩු}
    tamarind: {word: සියඹලා}
    butter: {word: බටර්}
    cheese: {word: චීස්}
    jam: {word: ජෑම්}
    honey: {word: මී පැණි}
    tea_leaves: {word: තේ කොළ, also: [තේ දළු]}
    coffee_beans: {word: කෝපි ඇට, also: [කෝපි]}
    pepper: {word: ගම්මිරිස්}
    cinnamon: {word: කුරුඳු}
    cotton: {word: කපු}
    hay: {word: පිදුරු}
    sand: {word: වැලි}
    cement: {word: සිමෙන්ති}
    fertiliser: {word: පොහොර}
    compost: {word: කොම්පෝස්ට් පොහොර}
    soil: {word: පස්}
    animal_feed: {word: සත්ත්ව ආහාර}
    waste_paper: {word: පරණ කඩදාසි}
    clay: {word: මැටි}
    birdseed: {word: කුරුලු කෑම}
    dried_fish: {word: කරවල}
    water: {word: වතුර, also: [ජලය]}
    milk: {word: කිරි, also: [එළකිරි]}
    orange_juice: {word: දොඩම් යුෂ}
    apple_juice: {word: ඇපල් යුෂ}
    mango_juice: {word: අඹ යුෂ}
    lemonade: {word: දෙහි බීම}
    fruit_juice: {word: පලතුරු යුෂ, also: [බීම]}
    soya_milk: {word: සෝයා කිරි}
    buttermilk: {word: මෝරු}
    tea: {word: තේ}
    soup: {word: සුප්}
    cooking_oil: {word: එළවළු තෙල්, also: [තෙල්]}
    coconut_oil: {word: පොල්තෙල්, also: [පොල් තෙල්]}
    vinegar: {word: විනාකිරි}
    treacle: {word: කිතුල් පැණි, also: [පැණි]}
    soy_sauce: {word: සෝයා සෝස්}
    paint: {word: තීන්ත}
    petrol: {word: පෙට්‍රල්}
    diesel: {word: ඩීසල්}
    ribbon: {word: රිබන්, also: [පීත්ත පටි]}
    cloth: {word: රෙදි}
    rope: {word: ලණු, also: [කඹ]}
    string: {word: නූල්}
    wire: {word: කම්බි, also: [වයර්]}
    lace: {word: රේන්ද}
    wool: {word: වූල් නූල්}
    tape: {word: ඇලවුම් පටි}
    wrapping_paper: {word: දවටන කඩදාසි}
    pipe: {word: ජල නළ, also: [බට]}
    silk: {word: සේද රෙදි}
  animal:
    hen: {word: කිකිළියන්, one: කිකිළිය, also: [කිකිළි, කිකිළී, කිකිලියන්]}
    chick: {word: කුකුළු පැටවුන්, one: කුකුළු පැටවා, subj: කුකුළු පැටවු, also: [කුකුළු පැටව්]}
    rooster: {word: කුකුළන්, also: [කුකුළු, කුකුල්ලු]}
    turkey: {word: කළුකුමන්}
    duck: {word: තාරාවන්, also: [තාරා]}
    duckling: {word: තාරා පැටවුන්, one: තාරා පැටවා, subj: තාරා පැටවු}
    goose: {word: පාත්තයන්}
    cow: {word: එළදෙනුන්, one: එළදෙන, subj: එළදෙන්නු, also: [ගවයන්, ගවයා, හරක්]}
    calf: {word: වසු පැටවුන්, one: වසු පැටවා, subj: වසු පැටවු}
    buffalo: {word: මී ගවයන්, also: [මී හරක්]}
    goat: {word: එළුවන්, also: [එළු]}
    horse: {word: අශ්වයන්}
    donkey: {word: බූරුවන්}
    pig: {word: ඌරන්}
    pony: {word: පෝනියන්}
    sheep: {word: බැටළුවන්}
    lamb: {word: බැටළු පැටවුන්, one: බැටළු පැටවා, subj: බැටළු පැටවු}
    rabbit: {word: හාවන්, also: [හාවුන්]}
    hamster: {word: හැම්ස්ටර් මීයන්}
    parrot: {word: ගිරවුන්, one: ගිරවා, subj: ගිරවු, also: [ගිරව්]}
    pigeon: {word: පරවියන්, also: [පරෙවියන්, පරවි]}
    lovebird: {word: පෙම් කුරුල්ලන්, also: [ලව් බර්ඩ්ස්]}
    dog: {word: බල්ලන්, also: [සුනඛයන්]}
    cat: {word: පූසන්, also: [බළලුන්, බළලා]}
    puppy: {word: බලු පැටවුන්, one: බලු පැටවා, subj: බලු පැටවු}
    kitten: {word: පූස් පැටවුන්, one: පූස් පැටවා, subj: පූස් පැටවු}
    fish: {word: මාළුන්, subj: මාළු, also: [මාළු, මත්ස්‍යයන්, මසුන්]}
    goldfish: {word: රන් මාළුන්, subj: රන් මාළු}
    carp: {word: කාප් මාළුන්, subj: කාප් මාළු}
    dolphin: {word: ඩොල්ෆින් සතුන්, one: ඩොල්ෆින් සතා, subj: ඩොල්ෆින් සත්තු, also: [ඩොල්ෆින්, ඩොල්ෆින් මාළුන්]}
    turtle: {word: කැස්බෑවන්}
    starfish: {word: තාරකා මාළුන්, subj: තාරකා මාළු}
    seahorse: {word: මුහුදු අශ්වයන්}
    crab: {word: කකුළුවන්}
    prawn: {word: ඉස්සන්}
    frog: {word: ගෙම්බන්, also: [මැඩියන්]}
    tadpole: {word: ඉස්ගෙඩියන්}
    swan: {word: හංසයන්}
    bird: {word: කුරුල්ලන්, also: [කුරුලු, පක්ෂීන්]}
    sparrow: {word: ගේ කුරුල්ලන්}
    crow: {word: කපුටන්, also: [කාක්කන්]}
    swallow: {word: වැහිලිහිණියන්}
    egret: {word: කොකුන්, one: කොකා, subj: කොක්කු, also: [කොක්කුන්, කොක්කා]}
    seagull: {word: මුහුදු ලිහිණියන්}
    butterfly: {word: සමනලයන්, also: [සමනලුන්, සමනල්ලු, සමනළයන්]}
    bee: {word: මී මැස්සන්}
    dragonfly: {word: බත්කූරන්}
    ladybird: {word: ඉබි කුරුමිණියන්}
    ant: {word: කූඹීන්, also: [කුහුඹුවන්, කූඹි]}
    snail: {word: ගොළුබෙල්ලන්}
    squirrel: {word: ලේනුන්, one: ලේනා, subj: ලේන්නු}
    spider: {word: මකුළුවන්}
    elephant: {word: අලින්, subj: අලි, also: [අලි ඇතුන්]}
    deer: {word: මුවන්}
    monkey: {word: වඳුරන්, also: [රිළවුන්]}
    giraffe: {word: ජිරාෆ් සතුන්, one: ජිරාෆ් සතා, subj: ජිරාෆ් සත්තු, also: [ජිරාෆ්]}
    zebra: {word: සීබ්‍රාවන්, also: [සීබ්‍රා]}
    lion: {word: සිංහයන්}
    tiger: {word: කොටියන්, also: [කොටි, ව්‍යාඝ්‍රයන්]}
    bear: {word: වලසුන්, one: වලසා, subj: වලස්සු, also: [වලහා]}
    panda: {word: පැන්ඩාවන්, also: [පැන්ඩා]}
    peacock: {word: මොනරුන්, one: මොනරා, subj: මොනරු}
    penguin: {word: පෙන්ගුයින් පක්ෂීන්, subj: පෙන්ගුයින් පක්ෂීහු, also: [පෙන්ගුයින්]}
    camel: {word: ඔටුවන්}
    crocodile: {word: කිඹුලන්, subj: කිඹුල්ලු}
    kangaroo: {word: කැන්ගරුවන්}
    tortoise: {word: ඉබ්බන්}
  crowd:
    pupil: {word: සිසුන්, subj: සිසුහු, also: [ශිෂ්‍යයන්, ශිෂ්‍යයා, ශිෂ්‍යයෝ, සිසුවෝ]}
    child: {word: ළමයින්, one: ළමයා, subj: ළමයි, also: [ළමුන්, දරුවන්, දරුවෝ]}
    scout: {word: බාලදක්ෂයන්}
    boy: {word: පිරිමි ළමයින්, one: පිරිමි ළමයා, subj: පිරිමි ළමයි}
    girl: {word: ගැහැනු ළමයින්, one: ගැහැනු ළමයා, subj: ගැහැනු ළමයි, also: [ගැහැණු ළමයින්, ගැහැණු ළමයි]}
    teacher: {word: ගුරුවරුන්, one: ගුරුවරයා, subj: ගුරුවරු}
    parent: {word: දෙමාපියන්, also: [මාපියන්, දෙමව්පියන්]}
    adult: {word: වැඩිහිටියන්}
    person: {word: පුද්ගලයන්, also: [මිනිසුන්, මිනිස්සු]}
    passenger: {word: මගීන්, subj: මගීහු}
    tourist: {word: සංචාරකයන්}
    visitor: {word: අමුත්තන්}
    player: {word: ක්‍රීඩකයන්}
    runner: {word: ධාවකයන්}
    swimmer: {word: පිහිනුම්කරුවන්}
    volunteer: {word: ස්වේච්ඡා සේවකයන්}
    worker: {word: සේවකයන්, also: [කම්කරුවන්]}
    rower: {word: හබල්කරුවන්}
    dancer: {word: නර්තන ශිල්පීන්, subj: නර්තන ශිල්පීහු, also: [නැට්ටුවන්]}
    singer: {word: ගායකයන්}
    drummer: {word: බෙර වාදකයන්}
    guest: {word: ආරාධිතයන්}
    spectator: {word: ප්‍රේක්ෂකයන්, also: [නරඹන්නන්]}
    farmer: {word: ගොවීන්, subj: ගොවීහු, also: [ගොවියන්]}
    customer: {word: පාරිභෝගිකයන්, also: [ගනුදෙනුකරුවන්]}
    fisherman: {word: ධීවරයන්}
    reader: {word: පාඨකයන්}
  container:
    box: {word: පෙට්ටි}
    bag: {word: බෑග්, one: බෑගය, also: [මලු, මල්ල]}
    basket: {word: කූඩ}
    packet: {word: පැකට්, one: පැකට්ටුව, also: [පැකැට්]}
    sack: {word: ගෝනි}
    crate: {word: ලී පෙට්ටි}
    tray: {word: තැටි, also: [බන්දේසි]}
    bowl: {word: බඳුන්}
    jar: {word: බරණි}
    bottle: {word: බෝතල්, one: බෝතලය}
    jug: {word: ජෝගු}
    can: {word: කෑන්, one: කෑනය, also: [ටින්]}
    bucket: {word: බාල්දි}
    barrel: {word: බැරල්, one: බැරලය, also: [පීප්ප]}
    tank: {word: ටැංකි}
    bundle: {word: මිටි}
    pile: {word: ගොඩවල්, one: ගොඩ}
    row: {word: පේළි, also: [පේලි]}
    album: {word: ඇල්බම්, one: ඇල්බමය}
    vase: {word: මල් බඳුන්}
    bouquet: {word: මල් කළඹවල්, one: මල් කළඹ, also: [මල් පොකුරු]}
    coop: {word: කුකුළු කූඩු}
    cage: {word: කූඩු}
    shed: {word: මඩු}
    enclosure: {word: කොටු, also: [ගාල්]}
    aquarium: {word: මාළු ටැංකි}
    pond: {word: පොකුණු, one: පොකුණ}
    herd: {word: පට්ටි}
    flock: {word: රංචු}
    group: {word: කාණ්ඩ}
    team: {word: කණ්ඩායම්}
    van: {word: වෑන් රථ, also: [වෑන්]}
    bus: {word: බස් රථ, also: [බස්, බසය]}
    boat: {word: බෝට්ටු}
  unit:
    kilogram: {word: කිලෝග්‍රෑම්, one: කිලෝග්‍රෑමය, also: [kg, කිලෝ]}
    gram: {word: ග්‍රෑම්, one: ග්‍රෑමය, also: [g]}
    litre: {word: ලීටර, also: [l, ලීටර්]}
    millilitre: {word: මිලිලීටර, also: [ml, මිලිලීටර්]}
    metre: {word: මීටර, also: [m, මීටර්]}
    centimetre: {word: සෙන්ටිමීටර, also: [cm, සෙන්ටිමීටර්]}
    kilometre: {word: කිලෝමීටර, also: [km, කිලෝමීටර්]}
    square_metre: {word: වර්ග මීටර}
    square_centimetre: {word: වර්ග සෙන්ටිමීටර}
    cubic_metre: {word: ඝන මීටර}
    cubic_centimetre: {word: ඝන සෙන්ටිමීටර}
    pound: {word: රාත්තල්}
    ounce: {word: අවුන්ස}
    gallon: {word: ගැලුම්}
    quart: {word: ක්වාට්, one: ක්වාටය}
    foot: {word: අඩි}
    inch: {word: අඟල්}
    mile: {word: සැතපුම්}
    square_foot: {word: වර්ග අඩි}
    square_inch: {word: වර්ග අඟල්}
    cubic_foot: {word: ඝන අඩි}
    cubic_inch: {word: ඝන අඟල්}
    second: {word: තත්පර}
    minute: {word: මිනිත්තු, also: [විනාඩි]}
    hour: {word: පැය, one: පැය}
    day: {word: දින, also: [දවස්, දවස]}
    week: {word: සති}
    month: {word: මාස}
    year: {word: අවුරුදු, one: අවුරුද්ද, also: [වසර, වර්ෂ]}
    page: {word: පිටු}
    mark: {word: ලකුණු, one: ලකුණ}
    point: {word: තරග ලකුණු, one: තරග ලකුණ}
  currency:
    lkr: {word: රුපියල්, also: [රු., Rs.]}
    inr: {word: ඉන්දියානු රුපියල්}
    cny: {word: යුවාන්, one: යුවානය}
    usd: {word: ඩොලර්, one: ඩොලරය}
  setting:
    market: {word: වෙළඳපොළ, also: [වෙළෙඳපොළ, වෙළඳපොල, පොළ, කඩය]}
    fruit_stall: {word: පලතුරු කඩය}
    orchard: {word: පලතුරු වත්ත}
    harvest: {word: අස්වැන්න, one: අස්වැන්න නෙළන බිම, also: [අස්වනු]}
    picnic: {word: විනෝද ගමන}
    supermarket: {word: සුපිරි වෙළඳසැල}
    garden: {word: ගෙවත්ත, also: [වත්ත, මල් වත්ත]}
    new_year: {word: අවුරුදු උත්සවය, also: [අලුත් අවුරුද්ද, සිංහල අවුරුද්ද, අලුත් අවුරුදු]}
    canteen: {word: ආපනශාලාව, also: [කැන්ටිම]}
    farm: {word: ගොවිපොළ, also: [ගොවිපළ, ගොවිපල]}
    coconut_estate: {word: පොල් වත්ත}
    beach: {word: වෙරළ, one: මුහුදු වෙරළ, also: [මුහුද]}
    vegetable_patch: {word: එළවළු කොටුව}
    kitchen: {word: මුළුතැන්ගෙය, also: [කුස්සිය]}
    forest: {word: වනාන්තරය, also: [කැලය, කැලෑව]}
    bakery: {word: බේකරිය}
    poultry_farm: {word: කුකුළු ගොවිපොළ}
    tea_party: {word: තේ පැන් සංග්‍රහය}
    birthday_party: {word: උපන්දින සාදය, also: [උපන්දිනය, උපන් දිනය, සාදය]}
    school_fair: {word: පාසල් පොළ, also: [ළමා පොළ]}
    school_trip: {word: චාරිකාව, one: පාසල් චාරිකාව}
    baseball_game: {word: බේස්බෝල්, one: බේස්බෝල් තරගය}
    temple_fair: {word: පන්සල්, one: පන්සල් සල්පිල, also: [පන්සල, සල්පිල]}
    spring_festival: {word: වසන්ත උත්සවය, also: [චීන අලුත් අවුරුද්ද]}
    sweet_shop: {word: රසකැවිලි කඩය}
    deepavali: {word: දීපාවලි, one: දීපාවලි උත්සවය, also: [දීපවාලි]}
    pongal: {word: තෛපොංගල්, one: තෛපොංගල් උත්සවය, also: [පොංගල්]}
    mid_autumn: {word: සරත් උත්සවය}
    dragon_boat_festival: {word: මකර ඔරු උත්සවය}
    thanksgiving: {word: ස්තුති දින උත්සවය}
    funfair: {word: සැණකෙළිය}
    camp: {word: කඳවුර}
    classroom: {word: පන්ති කාමරය, also: [පන්තිය, පාසල]}
    stationery_shop: {word: ලිපිද්‍රව්‍ය කඩය}
    exam: {word: විභාගය}
    office: {word: කාර්යාලය}
    art_class: {word: චිත්‍ර පන්තිය}
    post_office: {word: තැපැල් කාර්යාලය}
    craft_class: {word: අත්කම්, one: අත්කම් පන්තිය}
    sports_meet: {word: ක්‍රීඩා, one: ක්‍රීඩා උත්සවය}
    library: {word: පුස්තකාලය}
    bookshop: {word: පොත් සාප්පුව}
    book_fair: {word: පොත් ප්‍රදර්ශනය}
    concert: {word: ප්‍රසංගය}
    recycling_drive: {word: ප්‍රතිචක්‍රීකරණ, one: ප්‍රතිචක්‍රීකරණ වැඩසටහන, also: [ප්‍රතිචක්‍රීකරණය]}
    hobby_club: {word: විනෝදාංශ, one: විනෝදාංශ සමාජය}
    wedding: {word: මංගල උත්සවය, also: [විවාහය, මඟුල් ගෙදර]}
    museum: {word: කෞතුකාගාරය}
    playground: {word: ක්‍රීඩා පිටිය, also: [පිට්ටනිය]}
    toy_shop: {word: සෙල්ලම් බඩු කඩය}
    tailor_shop: {word: ඇඳුම් මසන කඩය}
    gift_shop: {word: තෑගි සාප්පුව}
    science_fair: {word: විද්‍යා ප්‍රදර්ශනය, also: [විද්‍යාව]}
    park: {word: උද්‍යානය, also: [උයන]}
    river: {word: ගඟ}
    cinema: {word: සිනමා, one: සිනමා ශාලාව, also: [සිනමාව]}
    railway_station: {word: දුම්රිය, one: දුම්රිය ස්ථානය, also: [කෝච්චිය]}
    christmas: {word: නත්තල්, one: නත්තල් සාදය, also: [නත්තල]}
    kite_festival: {word: සරුංගල් උත්සවය}
    vesak: {word: වෙසක්, one: වෙසක් උත්සවය}
    parade: {word: පෙරහැර, also: [පෙළපාළිය]}
    sports_shop: {word: ක්‍රීඩා භාණ්ඩ වෙළඳසැල}
    cricket: {word: ක්‍රිකට්, one: ක්‍රිකට් තරගය}
    table_tennis: {word: මේස පන්දු, one: මේස පන්දු තරගය}
    badminton: {word: බැඩ්මින්ටන්, one: බැඩ්මින්ටන් තරගය}
    football_match: {word: පාපන්දු, one: පාපන්දු තරගය}
    basketball_game: {word: පැසිපන්දු, one: පැසිපන්දු තරගය}
    volleyball_match: {word: වොලිබෝල්, one: වොලිබෝල් තරගය, also: [අත්පන්දු]}
    prize_giving: {word: ත්‍යාග ප්‍රදානෝත්සවය}
    swimming_pool: {word: පිහිනුම් තටාකය, also: [පිහිනීම]}
    flower_shop: {word: මල් කඩය}
    lake: {word: වැව, at: වැව් පරිසරයේ}
    plant_nursery: {word: පැළ තවාන}
    tree_planting: {word: රුක් රෝපණ, one: රුක් රෝපණ වැඩසටහන}
    tea_estate: {word: තේ වත්ත}
    clothes_shop: {word: ඇඳුම් සාප්පුව, also: [රෙදි කඩය]}
    home_shop: {word: ගෘහ උපකරණ වෙළඳසැල, also: [ගෘහ භාණ්ඩ වෙළඳසැල]}
    clean_up: {word: ශ්‍රමදානය}
    hardware_shop: {word: යකඩ බඩු කඩය}
    music_class: {word: සංගීත, one: සංගීත පන්තිය, also: [සංගීතය]}
    paddy_field: {word: කුඹුර}
    dairy_farm: {word: කිරි ගොවිපොළ}
    zoo: {word: සත්තු වත්ත, also: [සත්වෝද්‍යානය, සත්තුවත්ත]}
    pet_shop: {word: සුරතල් සතුන් විකුණන කඩය}
    fishing_harbour: {word: ධීවර වරාය}
    aquarium_visit: {word: මින් මැදුර}
    safari: {word: වනෝද්‍යානය, also: [සෆාරි]}
    school_van: {word: පාසල් වෑන්, one: පාසල් වෑන් රථය}
    bus_station: {word: බස් නැවතුම, also: [බස් නැවතුම්පොළ]}

# What stands in place of a number in a problem that leaves it out.
vague: [කිහිපයක්, යම් ප්‍රමාණයක්, ටිකක්]

# Topic words that mean the region's money, and likely ones that name no countable thing.
money_words: [මුදල්, සල්ලි]
too_broad: [කාලය, පවුල, ගමන, කාලගුණය, විද්‍යාව, ගණිතය, සංගීතය, ක්‍රීඩා, ආහාර, සතුන්, මිතුරන්, යහළුවන්]
