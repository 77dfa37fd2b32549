# Words by which engine/languages/si/finder.py reads the opening of a problem. Model-written.
# Kin and roles in the definite singular, and pronouns, by the gender that their verbs take.
boy: ඔහු ඔහුට ඔහුගේ තාත්තා පියා අප්පච්චි සීයා මාමා බාප්පා අයියා මල්ලී මල්ලි පුතා සහෝදරයා මහතා මහත්තයා ගොවියා වෙළෙන්දා වෙළඳා මුදලාලි
  ගුරුවරයා ගුරුතුමා විදුහල්පතිතුමා සිසුවා ශිෂ්‍යයා ළමයා ධීවරයා වඩුවා කම්කරුවා සේවකයා රියදුරා මිනිසා මිතුරා යහළුවා ක්‍රීඩකයා
  ව්‍යාපාරිකයා කඩහිමියා හිමිකරු බේකරිකරු තැපැල්කරු නායකයා වෛද්‍යවරයා පෙදරේරුවා කෝකියා කුඹල්කරු පුහුණුකරු මුනුබුරා
girl: ඇය ඇයට ඇයගේ ඇගේ අම්මා මව ආච්චි ආච්චී නැන්දා අක්කා නංගී නංගි දුව දියණිය සහෝදරිය මහත්මිය මෙනවිය ගුරුවරිය ගුරුතුමිය ගුරුතුමී
  සිසුවිය ශිෂ්‍යාව කාන්තාව ගෘහණිය මිතුරිය යෙහෙළිය සේවිකාව වෙළෙන්දිය
pronouns: ඔහු ඔහුට ඔහුගේ ඇය ඇයට ඇයගේ ඇගේ
# Roles that may follow a name.
titles: මහතා මහත්තයා මහත්මිය මෙනවිය මාමා නැන්දා මුදලාලි
# Common names that the lexicon lacks.
names:
  boy: කමල් රවී රවි රුවන් නිහාල් සරත් සිරිපාල පියල් අනිල් බිමල් චමින්ද දසුන් කුමාර මාලන් සඳුන් අමිල නදුන් රාජා රාජු චතුර තිසර සනත් උපුල් හිරුන් දිනිඳු
  girl: මාලා සීතා කමලා ගීතා නිමලා අමාලි මාලිනී සුනීතා රාණි නයනා සඳුනි සදුනි චතුරි නිලූ මාලති අමා දිනිති කුමාරි සුමනා කවිතා රංජනී නිමාලී මල්ලිකා
# Words that follow whoever has or does something.
holding: ළඟ ලඟ ළග ලග අතේ සතුව සතු ගාව විසින්
# Endings of past verbs, and verbs that have them with no person as subject.
verbs: {boy: [ේය, ේ ය, ීය], girl: [ාය, ා ය]}
impersonal: තිබුණේය තිබුනේය ඇත්තේය වූයේය ලැබුණේය
# Endings of a word that is in some case, and so is no part of a compound.
cases: ට ේ ෙහි වල ින් ෙන් ක් ක දී කු ම ය ව ද ළ
# Words before a counted noun that later sentences leave out.
modifiers: රතු නිල් කහ සුදු කළු දම් පාට ලොකු කුඩා පොඩි විශාල අලුත් පරණ ඉදුණු අමු නැවුම් ලස්සන රසවත් හිස් සමාන මුළු දිග දිගු උස පළල
# Words that are no noun and no name.
stops: ඉන් එයින් ඒවායින් තවත් තව සහ හා ද එක එක් එකක් එක්තරා සෑම හැම ඒ මේ එම එහි මම මා මට මගේ අපි අප අපේ අපගේ ඔවුන් තම සිය ඊයේ අද
  පෙරේදා හෙට උදේ සවස දිනපතා සතිපතා මසකට පසුගිය ගිය සඳුදා අඟහරුවාදා බදාදා බ්‍රහස්පතින්දා සිකුරාදා සෙනසුරාදා ඉරිදා සඳහා සමඟ සමග අතර
  ගොස් ගෙන ගත් ඇති ඇත තිබූ තිබුණු සිටි වූ වන තුළ මත උඩ යට අසල වෙත සිට දක්වා බැගින් මිල බර ස්කන්ධය දුර වයස ධාරිතාව වැටුප වඩා නම් යනු
  ගෙදර පොළ කඩා දමා ළමා දිනක් දවසක් මුදල් මුදල එකතුව වෙසක් පාසල් ගම් ක්‍රිකට් සමචතුරස්‍රාකාර සෘජුකෝණාස්‍රාකාර වෘත්තාකාර ත්‍රිකෝණාකාර
