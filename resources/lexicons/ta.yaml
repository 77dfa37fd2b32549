# Tamil words. docs/languages/ta.md explains the fields.

names:
  LK:
    girl: [அபிராமி, பைரவி, இலக்கியா, மாலதி, சௌந்தரி, யசோதா, அகல்யா, ரேணுகா, தர்சினி, நிலானி, யாழினி, துளசிகா,
           சங்கவி, மதுஷா, கீர்த்தனா, சாருஜா, பவித்ரா, லக்சிகா, சிந்துஜா, வாணி, ரம்யா, சுகன்யா, தாரணி, மிதுனா,
           ஜனனி, சாலினி, ராதா, கீதா, சுமதி, வினோதினி, ஆரணி, நிவேதா, பாத்திமா, ஆயிஷா, சல்மா, ஹப்ஸா, அஸ்மா,
           நுஸ்ரா, மேரி, ஸ்டெல்லா, ஜெனிற்றா, சந்துனி, அமாயா]
    boy: [கமல், காண்டீபன், உதயன், பார்த்திபன், ஜெகன், யோகேஷ், நிமல், விமல், ரவி, குமார், கஜன், மயூரன், நிரோஜன்,
          தனுஷன், சுதன், கபிலன், அகிலன், பிரணவன், ஆரூரன், செந்தூரன், சஞ்சீவன், கோபி, ரமணன், துவாரகன், மாதவன்,
          சாரங்கன், முகுந்தன், வாசன், ராஜன், கண்ணன், சிவா, திலீபன், பிரதீபன், கிஷோர், அபிஷன், ரிஸ்வான், நஸீர்,
          இம்ரான், நிஸாம், ஹசன், ரிபாஸ், அன்ரன், ஜோசப், டேவிட், சுனில், கசுன், நுவன்]
  IN:
    girl: [கவிதா, செல்வி, பிரியா, மீனா, திவ்யா, அனிதா, லதா, சுகந்தி, வசந்தி, கயல்விழி, தேன்மொழி, கனிமொழி,
           மலர்விழி, இனியா, ஓவியா, காவ்யா, நந்தினி, பூங்குழலி, அமுதா, சரண்யா, தீபா, ரேவதி, சங்கீதா, ஹரிணி,
           வர்ஷா, சுவேதா, அஞ்சலி, பூஜா, மதுமிதா, வைஷ்ணவி, லாவண்யா, சௌமியா, நித்யா, ரோகிணி, யமுனா, உமா, பானு,
           யாஸ்மின், சமீரா, நஸ்ரின், பரிதா, ஜெனிபர், எஸ்தர், ரீட்டா, சோபியா]
    boy: [அருண், கதிரவன், கார்த்திக், முருகன், மணிகண்டன், குமரன், கவின், முகிலன், எழிலன், மாறன், வேலன், பாலு,
          ராமு, சோமு, சுரேஷ், ரமேஷ், கணேஷ், தினேஷ், விக்னேஷ், அஸ்வின், பிரவீன், நவீன், சஞ்சய், அஜய், ராகுல்,
          கோகுல், ஹரி, சரவணன், செந்தில், இளங்கோ, ஆனந்த், அரவிந்த், வினோத், மோகன், சேகர், பாஸ்கர், ஆதவன், ரஹீம்,
          சலீம், அன்வர், இர்பான், ஜான், பீட்டர், தாமஸ், டேனியல்]
  CN:
    girl: [மெய்லின், லிலி, சியாவ்மெய், லான்லான், சியாவ்லி, ஜியாயி, யூலான், சின்யி]
    boy: [சியாவ்மிங், ஹாவ்ரான், ஜுன்ஜி, யூஹான், வெய்மின், ஜியான், சென்யு, லியாங், மிங்ஹாவ்]
  US:
    girl: [எம்மா, ஒலிவியா, சாரா, எமிலி, லூசி, ஜூலியா, லாரா, கிரேஸ், ஆலிஸ், நான்சி]
    boy: [லியாம், நோவா, ஜேம்ஸ், ஹென்றி, மைக்கேல், ஜேக்கப், ஆலிவர், லூக்காஸ், கெவின், எரிக்]

adjectives: {big: பெரிய, small: சிறிய, red: சிவப்பு நிற^, blue: நீல நிற^}

# After these, a following க, ச, த or ப doubles.
doubling:
  endings: [க்கு, ற்கு, ாக, களை, த்தை, ையை, ியை, ாயை, வற்றை, ாவை, ுவை, ன்றை]
  words: [ஐ, அதை, இதை, எதை, அதனை, இதனை, அவனை, அவளை, அவரை, என்னை, உன்னை, தன்னை, யாரை, பேரை, ஒருவரை,
          அந்த, இந்த, எந்த, மொத்த, எல்லா, விட, என, இனி, அப்படி, இப்படி, எப்படி, அங்கு, இங்கு, எங்கு, மிக, தவிர,
          அரை, எஞ்சியதை, உள்ளதை, இருந்ததை, வாங்கியதை, என்பதை,
          வாங்க, விற்க, செய்ய, கொடுக்க, அடுக்க, வைக்க, நிரப்ப, கட்ட, தயாரிக்க, படிக்க, வாசிக்க, முடிக்க, கடக்க,
          சேர்க்க, சேமிக்க, செல்ல, பார்க்க, அமைக்க, தைக்க, அடைக்க, பொதியிட, பெற, எடுக்க, செலுத்த, வழங்க,
          சேர்த்து, கொடுத்து, எடுத்து, வைத்து, பிரித்து, பறித்து, விற்று, போட்டு, பெற்று, அதையடுத்து]
  # Words outside the lexicon whose accusatives are known too.
  nouns: [அளவு, பரப்பளவு, சுற்றளவு, கனவளவு, எண், வயது, செலவு, வேறுபாடு, கூடுதல், பங்கு, மதிப்பு, திணிவு, சேமிப்பு,
          கொள்ளளவு, கழிவு, முடிவு, கடன், நண்பன், நண்பர், தேர்வு]
  # Look-alikes of the endings above.
  never: [அத்தை, நத்தை, வார்த்தை, சிறுத்தை, மெத்தை, வித்தை, ஆசிரியை, களை, பாவை, சுவை, மாயை, கொன்றை, காலை,
          மாலை, வேலை, தலை, கடலை, நாளை, ஓட்டை]

