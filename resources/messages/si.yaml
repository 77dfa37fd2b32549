# A model-written translation of en.yaml, which describes each entry.
reasons:
  empty: පෙළක් නැත.
  too_long: පෙළ දිග වැඩි නිසා පරීක්ෂා කළ නොහැකිය. උපරිමය අක්ෂර {limit}කි.
  too_wordy: පෙළෙහි වචන ගණන වැඩි නිසා පරීක්ෂා කළ නොහැකිය.
  language: මෙය සිංහල පෙළක් බව නොපෙනේ. වැඩ පත්‍රිකාවේ භාෂාව පරීක්ෂා කරන්න. පැරණි අකුරු වර්ගයකින් ඇති පෙළ නැවත ටයිප් කරන්න.
  unfilled: පෙළෙහි සඟල වරහන් තුළ නොපිරවූ හිස්තැනක් ඇත.
  no_question: ප්‍රශ්නයක් අසා නැත.
  no_numbers: ගණනය කිරීමට සංඛ්‍යා නැත.
  uncounted: ප්‍රශ්නය අසන්නේ ගැටලුවේ ගණනක් දී නැති කෙනෙකු හෝ දෙයක් ගැනය.
  uncounted_named: ප්‍රශ්නය අසන්නේ {asked} ගැනය. එහෙත් ගැටලුවේ ගණන දී ඇත්තේ {counted} සඳහා පමණි.
  self: එකම පුද්ගලයා තමා සමඟම සසඳා ඇත, නැතහොත් තමාටම යමක් දී ඇත.
  units: එකිනෙකට නොගැළපෙන රාශි ගැටලුවේ සම්බන්ධ කර ඇත.
  missing: ප්‍රශ්නයට පිළිතුරු දීමට අවශ්‍ය තොරතුරක් දී නැත.
  answered: ප්‍රශ්නය අසන සංඛ්‍යාව ගැටලුවේ දැනටමත් දී ඇත.
  nonsense: ලියා ඇති ආකාරයට ගැටලුව අර්ථවත් නැත.
  impossible: 'සංඛ්‍යා නොගැළපේ: {reading} හි අගය බිංදුවට වඩා අඩු වේ, නැතහොත් එයට පිළිතුරක් නැත.'
  uneven: '{reading} හි අගය පූර්ණ සංඛ්‍යාවක් නොවේ. එහෙත් ප්‍රශ්නයට පිළිතුර පූර්ණ සංඛ්‍යාවක් විය යුතුය.'
  means_other: පෙළෙන් අදහස් වන්නේ {reading} මිස {given} නොවේ.
  may_be_flawed: ගැටලුවේ යමක් අඩු විය හැකිය, නැතහොත් එය අර්ථවත් නොවිය හැකිය.
  may_mean_other: පෙළෙන් අදහස් වන්නේ {given} නොව {reading} විය හැකිය.
  uncertain: වඩාත් ගැළපෙන අර්ථය {reading} වේ. එහෙත් පරීක්ෂාවෙන් එය තහවුරු කළ නොහැකි විය.
  unread: පෙළෙන් අසන්නේ කුමක්දැයි පරීක්ෂාවෙන් හඳුනාගත නොහැකි විය.
units:
  years: අවුරුදු
  friend: මිතුරන්
  shop: වෙළඳසැල්
  piece: කැබලි
  plant_row: පේළි
  leg: පාද
  animal: සතුන්
  note: නෝට්ටු
  percent: '%'
  speed: පැයට {}
remainder: ඉතිරි
skills:
  add-to: තවත් එකතු කිරීම
  take-from: ඉවත් කිරීම
  put-together: එකට එකතු කිරීම
  change-unknown: එකතු කළ හෝ ඉවත් කළ ගණන
  start-unknown: මුලින් තිබූ ගණන
  part-unknown: නොදන්නා කොටස
  how-many-more: කීයක් වැඩිද
  how-many-fewer: කීයක් අඩුද
  more-than: වඩා වැඩි
  fewer-than: වඩා අඩු
  compare-backwards: සැසඳීම් ආපස්සට විසඳීම
  add-three: සංඛ්‍යා තුනක් එකතු කිරීම
  add-and-subtract: පියවර දෙකකින් එකතු කිරීම හා අඩු කිරීම
  compare-and-total: සසඳා එකතුව සෙවීම
  equal-groups: සමාන ගොඩවල්
  sharing: සමානව බෙදීම
  grouping: ගොඩවල් ගණන
  arrays: පේළි හා තීර
  array-unknown: පේළි ගණන හෝ පේළියක ඇති ගණන
  times-as-many: කිහිප ගුණයක්
  times-backwards: කිහිප ගුණය ආපස්සට විසඳීම
  how-many-times: කී ගුණයක්ද
  remainders: ඉතිරියක් සහිත බෙදීම
  left-over: ඉතිරි වන ගණන
  round-up: 'ඉතිරිය: අවශ්‍ය ගණන'
  round-down: 'ඉතිරිය: පිරෙන ගණන'
  multiply-two-step: ගුණ කිරීම සහිත පියවර දෙකේ ගැටලු
  divide-two-step: බෙදීම සහිත පියවර දෙකේ ගැටලු
  three-step: පියවර තුනේ ගැටලු
  money-sums: මුදල් එකතු කිරීම හා අඩු කිරීම
  cost: භාණ්ඩ කිහිපයක මිල
  change: ඉතිරි මුදල් දීම
  shopping: බිල්පත්
  length: දිග
  mass: ස්කන්ධය
  capacity: ධාරිතාව
  distance: දුර
  durations: ගත වන කාලය
  ages: වයස
  changing-units: මිනුම් ඒකක පරිවර්තනය
  changing-time: කාල ඒකක පරිවර්තනය
  perimeter: පරිමිතිය
  area: සෘජුකෝණාස්‍රවල වර්ගඵලය
  triangle-area: ත්‍රිකෝණවල වර්ගඵලය
  volume: පරිමාව
  fraction-of: ප්‍රමාණයකින් භාගයක්
  fraction-left: 'භාග: ඉතිරිය හා මුළු ප්‍රමාණය'
  what-fraction: කවර භාගයක්ද
  like-fractions: හරය සමාන භාග
  unlike-fractions: හරය අසමාන භාග
  decimal-sums: දශම එකතු කිරීම හා අඩු කිරීම
  decimal-products: දශම ගුණ කිරීම හා බෙදීම
  percent-of: ප්‍රමාණයකින් ප්‍රතිශතයක්
  what-percent: කවර ප්‍රතිශතයක්ද
  discount: වට්ටම්
  profit: ලාභය හා අලාභය
  ratio: අනුපාත
  unit-rate: ඒකීය ක්‍රමය
  speed: වේගය
  average: මධ්‍යන්‍යය
  think-of-a-number: සිතූ සංඛ්‍යාව සෙවීම
  unknown-price: නොදන්නා මිල
  sum-and-difference: එකතුව, වෙනස හා ගුණාකාර
  consecutive-numbers: අනුයාත සංඛ්‍යා
  age-equations: වයස පිළිබඳ සමීකරණ
  tickets-and-notes: ප්‍රවේශපත්‍ර හෝ නෝට්ටු වර්ග දෙකක්
  heads-and-legs: හිස් හා පාද
  quotient-and-remainder: ලබ්ධිය හා ශේෂය
