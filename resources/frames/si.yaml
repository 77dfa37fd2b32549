# Conditions on the frames of engine/training/finishing/si. resources/frames/en.yaml explains the fields.
# Patterns see an outline from engine/languages/si/clauses.py, which also gives the signs that are not listed here.
# An outline has no joiners and no final mark. Each number is its kind, such as <thing>, and each verb a participle.
# A frame's name says how its text stops: _and after a comma or අතර, _cut before the verb, _of after ඉන්.
# The finder's signs `awaits`, `uncounted` and `staged` mark texts whose next number is for the ending to give.
example: නිමල් ළඟ අඹ ගෙඩි 24ක් තිබුණි.
labels: '\d{1,2}(?= ?(වන |වැනි )?ශ්\u200d?රේණි)|දෙක(?=ක් අතර (ඇති )?දුර)'
links: '[.,]'
quotes:
  F: '(?<!\S)(දිග|උස|ගැඹුර|පළල|බර|ස්කන්ධය|ධාරිතාව)(?= )'
  G: '^((?:\S+(?<![කේ]) ){0,2}\S+)ක මිල .*ක මිල |(?<!\S)((?:පළමු|දෙවන|දෙවැනි|ඊළඟ|පසුගිය|මේ) (?:දිනයේ|සතියේ|ඉනිමේදී|තරගයේදී)|[^\s\d]{3,}දා(?<!ෙන්දා)(?<!නැන්දා)|උදේ|උදෑසන|ඊයේ|සවස|හවස|අද) \D+\d+ ?ක්(?: ද| සහ|,) \D+\d'
  H: 'ක මිල .*?(?:[.,]|ද|අතර) ((?:[^\s\d]+ ){0,2}\S+)ක මිල |\d ?ක්(?: ද| සහ|,) ((?:පළමු|දෙවන|දෙවැනි|ඊළඟ|පසුගිය|මේ) (?:දිනයේ|සතියේ|ඉනිමේදී|තරගයේදී)|[^\s\d]{3,}දා(?<!ෙන්දා)(?<!නැන්දා)|උදේ|උදෑසන|ඊයේ|සවස|හවස|අද) \D*\d'