numbers:
  # A number word is any run of stems and prefixes that ends in a stem, with an ending.
  stems: {ஒன்ற்: 1, ஒர்: 1, இரண்ட்: 2, ரெண்ட்: 2, மூன்ற்: 3, நான்க்: 4, நால்: 4, ஐந்த்: 5, ஆற்: 6, ஏழ்: 7, எட்ட்: 8,
          ஒன்பத்: 9, பத்த்: 10, பதினொன்ற்: 11, பதினொர்: 11, பதினோர்: 11, பன்னிரண்ட்: 12, பன்னிரெண்ட்: 12,
          பனிரெண்ட்: 12, பன்னிர்: 12, பதின்மூன்ற்: 13, பதிமூன்ற்: 13, பதினான்க்: 14, பதினைந்த்: 15, பதினாற்: 16,
          பதினேழ்: 17, பதினெட்ட்: 18, பத்தொன்பத்: 19,
          இருபத்: 20, இருபத்த்: 20, முப்பத்: 30, முப்பத்த்: 30, நாற்பத்: 40, நாற்பத்த்: 40, ஐம்பத்: 50, ஐம்பத்த்: 50,
          அறுபத்: 60, அறுபத்த்: 60, எழுபத்: 70, எழுபத்த்: 70, எண்பத்: 80, எண்பத்த்: 80,
          தொண்ணூற்: 90, தொண்ணூற்ற்: 90, நூற்: 100, நூற்ற்: 100, இருநூற்: 200, இருநூற்ற்: 200,
          முந்நூற்: 300, முந்நூற்ற்: 300, முன்னூற்: 300, முன்னூற்ற்: 300, நானூற்: 400, நானூற்ற்: 400,
          ஐந்நூற்: 500, ஐந்நூற்ற்: 500, ஐநூற்: 500, ஐநூற்ற்: 500, அறுநூற்: 600, அறுநூற்ற்: 600,
          எழுநூற்: 700, எழுநூற்ற்: 700, எண்ணூற்: 800, எண்ணூற்ற்: 800,
          தொள்ளாயிரம்: 900, தொள்ளாயிரத்த்: 900, தொளாயிரம்: 900, தொளாயிரத்த்: 900, ஆயிரம்: 1000, ஆயிரத்த்: 1000,
          இலட்சம்: 100000, இலட்சத்த்: 100000, லட்சம்: 100000, லட்சத்த்: 100000, கோடி: 10000000, கோடிய்: 10000000,
          அரை: 1/2, அரைய்: 1/2, ஏகால்: 1/4, முக்கால்: 3/4, ஏமுக்கால்: 3/4}
  prefixes: {ஓர்: 1, ஈர்: 2, மூவ்: 3, ஐய்: 5, எண்ண்: 8, ஒன்பதின்: 9, பதின்: 10, பன்னீர்: 12, பதின்மூவ்: 13,
             பதினால்: 14, பதினைய்: 15, பதினெண்ண்: 18, இருபதின்: 20, முப்பதின்: 30, நாற்பதின்: 40, ஐம்பதின்: 50,
             அறுபதின்: 60, எழுபதின்: 70, எண்பதின்: 80}
  endings: [உ, ஐ, இனை, இல், இன், உக்கு, இற்கு, ஆல், இனால், உம், ஆக, ஆகும், உடன், ஓடு, இலிருந்து, ஐயும், இலும்,
            உக்கும், இற்கும், இனதும், ஐவிட, உள்]
  # Whole words, in every case.
  words: {இருவர்: 2, மூவர்: 3, நால்வர்: 4, ஐவர்: 5, அறுவர்: 6, எழுவர்: 7, எண்மர்: 8, பதின்மர்: 10,
          இருமடங்கு: 2, இரண்டுமடங்கு: 2, இரட்டிப்பு: 2, மும்மடங்கு: 3, மூன்றுமடங்கு: 3, நான்மடங்கு: 4,
          நான்குமடங்கு: 4, ஐம்மடங்கு: 5, ஐந்துமடங்கு: 5, பாதி: 1/2, சரிபாதி: 1/2, அரைவாசி: 1/2, அரைப்பங்கு: 1/2,
          அரைப்பகுதி: 1/2, கால்வாசி: 1/4, காற்பங்கு: 1/4, கால்பங்கு: 1/4, காற்பகுதி: 1/4, கால்பகுதி: 1/4,
          முக்கால்வாசி: 3/4, முக்காற்பங்கு: 3/4, மூன்றிலொரு: 1/3, மூன்றிலொன்று: 1/3, மூன்றிலிரண்டு: 2/3,
          நான்கிலொரு: 1/4, நான்கிலொன்று: 1/4, ஐந்திலொரு: 1/5, ஐந்திலொன்று: 1/5, பத்திலொரு: 1/10,
          டசன்: 12, டஜன்: 12, மில்லியன்: 1000000, பில்லியன்: 1000000000}
  fixed: {ஓர்: 1, இரு: 2, இருமுறை: 2, மும்முறை: 3, அரைமணி: 1/2}
  # The verb "to double", with any ending.
  starts: {இரட்டிப்பா: 2, இருமடங்கா: 2, மும்மடங்கா: 3}
  # Look-alikes, and the words for "both".
  never: [ஏழை, ஏழையும், ஆற்றி, எட்டும், பத்தி, பத்தினி, பாதிக்கும், கோடியில், இருவரும், இருவரிடமும், இருவருக்கும்,
          இருவரையும், நால்]
  quarter: கால்
  # After these, கால் is a quarter and "மூன்றில் இரண்டு" is a fraction.
  shares: [பங்க, பகுதி, பாக, மடங்க]
  measures: [மணி, கிலோ, லீற்ற, மீற்ற, வாசி]

asking:
  starts: [எத்தனை, எவ்வள, என்னவ, யாது, யாவை, எவை]
  words: [என்ன, கண்டுபிடிக்கவும், கண்டுபிடியுங்கள், கணக்கிடுக, கணக்கிடுங்கள்,
          காண்க, காண், காணவும், காணுங்கள், கணிக்க, கணிக்கவும், கணி, கணக்கிடு, கணக்கிடவும், கண்டுபிடி, கண்டுபிடிக்க,
          கண்டறி, கண்டறிக, கண்டறியவும், தருக, கூறுக, எழுதுக, துணிக,
          தீர்க்க, தீர்மானிக்கவும், எது, யார், யாரிடம், யாருக்கு]