# Words that may stand between a noun and its number.
between: ගණන සංඛ්‍යාව ප්‍රමාණය තවත් තව
# First words of compounds, besides the lexicon's nouns.
compounds: පුවක් ත්‍රිරෝද කිතුල් රබර් තේ කතා කතන්දර අභ්‍යාස චිත්‍ර වෙසක් පහන් සෙල්ලම් මෝටර් යතුරු පන්ති ප්‍රවේශ සුබපැතුම් රෝස නෙළුම් අරලිය තේක්ක
  වීදුරු ප්ලාස්ටික් විදුලි ලී පිරිමි ගැහැනු ගැහැණු පා
# How an unknown plural of living beings ends, and the stems of animals that the lexicon lacks.
living: යන් වන් වරුන් යෝ වෝ වරු ළමයි ළමුන්
animals: සතු සත්තු ගව හරක් හරකු එළදෙන් කුකුල කිකිලි මාලු මසු මත්ස්‍ය පැටව පැටවු පක්ෂී මයින කොබෙයි නරි මීය සමනල කුරුළු ගිරා එළු
# Plurals whose form before a case ending follows no rule.
obliques: {මිනිස්සු: මිනිසුන්, හරක්: හරකුන්, සත්තු: සතුන්, මාළු: මාළුන්, මාලු: මාලුන්, කාන්තාවෝ: කාන්තාවන්,
  පැටව්: පැටවුන්, ගිරව්: ගිරවුන්, අලි: අලින්, මොනරු: මොනරුන්, වඳුරු: වඳුරන්, එළදෙන්නු: එළදෙනුන්}
price: මිල
# Ways to write "of a kilogram".
a_kilo: කිලෝවක(?= )|කිලෝ එකක(?= )|කිලෝග්\u200d?රෑමයක(?= )
people_counter: දෙන
# Signs that stand before an amount of money, which later sentences repeat.
money: {"රු.": lkr, "රු": lkr, "Rs.": lkr, "Rs": lkr, "$": usd}
# Units as they may be typed after a number, and so repeated.
short: {kg: kilogram, g: gram, l: litre, ml: millilitre, m: metre, cm: centimetre, km: kilometre}
# The units that measure stuff.
measures: kilogram gram litre millilitre metre centimetre pound ounce gallon quart foot inch
# Plurals that look like a name or a case, animals that are no stuff, and words that count sets of a noun.
nouns: මැණික් කේක් බ්ලොක් ට්‍රක් චොක් යතුරු රෝද පද ගීත දුම්රිය පාඩම් ඔරු තීරු
no_noun: ඉබ්බා හාවා ගොළුබෙල්ලා කූඹියා ගෙම්බා බල්ලා අලියා
sets: කට්ටල හට්ටි පාර්සල් කෝප්ප වීදුරු රෝල් කොට්ට ගොටු කැන් වර්ග
# Ways to say "in each" period.
periods:
  second: තත්පරය(?:කට|කදී|ට)
  minute: (?:මිනිත්තුව|විනාඩිය)(?:කට|කදී|ට|කම)
  hour: පැය(?:කට|කදී|ට|කම)
  day: (?:දින|දවස|දිනය)(?:කට|කදී|කම)|දිනපතා|හැමදාම
  week: සතිය(?:කට|කදී|කම)|සතිපතා
  month: (?:මස|මාසය)(?:කට|කදී|කම)|මාසිකව|මාස්පතා