signs:
  anchored: ''  # every ending starts at a clause, or after a dangling word
  lone: '^[^<]*<\w+>[^<]*$'
  pair: '^[^<]*<\w+>[^<]*<\w+>[^<]*$'
  # Comparisons, denials, conditions and unknown amounts, of which no ending takes account.
  odd: 'වඩා|ගුණය|කිහිප|කීප|සමහර|හොත්|ොත්(?<!පොත්) |නැත|නැහැ|නොමැත|<share>|\?|උපරිම|අවම|සාමාන්ය|වැඩි(?!හිටි)|අඩු|අනෙක්|ඇතුළු|(?<!\S)(නම්|හැර|නෑ|නො(?!ට්|ට)\S+|ණය\S*|පමණ\S*|අඩක්|භාගයක්|විට|හෝ|යුතු\S*|නමුත්|ඉතිරිව|ඉතිරි(?! ක)|කුලියට)(?!\S)'
  apiece: 'බැගින්|ගානේ|(කිලෝව|ලීටරය|මීටරය|වර|වාරය|වරක)කට |(අයෙකු|කෙනෙකු)ට |(?<!\S)(සෑම|හැම|එක්|එක) (?!දිනක් |දවසක් )'
  plain: ['=lone -odd -timed -muddled -apiece', '^(?!.*(?<!\S)(තවත්|තව|ඉන්|පසු) )', '^(?!.*(ක්|කුත්) (සහ|හා|ද) )']
  living: =people|animal
  rooted: '(?<!\S)(ගස්|ගස|වැල්|පඳුරු|නිවාස|ගෙවල්|කාමර|ජනේල|ජනෙල්|දොරවල්|ළිං|පඩි|කණු|මහල්|තට්ටු|ආසන|අසුන්|ගොඩනැගිලි|පන්ති|කඩ|පාසල්|ඉඩම්|කුඹුරු|අක්කර|හෙක්ටයාර|පර්චස්|පාත්ති|පේ[ළල]ි|රෝද|පාද|කකුල්|පෙති|අතු|වාට්ටු|නැවතුම්|රාක්ක|ගම්|වැව්) <|(පිපී|හැදී|සවි කර|සිටුවා|පිහිටා|වගා කර|වැවී|වවා|අලවා|දල්වා|ඇඳ) '
  tally: '(?<!\S)(වචන|අකුරු|ප්රශ්න|ගණන්|ගැටලු|ගීත|වට|වාර|වතාව|පාඩම්|කඩුලු|ගෝල|ඕවර|තරග|පියවර|ඡන්ද|කවි|රචනා|වාක්ය|ඇමතුම්|පරිච්ඡේද|වර්ග|ජාති|කොටස්|පැති|අංශක|ඒකක|දවස්|වසර|දුසිම්|ටොන්|හෝරා|නම) <|<(mark|page|time|days|years)>'
  large: '(?<!\S)(?<!කඩදාසි )(?<!සෙල්ලම් )(රථ|වාහන|කාර්|ලොරි|බස්|බෝට්ටු|ඔරු|යන්ත්ර|පරිගණක|බයිසිකල්|පාපැදි|යතුරුපැදි|ඇඳන්|අල්මාරි) <'
  goods: '=thing|filled|stuff|liquid -rooted -tally -large'
  small: ['=goods', '^(?!.*(පුටු|මේස|කූඩු|සරුංගල්|කොස්|වට්ටක්කා|කැන්|වළං|පැදුරු|ගඩොල්|කොට්ට|බංකු|මිටි))']
  sized: '^(?!.*(ප්රවේශ|ටිකට්|ලිපි|පත්ර|පත් |පැන්සල්|පෑන්|ගඩොල්|කාඩ්|බනිස්|පාන්|ටොෆි|මුද්දර|ලකුණු|ආප්ප))'
  trader: 'වෙළෙන්|වෙළඳා|ගොවියා|ගොවියෙ|ගොවි මහ|මුදලාලි|ව්යාපාරික|(?<!කම්)(?<!පුහුණු)(?<!පැල්)(?<!තරග)කරු[ව ]|හිමි|වඩුව|ධීවර|විකිණීමට'
  stated: '>(ක්| බැගින්)( ද)? ((පිපී|හැදී|පටවා|අසුරා|නවතා|තබා|පුරවා|සිටුවා|එල්ලා|දමා|පිහිටා|වැවී|දල්වා|ඇසිරී|අලවා|පිරී|වැටී|ඉදී|වවා|බැඳ|සාදා|ඇඳ|විකිණීමට|(ගබඩා|ප්රදර්ශනය|වගා|සවි|රැස්|එකතු|සකස්|ගොඩ) (කර|ගසා)|අඩංගු වී) )?(ඇති|තිබූ)$'
  stays: '>(ක්| බැගින්)( ද)? (((වසා|රැස් ?වී|රැඳී|එල්ලී|පැමිණ|වාඩි වී|හිඳ|(\S+ )?\S+මින්) )?(සිටින|සිටි)|ඇති|ඉගෙන (ගන්නා|ගත්)|ඉගෙනුම ලබන|(සේවය|වැඩ) කරන|ජීවත් වන)$'
  gets_them: '>ක්( ද)? ((මිලදී|ලබා|නෙළා|කඩා|සාදා|එකතු කර|ඇහිඳ) ගත්|ගත්|ගෙනා|(\S+ )?(\S*ගෙන|අරන්) ආ|රැගෙන ගිය|කැඩූ|නෙළූ|එකතු කළ|සෑදූ|හැදූ|ඇහිඳි|ලැබුණු|තැම්බූ|බැදි|පිළිස්සූ|මැසූ|සකස් කළ|මිලදී ගන්නා|සාදන|(ගෙනත් |තෑගි )?දුන්)$'
  repeatable: '>ක් (\S+([^කු]ට|ෙන්) |ගෙදර |අස්වැන්න ලෙස )?((මිලදී|ලබා|නෙළා|කඩා|අල්ලා) ගත්|ගෙනා|කැඩූ|නෙළූ|සෑදූ|හැදූ|ඇහිඳි|ලැබුණු|තැම්බූ|බැදි|පිළිස්සූ|මැසූ|විකුණූ|විකිණූ|කියවූ|ලියූ|සිටුවූ|ඇඳි|දිවූ|දිවූ|ඇවිදි|පිහිනූ|පැදූ|පැදවූ|බෙදූ|බෙදා (දුන්|හැරි)|දැල්වූ|සේදූ|ඇසිරූ|ඇල්ලූ|ඇමිණූ|වියූ|විසඳූ|නිපදවූ|ඉපැයූ|කෑ|බිව්|විකිණුණු|අලෙවි වූ|(එකතු|අලෙවි|මුද්රණය|නිෂ්පාදනය|ගමන්|රැස්|පාඩම්|ව්යායාම|වියදම්|තැන්පත්|ඉතිරි|පරිත්යාග|භාවිත|සකස්|වැඩ) කළ|(විකුණන|සාදන|පුළුස්සන|නිපදවන|අසුරන|සිටුවන|දල්වන|නෙළන|කඩන|(ලබා|මිලදී|නෙළා|කඩා) ගන්නා|බෙදා (දෙන|හරින)|ගෙනෙන|පටවන|(මුද්රණය|අලෙවි|එකතු|නිෂ්පාදනය|පරිත්යාග|සකස්|නිකුත්) කරන) ලද|බැඳි|සොයා ගත්|ගබඩා කළ|ගෙතූ|පිරවූ|පැටවූ|යැවූ|මිලදී ගත්)$|ට (\S+ ){2,3}<(liquid|mass)>ක් දැමූ$|>ක් \S+[^කු]ට දුන්$|<mark>ක් ගත්$|^\S+ෙකුට .*<thing>ක් දුන්$|<length>ක් (\S+ )?ගිය$|<(thing|box)>ක් ((?!වූ|තිබූ|කැපූ|ගැහූ|බිඳූ|දැමූ|තැබූ|පෙන්වූ|හැලූ|බැලූ)\S+ූ|(?!ගණන්|නැති|අහිමි|විනාශ|ඉවත්|වෙන්)\S+ කළ)$'
  peer: ['=sole holds -trader', '^(?!.*(අම්ම|තාත්ත|සීය|ආච්ච|මාම|නැන්ද|මහත|මහත්|ගුරු|ෙකු ))']
  rival: ['=sole acts -trader -gets -together', '^(?!.*(අම්ම|තාත්ත|සීය|ආච්ච|මාම|නැන්ද|මහත|මහත්|ගුරු|ෙක් |ාවක් |මම |අපි ))']
  vehicle: '(?<!\S)(බස|බස් රථය|බස් එක|දුම්රිය|වෑන්|කෝච්චි)\S* (?!(ස්ථාන|නැවතුම|පොළ))'
  contained: '(පෙට්ටි|පැකට්|මල්ල|කූඩ|බෑග|බඳුන|ගෝනි|භාජන|වට්ටි|බෝතල|තැටි|බරණි|මිටි|ටින්|බාල්දි|බැරල|පිඟාන|කැටය|ජෝගු|ජග් එක)\S*[කේම] '
  shelved: '(මේස|රාක්ක|අල්මාරි|ලාච්චු|ටැංකි|ලොරි|ගබඩා|කාමර|ශාලාව|ශීතකරණ|ඇල්බම|කරත්ත)\S*([කේ]| මත| උඩ| තුළ) '
  in_shop: '(කඩය?|සැල|බේකරිය|සාප්පුව|ආපන ?ශාලාව|පොත්හල|පොළ|සතොස|තවාන)[කේ] (?<!ගොවිපොළක )(?<!ගොවිපොළේ )|විකිණීමට (ඇති|තිබූ)$'
  farmed: 'ගොවිප|කොටුව|ගාල|පට්ටිය|මඩුව|කුකුළු කූඩු|ළඟ '
  copula: '>කි$'
  for_another: [=acts gets, '(?<!දුන්)$']
  paid: ' (ගෙවූ|වියදම් කළ)$'
  dangling: '(ගෙන|සාදා|කර|කඩා|නෙළා|ගෙනැවිත්),? (ඉන්|ඒවා)$'
  scales: ' (දිග|බර|ස්කන්ධය|ධාරිතාව) '
  adds: ' (බර|ස්කන්ධය|ධාරිතාව) '
  # A place of which there can be another: an indefinite one, or a common noun.
  another: '[^්]ක (මත |උඩ |තුළ )?((?!\S\S+ේ )\S+ ){1,4}<|(වත්ත|කාමරය|ශාලාව|පාසල|පන්තිය|ගම|වැව|පොකුණ|ගස|කඩය|සැල|පෙට්ටිය|කූඩය|මල්ල|බෑගය|රාක්කය|අල්මාරිය|ටැංකිය|ගාරය|කාලය|ගාල|කොටුව|කූඩුව|පළ|පොළ|පාත්තිය|තවාන|බඳුන|ගබඩාව|පිට්ටනිය|උද්යානය|පෙරහැර|කම්හල|කණ්ඩායම|ඉඩම|පොත|ලොරිය|බෝතලය|භාජනය|ගොඩනැගිල්ල|රෝහල|වෙරළ|මේසය|පන්සල|කැටය|මිදුල|ඇල්බමය|බේකරිය|නිවස|රථය|බසය|කුඹුර|වට්ටිය|තැටිය|ගෝනිය|බාල්දිය|සමිතිය|සංගමය|මළුව|හෝටලය|සාප්පුව|විද්යාලය|ආයතනය|කාර්යාලය|නගරය|උයන|කැලය|තටාකය|කඳවුර|වෙළඳසැල|මැදිරිය|පෝලිම|වාට්ටුව|ලාච්චුව|කොරටුව|මඩුව|එක)(ේ| මත| උඩ| තුළ) ((?!\S\S+ේ )\S+ ){1,4}<'
  grouped: '^(එක් |එක )?\S+ක (\S+ ){1,3}<thing> බැගින් \S+ <box>ක් (ඇති|තිබූ)$|^[^<]*<(box|thing|number)>ක (\S+ ){1,3}<thing> බැගින් (\S+ )?(ඇති|තිබූ)$|^[^<]*<(box|thing)>ක් (ඇති|තිබූ)(\.| අතර,?) (එක්|එක|සෑම) \S+කම? (\S+ ){1,3}<thing>(ක්| බැගින්) (ඇති|තිබූ)$'
  there: ['=plain placed stated -acts -holds -gets']
  dwelling: ['=plain living stays -acts -gets']
