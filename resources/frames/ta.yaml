# Conditions on the frames of engine/training/finishing/ta. resources/frames/en.yaml explains the fields.
# Patterns see the outline that engine/languages/ta/clauses.py makes: @ stands before a person, and #kind:case for a
# number with its noun. The signs that are not listed here are the tags of Z. Labels and quotes see the text as typed.
example: கமலிடம் 24 மாம்பழங்கள் இருந்தன.
labels: '\d+(?= ?-?ஆம் )|(?<=தரம் )\d+'
quotes:
  L: 'ஒரு ((?:கிலோ|லிட்டர்|லீற்றர்|மீட்டர்) (?:\S+ )?\S+ின்) விலை$'
  F: '^(?:ஒரு |ஓர் )?((?:\S+ )?\S+(?<!ஒன்ற)ின்) (?:நீளம்|உயரம்|ஆழம்|எடை|நிறை|திணிவு|கொள்ளளவு) \d'
  G: 'ின் (நீளம்|உயரம்|ஆழம்|எடை|நிறை|திணிவு|கொள்ளளவு) \d'
  H: '\d (?:வரிசைகளில்|\S+களில்|பெட்டி|கூடை|பை|பொட்டலம்|கட்டு) ((?:\S+ )?\S+கள்) \S+$'
signs:
  bare: '^[^#]*#$'
  spends: 'அதில்$'
  upright: 'உயரம்|ஆழம்'
  part_of: '(அதில்|அவற்றில்)$'
  past: '#thing இருந்தன[.,] @\S+ிடம்'
  present: '#thing உள்ளன[.,] @\S+ிடம்'
  trader: 'வியாபாரி|விவசாயி|கார[ரி]|வணிக|வர்த்தக|குயவ|மீனவ'
sure: stock beside each deed rate teams lost gained pair mate stop scene bare buyer price_cut one_price length_of owns_now owns gets shares
  shared gave rows boxes book reading aged has_money income costs costs_if cost_several bought_one for_price unit_price two_prices
  among deed_acc rate_acc pair_acc needs apiece gives spends also_has packs each_box kilo_price together way
  adding also_than both_have twice handles sliced box_of full_boxes starts_book
  measured long capacity tall heavy square oblong rectangle speed journey