# How a finite verb ends (a pattern), and what takes its place in the participle. The first that matches is used.
participles:
  past: {"ගත්ත(?:ා|ාය|ේය|ෝය|හ)|ගත්හ": ගත්, "දුන්න(?:ා|ාය|ේය|ෝය)|දුන්හ": දුන්, "ක[ළල](?:ා|ාය|ේය|ෝය|හ)": කළ,
    "ගෙනාව(?:ා|ාය|ේය|ෝය)": ගෙනා, "ආව(?:ා|ාය|ේය|ෝය)": ආ, "කෑව(?:ා|ාය|ේය|ෝය)": කෑ, "බ(?:ිව්|ී)ව(?:ා|ාය|ේය)": බිව්,
    "ගිය(?:ා|ාය|ේය|ෝය|හ)": ගිය, "ඇන්ද(?:ා|ාය|ේය)": ඇඳි, "බැන්ද(?:ා|ාය|ේය)": බැඳි, "දුටුව(?:ා|ාය|ේය)": දුටු, "ලදී|ලදි": ලද,
    "ෙව්ව(?:ා|ාය|ේය|ෝය)": වූ, "ිව්ව(?:ා|ාය|ේය|ෝය)": ිවූ, "ු(?:වා|වාය|වේය|වෝය)|ූහ|ීය": ූ, "(?<![^ ])(?:විය|වුණා|වූයේය)": වූ,
    "[ුි][ණන]ි|ු[ණන](?:ා|ේය)": ුණු, "ිය(?:ා|ාය|ේය|ෝය|හ)": ි}
  present: {"ගන(?:ී|ියි|ිති)|ගන්නවා": ගන්නා, "හැකිය?|හැක": හැකි, "ඇත": ඇති, "ඉන්නවා|සිටී": සිටින, "තියෙනවා": තිබෙන, "නු ලැබේ": න,
    "(?<![^ ])(?:වේ|වෙයි|වෙති|වෙනවා)": වන, "(?<=ලැබ|කෙර|වැට|ගල|තිබ|සෑද|දැව|පිප|විකිණ)ේ": ෙන, "යි|ති|නවා": න}
# Verbs that say where things are, and words that show a clause to hold more than a verb.
states: ඇත තිබේ තිබුණි තිබුණා තිබිණි තිබුනි තිබුණේය තියෙනවා තිබෙනවා තිබෙයි ඇති තිබූ තිබුණු තිබෙන සිටිති සිටියහ සිටියා සිටී ඉන්නවා හිටියා
  සිටිනවා සිටියෝය සිටි සිටින
no_verb: දිග දිගැති බර උස පළල වටිනා සහ හා ද ඉන් තවත් වඩා අවශ්‍යයි ඕනෑ වැඩියෙන් අඩුවෙන් සමානව ඉතිරිව ගෙවා එකක් පමණි පමණයි
# Words that are no place, places whose indefinite follows no rule, and first words of places.
no_place: දෛනික මාසික වාර්ෂික ජාතික ප්‍රාථමික එකේ එකක අතේ ළඟක දිනයේ දිනක සතියේ මාසයේ වසරේ කාලයේ කන්නයේ වරුවේ ලංකාවේ
places: {කඩේ: කඩයක, පාසලේ: පාසලක, කැලේ: කැලයක}
place_compounds: සත්තු මල් සංගීත රථ පොල් පොත් කෙසෙල් අඹ දුම්රිය බස් ක්‍රීඩා සිනමා එළවළු පලතුරු මාළු බිස්කට් විද්‍යා පරිගණක ගොවි දහම් මී කුරුළු
# What brings in a part of the things just counted.
among: 'ඒ අතරින්|ඒවායින්'