sure: owning owning_and owning_cut owning_of did did_and did_cut made lessened lessened_cut left left_cut gained
  joined some_lost two_people two_kinds two_kinds_cut two_stuffs two_stuffs_cut then_sold second shares
  shares_cut shared shared_cut there there_and there_cut lying lying_and lying_cut lying_of stocked stocked_and
  stocked_cut stocked_of on_tree on_tree_and library library_cut gathered gathered_and gathered_cut gathered_of
  pupils pupils_and pupils_cut pupils_of riding riding_and riding_cut riding_of kept kept_and kept_cut crowded
  crowded_and crowded_cut among parked parked_cut part_of counted counted_and party party_and party_cut
  households then more_came per_head per_head_cut read_some and_more other_has other_than other_did seats cut_up
  packing teams each_then box_holds each each_and each_cut needed needed_cut rate rate_and rate_cut boxes
  boxes_and boxes_cut book book_cut reading has_money has_money_and has_money_cut has_money_of saved_up
  saved_up_and saved_up_cut price price_and price_cut selling selling_cut bought_one bought_one_cut bought_each
  bought_each_cut bought bought_cut bought_costs bought_stuff bought_stuff_cut spent two_prices cost_of cost_all
  wage wage_and wage_cut wage_of daily_wage measure measure_and measure_cut cord cord_and cord_cut long_cord
  cord_is per_litre capacity stature aged aged_and distance takes_time takes_time_and rectangle rectangle_cut
  oblong oblong_and oblong_cut square named_things their_number gets_things named_beings named_money length_is
  age_is price_is someone_has shopping went_shopping birthday picking their_count shopper some_left herd cricket
  bus money_is new_year beach outing festival preparing setting setting_cut did_some does_some named_each
  named_rate buys_stuff stores_stuff named_price handing baking money_part riders_of class_of evenly grouped
  two_times required book_of named_pages each_got goods_cut each_price fare named_party for_each beings_of