nouns:
  thing:
    mango: {word: மாம்பழம், also: [மாங்காய், மாங்கனி]}
    apple: {word: ஆப்பிள், also: [அப்பிள், ஆப்பிள் பழம்]}
    orange: {word: ஆரஞ்சுப் பழம், also: [ஆரஞ்சு, தோடம்பழம்]}
    guava: {word: கொய்யாப்பழம், also: [கொய்யா]}
    pear: {word: பேரிக்காய், also: [பியர்ஸ்]}
    peach: {word: பீச் பழம்}
    plum: {word: பிளம்ஸ் பழம், also: [பிளம்ஸ்]}
    tangerine: {word: கமலாப்பழம், also: [நாரத்தம்பழம்]}
    persimmon: {word: சீமைப் பனிச்சம்பழம்}
    apricot: {word: ஆப்ரிகாட் பழம்}
    fig: {word: அத்திப்பழம்}
    passion_fruit: {word: கொடித்தோடம்பழம், also: [கொடித்தோடை]}
    mangosteen: {word: மங்குஸ்தான் பழம், also: [மங்குஸ்தான்]}
    sapodilla: {word: சப்போட்டாப் பழம், also: [சப்போட்டா]}
    banana: {word: வாழைப்பழம்}
    kiwi: {word: கிவிப் பழம், also: [கிவி]}
    strawberry: {word: ஸ்ட்ராபெரிப் பழம், also: [ஸ்ட்ராபெரி, ஸ்ரோபெரி]}
    cherry: {word: செர்ரிப் பழம், also: [செர்ரி]}
    lychee: {word: லிச்சிப் பழம், also: [லிச்சி]}
    rambutan: {word: ரம்புட்டான் பழம், also: [ரம்புட்டான், இறம்புட்டான்]}
    rose_apple: {word: ஜம்புப் பழம், also: [ஜம்பு]}
    grape: {word: திராட்சைப் பழம், also: [திராட்சை]}
    gooseberry: {word: நெல்லிக்காய், also: [நெல்லிக்கனி]}
    blueberry: {word: புளூபெர்ரிப் பழம், also: [புளூபெர்ரி]}
    pomegranate: {word: மாதுளம்பழம், also: [மாதுளை]}
    avocado: {word: ஆனைக்கொய்யா, also: [அவகாடோ]}
    wood_apple: {word: விளாம்பழம்}
    custard_apple: {word: சீத்தாப்பழம், also: [அன்னமுன்னா]}
    dragon_fruit: {word: டிராகன் பழம்}
    star_fruit: {word: நட்சத்திரப் பழம்}
    pineapple: {word: அன்னாசிப்பழம், also: [அன்னாசி]}
    papaya: {word: பப்பாளிப்பழம், also: [பப்பாளி, பப்பாசிப்பழம், பப்பாசி]}
    watermelon: {word: தர்பூசணி, also: [வத்தகைப்பழம், தர்ப்பூசணி]}
    melon: {word: முலாம்பழம்}
    pomelo: {word: பம்பளிமாசுப் பழம்}
    jackfruit: {word: பலாப்பழம், also: [பலாக்காய்]}
    durian: {word: துரியன் பழம், also: [துரியன்]}
    pumpkin: {word: பூசணிக்காய், also: [பூசணி]}
    breadfruit: {word: ஈரப்பலாக்காய்}
    coconut: {word: தேங்காய்}
    king_coconut: {word: செவ்விளநீர்க்காய், also: [செவ்விளநீர், இளநீர்]}
    tomato: {word: தக்காளிப்பழம், also: [தக்காளி]}
    potato: {word: உருளைக்கிழங்கு}
    onion: {word: வெங்காயம்}
    carrot: {word: கேரட், also: [கரட்]}
    lemon: {word: எலுமிச்சம்பழம், also: [எலுமிச்சை]}
    lime: {word: தேசிக்காய்}
    beetroot: {word: பீட்ரூட், also: [பீற்றூட்]}
    bell_pepper: {word: குடைமிளகாய்}
    sweet_potato: {word: வள்ளிக்கிழங்கு, also: [சர்க்கரைவள்ளிக்கிழங்கு, வற்றாளை]}
    mushroom: {word: காளான்}
    chilli: {word: மிளகாய்}
    cucumber: {word: வெள்ளரிக்காய்}
    aubergine: {word: கத்தரிக்காய்}
    radish: {word: முள்ளங்கி}
    bitter_gourd: {word: பாகற்காய்}
    corn_cob: {word: சோளக்கதிர், also: [சோளப்பொத்தி]}
    cabbage: {word: முட்டைக்கோஸ், also: [கோவா]}
    cauliflower: {word: காலிஃபிளவர், also: [பூக்கோவா]}
    turnip: {word: டர்னிப் கிழங்கு}
    peanut: {word: நிலக்கடலை, also: [வேர்க்கடலை, கச்சான்]}
    walnut: {word: வால்நட்}
    cashew_nut: {word: முந்திரிப்பருப்பு, also: [முந்திரி, கஜு]}
    almond: {word: பாதாம் பருப்பு, also: [பாதாம்]}
    chestnut: {word: கஷ்கொட்டை}
    date: {word: பேரீச்சம்பழம்}
    raisin: {word: உலர் திராட்சை}
    egg: {word: முட்டை, also: [கோழி முட்டை]}
    duck_egg: {word: வாத்து முட்டை}
    bun: {word: பன், also: [பணிஸ், பனிஸ்]}
    cupcake: {word: கப்கேக்}
    doughnut: {word: டோனட்}
    muffin: {word: மஃபின்}
    cookie: {word: குக்கீ, plural: குக்கீகள்}
    bagel: {word: பேகல்}
    brownie: {word: பிரவுனி}
    pastry: {word: பேஸ்ட்ரி}
    sandwich: {word: சாண்ட்விச், also: [சான்ட்விச்]}
    pancake: {word: பான்கேக்}
    waffle: {word: வாஃபிள்}
    burger: {word: பர்கர்}
    hot_dog: {word: ஹாட் டாக்}
    taco: {word: டாக்கோ}
    sausage: {word: சாசேஜ், also: [சொசேஜ்]}
    spring_roll: {word: ஸ்பிரிங் ரோல், also: [ரோல்ஸ்]}
    vadai: {word: வடை}
    samosa: {word: சமோசா, also: [சமூசா]}
    cutlet: {word: கட்லெட், also: [கட்லட்]}
    patty: {word: பற்றிஸ், also: [பட்டிஸ்]}
    idli: {word: இட்லி, also: [இட்டலி]}
    dosa: {word: தோசை}
    roti: {word: ரொட்டி, also: [சப்பாத்தி]}
    hopper: {word: அப்பம், also: [ஆப்பம்]}
    string_hopper: {word: இடியப்பம், also: [இடியாப்பம்]}
    puri: {word: பூரி}
    dumpling: {word: டம்ப்ளிங், plural: டம்ப்ளிங்குகள், also: [மோமோ]}
    steamed_bun: {word: ஆவி பன்}
    wonton: {word: வொன்டன்}
    kavum: {word: பணியாரம்}
    kokis: {word: கொக்கிஸ், also: [அச்சு முறுக்கு]}
    aluwa: {word: அல்வாத் துண்டு, also: [அலுவா, அல்வா]}
    laddu: {word: லட்டு, also: [இலட்டு]}
    murukku: {word: முறுக்கு}
    jalebi: {word: ஜிலேபி}
    gulab_jamun: {word: குலாப் ஜாமுன்}
    modak: {word: மோதகம், also: [கொழுக்கட்டை]}
    mooncake: {word: நிலா கேக்}
    tangyuan: {word: அரிசி உருண்டை}
    rice_cake: {word: அரிசி கேக்}
    cake: {word: கேக்}
    pizza: {word: பீட்சா, also: [பீட்ஸா]}
    bread_loaf: {word: பாண், also: [பாண் இறாத்தல், பிரெட்]}
    toffee: {word: டொபி, also: [ரொபி, டாஃபி]}
    sweet: {word: மிட்டாய், also: [இனிப்பு]}
    lollipop: {word: குச்சி மிட்டாய், also: [லாலிபாப், லொலிபொப்]}
    biscuit: {word: பிஸ்கட், also: [பிஸ்கற், விசுக்கோத்து]}
    chocolate: {word: சாக்லேட், also: [சொக்லேட், சொக்கலேற்]}
    marshmallow: {word: மார்ஷ்மெல்லோ}
    wafer: {word: வேஃபர்}
    cracker: {word: உப்பு பிஸ்கட்}
    jelly_bean: {word: ஜெல்லி மிட்டாய்}
    pretzel: {word: பிரெட்சல்}
    ice_cream: {word: ஐஸ்கிரீம், also: [பனிக்கூழ், குளிர்களி]}
    ice_lolly: {word: குச்சி ஐஸ், also: [ஐஸ்பழம்]}
    chocolate_bar: {word: சாக்லேட் பட்டை}
    pencil: {word: பென்சில், also: [கரிக்கோல்]}
    pen: {word: பேனா, also: [பேனை]}
    eraser: {word: அழிப்பான், also: [அழிறப்பர், ரப்பர்]}
    crayon: {word: வண்ணக்கட்டி, also: [கிரேயான்]}
    sharpener: {word: பென்சில் சீவி, also: [கூராக்கி]}
    marker: {word: மார்க்கர் பேனா, also: [மார்க்கர்]}
    colour_pencil: {word: வண்ணப் பென்சில், also: [நிறப் பென்சில்]}
    highlighter: {word: ஹைலைட்டர்}
    paintbrush: {word: தூரிகை}
    fountain_pen: {word: மைப் பேனா, also: [ஊற்றுப் பேனா]}
    paper_clip: {word: காகிதக் கிளிப்}
    drawing_pin: {word: வரைதல் ஊசி}
    rubber_band: {word: ரப்பர் வளையம், also: [ரப்பர் பேண்ட்]}
    chalk_stick: {word: சுண்ணக்கட்டி, also: [வெண்கட்டி, சாக்பீஸ்]}
    label: {word: பெயர்ச்சீட்டு, also: [லேபிள்]}
    ruler: {word: அளவுகோல், also: [அடிமட்டம்]}
    exercise_book: {word: பயிற்சிப் புத்தகம், also: [கொப்பி, அப்பியாசக் கொப்பி]}
    notebook: {word: குறிப்பேடு, also: [நோட்டுப் புத்தகம்]}
    drawing_book: {word: ஓவியப் புத்தகம், also: [சித்திரக் கொப்பி]}
    folder: {word: கோப்புறை, also: [கோப்பு]}
    envelope: {word: கடித உறை, also: [கடிதவுறை]}
    diary: {word: நாட்குறிப்பேடு, also: [நாட்குறிப்பு, டயரி]}
    protractor: {word: பாகைமானி}
    set_square: {word: மூலைமட்டம்}
    glue_stick: {word: பசைக் குச்சி}
    pencil_case: {word: பென்சில் பெட்டி}
    calculator: {word: கணிப்பான், also: [கால்குலேட்டர்]}
    stapler: {word: ஸ்டேப்ளர்}
    abacus: {word: மணிச்சட்டம், also: [எண்சட்டம்]}
    school_bag: {word: புத்தகப் பை}
    lunch_box: {word: உணவுப் பெட்டி, also: [சாப்பாட்டுப் பெட்டி]}
    water_bottle: {word: தண்ணீர்ப் புட்டி, also: [தண்ணீர்ப் போத்தல், தண்ணீர் பாட்டில்]}
    globe: {word: பூகோள உருண்டை}
    map: {word: வரைபடம், also: [தேசப்படம்]}
    calendar: {word: நாட்காட்டி, also: [நாள்காட்டி]}
    paper_sheet: {word: தாள், also: [காகிதம், கடதாசி]}
    book: {word: புத்தகம், also: [நூல்]}
    storybook: {word: கதைப் புத்தகம்}
    picture_book: {word: படப் புத்தகம்}
    comic: {word: சித்திரக்கதைப் புத்தகம், also: [காமிக்ஸ்]}
    magazine: {word: சஞ்சிகை, also: [இதழ்]}
    textbook: {word: பாடப்புத்தகம், also: [பாடநூல்]}
    novel: {word: நாவல்}
    dictionary: {word: அகராதி}
    colouring_book: {word: வண்ணமிடும் புத்தகம், also: [வண்ணம் தீட்டும் புத்தகம்]}
    song_book: {word: பாட்டுப் புத்தகம்}
    atlas: {word: தேசப்படப் புத்தகம், also: [அட்லஸ்]}
    newspaper: {word: செய்தித்தாள், also: [பத்திரிகை]}
    leaflet: {word: துண்டுப்பிரசுரம்}
    sticker: {word: ஸ்டிக்கர், also: [ஸ்ரிக்கர், ஒட்டுப்படம்]}
    stamp: {word: முத்திரை, also: [அஞ்சல் தலை, தபால் தலை]}
    picture_card: {word: பட அட்டை, also: [அட்டை]}
    photo: {word: புகைப்படம், also: [நிழற்படம்]}
    postcard: {word: அஞ்சல் அட்டை, also: [தபாலட்டை]}
    baseball_card: {word: பேஸ்பால் அட்டை}
    football_card: {word: கால்பந்து அட்டை}
    marble: {word: கோலிக்குண்டு, also: [கோலி, மாபிள்]}
    bead: {word: பாசிமணி, also: [மணி]}
    button: {word: பொத்தான்}
    coin: {word: நாணயம், also: [நாணயக் குற்றி]}
    badge: {word: அடையாளச் சின்னம், also: [சின்னம், பேட்ஜ்]}
    key_ring: {word: சாவி வளையம், also: [சாவிக்கொத்து]}
    bottle_cap: {word: புட்டி மூடி, also: [மூடி]}
    magnet: {word: காந்தம்}
    feather: {word: இறகு}
    seashell: {word: சிப்பி, also: [கிளிஞ்சல்]}
    pebble: {word: கூழாங்கல், plural: கூழாங்கற்கள், stem: கூழாங்கல்ல்}
    leaf: {word: இலை}
    pine_cone: {word: பைன் கூம்பு}
    acorn: {word: ஓக் விதை}
    stone: {word: கல்}
    stick: {word: குச்சி}
    letter: {word: கடிதம்}
    invitation: {word: அழைப்பிதழ்}
    parcel: {word: பொதி, also: [பார்சல்]}
    ticket: {word: நுழைவுச்சீட்டு, also: [டிக்கெட், சீட்டு, பயணச்சீட்டு]}
    greeting_card: {word: வாழ்த்து அட்டை, also: [வாழ்த்து மடல்]}
    bookmark: {word: புத்தகக்குறி, also: [பக்க அடையாள அட்டை, புத்தக அடையாள அட்டை, புக்மார்க்]}
    paper_flower: {word: காகிதப் பூ}
    bracelet: {word: கைச்சங்கிலி, also: [காப்பு]}
    paper_star: {word: காகித நட்சத்திரம்}
    paper_crane: {word: காகிதக் கொக்கு}
    paper_boat: {word: காகிதக் கப்பல்}
    paper_plane: {word: காகித விமானம்}
    pinwheel: {word: காற்றாடி}
    mask: {word: முகமூடி}
    puppet: {word: கைப்பொம்மை}
    party_hat: {word: காகிதத் தொப்பி}
    hand_fan: {word: விசிறி}
    necklace: {word: மணிமாலை, also: [கழுத்தணி]}
    paper_bag: {word: காகிதப் பை}
    drawing: {word: சித்திரம், also: [படம்]}
    painting: {word: ஓவியம்}
    poster: {word: சுவரொட்டி}
    clay_model: {word: களிமண் உருவம்}
    kite: {word: பட்டம்}
    lantern: {word: வெளிச்சக்கூடு, also: [வெசாக் கூடு, அலங்காரக் கூடு]}
    flag: {word: கொடி}
    garland: {word: பூமாலை, also: [மாலை]}
    paper_cutting: {word: காகித அலங்காரம்}
    chinese_knot: {word: சீன முடிச்சு}
    red_envelope: {word: சிவப்பு உறை}
    toy: {word: விளையாட்டுப் பொருள்}
    toy_car: {word: பொம்மைக் கார், also: [விளையாட்டுக் கார்]}
    doll: {word: பொம்மை}
    teddy_bear: {word: கரடிப் பொம்மை}
    toy_robot: {word: ரோபோ பொம்மை}
    toy_train: {word: பொம்மை ரயில்}
    toy_plane: {word: பொம்மை விமானம்}
    toy_boat: {word: பொம்மைப் படகு}
    jigsaw_puzzle: {word: படப்புதிர்}
    toy_dinosaur: {word: டைனோசர் பொம்மை}
    rattle: {word: கிலுகிலுப்பை}
    spinning_top: {word: பம்பரம்}
    yo_yo: {word: யோயோ}
    whistle: {word: விசில், also: [ஊதல்]}
    building_block: {word: விளையாட்டுக் கட்டை}
    balloon: {word: பலூன்}
    ball: {word: பந்து}
    skipping_rope: {word: ஸ்கிப்பிங் கயிறு}
    tennis_ball: {word: டென்னிஸ் பந்து}
    table_tennis_ball: {word: மேசைப்பந்தாட்டப் பந்து}
    shuttlecock: {word: இறகுப்பந்து}
    cricket_ball: {word: கிரிக்கெட் பந்து}
    baseball: {word: பேஸ்பால் பந்து}
    frisbee: {word: பறக்கும் தட்டு}
    football: {word: கால்பந்து, also: [உதைபந்து]}
    basketball: {word: கூடைப்பந்து}
    volleyball: {word: கைப்பந்து, also: [கரப்பந்து]}
    netball: {word: வலைப்பந்து}
    cricket_bat: {word: கிரிக்கெட் மட்டை, also: [துடுப்பு, மட்டை]}
    racket: {word: பூப்பந்து மட்டை, also: [ராக்கெட் மட்டை]}
    table_tennis_bat: {word: மேசைப்பந்து மட்டை}
    baseball_bat: {word: பேஸ்பால் மட்டை}
    helmet: {word: தலைக்கவசம்}
    hockey_stick: {word: ஹாக்கி மட்டை}
    jersey: {word: விளையாட்டுச் சட்டை, also: [ஜெர்சி]}
    hoop: {word: வளையம்}
    bicycle: {word: மிதிவண்டி, also: [சைக்கிள், துவிச்சக்கரவண்டி]}
    skateboard: {word: சறுக்குப் பலகை}
    kick_scooter: {word: உதைவண்டி}
    medal: {word: பதக்கம்}
    trophy: {word: வெற்றிக் கிண்ணம், also: [வெற்றிக் கோப்பை]}
    certificate: {word: சான்றிதழ்}
    prize: {word: பரிசு}
    gift: {word: பரிசுப் பொருள், also: [அன்பளிப்பு]}
    flower: {word: பூ, also: [மலர்]}
    rose: {word: ரோஜாப்பூ, also: [ரோஜா, ரோசாப்பூ]}
    lily: {word: லில்லிப் பூ}
    carnation: {word: கார்னேஷன் பூ}
    tulip: {word: துலிப் பூ}
    daisy: {word: டெய்சிப் பூ}
    chrysanthemum: {word: செவ்வந்திப்பூ, also: [செவ்வந்தி]}
    orchid: {word: ஆர்க்கிட் பூ, also: [ஓர்க்கிட்]}
    anthurium: {word: அந்தூரியம் பூ, also: [அந்தூரியம்]}
    daffodil: {word: டாஃபடில் பூ}
    peony: {word: பியோனிப் பூ}
    sunflower: {word: சூரியகாந்திப் பூ, also: [சூரியகாந்தி]}
    lotus: {word: தாமரைப்பூ, also: [தாமரை]}
    water_lily: {word: அல்லிப்பூ, also: [அல்லி]}
    jasmine_flower: {word: மல்லிகைப்பூ, also: [மல்லிகை]}
    marigold: {word: சாமந்திப்பூ, also: [சாமந்தி]}
    hibiscus: {word: செம்பருத்திப்பூ, also: [செம்பருத்தி, செவ்வரத்தம்பூ]}
    frangipani: {word: தேமாப்பூ}
    tree_seedling: {word: மரக்கன்று, also: [நாற்று]}
    plant: {word: செடி}
    rose_plant: {word: ரோஜாச் செடி}
    tomato_plant: {word: தக்காளிச் செடி}
    chilli_plant: {word: மிளகாய்ச் செடி}
    mango_seedling: {word: மாங்கன்று}
    coconut_seedling: {word: தென்னங்கன்று, also: [தென்னம்பிள்ளை]}
    banana_plant: {word: வாழைக்கன்று}
    tea_plant: {word: தேயிலைச் செடி}
    pine_seedling: {word: பைன் மரக்கன்று}
    apple_seedling: {word: ஆப்பிள் மரக்கன்று}
    willow_seedling: {word: வில்லோ மரக்கன்று}
    bamboo_plant: {word: மூங்கில் கன்று}
    strawberry_plant: {word: ஸ்ட்ராபெரிச் செடி}
    cactus: {word: கள்ளிச் செடி}
    seed: {word: விதை}
    sunflower_seed: {word: சூரியகாந்தி விதை}
    bean_seed: {word: அவரை விதை}
    pumpkin_seed: {word: பூசணி விதை}
    flowerpot: {word: பூந்தொட்டி}
    watering_can: {word: பூவாளி}
    spade: {word: மண்வாரி}
    hoe: {word: மண்வெட்டி}
    rake: {word: குப்பைவாரி}
    shirt: {word: சட்டை, also: [சேட்]}
    t_shirt: {word: டி-சர்ட், also: [ரீசேட்]}
    skirt: {word: பாவாடை}
    dress: {word: கவுன், also: [ஆடை]}
    cap: {word: தொப்பி}
    hat: {word: வட்டத் தொப்பி}
    scarf: {word: கழுத்துத் துண்டு, also: [சால்வை]}
    sweater: {word: கம்பளிச் சட்டை, also: [ஸ்வெட்டர்]}
    jacket: {word: மேலங்கி}
    raincoat: {word: மழை அங்கி, also: [மழைக்கோட்டு]}
    towel: {word: துவாலை, also: [துவாய்]}
    handkerchief: {word: கைக்குட்டை}
    belt: {word: இடுப்புப்பட்டி, also: [பெல்ட்]}
    tie: {word: கழுத்துப்பட்டி}
    sari: {word: சேலை, also: [புடவை]}
    sarong: {word: சாரம், also: [லுங்கி, கைலி]}
    apron: {word: ஏப்ரன்}
    swimming_cap: {word: நீச்சல் தொப்பி}
    school_uniform: {word: சீருடை}
    hair_clip: {word: தலைக் கிளிப்}
    hair_band: {word: தலைப்பட்டி}
    bangle: {word: வளையல்}
    ring: {word: மோதிரம்}
    comb: {word: சீப்பு}
    bow: {word: ரிப்பன் பூ}
    needle: {word: ஊசி}
    safety_pin: {word: ஊக்கு, also: [சட்டை ஊசி]}
    zip: {word: ஜிப்}
    thread_reel: {word: நூற்கண்டு, also: [நூல்கண்டு]}
    umbrella: {word: குடை}
    watch: {word: கைக்கடிகாரம்}
    purse: {word: பணப்பை}
    handbag: {word: கைப்பை}
    clock: {word: கடிகாரம், also: [மணிக்கூடு]}
    photo_frame: {word: படச்சட்டம்}
    mirror: {word: முகக்கண்ணாடி, also: [கண்ணாடி]}
    cup: {word: கோப்பை}
    glass: {word: கண்ணாடிக் குவளை, also: [டம்ளர்]}
    mug: {word: குவளை}
    saucer: {word: சிறு தட்டு}
    plate: {word: தட்டு, also: [பீங்கான்]}
    spoon: {word: கரண்டி}
    fork: {word: முட்கரண்டி, also: [முள்கரண்டி, முள்ளுக்கரண்டி]}
    ladle: {word: அகப்பை}
    paper_cup: {word: காகிதக் கோப்பை}
    paper_plate: {word: காகிதத் தட்டு}
    drinking_straw: {word: உறிஞ்சுகுழல்}
    napkin: {word: கைத்துண்டு}
    toothpick: {word: பல்குச்சி}
    chair: {word: நாற்காலி, also: [கதிரை]}
    stool: {word: முக்காலி}
    teapot: {word: தேநீர்க் கேத்தல்}
    saucepan: {word: பாத்திரம்}
    broom: {word: துடைப்பம், also: [தும்புத்தடி, விளக்குமாறு]}
    mat: {word: பாய்}
    pillow: {word: தலையணை}
    cushion: {word: சிறு மெத்தை}
    blanket: {word: போர்வை}
    bedsheet: {word: படுக்கை விரிப்பு}
    curtain: {word: திரைச்சீலை}
    table_lamp: {word: மேசை விளக்கு}
    dustbin: {word: குப்பைத் தொட்டி}
    tablecloth: {word: மேசை விரிப்பு}
    soap_bar: {word: சோப்புக் கட்டி, also: [சவர்க்காரம், சோப்பு]}
    toothbrush: {word: பல்துலக்கி, also: [பற்தூரிகை]}
    battery: {word: மின்கலம், also: [பேட்டரி]}
    light_bulb: {word: மின்குமிழ், also: [மின்விளக்கு, பல்பு]}
    sponge: {word: கடற்பஞ்சு}
    matchbox: {word: தீப்பெட்டி}
    clothes_hanger: {word: ஹேங்கர்}
    clothes_peg: {word: துணிக் கிளிப்}
    candle: {word: மெழுகுவர்த்தி, also: [மெழுகுதிரி]}
    clay_lamp: {word: அகல் விளக்கு, also: [விளக்கு, சிட்டி]}
    clay_pot: {word: மண்பானை, also: [பானை]}
    sparkler: {word: மத்தாப்பு}
    incense_stick: {word: ஊதுபத்தி}
    sugarcane: {word: கரும்பு}
    nail: {word: ஆணி}
    screw: {word: திருகாணி}
    bolt: {word: மரையாணி}
    hook: {word: கொக்கி}
    brick: {word: செங்கல், plural: செங்கற்கள், stem: செங்கல்ல்}
    roof_tile: {word: கூரை ஓடு, also: [ஓடு]}
    floor_tile: {word: தரை ஓடு}
    plank: {word: பலகை}
    pole: {word: கம்பம்}
    hammer: {word: சுத்தியல்}
    screwdriver: {word: திருப்புளி}
    padlock: {word: பூட்டு}
    key: {word: சாவி, also: [திறப்பு]}
    torch: {word: கைவிளக்கு, also: [மின்சூள், டார்ச்]}
    tent: {word: கூடாரம்}
    sleeping_bag: {word: உறக்கப் பை, also: [உறங்கும் பை]}
    backpack: {word: முதுகுப்பை}
    compass: {word: திசைகாட்டி}
    fishing_rod: {word: தூண்டில்}
    plastic_bottle: {word: பிளாஸ்டிக் புட்டி}
    empty_can: {word: தகர டப்பா}
    glass_bottle: {word: கண்ணாடிப் புட்டி}
    drum: {word: மேளம்}
    flute: {word: புல்லாங்குழல்}
    guitar: {word: கிட்டார்}
    violin: {word: வயலின்}
    tambourine: {word: கஞ்சிரா}
    harmonica: {word: ஹார்மோனிக்கா}
    bell: {word: கைமணி}
    magnifying_glass: {word: உருப்பெருக்கி, also: [கைவில்லை]}
    test_tube: {word: சோதனைக் குழாய்}
    thermometer: {word: வெப்பமானி, also: [வெப்பநிலைமானி]}
    ornament: {word: அலங்காரப் பொருள்}
    candy_cane: {word: கைத்தடி மிட்டாய்}
  stuff:
    rice: {word: அரிசி}
    wheat: {word: கோதுமை}
    maize: {word: சோளம், also: [மக்காச்சோளம்]}
    paddy: {word: நெல்}
    millet: {word: கேழ்வரகு, also: [குரக்கன், தினை]}
    soya: {word: சோயா}
    lentils: {word: பருப்பு}
    green_gram: {word: பாசிப்பயறு, also: [பயறு]}
    chickpeas: {word: கொண்டைக்கடலை, also: [கடலை]}
    peas: {word: பட்டாணி}
    sesame: {word: எள், also: [எள்ளு]}
    oats: {word: ஓட்ஸ்}
    beans: {word: பீன்ஸ், also: [போஞ்சி]}
    okra: {word: வெண்டைக்காய், also: [வெண்டிக்காய்]}
    spinach: {word: கீரை}
    garlic: {word: பூண்டு, also: [உள்ளி, வெள்ளைப்பூடு]}
    ginger: {word: இஞ்சி}
    leeks: {word: லீக்ஸ்}
    manioc: {word: மரவள்ளிக்கிழங்கு}
    vegetables: {word: காய்கறி, also: [மரக்கறி, காய்கறிகள்]}
    sugar: {word: சீனி, also: [சர்க்கரை]}
    flour: {word: கோதுமை மாவு, also: [மாவு, மா, கோதுமை மா]}
    salt: {word: உப்பு}
    rice_flour: {word: அரிசி மாவு, also: [அரிசி மா]}
    noodles: {word: நூடுல்ஸ்}
    pasta: {word: பாஸ்தா}
    milk_powder: {word: பால் மாவு, also: [பால்மா, பால் பவுடர்]}
    jaggery: {word: வெல்லம், also: [கருப்பட்டி]}
    washing_powder: {word: சலவைத்தூள்}
    tamarind: {word: புளி}
    butter: {word: வெண்ணெய்}
    cheese: {word: பாலாடைக்கட்டி, also: [சீஸ்]}
    jam: {word: ஜாம், also: [பழப்பாகு]}
    honey: {word: தேன்}
    tea_leaves: {word: தேயிலை}
    coffee_beans: {word: காப்பிக் கொட்டை, also: [கோப்பி]}
    pepper: {word: மிளகு}
    cinnamon: {word: கறுவாப்பட்டை, also: [கறுவா, இலவங்கப்பட்டை]}
    cotton: {word: பருத்தி}
    hay: {word: வைக்கோல்}
    sand: {word: மணல்}
    cement: {word: சிமெண்ட், also: [சீமெந்து]}
    fertiliser: {word: உரம், also: [பசளை]}
    compost: {word: இயற்கை உரம், also: [கூட்டெரு]}
    soil: {word: மண்}
    animal_feed: {word: தீவனம்}
    waste_paper: {word: பழைய காகிதம்}
    clay: {word: களிமண், stem: களிமண்ண்}
    birdseed: {word: பறவைத் தீனி}
    dried_fish: {word: கருவாடு}
    water: {word: தண்ணீர், also: [நீர்]}
    milk: {word: பால்}
    orange_juice: {word: ஆரஞ்சுச் சாறு, also: [தோடம்பழச் சாறு]}
    apple_juice: {word: ஆப்பிள் சாறு}
    mango_juice: {word: மாம்பழச் சாறு}
    lemonade: {word: எலுமிச்சைச் சாறு}
    fruit_juice: {word: பழச்சாறு}
    soya_milk: {word: சோயாப் பால்}
    buttermilk: {word: மோர்}
    tea: {word: தேநீர்}
    soup: {word: சூப்}
    cooking_oil: {word: சமையல் எண்ணெய், also: [எண்ணெய்]}
    coconut_oil: {word: தேங்காய் எண்ணெய்}
    vinegar: {word: வினிகர், also: [வினாகிரி]}
    treacle: {word: கித்துள் பாணி, also: [பாணி]}
    soy_sauce: {word: சோயா சாஸ்}
    paint: {word: வண்ணப்பூச்சு, also: [பெயிண்ட், தீந்தை]}
    petrol: {word: பெட்ரோல், also: [பெற்றோல்]}
    diesel: {word: டீசல்}
    ribbon: {word: ரிப்பன், also: [நாடா, றிபன்]}
    cloth: {word: துணி}
    rope: {word: கயிறு}
    string: {word: சணல் நூல்}
    wire: {word: கம்பி}
    lace: {word: லேஸ், also: [இறேந்தை]}
    wool: {word: கம்பளி நூல்}
    tape: {word: ஒட்டுநாடா}
    wrapping_paper: {word: அலங்காரத் தாள்}
    pipe: {word: குழாய்}
    silk: {word: பட்டுத் துணி, also: [பட்டு]}
  animal:
    hen: {word: கோழி}
    chick: {word: கோழிக்குஞ்சு}
    rooster: {word: சேவல்}
    turkey: {word: வான்கோழி}
    duck: {word: வாத்து, also: [தாரா]}
    duckling: {word: வாத்துக்குஞ்சு}
    goose: {word: பெருவாத்து, also: [கூஸ் வாத்து]}
    cow: {word: பசு, also: [மாடு, பசுமாடு]}
    calf: {word: கன்றுக்குட்டி, also: [கன்று]}
    buffalo: {word: எருமை}
    goat: {word: ஆடு, also: [வெள்ளாடு]}
    horse: {word: குதிரை}
    donkey: {word: கழுதை}
    pig: {word: பன்றி}
    pony: {word: மட்டக்குதிரை}
    sheep: {word: செம்மறியாடு, also: [செம்மறி ஆடு]}
    lamb: {word: ஆட்டுக்குட்டி}
    rabbit: {word: முயல்}
    hamster: {word: வெள்ளெலி}
    parrot: {word: கிளி}
    pigeon: {word: புறா}
    lovebird: {word: காதல் பறவை}
    dog: {word: நாய்}
    cat: {word: பூனை}
    puppy: {word: நாய்க்குட்டி}
    kitten: {word: பூனைக்குட்டி}
    fish: {word: மீன்}
    goldfish: {word: தங்கமீன், also: [பொன்மீன்]}
    carp: {word: கெண்டை மீன்}
    dolphin: {word: டால்பின், also: [டொல்பின்]}
    turtle: {word: கடல் ஆமை, also: [கடலாமை]}
    starfish: {word: நட்சத்திர மீன்}
    seahorse: {word: கடற்குதிரை}
    crab: {word: நண்டு}
    prawn: {word: இறால்}
    frog: {word: தவளை}
    tadpole: {word: தலைப்பிரட்டை, also: [வாற்பேத்தை]}
    swan: {word: அன்னப்பறவை, also: [அன்னம்]}
    bird: {word: பறவை}
    sparrow: {word: சிட்டுக்குருவி, also: [குருவி]}
    crow: {word: காகம், also: [காக்கை]}
    swallow: {word: தகைவிலான் குருவி}
    egret: {word: கொக்கு}
    seagull: {word: கடற்காகம், also: [கடற்பறவை]}
    butterfly: {word: வண்ணத்துப்பூச்சி, also: [பட்டாம்பூச்சி]}
    bee: {word: தேனீ}
    dragonfly: {word: தும்பி, also: [தட்டான்]}
    ladybird: {word: பொறிவண்டு, also: [வண்டு]}
    ant: {word: எறும்பு}
    snail: {word: நத்தை}
    squirrel: {word: அணில்}
    spider: {word: சிலந்தி}
    elephant: {word: யானை}
    deer: {word: மான்}
    monkey: {word: குரங்கு}
    giraffe: {word: ஒட்டகச்சிவிங்கி, also: [ஒட்டைச்சிவிங்கி]}
    zebra: {word: வரிக்குதிரை}
    lion: {word: சிங்கம்}
    tiger: {word: புலி}
    bear: {word: கரடி}
    panda: {word: பாண்டாக் கரடி, also: [பாண்டா]}
    peacock: {word: மயில்}
    penguin: {word: பென்குயின்}
    camel: {word: ஒட்டகம்}
    crocodile: {word: முதலை}
    kangaroo: {word: கங்காரு, plural: கங்காருகள்}
    tortoise: {word: ஆமை}
  crowd:
    pupil: {word: மாணவர், also: [மாணவன், மாணவி]}
    child: {word: பிள்ளை, also: [குழந்தை]}
    scout: {word: சாரணர்}
    boy: {word: சிறுவன், plural: சிறுவர்கள், also: [பையன், ஆண் பிள்ளை]}
    girl: {word: சிறுமி, also: [பெண் பிள்ளை]}
    teacher: {word: ஆசிரியர், also: [ஆசிரியை]}
    parent: {word: பெற்றோர்}
    adult: {word: பெரியவர்}
    person: {word: நபர், also: [மக்கள், பேர், ஆள்]}
    passenger: {word: பயணி}
    tourist: {word: சுற்றுலாப் பயணி}
    visitor: {word: வருகையாளர்}
    player: {word: விளையாட்டு வீரர், also: [வீரர்]}
    runner: {word: ஓட்ட வீரர்}
    swimmer: {word: நீச்சல் வீரர்}
    volunteer: {word: தொண்டர், also: [தன்னார்வலர்]}
    worker: {word: தொழிலாளர், also: [தொழிலாளி, ஊழியர்]}
    rower: {word: படகோட்டி}
    dancer: {word: நடனக் கலைஞர்}
    singer: {word: பாடகர்}
    drummer: {word: மேளக் கலைஞர்}
    guest: {word: விருந்தினர்}
    spectator: {word: பார்வையாளர்}
    farmer: {word: விவசாயி}
    customer: {word: வாடிக்கையாளர்}
    fisherman: {word: மீனவர்}
    reader: {word: வாசகர்}
  container:
    box: {word: பெட்டி}
    bag: {word: பை}
    basket: {word: கூடை}
    packet: {word: பொட்டலம், also: [பாக்கெட், பைக்கற்று]}
    sack: {word: மூட்டை, also: [சாக்கு, மூடை]}
    crate: {word: மரப்பெட்டி}
    tray: {word: தாம்பாளம், also: [தட்டம்]}
    bowl: {word: கிண்ணம்}
    jar: {word: ஜாடி, also: [சாடி]}
    bottle: {word: புட்டி, also: [போத்தல், பாட்டில்]}
    jug: {word: கூஜா}
    can: {word: கேன், also: [டப்பா, தகரப் பேணி]}
    bucket: {word: வாளி}
    barrel: {word: பீப்பாய், also: [பீப்பா]}
    tank: {word: தொட்டி, also: [தாங்கி]}
    bundle: {word: கட்டு}
    pile: {word: குவியல்}
    row: {word: வரிசை, also: [நிரை]}
    album: {word: ஆல்பம், also: [அல்பம்]}
    vase: {word: பூச்சாடி}
    bouquet: {word: பூங்கொத்து}
    coop: {word: கூடு}
    cage: {word: கூண்டு}
    shed: {word: கொட்டகை, also: [தொழுவம்]}
    enclosure: {word: வேலி அடைப்பு, also: [பட்டி]}
    aquarium: {word: மீன் தொட்டி}
    pond: {word: குளம்}
    herd: {word: மந்தை}
    flock: {word: கூட்டம்}
    group: {word: குழு}
    team: {word: அணி}
    van: {word: வேன், also: [வான்]}
    bus: {word: பேருந்து, also: [பஸ்]}
    boat: {word: படகு, also: [வள்ளம்]}
  unit:
    kilogram: {word: கிலோகிராம், also: [கிலோ]}
    gram: {word: கிராம்}
    litre: {word: லிட்டர், also: [லீற்றர், இலீற்றர்]}
    millilitre: {word: மில்லிலிட்டர், also: [மில்லிலீற்றர்]}
    metre: {word: மீட்டர், also: [மீற்றர்]}
    centimetre: {word: சென்டிமீட்டர், also: [சென்ரிமீற்றர்]}
    kilometre: {word: கிலோமீட்டர், also: [கிலோமீற்றர்]}
    square_metre: {word: சதுர மீட்டர், also: [சதுர மீற்றர்]}
    square_centimetre: {word: சதுர சென்டிமீட்டர்}
    cubic_metre: {word: கன மீட்டர், also: [கன மீற்றர்]}
    cubic_centimetre: {word: கன சென்டிமீட்டர்}
    pound: {word: பவுண்டு, also: [இறாத்தல்]}
    ounce: {word: அவுன்ஸ்}
    gallon: {word: கேலன், also: [கலன்]}
    quart: {word: குவார்ட்}
    foot: {word: அடி}
    inch: {word: அங்குலம்}
    mile: {word: மைல்}
    square_foot: {word: சதுர அடி}
    square_inch: {word: சதுர அங்குலம்}
    cubic_foot: {word: கன அடி}
    cubic_inch: {word: கன அங்குலம்}
    second: {word: வினாடி, plural: வினாடிகள், also: [செக்கன், நொடி, விநாடி]}
    minute: {word: நிமிடம், plural: நிமிடங்கள்}
    hour: {word: மணி நேரம், also: [மணித்தியாலம்]}
    day: {word: நாள், plural: நாட்கள்}
    week: {word: வாரம், plural: வாரங்கள்}
    month: {word: மாதம், plural: மாதங்கள்}
    year: {word: ஆண்டு, plural: ஆண்டுகள், also: [வருடம்]}
    page: {word: பக்கம், plural: பக்கங்கள்}
    mark: {word: மதிப்பெண், plural: மதிப்பெண்கள், stem: மதிப்பெண்ண்}
    point: {word: புள்ளி, plural: புள்ளிகள்}
  currency:
    lkr: {word: ரூபா}
    inr: {word: ரூபாய்}
    cny: {word: யுவான்}
    usd: {word: டாலர், also: [டொலர்]}
  setting:
    market: {word: சந்தை}
    fruit_stall: {word: பழக்கடை}
    orchard: {word: பழத்தோட்டம்}
    harvest: {word: அறுவடை, head: அறுவடை வயல்}
    picnic: {word: உல்லாசப் பயணம், also: [பிக்னிக்]}
    supermarket: {word: பல்பொருள் அங்காடி}
    garden: {word: தோட்டம்}
    new_year: {word: புத்தாண்டு, head: புத்தாண்டு விழா, also: [புதுவருடம், சித்திரைப் புத்தாண்டு]}
    canteen: {word: சிற்றுண்டிச்சாலை, also: [உணவகம்]}
    farm: {word: பண்ணை}
    coconut_estate: {word: தென்னந்தோப்பு, also: [தென்னந்தோட்டம்]}
    beach: {word: கடற்கரை}
    vegetable_patch: {word: காய்கறித் தோட்டம், also: [மரக்கறித் தோட்டம்]}
    kitchen: {word: சமையலறை, also: [சமையல்]}
    forest: {word: காடு}
    bakery: {word: பேக்கரி, also: [வெதுப்பகம், அடுமனை]}
    poultry_farm: {word: கோழிப் பண்ணை}
    tea_party: {word: தேநீர் விருந்து}
    birthday_party: {word: பிறந்தநாள், head: பிறந்தநாள் விழா, also: [பிறந்த நாள்]}
    school_fair: {word: பள்ளிச் சந்தை, also: [பாடசாலைச் சந்தை]}
    school_trip: {word: சுற்றுலா, head: கல்விச் சுற்றுலா}
    baseball_game: {word: பேஸ்பால், head: பேஸ்பால் போட்டி}
    temple_fair: {word: திருவிழா, head: கோயில் திருவிழா, also: [கோயில், கோவில்]}
    spring_festival: {word: வசந்த விழா, also: [சீனப் புத்தாண்டு]}
    sweet_shop: {word: இனிப்புக் கடை, also: [மிட்டாய்க் கடை]}
    deepavali: {word: தீபாவளி, head: தீபாவளிக் கொண்டாட்டம்}
    pongal: {word: பொங்கல், head: பொங்கல் விழா, also: [தைப்பொங்கல்]}
    mid_autumn: {word: நிலா விழா}
    dragon_boat_festival: {word: டிராகன் படகு விழா}
    thanksgiving: {word: நன்றி தெரிவிக்கும் விழா}
    funfair: {word: பொருட்காட்சி, also: [களியாட்ட விழா]}
    camp: {word: முகாம், also: [பாசறை]}
    classroom: {word: வகுப்பறை, also: [வகுப்பு, பாடசாலை, பள்ளி]}
    stationery_shop: {word: எழுதுபொருள் கடை}
    exam: {word: தேர்வு, head: தேர்வு மண்டபம், also: [பரீட்சை]}
    office: {word: அலுவலகம்}
    art_class: {word: ஓவிய வகுப்பு, also: [சித்திர வகுப்பு]}
    post_office: {word: அஞ்சலகம், also: [தபால் நிலையம், தபாலகம்]}
    craft_class: {word: கைவினை வகுப்பு, also: [கைவினை]}
    sports_meet: {word: விளையாட்டுப் போட்டி, also: [விளையாட்டு, விளையாட்டு விழா]}
    library: {word: நூலகம்}
    bookshop: {word: புத்தகக் கடை}
    book_fair: {word: புத்தகக் கண்காட்சி}
    concert: {word: இசை நிகழ்ச்சி, also: [கலைவிழா]}
    recycling_drive: {word: மறுசுழற்சி, head: மறுசுழற்சி முகாம், also: [மீள்சுழற்சி]}
    hobby_club: {word: பொழுதுபோக்கு, head: பொழுதுபோக்கு மன்றம்}
    wedding: {word: திருமணம், also: [கல்யாணம், திருமண விழா]}
    museum: {word: அருங்காட்சியகம், also: [நூதனசாலை]}
    playground: {word: மைதானம், head: விளையாட்டு மைதானம்}
    toy_shop: {word: பொம்மைக் கடை}
    tailor_shop: {word: தையல் கடை, also: [தையல்]}
    gift_shop: {word: பரிசுப் பொருள் கடை}
    science_fair: {word: அறிவியல் கண்காட்சி, also: [விஞ்ஞானக் கண்காட்சி]}
    park: {word: பூங்கா}
    river: {word: ஆற்றுப் பகுதி, also: [ஆறு, நதி, ஆற்றங்கரை]}
    cinema: {word: திரையரங்கு, also: [சினிமா]}
    railway_station: {word: ரயில் நிலையம், also: [புகையிரத நிலையம், தொடருந்து நிலையம், ரயில்]}
    christmas: {word: கிறிஸ்துமஸ், head: கிறிஸ்துமஸ் விழா, also: [நத்தார்]}
    kite_festival: {word: பட்டம் விடும் விழா, also: [பட்டத் திருவிழா]}
    vesak: {word: வெசாக், head: வெசாக் விழா}
    parade: {word: ஊர்வலம், also: [அணிவகுப்பு, பெரஹர]}
    sports_shop: {word: விளையாட்டுப் பொருள் கடை}
    cricket: {word: கிரிக்கெட், head: கிரிக்கெட் போட்டி, also: [கிரிக்கட், துடுப்பாட்டம்]}
    table_tennis: {word: மேசைப்பந்து, head: மேசைப்பந்துப் போட்டி}
    badminton: {word: பூப்பந்து, head: பூப்பந்துப் போட்டி, also: [பேட்மிண்டன்]}
    football_match: {word: கால்பந்துப் போட்டி, also: [கால்பந்தாட்டம், உதைபந்தாட்டம்]}
    basketball_game: {word: கூடைப்பந்துப் போட்டி, also: [கூடைப்பந்தாட்டம்]}
    volleyball_match: {word: கைப்பந்துப் போட்டி, also: [கரப்பந்தாட்டம்]}
    prize_giving: {word: பரிசளிப்பு, head: பரிசளிப்பு விழா}
    swimming_pool: {word: நீச்சல் குளம், also: [நீச்சல், நீச்சல் தடாகம்]}
    flower_shop: {word: பூக்கடை}
    lake: {word: ஏரி, head: ஏரிப் பகுதி, also: [வாவி, ஏரிக்கரை]}
    plant_nursery: {word: நாற்றுப் பண்ணை, also: [நாற்றுமேடை]}
    tree_planting: {word: மரம் நடும் விழா, also: [மரநடுகை]}
    tea_estate: {word: தேயிலைத் தோட்டம்}
    clothes_shop: {word: துணிக்கடை, also: [புடவைக் கடை, ஆடையகம்]}
    home_shop: {word: வீட்டு உபயோகப் பொருள் கடை, also: [வீட்டுப் பொருள் கடை]}
    clean_up: {word: துப்புரவு, head: துப்புரவு முகாம், also: [துப்புரவுப் பணி, சிரமதானம்]}
    hardware_shop: {word: இரும்புக் கடை}
    music_class: {word: இசை வகுப்பு, also: [இசை, சங்கீதம்]}
    paddy_field: {word: வயல், also: [நெல் வயல்]}
    dairy_farm: {word: பால் பண்ணை}
    zoo: {word: மிருகக்காட்சிச்சாலை, also: [உயிரியல் பூங்கா, மிருகக்காட்சிசாலை]}
    pet_shop: {word: செல்லப்பிராணிக் கடை}
    fishing_harbour: {word: மீன்பிடித் துறைமுகம், also: [துறைமுகம்]}
    aquarium_visit: {word: மீன் காட்சியகம்}
    safari: {word: சரணாலயம், also: [தேசியப் பூங்கா]}
    school_van: {word: பள்ளி வாகனம், also: [பாடசாலை வாகனம்]}
    bus_station: {word: பேருந்து நிலையம், also: [பஸ் நிலையம்]}

# What stands in place of a number in a problem that leaves it out.
vague: [சில, பல, கொஞ்சம்]

# Topic words that mean the region's money, and likely ones that name no countable thing.
money_words: [பணம், காசு]
too_broad: [நேரம், குடும்பம், பயணம், வானிலை, அறிவியல், கணிதம், இசை, விளையாட்டு, உணவு, விலங்குகள், நண்பர்கள்]