needs:
  stock: =loss|gain|part|share -scene -lost -gained -among -adding
  among: =among loss|part
  beside: ['=other', '^(?!.*#page)']
  each: =each
  deed: =deed plain
  deed_acc: =deed acc
  rate: ['=rate plain', '^(?!.*வேகத்தில்)']
  rate_acc: =rate acc
  needs: =needs
  apiece: =apiece
  pair_acc: =pair acc
  gives: ['=-trader', '^[^@#]*@[^@#]*(ிடம் #thing (இருந்தன|உள்ளன)| #thing(:acc)? (வாங்கின|பறித்த|சேகரித்த)ா.்)\. (அவன்|அவள்|அவர்)( அவற்றில்| அதில்)?$']
  spends: '^[^@#]*@[^@#]*ிடம் #currency (இருந்தது|உள்ளது)\. (அவன்|அவள்|அவர்)( அதில்)?$'
  also_has: '^@\S+ிடம் #thing (இருந்தன|உள்ளன)[.,] @\S+ிடம்$'
  packs: '^(ஒரு )?@\S+ [^@#]*#thing:acc #(container|thing):loc$'
  each_box: '^(?!.*(ரயில|தொடருந்|வண்டி|புகை))[^#]*(ிடம்|ில்) #container (உள்ளன|இருந்தன)[.,] (ஒவ்வொரு (பெட்டி|கூடை|பை)யிலும்|ஒவ்வொன்றிலும்)$'
  adding: =adding
  also_than: '^@\S+ிடம் #thing (இருந்தன|உள்ளன)[.,] @\S+ிடம் (அதை|@\S+ை) ?விட(.்)?$'
  both_have: ['=one_thing', '^@\S+ிடம் #thing (இருந்தன|உள்ளன)[.,] @\S+ிடம் #thing \1\.?$']
  twice: '^@\S+ிடம் (உள்ளதை|இருப்பதை)( ?விட|ப் போல்?) # மடங்கு$'
  handles: '^[^@#]*@[^@#]*(ிடம் #thing (இருந்தன|உள்ளன)\. (அவன்|அவள்|அவர்)| #thing(:acc)? (வாங்கி|பறித்து|செய்து),?) அவற்றை(.்)?$'
  sliced: '^[^@#]*@\S+ ([^@#]* )?(கேக்கை|பீட்சாவை|பூசணியை|தர்ப்பூசணியை|பப்பாளியை|அல்வாவை) #thing:as$'
  box_of: ['=one_thing', '^[^#]*#container (\S+ )?\S+களை(.்)? வாங்கினா[னளர]்\.?$']
  full_boxes: '^[^#]*(ிடம்|ில்) #(container|thing) (உள்ளன|இருந்தன)[.,] (ஒவ்வொரு \S+ிலும்|ஒவ்வொன்றிலும்) #thing (உள்ளன|இருந்தன)\.?$'
  starts_book: '^@\S+ #page (கொண்ட|உள்ள) [^#@]*(புத்தகத்தை|நூலை|நாவலை)$'
  kilo_price: '^([^#]*ில் )?ஒரு (கிலோ|லிட்டர்|லீற்றர்|மீட்டர்) (\S+ )?\S+ின் விலை$'
  together: '^#crowd (ஒன்றாகச் )?சேர்ந்து$'
  way: '^[^#]*(இடை|ருந்து)[^#]*(தூரம்|தொலைவு) #metre( ஆகும்)?\.?$'
  teams: =teams -scene
  lost: =lost
  gained: =gained
  pair: =pair plain
  mate: =mate
  scene: =scene
  stop: '^[^#]*(பேருந்தில்|பஸ்ஸில்|ரயிலில்|தொடருந்தில்|வண்டியில்) #crowd (இருந்தனர்|பயணம் செய்தனர்|பயணித்தனர்|இருந்தார்கள்)[.,] (அடுத்த|முதல்|ஒரு) (நிறுத்தத்தில்|நிலையத்தில்|தரிப்பிடத்தில்)$'
  bare: '^(\S+ )?(\S+ிடம்|கூடையில்|பெட்டியில்|பையில்|கடையில்) #$'
  buyer: '^(நேற்று )?@\S+(?<!ிடம்)(?<!ின்)(?<!க்கு)(?<!ும்)(?<![க-ஹ])( கடையில்| சந்தையில்)? #$'
  price_cut: '^(\S+ில் )?#thing:gen (மொத்த )?விலை$'
  one_price: ['=one_thing', '^([^#]*ில் )?(ஒரு|ஓர்) \S+ின் விலை$']
  length_of: '^[^#]*(கயி|நாடா|கம்பி|துணி|ரிப்பன|குழா)\S* (ஒன்றின் )?நீளம்$'
  owns_now: ['=share -trader', '^[^@#]*@[^@#]*(ிடம் (மொத்தம் )?#thing (உள்ளன|இருக்கின்றன)| #thing(:acc)? வைத்திருக்கிறா.்)\.?$']
  owns: ['=share -trader', '^[^@#]*@[^@#]*(ிடம் (மொத்தம் )?#thing இருந்தன| #thing(:acc)? வைத்திருந்தா.்)\.?$']
  gets: ['=share -trader', '^[^@#]*@\S+(?<!க்கு)(?<!ின்) [^@#]*#thing(:acc)? (வாங்கின|பறித்த|சேகரித்த|செய்த|சுட்ட|தயாரித்த)ா[னளர]்\.?$']
  shares: '^[^@#]*@\S+ [^@#]*#thing:acc ((தன் |தனது )?\S+களுக்கு(ச்)? )?சமமாக(ப்)?$'
  shared: '^[^#]*#thing:acc (தன் |தனது )?#crowd:dat சமமாக(ப்)? (பகிர்ந்|பிரித்|பங்கிட்|வழங்கி|கொடுத்)[^#.]*(ா[னளர]்|னர்|ேன்|ோம்)\.?$'
  gave: '^@\S+ிடம் சில [^#.]+ இருந்தன\. [^#.]*#thing(:acc)? (\S+க்கு(க்)? )?கொடுத்தா[னளர]்\.?$'
  rows: '^[^#]*#container:loc (\S+ )?\S+கள் (உள்ளன|இருந்தன|\S+ப்பட்ட\S*ன)\.?$'
  boxes: '^[^#]*#container(:loc (\S+ )?\S+கள் (உள்ளன|இருந்தன)| (\S+ )?\S+கள் (உள்ளன|இருந்தன|வாங்கினா[னளர]்))\.?$'
  book: '^[^#]*(புத்தகத்தில்|நூலில்|நாவலில்) (மொத்தம் )?#page (உள்ளன|இருந்தன|இருக்கின்றன)\.?$'
  reading: '^#page (கொண்ட|உள்ள) [^#@]*(புத்தகத்தில்|நூலில்|நாவலில்) @\S+( முதல் நாள்| முதல் நாளில்| நேற்று| திங்கட்கிழமை)?$'
  aged: '^[^#]*@[^#@]*(ின் (தற்போதைய )?வயது (#|#year)( ஆகும்)?|க்கு (இப்போது )?# வயது( ஆகிறது)?)\.?$'
  has_money: '^[^@#]*@[^@#]*(ிடம் #currency (இருந்தது|உள்ளது|இருக்கிறது)| #currency(:acc)? (சேமித்த|வைத்திருந்த)ா.்| #currency:with (கடை|சந்தை)க்குச் சென்றா.்)\.?$'
  income: '^[^#]*ின் மாத(ச்|ாந்த)? (வருமானம்|ஊதியம்|சம்பளம்) #currency( ஆகும்)?(\.|\. அதில்)?$'
  costs: ['=one_thing', '^([^#]*ில் )?((ஒரு|ஓர்) (?!கிலோ|லிட்டர்|லீற்றர்|மீட்டர்|டஜன்|நாள்|டொலர்|டாலர்)(\S+ ){1,3}(?<!க்கு )(?<!ில் )(?<!ிடம் )(?<!கூலி )(?<!ம் )|(\S+ ){1,2}ஒன்றின் விலை )(#currency( ஆகும்)?|#currency:dat விற்கப்படுகிறது)\.?$']
  costs_if: ['=one_thing', '^([^#]*ில் )?(ஒரு|ஓர்) (?!கிலோ|லிட்டர்|லீற்றர்|மீட்டர்|டஜன்)(\S+ ){1,2}விலை #currency (எனில்|என்றால்|ஆயின்),?$']
  cost_several: '^[^#]*(#thing:gen (மொத்த )?விலை #currency( ஆகும்)?|#thing:acc #currency:dat வாங்கினா.்)\.?$'
  bought_one: ['=one_thing', '^[^#]*@[^#]*((ஒரு|ஓர்) [^#]+ #currency:dat|#currency:dat (ஒரு|ஓர்) [^#]+) வாங்கினா.்\.?$']
  for_price: ['=one_thing', '^(ஒரு )?@\S+ (ஒரு|ஓர்) \S+ை(.்)? #currency:dat$']
  unit_price: ['=one_stuff', '^([^#]*ில் )?ஒரு (கிலோ|லிட்டர்|லீற்றர்|மீட்டர்) (\S+ ){1,2}(?<!க்கு )(?<!ில் )(விலை )?#currency( ஆகும்)?\.?$']
  two_prices: '^([^#]*ில் )?(ஒரு|ஓர்) \S+ (விலை )?#currency[.,] (ஒரு|ஓர்) \S+ (விலை )?#currency( ஆகும்)?\.?$'
  measured: '^(ஒரு |ஓர் )?(?!செவ்வக|சதுர|என்|அவ|எங்)([^#@ ]+ )?[^#@ ]+ின் (நீளம்|உயரம்|ஆழம்|எடை|நிறை|திணிவு|கொள்ளளவு) #\w*(metre|gram|litre|foot|inch)( ஆகும்)?\.?$'
  long: '^[^#]*((கயி|நாடா|கம்பி|துணி|ரிப்பன|குழா)\S* (ஒன்றின் )?நீளம் #(metre|centimetre|foot)( ஆகும்)?|#(metre|centimetre|foot) நீள(முள்ள|மான) (ஒரு )?(கயிறு|நாடா|கம்பி|துணி|ரிப்பன்) (இருந்தது|உள்ளது))\.?$'
  capacity: '^[^#]*(தொட்டி|வாளி|தாங்கி|குடத்|பாத்திர)\S* (ஒன்றின் )?கொள்ளளவு #litre( ஆகும்)?\.?$|^[^#]+ #litre (தண்ணீர்|நீர்) (பிடிக்கும்|கொள்ளும்)\.?$'
  tall: '^@\S+ின் உயரம் #centimetre( ஆகும்)?\.?$'
  heavy: '^@\S+ின் (எடை|நிறை|திணிவு) #kilogram( ஆகும்)?\.?$'
  square: '^[^#]*சதுர[^#]*பக்க\S*( நீளம்| அளவு)? #(metre|centimetre|foot)( ஆகும்)?\.?$'
  oblong: '^[^#]*செவ்வக[^#]*நீளம் #(metre|centimetre|foot)( ஆகும்)?\.?$'
  rectangle: '^[^#]*(செவ்வக|மைதான|அறை|வயல|தோட்ட|நில)[^#]*நீளம் (#(?:metre|centimetre))[.,]* (அதன் |மற்றும் )?அகலம் \2( ஆகும்)?\.?$'
  speed: '^(ஒரு |ஓர் )?[^#@]+ மணிக்கு #kilometre\.? வேகத்தில் [^#.]+து\.?$'
  journey: '^[^#]*(இடை|ருந்து)[^#]*(தூரம்|தொலைவு) #kilometre( ஆகும்)?\.?$'
reserved:
  '=rate': rate rate_acc speed story