needs:
  story: ['<.*<', =whole -odd]
  owning: [=whole, &owning ['=plain goods owned -beast -for_another', '^(?!.*(කැටය|පූජා|පන්සලට|පුස්තකාල))((.*ළඟ|\S+ට) (\S+ ){1,5}<\w+>ක් (විකිණීමට )?(ඇති|තිබූ)$|(?!.*ළඟ ).*>ක් ((මිලදී|ලබා|නෙළා|කඩා|සාදා|එකතු කර) ගත්|ගත්|(\S+ට |\S+ෙන් |ගෙදර )?(ගෙනා|මිලදී ගත්)|සොයා ගත්|ගබඩා කළ|(?<=කෑලි <thing>ක් )කැපූ|(තෑගි )?(ලැබූ|ලැබුණු)|(\S+ )?(\S*ගෙන|අරන්) ආ|රැගෙන ගිය|කැඩූ|නෙළූ|එකතු කළ|සෑදූ|හැදූ|තැනූ|වියූ|ඇහිඳි|ලැබුණු|තැම්බූ|බැදි|පිළිස්සූ|මැසූ|(ගෙනත් |තෑගි )?දුන්)$)']]
  owning_and: [=linked, *owning]
  owning_cut: [=cut, *owning]
  owning_of: [=of|his|he sole|of, *owning]
  did: [=whole, &did ['=plain repeatable past thing|box|filled|stuff|length|money|mark|page|time|animal', '^(?!.*(පොතක්|ක් රුපියල්|උපන්|ගණන් <))(?!(?=.*<money>).* (ලැබුණු|ගත්|ගෙනා)$)(?!.*මිලදී (ගත්|ගන්නා ලද)$)']]
  did_and: [=linked, *did]
  did_cut: [=cut goods|page|mark|money|length|animal, *did]
  made: [=whole, ['=plain goods past -sole -holds -beast -gets', '^(?!.*(බේකරි|කම්හල|කඩය|ගඩොල්|සිමෙන්ති|වැලි|මම ))((ළමයි|සිසුහු|අපි) |.*(සඳහා|ට|ළමයි|සිසුහු|අපි) ).*>ක් (සෑදූ|හැදූ|එකතු කළ|ගෙනා|ලැබුණු|(ගෙනෙන|ගෙන එන|සාදන|ගෙන්වන|මිලදී ගන්නා|සකස් කරන) ලද)$']]
  lessened: [=whole, &lessened ['=pair thing|filled|stuff|money -odd -timed -apiece -tally -large past', '^[^<]*<(\w+)>ක් ([^<]* )?(ඇති|තිබූ|ගත්|ගෙනා|සෑදූ|හැදූ|කැඩූ|නෙළූ|ලැබුණු|එකතු කළ)(\.| අතර,?|,) ((\S+ )?ඉන් |ඔහු |ඇය )(\S+ට )?(<number>|(\S+ )?(රුපියල්|කිලෝ\S*|ලීට\S+|මීට\S+|ගෙඩි) <(\1|thing)>)ක් (\S+ ){0,2}(දුන්|කෑ|විකුණූ|විකිණූ|විකිණුණු|කැඩුණු|බිඳුණු|වැටුණු|පිපිරුණු|(බිඳී|කැඩී|නරක් වී|පරවී|කුණු වී|ඉරී) (තිබූ|ගිය)|(නැති|නරක්|අලෙවි|වියදම්) (වූ|වුණු)|(වියදම්|භාවිත|ඉවත්) කළ|(විකුණන|දෙන|ඉවත් කරන) ලද)$|<thing>(න්|කින්) <number>ක් (\S+ට )?(විකුණූ|විකිණූ|විකිණුණු|දුන්|කෑ|විකුණන ලද|නරක් වූ)$']]
  lessened_cut: [=cut, *lessened]
  left: [=whole, &left ['=pair living -odd -timed -apiece past', '^[^<]*<\w+>ක් (\S+ )?(සිටි|සිටින|ගමන් කළ)(\.| අතර,?|,) (\S+දී )?(ඉන් <\w+>|<number>)ක් (\S+ ){0,2}(ගිය|බැසි|පිටවූ)$']]
  left_cut: [=cut, *left]
  gained: [=whole, ['=pair thing|filled|money holds|placed -odd -timed -apiece -tally -rooted -large past', '^[^<]*<(\w+)>ක් (ඇති|තිබූ)(\.| අතර,?|,) (\S+ ){0,2}තවත් (<number>|(\S+ ){1,2}<\1>)ක් (දුන්|ගෙනා|ලැබුණු|මිලදී ගත්|එකතු කළ|දැමූ|දමන ලද)$', '=same']]
  joined: [=whole, ['=pair living same -odd -timed -apiece past', '^[^<]*<\w+>ක් (\S+ )?(සිටි|සිටින)(\.| අතර,?|,) (\S+ ){0,2}තවත් (\S+ )?<\w+>ක් (\S+ )?(නැඟි|පැමිණි|ආ|එකතු වූ|ගොඩ වූ)$']]
  some_lost: [=whole, ['=lone -timed -apiece past', '^[^<]* කිහිපයක් (තිබූ|ඇති)\. (\S+ )?ඉන් <number>ක් (\S+ට )?(දුන්|කෑ|විකුණූ|විකුණන ලද|ඉවත් කළ|නැති (වූ|වුණු))$']]
  two_people: [=whole, ['=pair two_people -odd -timed -apiece -people -together', '^[^<]*<(\w+)>ක්( [^<]*\.| [^<]* අතර,?| ද) [^<]*<\1>ක් ', '^(?!.*(ඉන්|තවත්) )']]
  two_kinds: [=whole, &two_kinds ['=pair two_kinds thing|living -odd -timed -apiece -tally', '^[^<]*<\w+>ක්( ද| සහ| හා|,) (\S+ ){1,4}<\w+>ක් ', '^(?!.*(ඉන්|තවත්|ළඟ .*ළඟ|ට .*>.*ට) )']]
  two_kinds_cut: [=cut, *two_kinds]
  two_stuffs: [=whole, &two_stuffs ['=pair two_stuffs stated|gets_them -odd -timed -apiece', '^[^<]*<(mass|liquid|length)>ක්( ද| සහ| හා|,) (\S+ ){2,3}<\1>ක් ', '^(?!.*(ඉන්|තවත්|ළඟ .*ළඟ) )']]
  two_stuffs_cut: [=cut, *two_stuffs]
  then_sold: ['=plain|dangling lone goods acts agrees trader', &having '>ක් ((මිලදී |නෙළා |කඩා )?ගෙන|සාදා|කඩා|නෙළා|එකතු කර|ගෙනැවිත්|ගෙන අවුත්)(,? ඉන්|,? ඒවා)?$']
  second: ['=awaits pair two_kinds thing|living -odd -timed -apiece -tally', '^[^<]*<\w+>ක්( ද| සහ| හා) (\S+ ){1,4}<\w+>ක් ']
  shares: [=whole, &shares ['=lone thing acts -odd -timed -apiece -tally', '>ක් \S+( \S+)?න් අතර (සමානව|සමසේ|සම සේ) (බෙදා දුන්|බෙදූ)$']]
  shares_cut: [=cut, *shares]
  shared: [=whole, &shared ['=pair thing|money -odd -timed -apiece -tally', '<(thing|money)>ක් (\S+ ){0,2}<(people|number)>ක් අතර (සමානව|සමසේ|සම සේ) (බෙදා දුන්|බෙදූ|බෙදන( ලද)?)$']]
  shared_cut: [=cut, *shared]
  there: [=whole, &there ['=there thing|filled|stuff|page named another', '^(?!.*(අහසේ|ලෝකයේ|පවුල්|පේ[ළල]ි) )']]
  there_and: [=linked, *there]
  there_cut: [=cut, *there]
  lying: [=whole, &lying ['=there goods contained|shelved -in_shop', '^(?!.*(පන්ති කාමර|පුස්තකාල))']]
  lying_and: [=linked, *lying]
  lying_cut: [=cut, *lying]
  lying_of: [=of, *lying]
  stocked: [=whole, &stocked =there goods in_shop]
  stocked_and: [=linked, *stocked]
  stocked_cut: [=cut, *stocked]
  stocked_of: [=of, *stocked]
  on_tree: [=whole, &on_tree ['=there thing', '^(?!.*(පැළ|ගස්|අතු|කූඩු|කොළ) <).*(ගස[කේ] .*(ගෙඩි|මල්|කරල්) <|(වැව|පොකුණ|පඳුර|වත්ත|පාත්තිය)[කේ] .*මල් <.* පිපී)']]
  on_tree_and: [=linked, *on_tree]
  library: [=whole, &library ['=there thing', 'පුස්තකාලය[කේ] .*(පොත්|සඟරා) <']]
  library_cut: [=cut, *library]
  gathered: [=whole, &gathered ['=plain living -acts -gets -holds -vehicle -farmed', '^(?!.*(පන්ති|ශ්රේණි|පාසල[කේ]|ගම[කේ]|පවුල|කණ්ඩායම|කම්හල|සත්තු වත්|කූඩු|ටැංකි|පෙරහැර|රංචුව[කේ]|නගරය[කේ]|ගෙදර|නිවස|සමිති|ආයතන|කාර්යාල|රෝහල))\S+ .*[කේටළ] .*>ක් (((වසා|රැස් ?වී|රැඳී|එල්ලී|පැමිණ|වාඩි වී|(\S+ )?\S+මින්) )?(සිටින|සිටි)|පැමිණි|ආ|රැස් ?වූ|සෙල්ලම් (කරන|කළ)|පිහිනන|පියාඹන|තණකොළ කන)$|^\S+[කේට] (\S+ ){1,2}<\w+>ක් (((වසා|එල්ලී|රැස් ?වී|(\S+ )?\S+මින්) )?(සිටින|සිටි)|පැමිණි|ආ|රැස් ?වූ|සෙල්ලම් (කරන|කළ)|පිහිනන)$', '^(?!.*(පන්ති|ශ්රේණි|පාසල[කේ]|ගම[කේ]|පවුල|කණ්ඩායම|කම්හල|කූඩු|ටැංකි|පෙරහැර|නගරය[කේ]|නිවස|සමිති|ආයතන|කාර්යාල|රෝහල|රංචුව))']]
  gathered_and: [=linked, *gathered]
  gathered_cut: [=cut, *gathered]
  gathered_of: [=of, *gathered]
  pupils: [=whole, &pupils ['=dwelling people', '^(?!.*(පිරිමි|ගැහැ|බාලිකා|සිසුවි|ශිෂ්යාව)).*(පන්තිය|ශ්රේණිය|පාසල|විද්යාලය)[කේ] (සිසු|ළම|ලම|ශිෂ්ය|දරු)\S* <']]
  pupils_and: [=linked, *pupils]
  pupils_cut: [=cut, *pupils]
  pupils_of: [=of, *pupils]
  riding: [=whole, &riding ['=plain people vehicle -acts', '>ක් (සිටින|සිටි|යන|ගිය|ගමන් (කළ|කරන|කරමින් සිටි))$']]
  riding_and: [=linked, *riding]
  riding_cut: [=cut, *riding]
  riding_of: [=of, *riding]
  kept: [=whole, &kept ['=plain animal', '^(?!.*(අලි|බල්ල|පූස|බළල))', '(ගොවිප|කොටුව|ගාල|පට්ටිය|මඩුව|කුකුළු කූඩු|ළඟ ).*>ක් (සිටින|සිටි|ඇති)$|^\S+ට (\S+ ){1,2}<animal>ක් (සිටින|සිටි)$|>ක් ඇති කරන$']]
  kept_and: [=linked, *kept]
  kept_cut: [=cut, *kept]
  crowded: [=whole, &crowded ['=plain living placed named another -acts -gets -holds -vehicle', '>ක් (((වසා|එල්ලී|රැස් ?වී|(\S+ )?\S+මින්) )?(සිටින|සිටි)|ඇති|ඉගෙන (ගන්නා|ගත්)|ඉගෙනුම ලබන|(සේවය|වැඩ|ගමන්) (කරන|කළ)|ජීවත් වන)$', '^(?!.*(ශ්රේණියේ|අහසේ) )']]
  crowded_and: [=linked, *crowded]
  crowded_cut: [=cut, *crowded]
  among: ['=lone -odd -timed -apiece', '^(?!.*(පිරිමි|ගැහැ|කාන්තා|ියන් |<animal>|මගී|ගමේ|ගමක|පවුල)).*(<(people|number)> දෙන(ා|ෙකු)ගෙන්|<people>(කින්|න්))$']
  parked: [=whole, &parked ['=there thing', '(ගාල|නැවතුම|නැවතුම්පළ|අංගණය)[කේ] (\S+ )?(වාහන|රථ|කාර්|බයිසිකල්|\S+පැදි|ලොරි|බස්) <|(වාහන|රථ|කාර්|බයිසිකල්|\S+පැදි) <thing>ක් නවතා|මිදුලේ (\S+ )?(වාහන|රථ|බයිසිකල්) <']]
  parked_cut: [=cut, *parked]
  part_of: ['=lone goods -odd -timed -apiece', '((තිබූ|ඇති|ගෙනා|ගත්|සෑදූ|කැඩූ|ලැබුණු|ගෙන ගිය|ගෙන ආ|නෙළූ|එකතු කළ) (\S+ ){1,3}<(thing|mass|liquid|length)>|^\S+ (ගෙඩි )?<thing>)(න්|කින්)$']
  counted: [=whole, &counted ['=plain thing known sized past|stated|copula -tally -repeatable -gets_them', '^(?!.*(ලොකු|කුඩා|පොඩි|විශාල|අවශ්ය|හැකි|පවුල්|දෙන|මිල|ලකුණ|රෝද|පාද|කකුල්|පඩි|මහල්|තට්ටු|ආසන|අසුන්|අක්කර|හෙක්ටයාර|පර්චස්|පේ[ළල]ි|කෑ$|කන$))[^.]*(<thing>ක් ((?!\S+ක් )\S+ ){0,3}\S+|ගණන <thing>කි)$', '^(?!.*(ළඟ|[කේට]) (\S+ ){1,3}<thing>ක් (ඇති|තිබූ)$)']]
  counted_and: [=linked, *counted]
  party: [=whole, &party ['=plain people -dwelling -vehicle', '^(?!.*(පිරිමි|ගැහැ|බාලිකා|සිසුවි|ශිෂ්යාව|අවශ්ය|හැකි|මිය|තුවාල|රෝග))[^.]*(ළම|සිසු|ශිෂ්ය|සේවක|කම්කරු|ක්රීඩක|මිනිස|පුද්ගල|සංචාරක|අමුත්ත|සාමාජික|නරඹන්න|ගුරුවරු|තරගකරු|බාලදක්ෂ|දරුව|ගම්වැසි|බැතිමත)\S* <people>ක් (\S+ ){0,3}\S+$']]
  party_and: [=linked, *party]
  party_cut: [=cut, *party]
  households: [=whole, ['=plain thing', '[කේ] පවුල් <thing>ක් (ජීවත් වන|ඇති|සිටින|පදිංචි වී (සිටින|ඇති))$']]
  then: ['=plain|dangling lone goods acts agrees -trader -beast', *having]
  more_came: ['=more dwelling placed -vehicle -farmed', '^(?!.*(පන්ති|ශ්රේණි|පාසල|ගම[කේ]|පවුල|කූඩු|ටැංකි))']
  per_head: [=whole, &per_head ['=lone thing -odd -timed -tally', '(සෑම|එක්|එක) (ළමයෙකු|සිසුවෙකු|ශිෂ්යයෙකු)ටම? (\S+ ){1,3}<thing> බැගින් (බෙදා )?(දුන්|දෙන ලද|දෙන|ලැබුණු)$']]
  per_head_cut: [=cut, *per_head]
  read_some: [=whole, ['=pair page -odd -timed -apiece', '^[^<]*පිටු <page>ක් (ඇති|තිබූ)(\.| අතර,?) (\S+ ){1,3}පිටු <page>ක් (කියවූ|කියවා ඇති)$']]
  and_more: =more plain thing goods stated holds|contained|shelved -acts
  other_has: =other plain thing|money stated holds -rooted -tally
  other_than: =than plain thing|money stated holds -rooted -tally
  other_did: =doer plain thing|page|mark|money repeatable past acts owned -gets -together -beast
  seats: [=whole, ['=there named', ' (ආසන|අසුන්) <']]
  cut_up: [=whole, ['=lone -odd past', '(කේක්|පීසා|ගෙඩිය|චොකලට්|රොටිය)\S* (\S+ ){0,2}(කෑලි|කැබලි) <\w+>කට කැපූ$']]
  packing: ['=plain thing goods acts agrees', '<thing>ක් (පෙට්ටි|මලු|පැකට්|කූඩ|බෑග්|ගෝනි|භාජන) ?වලට$']
  teams: ['=plain people acts agrees', '<people>ක් කණ්ඩායම් ?වලට$']
  each_then: ['=lone thing named -odd -timed', '^(එක් |එක )?(පෙට්ටි|මිටි|පේළි|පැකට්|කූඩ|තැටි)\S*ක (\S+ ){1,3}<thing> බැගින් \2$']
  box_holds: ['=inside plain countable stated|gets_them', '(පෙට්ටි|පැකට්|මලු|බෑග්|කූඩ|මිටි|පේ[ළල]ි|තැටි) <box>']
  each: [=whole, &each ['=lone thing|stuff|living|page stated|stays named -odd -timed -acts -holds -gets -large', '^(\S+[කේ] )?((එක්|එක|සෑම|හැම) (\S+ ){0,2}?\S+(ක|කම|ේම) (\S+ ){1,3}<|(\S+ ){0,2}?(පෙට්ටිය|පැකට්ටුව|ගෝනිය|මිටිය|බෝතලය|මල්ල|පේළිය|තැටිය)ක (\S+ ){1,3}<)']]
  each_and: [=linked, *each]
  each_cut: [=cut, *each]
  needed: [=whole, &needed ['=lone thing|stuff named -odd -timed -rooted', '^(\S+ )?((එක්|එක) (\S+ ){1,2}?(?<=කට )|(එක් )?(\S+ )?\S+[^ෙ]ක් (\S+ීමට|සඳහා) )(\S+ ){1,3}<\w+>(ක්| බැගින්) (අවශ්ය( වන)?|අල්ලන|යොදන|භාවිත කරන|යොදා ගන්නා)$', '^(?!(එක්|එක) \S+ .*අල්ලන$)']]
  needed_cut: [=cut, *needed]
  rate: [=whole, &rate ['=lone timed thing|box|filled|stuff|length|money|page|time -odd -stated -muddled', '>(ක්| බැගින්|ක වේගයෙන්) (\S+ ){0,2}\S+$', '^(?!.*( (අවශ්ය|හැකි|ගත වන)$|වැටුප|ගාස්තුව |කුලිය |ක් රුපියල්|(එක්|එක) (?!දින|දවස|පැය)))']]
  rate_and: [=linked present, *rate]
  rate_cut: [=cut, *rate]
  boxes: [=whole, &boxes ['=plain countable stated|gets_them', '(පෙට්ටි|පැකට්|මලු|බෑග්|කූඩ|මිටි|පේ[ළල]ි|තැටි) <box>']]
  boxes_and: [=linked, *boxes]
  boxes_cut: [=cut, *boxes]
  book: [=whole, &book ['=plain page', '^(?!.*(අභ්යාස|චිත්ර|සටහන්) )', 'පොත[කේ] පිටු <page>ක් (ඇති|තිබූ)$|පිටු <page>ක් ඇති (\S+ )?පොතක් (කියවන|මිලදී ගත්)$']]
  book_cut: [=cut, *book]
  reading: ['=lone page agrees acts -odd -timed', '^පිටු <page>ක් ඇති (\S+ )?පොත(කින්|ෙන්|ක) \S+( පළමු දින(යේ)?| ඊයේ| \S+දා)?$']
  has_money: [=whole, &has_money ['=plain money owned -beast', '^(?!.*(ක් රුපියල්|වටිනා|ගාස්තු|මිල)).*(ළඟ රුපියල් <money>ක් (ඇති|තිබූ)|<money>ක් (ලැබුණු|ලැබූ|දුන්|තෑගි දුන්|(රැගෙන|අරන්|ගෙන) (\S+ ){1,2}ගිය|ඉතිරි කළ|එකතු කළ|ඉපැයූ))$', '^(?!.*(වෙළෙන්දාට|මුදලාලිට|හිමියාට|කරුට))']]
  has_money_and: [=linked, *has_money]
  has_money_cut: [=cut, *has_money]
  has_money_of: [=of|his|he sole|of, *has_money]
  saved_up: [=whole, &saved_up ['=there money', '(කැටය|ගිණුම|පසුම්බිය|අරමුදල|බැංකුව|සාක්කුව)[කේ] ']]
  saved_up_and: [=linked, *saved_up]
  saved_up_cut: [=cut, *saved_up]
  price: [=whole, &price ['=lone money named -odd -timed -acts', '^(?!.*(ඉඩම|නිවස|රථය|කාරය|පැදිය))(\S+ ){0,4}\S+(?<!ෙ)((ක මිල|ක්) රුපියල් <money>කි|ක් රුපියල් <money>( බැගින්|කට) විකුණන)$']]
  price_and: [=linked, *price]
  price_cut: [=cut, *price]
  selling: [=whole, &selling ['=lone money named acts owned -odd -timed', '[^ෙ]ක් රුපියල් <money>( බැගින්|කට) (විකුණන|විකුණූ)$']]
  selling_cut: [=cut, *selling]
  bought_one: [=whole, &bought_one ['=lone money agrees acts -odd -timed -apiece -gets', '([^ෙ]ක් රුපියල් <money>කට|<money>(කට|ක් දී|ක් ගෙවා) (\S+ ){0,2}\S+[^ෙ]ක්|<money>ක් වටිනා (\S+ ){0,2}\S+[^ෙ]ක්) (මිලදී )?ගත්$|[^ෙ]ක් (සඳහා|මිලදී ගැනීමට) රුපියල් <money>ක් (ගෙවූ|වියදම් කළ)$']]
  bought_one_cut: [=cut, *bought_one]
  bought_each: [=whole, &bought_each ['=pair money agrees acts -odd -timed -gets', '(එකක්|ගෙඩියක්|පෑනක්|පොතක්|පැන්සලක්|බිත්තරයක්) රුපියල් <money> බැගින් (\S+ ){1,3}<thing>ක් (මිලදී )?ගත්$']]
  bought_each_cut: [=cut, *bought_each]
  bought: [=whole, &bought ['=plain thing acts agrees known -gets -large -trader', '<thing>ක් මිලදී ගත්$|(ෙන්|කින්) .*<thing>ක් ගත්$']]
  bought_cut: [=cut, *bought]
  bought_costs: [=costs, *bought]
  bought_stuff: [=whole, &bought_stuff ['=plain stuff acts agrees -gets -trader', '(?<!\S)(කිලෝ|කිලෝග්රෑම්|kg|ලීටර්?|මීටර්?) <\w+>ක් (මිලදී )?ගත්$', '^(?!.*(වතුර|ජලය|වැලි|සිමෙන්ති|වී |පස් |ලණු|නූල්|රිබන්|කම්බි|පටි))']]
  bought_stuff_cut: [=cut, *bought_stuff]
  spent: [=whole, ['=pair money holds owned past -odd -timed -apiece', '^[^<]*<money>ක් (තිබූ|ඇති)(\.| අතර,?) (ඔහු|ඇය|මම) (ඉන් )?(රුපියල් <money>(ක|කට|ක් වටිනා) (\S+ ){1,2}(මිලදී )?ගත්|(\S+ ){0,3}රුපියල් <money>ක් වියදම් කළ)$']]
  two_prices: [=whole, ['=pair -odd -timed', '^(?!.*(කිලෝ|ලීටර|මීටර))[^<]*ක මිල රුපියල් <money>(කි\.|ක් ද|ක් වන අතර,?) [^<]*ක මිල රුපියල් <money>කි$']]
  cost_of: ['=lone thing -large', '^(?!.*(පුටු|මේස|සාරි|කමිස|ගවුම්|බෑග්|සපත්තු|ඔරලෝසු|දුරකථන|කුඩ|ටොෆි|කේක්))(\S+ ){1,3}<thing>ක මිල$']
  cost_all: [=whole, ['=pair thing -odd', '^(\S+ ){1,3}<thing>(ක මිල|ක්) රුපියල් <money>කි$']]
  wage: [=whole, &wage ['=lone -odd', 'මාසික (වැටුප|ආදායම) රුපියල් <money>කි$']]
  wage_and: [=linked, *wage]
  wage_cut: [=cut, *wage]
  wage_of: [=of, *wage]
  daily_wage: [=whole, ['=lone -odd', '(දෛනික|දිනක|දවසක) (වැටුප|ආදායම|කුලිය) රුපියල් <money>කි$']]
  measure: [=whole, &measure ['=lone named -odd -timed', '^(?!.*(ාකාර|ගේ |පැත්ත|පාදය|චතුරස්|කෝණාස්|ගඟ|ගංගා|කන්ද|ඇල්ල))(\S+ ){0,3}\S+[කේ] ((දිග|උස|ගැඹුර|පළල) \S+ <length>|(බර|ස්කන්ධය) \S+ <mass>|ධාරිතාව \S+ <liquid>)කි$']]
  measure_and: [=linked, *measure]
  measure_cut: [=cut, *measure]
  cord: [=whole, &cord ['=lone -odd', '(ලණුව|කඹය|රිබනය|පටිය|කම්බිය|රෙද්ද|රෙදි කැබැල්ල|නූල|බටය|ලීය|දණ්ඩ)[කේ] දිග \S+ <length>කි$']]
  cord_and: [=linked, *cord]
  cord_cut: [=cut, *cord]
  long_cord: ['=lone -odd', '<length>ක් දිග(ැති)? (ලණුව|කඹය|රිබනය|(\S+ )?පටිය|කම්බිය|රෙද්ද|රෙදි කැබැල්ල|නූල|බටය|ලීය)කින්$']
  cord_is: ['=lone -odd', '^(මීටර්?|සෙන්ටිමීටර්?|m|cm) <length>ක් දිග(ැති)? (ලණුව|කඹය|රිබනය|(\S+ )?පටිය|කම්බිය|රෙද්ද|රෙදි කැබැල්ල|නූල|බටය|ලීය)ක්$']
  per_litre: [=whole, ['=lone -odd -timed present', 'ලීටරයකින් (කිලෝමීටර්?|km) <length>ක් (ධාවනය|ගමන්) (වන|කරන|කළ හැකි)$']]
  capacity: [=whole, ['=plain liquid stuff', '(බාල්දි|ටැංකි|බෝතල|භාජන|බැරල|ජෝගු|කළ)\S+ (\S+ ){2}<liquid>ක් (අල්ලන|පිරවිය හැකි|දැමිය හැකි)$']]
  stature: [=whole, ['=lone owns -odd', '^(?!.*(ෙකුගේ|මගේ|තාත්තා|අම්මා|සීයා|ළදරු|පැටි))\S+ගේ (උස \S+ <length>|(බර|ස්කන්ධය) \S+ <mass>)කි$']]
  aged: [=whole, &aged ['=lone owns -odd', '^(?!මගේ)(\S+ )?\S+ගේ වයස අවුරුදු <years>කි$']]
  aged_and: [=linked, *aged]
  distance: [=whole, ['=lone -odd', '^(?!.*(තරග|ගස්|කණු)).*(සිට|අතර|ගමන[කේ]) .*දුර \S+ <length>කි$']]
  takes_time: [=whole, &takes_time ['=plain time sole acts', '^\S+ (\S+ ){0,3}(\S+[ීාෑ]මට|සඳහා) \S+ <time>ක් (ගත කරන|ගත කළ|ගන්නා|ගත්)$']]
  takes_time_and: [=linked, *takes_time]
  rectangle: [=whole, &rectangle ['=pair -odd', 'කෝණාස්[^<]* දිග (\S+) <length>(ක් ද|කි\.|ක් සහ|ක් වන අතර,?) (එහි )?පළල \1 <length>කි$']]
  rectangle_cut: [=cut, *rectangle]
  oblong: [=whole, &oblong ['=lone -odd', 'කෝණාස්[^<]* දිග \S+ <length>කි$']]
  oblong_and: [=linked, *oblong]
  oblong_cut: [=cut, *oblong]
  square: [=whole, ['=lone -odd', 'සමචතුරස්[^<]* (පැත්තක|පාදයක) දිග \S+ <length>කි$']]
  named_things: ['=awaits plain thing goods stated holds|contained|shelved|in_shop -acts']
  their_number: ['=-lone -pair -odd -timed at_number', '^(?!.*<)(\S+ ){1,2}(?<=[ඟකේත] )(ඇති|තිබෙන|තිබූ) (\S+ ){1,3}(ගණන|සංඛ්යාව)$', '^(?!.*(ගස්|පැළ|කාමර) )']
  gets_things: ['=awaits plain thing|mark goods|mark repeatable past acts agrees', '^(?!.*(ගත්|ගෙනා|ූ|කළ) .*<)']
  named_beings: ['=awaits dwelling placed -vehicle', '^(\S+ )?(පන්තිය|පිට්ටනිය|ශාලාව|උද්යානය|ගස|පොකුණ|වැව|වත්ත|ගොවිපො?ළ|කැලය|වෙරළ|මිදුල|තණබිම)[කේ] (\S+ ){1,2}<']
  named_money: ['=awaits plain money', '(ළඟ|කැටය[කේ]|පසුම්බිය[කේ]) රුපියල් <money>ක් තිබූ$|^(?!.*(වෙළෙන්දා|මුදලාලි|හිමියා|කරු)ට).*ට රුපියල් <money>ක් (දුන්|ලැබුණු)$']
  length_is: ['=named', '^(\S+ )?(ලණුව|කඹය|පටිය|කම්බිය|නූල)ක දිග$']
  age_is: ['=owns', '^(?!.*(මගේ|අම්ම|තාත්ත|සීය|ආච්ච|මාම|නැන්ද|ගුරු|පියා|මව))\S+ගේ වයස$']
  price_is: ['=named', '^(?!.*(<|කිලෝ|ලීටර|මීටර|පෙට්ටි|පැකට්|බෝතල|මල්ල|මිටි|දුසිම))((\S+ ){0,3}\S+ක මිල|(\S+ )?(කඩය|සැල|පොළ|බේකරිය|සාප්පුව)[කේ] (\S+ )?\S+[^ෙ]ක්)$']
  someone_has: ['=holds owned -trader', '^\S+ ළඟ$']
  shopping: ['=acts agrees', '^(?!.*(<|පොත්|රෙදි|සෙල්ලම්|මාළු|සපත්තු|මල් ))(\S+ ){1,3}((වෙළඳ)?(පොළ|කඩය?)(ට ගොස්|ෙන්)|[යඑ]න අතරමඟ(දී)?)$']
  went_shopping: [=whole, ['=acts agrees past', '^(?!.*(<|පොත්|රෙදි|සෙල්ලම්|මාළු|සපත්තු|මල් |ීමට|ගන්න))(\S+ ){1,5}(වෙළඳ ?)?(පොළ|කඩය|කඩේ|සැල)ට ගිය$']]
  birthday: ['=acts agrees', '^(?!.*<)(\S+ ){1,4}(උපන් ?දිනය|සාදය)(ට| සඳහා)$|^(?!.*<)(\S+ ){0,2}(උපන් ?දිනය|සාදය)(ට| සඳහා) \S+$']
  picking: [=whole, ['=acts agrees past', '^(?!.*<).* මල් (නෙළීමට|කැඩීමට|නෙළන්න|කඩන්න) (\S+ )?ගිය$']]
  their_count: ['^(?!.*<)(\S+ )?(පන්තිය|පාසල|ශ්රේණිය)[කේ] ((සිටින|ඉගෙන ගන්නා) )?(මුළු )?(ළමයින්|ළමුන්|ළමයි|සිසුන්) (ගණන|සංඛ්යාව)$']
  shopper: ['=lone money acts agrees', '^රුපියල් <money>ක් (රැගෙන|ගෙන) (\S+ )?(පොළ|කඩය|කඩේ|සැල|සාප්පුව|වෙළඳපොළ)ට ගිය \S+$']
  some_left: [=whole, ['=lone past', '^[^<]* කිහිප දෙනෙ(ක්|කු) (\S+ )?සිටි\. (\S+ )?(ඉන් )?<\w+>ක් (\S+ )?(ගිය|බැසි)$']]
  herd: [=whole, =dwelling animal -another -farmed]
  cricket: [=whole, ['=past', '^(?!.*<).*ක්රිකට් (ක්රීඩා කළ|සෙල්ලම් කළ|ගැසූ|ගැහූ)$']]
  bus: ['^(?!.*<)(\S+ )?(බස් රථය|බසය|දුම්රිය|දුම්රිය මැදිරිය)[කේ]$']
  money_is: ['=holds owned', '^(\S+ ){1,2}ළඟ (තිබූ|තිබුණු|ඇති|තිබෙන) මුදල$']
  new_year: ['=acts agrees', '^(?!.*<)((\S+ ){0,2}අවුරුද්ද(ට| සඳහා) \S+|\S+ (සිංහල |අලුත් )?අවුරුද්ද(ට| සඳහා))$']
  beach: [=whole, ['=acts agrees past', '^(?!.*<).*වෙරළට ගිය$']]
  outing: [=whole, ['=acts agrees past', '^(?!.*<).*((සත්තු වත්ත|උද්යානය|පන්සල|ප්රදර්ශනය|කෞතුකාගාරය|නැරඹීම|බැලීම)ක?ට|චාරිකාවක්|නිවාඩුවට \S+|නිවාඩුවේ \S+) ගිය$']]
  festival: [=whole, ['=present', '^(?!.*<).*((උත්සවය|ෝත්සවය|ප්රදර්ශනය|සාදය|සල්පිල|උළෙල)(ක්)? ((\S+ ){0,3}පැවැත්වෙන|ඇති)|උපන් ?දිනය?න)$']]
  preparing: ['=acts agrees', '^(?!.*<)(\S+ ){0,2}((උත්සවය|වෙසක්|පෝය|පොසොන්|පෙරහැර)(ට| සඳහා)|සැරසීමට) ((ගමේ|පාසලේ|පන්තියේ|අපේ පන්තියේ) )?\S+$']
  setting: =staged whole -odd
  setting_cut: =staged -whole -linked -odd -acts -apiece -timed
  did_some: =uncounted past plain repeats
  does_some: =uncounted present plain repeats
  named_each: ['=awaits lone thing named stated -odd -timed -acts -holds -large', '^(එක්|එක|සෑම) (\S+ )?\S+කම? (\S+ ){1,3}<']
  named_rate: ['=awaits lone timed thing|money|page|length -odd -muddled', '^(?!.*(<length>(?<!කිලෝමීටර් <length>)(?<!කිලෝමීටර <length>)|වැටුප|ගාස්තු))', '^(?!.*<length>)|ක් පැය']
  buys_stuff: ['=awaits plain stuff acts agrees', '(කිලෝ|කිලෝග්රෑම්|(?<!\S)ලීටර්?|රෙදි මීටර්?) <\w+>ක් මිලදී ගත්$', '^(?!.*(වතුර|ජලය|වැලි|සිමෙන්ති|වී ))']
  stores_stuff: ['=awaits plain stuff stated -acts', '(ටැංකි|ගබඩා|කඩය|සැල|ලොරි|බැරල|ගෝනි|වෙළෙන්|මුදලාලි|ගොවිය).* (කිලෝ|කිලෝග්රෑම්|ලීටර්?) <']
  named_price: ['=awaits lone money named -odd -acts', '(කිලෝව|කිලෝග්රෑමය|ලීටරය|මීටරය|හට්ටිය|පැකට්ටුව|පත|පත්රය|පොත|බෝතලය|කුඩය|බෝලය|පාර්සලය)ක මිල රුපියල් <money>කි$']
  handing: ['=acts agrees -odd', '^(?!.*<)\S+ (තම |සිය |ඔහුගේ |ඇගේ )?(පන්තියේ )?(යෙහෙළියන්|මිතුරියන්|ළමයින්|ළමුන්|සිසුන්|මිතුරන්|යහළුවන්|දරුවන්|මුණුබුරන්)ට$']
  baking: ['=acts agrees', '^(?!.*<)\S+ කේක්( එකක්| ගෙඩියක්)? (සෑදීමට|හදන්න|සෑදීම සඳහා)$']
  money_part: ['=lone money owned agrees -odd -timed -apiece -gets', '^\S+ ((තමා |තම |ඔහු |ඇය )?ළඟ (තිබූ|තිබුණු|ඇති) )?රුපියල් <money>(න්|කින්)$']
  riders_of: ['=lone people vehicle -odd -timed -acts', '(සිටි|ගමන් කළ|සිටින) මගී\S+ <people>( දෙන(ා|ෙකු)ගෙන්|කින්|න්)$']
  class_of: ['=lone people -odd', '^(සිසු|ළම|ශිෂ්ය)\S* <people>ක් (සිටින|ඉගෙන ගන්නා) (පන්තිය|පාසල|ශ්රේණිය)[කේ]$']
  evenly: ['=lone goods thing -odd -timed -apiece -holds -gets -relative', '<thing>ක් (සමානව|සමසේ|සම සේ)$']
  grouped: ['=pair whole grouped -odd -timed -acts', '<(box|number)>']
  two_times: ['=pair whole same thing|page|mark|money past -odd -timed -apiece -two_people -muddled', '^[^<]*(දා|උදේ|උදෑසන|දිනයේ|ඊයේ|සතියේ|ඉනිමේදී|තරගයේදී) (\S+ ){1,3}<(\w+)>ක්( ද| සහ|,) (\S+ )?(\S+දා|සවස|හවස|දිනයේ|අද|සතියේ|ඉනිමේදී|තරගයේදී) (\S+ ){0,3}<\w+>ක්( ද)? (කියවූ|විකුණූ|විකිණූ|විකිණුණු|සෑදූ|කැඩූ|නෙළූ|(ලබා |මිලදී )?ගත්|(එකතු|වියදම්|ඉතිරි) කළ|(විකුණන|සාදන) ලද)$']
  required: [=whole, ['=plain thing|stuff|filled -rooted -tally', '^(?!.*[^ෙ]ක් .*<)', '>ක් (අවශ්ය( වන| වූ)?)$']]
  book_of: ['=lone page -odd', '^පිටු <page>ක් ඇති (\S+ )?පොත(ක|කින්|ෙන්)$']
  named_pages: ['=awaits plain page acts agrees past']
  each_got: [=whole, ['=pair people past -odd -timed', '^[^<]*<people> දෙනෙකුට (එක් අයෙකුට )?(\S+ ){1,2}<thing> බැගින් (බෙදා )?(දුන්|දෙන ලද)$']]
  goods_cut: ['=plain goods thing small unfinished', '(^|(තිබූ|තිබුණු|ඇති|ගෙනා|මිලදී ගත්|සෑදූ|කැඩූ|ලැබුණු|නෙළූ|එකතු කළ) )((?!\S+(ට|ෙන්|ින්|දී|ක්) )\S+ ){1,2}<thing>ක්$', =known, '^[^.]*$']
  each_price: ['=lone money acts agrees -odd -timed -gets -trader', '^\S+ (කඩෙන් |කඩයට ගොස් )?(එකක් )?රුපියල් <money> බැගින්$']
  fare: [=whole, ['=lone money -odd -timed', '(බස්|දුම්රිය|ඇතුළත් වීමේ|ප්රවේශ) ගාස්තුව රුපියල් <money>කි$']]
  named_party: ['=awaits plain people -acts -vehicle', '<people>ක් (සහභාගි වූ|පැමිණි)$', '^(?!.*(පැමිණි|වූ|සිටි) .*<)']
  for_each: ['=lone people -odd -timed -apiece -acts', '^(\S+[කේ] )?(ළම|සිසු|දරු|ශිෂ්ය)\S+ <people> දෙනෙකුට$']
  beings_of: ['=lone animal -odd -timed -acts', '(ගස|වැව|පොකුණ|වත්ත|අත්ත|වහල|මිදුල|රැහැන)\S* (වසා )?සිටි \S+ <animal>( දෙන(ා|ෙකු)ගෙන්|කින්|න්)$']
reserved: {}
