<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="si_LK">
<context>
    <name>About</name>
    <message>
        <source>About Ganitha</source>
        <translation>Ganitha ගැන</translation>
    </message>
    <message>
        <source>Math word problems in English, Chinese, Sinhala and Tamil. Nothing that you type leaves this computer. The problems and the translations are written by computer models, and can have mistakes.</source>
        <translation>ඉංග්‍රීසි, චීන, සිංහල සහ දෙමළ භාෂාවලින් ගණිත වාචික ගැටලු. ඔබ ලියන කිසිවක් මෙම පරිගණකයෙන් පිටතට නොයයි. ගැටලු සහ පරිවර්තන ලියන්නේ පරිගණක ආකෘති බැවින් ඒවායේ වැරදි තිබිය හැකිය.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Cancel</source>
        <translation>අවලංගු කරන්න</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Ganitha is already open. Please use that window.</source>
        <translation>Ganitha දැනටමත් විවෘතව ඇත. කරුණාකර එම කවුළුව භාවිත කරන්න.</translation>
    </message>
</context>
<context>
    <name>Arranging</name>
    <message>
        <source>Write my own</source>
        <translation>ගැටලුවක් ලියන්න</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>ගොනුවකින් ගන්න</translation>
    </message>
    <message>
        <source>Text and spreadsheet files</source>
        <translation>පෙළ සහ පැතුරුම්පත් ගොනු</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ගොනුව කියවමින්…</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>වැඩ පත්‍රිකාවට එක් කරන්න</translation>
    </message>
    <message>
        <source>Problems kept in your bank: {count}</source>
        <translation>එකතුවේ තැබූ ගැටලු: {count}</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>අගුලු දමන්න</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>අනුපිටපතක් ගන්න</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>ගෙන යන්න</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>මකන්න</translation>
    </message>
    <message>
        <source>Only the first {count} problems were added.</source>
        <translation>එක් කළේ මුල් ගැටලු {count} පමණි.</translation>
    </message>
</context>
<context>
    <name>BankSearch</name>
    <message>
        <source>My bank</source>
        <translation>මගේ එකතුව</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>සොයන්න</translation>
    </message>
    <message>
        <source>Language of the problems</source>
        <translation>ගැටලුවල භාෂාව</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>සියලු භාෂා</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} ශ්‍රේණිය</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>ශ්‍රේණිය</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>සියලු ශ්‍රේණි</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>ගැටලු</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>ඉවත් කරන්න</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>වැඩ පත්‍රිකාවට එක් කරන්න</translation>
    </message>
    <message>
        <source>Nothing found. To keep a problem here, choose it and then “Keep in my bank”.</source>
        <translation>කිසිවක් හමු නොවීය. ගැටලුවක් මෙහි තැබීමට, එය තෝරා “මගේ එකතුවේ තබන්න” ඔබන්න.</translation>
    </message>
    <message>
        <source>These are the newest {count}. Search to find others.</source>
        <translation>මේ අලුත්ම ගැටලු {count} යි. අනෙක් ඒවා සඳහා සොයන්න.</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>ගැටලු: {count}</translation>
    </message>
    <message>
        <source>Remove the ticked problems from your bank? This cannot be undone.</source>
        <translation>සලකුණු කළ ගැටලු ඔබේ එකතුවෙන් ඉවත් කරන්නද? මෙය ආපසු හැරවිය නොහැකිය.</translation>
    </message>
</context>
<context>
    <name>Blocked</name>
    <message>
        <source>Wordings never to use</source>
        <translation>භාවිත නොකරන වාක්‍ය රටා</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>වාක්‍ය</translation>
    </message>
    <message>
        <source>Sentences like these are not used. To add one, choose a problem and then “Never use this wording”.</source>
        <translation>මෙවැනි වාක්‍ය භාවිත නොකෙරේ. තව එකක් එක් කිරීමට, ගැටලුවක් තෝරා “මෙම වාක්‍ය රටාව නැවත එපා” ඔබන්න.</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>නැවත ඉඩ දෙන්න</translation>
    </message>
</context>
<context>
    <name>Blocking</name>
    <message>
        <source>Never use this wording</source>
        <translation>මෙම වාක්‍ය රටාව නැවත එපා</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>වාක්‍ය</translation>
    </message>
    <message>
        <source>Tick the sentences that read badly. They will not be used again with any names or numbers.</source>
        <translation>නොගැළපෙන වාක්‍ය සලකුණු කරන්න. වෙනත් නම් හෝ සංඛ්‍යා සමඟ වුවද ඒවා නැවත භාවිත නොකෙරේ.</translation>
    </message>
    <message>
        <source>Never use</source>
        <translation>නැවත එපා</translation>
    </message>
</context>
<context>
    <name>CandidatePopup</name>
    <message>
        <source>Candidates</source>
        <translation>යෝජිත වචන</translation>
    </message>
    <message>
        <source>Previous candidates</source>
        <translation>පෙර යෝජනා</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>තවත් යෝජනා</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>ගොනුව</translation>
    </message>
    <message>
        <source>New</source>
        <translation>අලුත්</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>විවෘත කරන්න…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>සුරකින්න</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>වෙනත් නමකින් සුරකින්න…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>මුද්‍රණය…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF ලෙස සුරකින්න…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <translation>Word සඳහා සුරකින්න…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>ඉවත් වන්න</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>වැඩ පත්‍රිකාව</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>අහෝසි කරන්න</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>යළි කරන්න</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>ගැටලු සාදන්න</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>තවත් සාදන්න</translation>
    </message>
    <message>
        <source>Write my own</source>
        <translation>ගැටලුවක් ලියන්න</translation>
    </message>
    <message>
        <source>Paste problems…</source>
        <translation>ගැටලු අලවන්න…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>ගොනුවකින් ගන්න…</translation>
    </message>
    <message>
        <source>New numbers for all</source>
        <translation>සියල්ලට අලුත් සංඛ්‍යා</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>මෙම පත්‍රිකාවම වෙනත් භාෂාවකින්</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>ගැටලුව</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>මාරු කරන්න</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>අලුත් සංඛ්‍යා</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>මෙම ගැටලුව සම්පූර්ණ කරන්න</translation>
    </message>
    <message>
        <source>Lock, so that Generate keeps it</source>
        <translation>අගුලු දමන්න (යළි සාදන විට ඉතිරි වේ)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>අනුපිටපතක් ගන්න</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>ඉහළට</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>පහළට</translation>
    </message>
    <message>
        <source>Keep in my bank</source>
        <translation>මගේ එකතුවේ තබන්න</translation>
    </message>
    <message>
        <source>Never use this wording…</source>
        <translation>මෙම වාක්‍ය රටාව නැවත එපා…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>මකන්න</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>පෙර ගැටලුව</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>ඊළඟ ගැටලුව</translation>
    </message>
    <message>
        <source>&amp;My things</source>
        <translation>මගේ දේවල්</translation>
    </message>
    <message>
        <source>My class…</source>
        <translation>මගේ පන්තිය…</translation>
    </message>
    <message>
        <source>My words…</source>
        <translation>මගේ වචන…</translation>
    </message>
    <message>
        <source>My bank…</source>
        <translation>මගේ එකතුව…</translation>
    </message>
    <message>
        <source>Keep all in my bank</source>
        <translation>සියල්ල මගේ එකතුවේ තබන්න</translation>
    </message>
    <message>
        <source>Wordings never to use…</source>
        <translation>භාවිත නොකරන වාක්‍ය රටා…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>සුරැකි තේරීම්</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>උදව්</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>ඉක්මන් මඟපෙන්වීම</translation>
    </message>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha භාවිත කරන හැටි</translation>
    </message>
    <message>
        <source>Show my data and the log</source>
        <translation>මගේ දත්ත සහ ලොගය පෙන්වන්න</translation>
    </message>
    <message>
        <source>About Ganitha</source>
        <translation>Ganitha ගැන</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>තිරයේ යතුරුපුවරුව</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>කවුළුවේ භාෂාව</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>මෙවලම්</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Sri Lanka</source>
        <translation>ශ්‍රී ලංකාව</translation>
    </message>
    <message>
        <source>India</source>
        <translation>ඉන්දියාව</translation>
    </message>
    <message>
        <source>China</source>
        <translation>චීනය</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>එක්සත් ජනපදය</translation>
    </message>
    <message>
        <source>Money, names and units</source>
        <translation>මුදල්, නම් සහ ඒකක</translation>
    </message>
    <message>
        <source>Usual for the language</source>
        <translation>භාෂාවට අනුව</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>පහසු</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>මධ්‍යම</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>අමාරු</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>දුෂ්කරතාව</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>විශාලතම සංඛ්‍යාව</translation>
    </message>
    <message>
        <source>Usual for the grade</source>
        <translation>ශ්‍රේණියට අනුව</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>ගුණන වගු</translation>
    </message>
    <message>
        <source>Any, or such as 2, 5, 10</source>
        <translation>ඕනෑම, නැතහොත් 2, 5, 10 ලෙස</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>කෙසේ වුවත් හරි</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>සැම විටම</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>කිසි විටෙක නැත</translation>
    </message>
    <message>
        <source>Carrying and borrowing</source>
        <translation>ගෙන යාම සහ ගෙන ඒම</translation>
    </message>
    <message>
        <source>Add an unneeded number</source>
        <translation>අනවශ්‍ය සංඛ්‍යාවක් දමන්න</translation>
    </message>
    <message>
        <source>Use my pupils&apos; names</source>
        <translation>මගේ සිසුන්ගේ නම් යොදන්න</translation>
    </message>
    <message>
        <source>Set number, to get the same problems again</source>
        <translation>කට්ටල අංකය (එම ගැටලුම යළි ලබා ගැනීමට)</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>සැම වරම අලුත්</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>අවලංගු කරන්න</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>වසන්න</translation>
    </message>
</context>
<context>
    <name>Doubts</name>
    <message>
        <source>Some keys are in doubt</source>
        <translation>සමහර පිළිතුරු සැක සහිතයි</translation>
    </message>
    <message>
        <source>Leave them all out</source>
        <translation>සියල්ල අත්හරින්න</translation>
    </message>
    <message>
        <source>Problems to look at before printing: {count}. Fix each, confirm its key, or leave it out.</source>
        <translation>මුද්‍රණයට පෙර බැලිය යුතු ගැටලු: {count}. එක් එක් ගැටලුව නිවැරදි කරන්න, පිළිතුර තහවුරු කරන්න, නැතහොත් අත්හරින්න.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>නිවැරදි කරන්න</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>අත්හරින්න</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>More familiar</source>
        <translation>වඩා හුරුපුරුදු</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>මධ්‍යස්ථ</translation>
    </message>
    <message>
        <source>More inventive</source>
        <translation>වඩා නව්‍ය</translation>
    </message>
    <message>
        <source>Kind of ending</source>
        <translation>අවසානයේ ආකාරය</translation>
    </message>
    <message>
        <source>Type the start of a problem. Tab adds the next words.</source>
        <translation>ගැටලුවක ආරම්භය ලියන්න. Tab යතුර ඊළඟ වචන එක් කරයි.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>යොදන්න</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{word}” was not used: {cause}.</source>
        <translation>“{word}” භාවිත නොකෙරිණි: {cause}.</translation>
    </message>
    <message>
        <source>there was no room for it, so ask for more problems</source>
        <translation>එයට ඉඩ මදි වූ නිසා ගැටලු ගණන වැඩි කරන්න</translation>
    </message>
    <message>
        <source>no story for this request can hold it</source>
        <translation>මෙම තේරීම්වලට අදාළ කිසිදු ගැටලුවකට එය නොගැළපේ</translation>
    </message>
    <message>
        <source>it is not in the lexicon; type it in {language}</source>
        <translation>එය වචන මාලාවේ නැත; එය {language} අකුරින් ලියන්න</translation>
    </message>
    <message>
        <source>it may be a name; type {girl}, {boy} or {thing}</source>
        <translation>එය නමක් විය හැකිය; {girl}, {boy} හෝ {thing} ලෙස ලියන්න</translation>
    </message>
    <message>
        <source>Only {made} of {count} different problems passed the check. Ask for fewer, or with more skills, other topics or other numbers.</source>
        <translation>ඉල්ලූ ගැටලු {count} න් පරීක්ෂාව සමත් වූයේ {made} ක් පමණි. ගණන අඩු කරන්න, නැතහොත් තවත් කුසලතා, වෙනත් මාතෘකා හෝ වෙනත් සංඛ්‍යා තෝරන්න.</translation>
    </message>
    <message>
        <source>No story fits “{titles}”. Try other numbers, fewer steps or looser controls.</source>
        <translation>“{titles}” සඳහා ගැළපෙන ගැටලුවක් නැත. වෙනත් සංඛ්‍යා, අඩු පියවර හෝ ලිහිල් සීමා යොදා බලන්න.</translation>
    </message>
    <message>
        <source>No story of this grade fits these controls. Try looser ones.</source>
        <translation>මෙම සීමාවලට ගැළපෙන ගැටලු මෙම ශ්‍රේණියේ නැත. සීමා ලිහිල් කරන්න.</translation>
    </message>
    <message>
        <source>No topic word fits {titles}, so those problems have none.</source>
        <translation>{titles} සඳහා ගැළපෙන මාතෘකා වචනයක් නැති නිසා එම ගැටලුවල ඒවා නැත.</translation>
    </message>
    <message>
        <source>Give at most {most} topic words.</source>
        <translation>මාතෘකා වචන උපරිම {most} ක් දෙන්න.</translation>
    </message>
    <message>
        <source>A topic word can have at most {most} characters.</source>
        <translation>මාතෘකා වචනයක තිබිය හැක්කේ උපරිම අකුරු {most} කි.</translation>
    </message>
    <message>
        <source>A topic is one word or name, in letters; “{word}” is not. Give each topic separately.</source>
        <translation>මාතෘකාවක් යනු අකුරින් ලියූ එක් වචනයක් හෝ නමකි; “{word}” එසේ නොවේ. මාතෘකා කොමාවලින් වෙන් කරන්න.</translation>
    </message>
    <message>
        <source>The largest number must be from 5 to {most}.</source>
        <translation>විශාලතම සංඛ්‍යාව 5 සිට {most} දක්වා විය යුතුය.</translation>
    </message>
    <message>
        <source>A times table must be from 2 to {most}.</source>
        <translation>ගුණන වගුව 2 සිට {most} දක්වා විය යුතුය.</translation>
    </message>
    <message>
        <source>Cannot read the expression “{expression}”: {cause}.</source>
        <translation>“{expression}” ප්‍රකාශනය කියවිය නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>සංඛ්‍යාවක් අඩුය</translation>
    </message>
    <message>
        <source>“{sign}” is missing</source>
        <translation>“{sign}” අඩුය</translation>
    </message>
    <message>
        <source>“{sign}” is out of place</source>
        <translation>“{sign}” ඇත්තේ වැරදි තැනකය</translation>
    </message>
    <message>
        <source>“{sign}” stands where a number or a single letter should</source>
        <translation>“{sign}” ඇති තැන සංඛ්‍යාවක් හෝ තනි අකුරක් තිබිය යුතුය</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>ප්‍රකාශනයේ බිංදුවෙන් බෙදීමක් ඇත.</translation>
    </message>
    <message>
        <source>The expression needs a number in place of {letter}.</source>
        <translation>ප්‍රකාශනයේ {letter} වෙනුවට සංඛ්‍යාවක් අවශ්‍යය.</translation>
    </message>
    <message>
        <source>The expression has nothing to work out. Give it an operation, such as a + b.</source>
        <translation>ප්‍රකාශනයේ ගණනය කිරීමට කිසිවක් නැත. a + b වැනි ගණිත කර්මයක් දෙන්න.</translation>
    </message>
    <message>
        <source>An equation needs the unknown x or y. For a sum, leave out = and the answer.</source>
        <translation>සමීකරණයකට x හෝ y අඥාතය අවශ්‍යය. ප්‍රකාශනයක් නම් = ලකුණ සහ පිළිතුර නොලියන්න.</translation>
    </message>
    <message>
        <source>The equation does not have exactly one solution.</source>
        <translation>සමීකරණයට අනන්‍ය විසඳුමක් නැත.</translation>
    </message>
    <message>
        <source>A story can have at most {most} operations.</source>
        <translation>ගැටලුවක තිබිය හැක්කේ උපරිම ගණිත කර්ම {most} කි.</translation>
    </message>
    <message>
        <source>No story can have this expression, because {cause}.</source>
        <translation>මෙම ප්‍රකාශනයට ගැටලුවක් සෑදිය නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>it has a 0</source>
        <translation>එහි 0 ක් ඇත</translation>
    </message>
    <message>
        <source>Write the problem before its key.</source>
        <translation>පිළිතුරට පෙර ගැටලුව ලියන්න.</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>මෙම ගැටලුවල සංඛ්‍යා නිවැරදිව වෙනස් කළ නොහැකි නිසා එලෙසම තබා ඇත: {numbers}.</translation>
    </message>
    <message>
        <source>These problems have the same numbers in some versions: {numbers}.</source>
        <translation>සමහර පත්‍රවල මෙම ගැටලුවල සංඛ්‍යා සමානය: {numbers}.</translation>
    </message>
    <message>
        <source>A class set can have at most {most} pupils.</source>
        <translation>පන්ති කට්ටලයක සිටිය හැක්කේ උපරිම සිසුන් {most} කි.</translation>
    </message>
    <message>
        <source>{place} has a character that no bundled font can print: {character}.</source>
        <translation>{place} තුළ මුද්‍රණය කළ නොහැකි අකුරක් ඇත: {character}.</translation>
    </message>
    <message>
        <source>The school&apos;s name, title and instructions fill over half a page. Shorten them.</source>
        <translation>පාසලේ නම, මාතෘකාව සහ උපදෙස් පිටු භාගයකට වඩා දිගය. ඒවා කෙටි කරන්න.</translation>
    </message>
    <message>
        <source>The school&apos;s name</source>
        <translation>පාසලේ නම</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>මාතෘකාව</translation>
    </message>
    <message>
        <source>The text of the instructions</source>
        <translation>උපදෙස්</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on copy {number}</source>
        <translation>{number} වන පිටපතේ සිසුවාගේ නම</translation>
    </message>
    <message>
        <source>The text of {place} is too long for one page.</source>
        <translation>{place} එක් පිටුවකට දිග වැඩිය.</translation>
    </message>
    <message>
        <source>Problem {number}</source>
        <translation>{number} වන ගැටලුව</translation>
    </message>
    <message>
        <source>problem {number}</source>
        <translation>{number} වන ගැටලුව</translation>
    </message>
    <message>
        <source>Cannot save {path}: {cause}.</source>
        <translation>{path} සුරැකිය නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>Cannot open {path}: {cause}.</source>
        <translation>{path} විවෘත කළ නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>{path} කියවිය නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>එය කියවීමට පමණි</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Ganitha worksheet.</source>
        <translation>{path} හානි වී ඇත, නැතහොත් එය Ganitha වැඩ පත්‍රිකාවක් නොවේ.</translation>
    </message>
    <message>
        <source>{path} is from a newer Ganitha (format {number}). Update Ganitha to open it.</source>
        <translation>{path} සාදා ඇත්තේ අලුත් Ganitha අනුවාදයකිනි (ආකෘතිය {number}). එය විවෘත කිරීමට Ganitha යාවත්කාලීන කරන්න.</translation>
    </message>
    <message>
        <source>{path} has no problems in it.</source>
        <translation>{path} හි ගැටලු නැත.</translation>
    </message>
    <message>
        <source>{path} has several columns and no headings. Head the problems “text”, and any keys “expression”.</source>
        <translation>{path} හි තීරු කිහිපයක් ඇතත් ශීර්ෂ නැත. ගැටලු තීරුවට “text” ලෙසද, පිළිතුරු තීරුවට “expression” ලෙසද ශීර්ෂ දෙන්න.</translation>
    </message>
    <message>
        <source>Line {number}: {cause}</source>
        <translation>{number} වන පේළිය: {cause}</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>පෙළක් නැත.</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its file is now {path}.</source>
        <translation>නොසුරැකූ වැඩ නැවත ලබා ගත නොහැකි විය. එහි ගොනුව දැන් {path} වේ.</translation>
    </message>
    <message>
        <source>The bank was damaged, so a new one was started. The old one is now {path}.</source>
        <translation>එකතුව හානි වී තිබූ නිසා අලුත් එකක් ආරම්භ කළා. පැරණි එක දැන් {path} වේ.</translation>
    </message>
    <message>
        <source>Cannot use the bank {path}: {cause}.</source>
        <translation>{path} එකතුව භාවිත කළ නොහැකිය: {cause}.</translation>
    </message>
    <message>
        <source>Your class, words, presets and bank will not be kept this time.</source>
        <translation>මෙවර ඔබේ පන්තිය, වචන, තේරීම් සහ එකතුව සුරැකෙන්නේ නැත.</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged. Install Ganitha again.</source>
        <translation>{path} ආකෘති ගොනුව නැත, නැතහොත් හානි වී ඇත. Ganitha නැවත ස්ථාපනය කරන්න.</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} හි අගය බිංදුවට වඩා අඩුය</translation>
    </message>
    <message>
        <source>{step} is zero</source>
        <translation>{step} හි අගය බිංදුවයි</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>තැටියේ ඉඩ නැත</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>එම ගොනුව හෝ ෆෝල්ඩරය නැත</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>අවසර නැත</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>තැටිය කියවීමට පමණි</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>තැටිය කියවීමේ හෝ ලිවීමේ දෝෂයකි</translation>
    </message>
</context>
<context>
    <name>EntryEditor</name>
    <message>
        <source>The problem&apos;s text</source>
        <translation>ගැටලුවේ පෙළ</translation>
    </message>
    <message>
        <source>Type the problem here.</source>
        <translation>ගැටලුව මෙහි ලියන්න.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>පිළිතුර</translation>
    </message>
    <message>
        <source>Type the sum, such as 12 + 5</source>
        <translation>උදා: 12 + 5</translation>
    </message>
    <message>
        <source>Keep on the key</source>
        <translation>පිළිතුරේ තබන්න</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>ටයිප් කිරීම</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>පිළිතුර වෙනස් කිරීම</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open</source>
        <translation>විවෘත කරන්න</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>සුරකින්න</translation>
    </message>
    <message>
        <source>Do you want to save this worksheet first?</source>
        <translation>පළමුව මෙම වැඩ පත්‍රිකාව සුරකින්නද?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>සුරකින්න එපා</translation>
    </message>
    <message>
        <source>Your unsaved work is back, as you left it.</source>
        <translation>ඔබ නොසුරැකූ වැඩ, තිබූ ලෙසම නැවත ලැබුණා.</translation>
    </message>
    <message>
        <source>Ganitha worksheets</source>
        <translation>Ganitha වැඩ පත්‍රිකා</translation>
    </message>
    <message>
        <source>Your worksheet is still open, and no file was harmed.</source>
        <translation>ඔබේ වැඩ පත්‍රිකාව තවමත් විවෘතයි. කිසිදු ගොනුවකට හානි වූයේ නැත.</translation>
    </message>
    <message>
        <source>Save somewhere else</source>
        <translation>වෙනත් තැනක සුරකින්න</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} සුරැකුණා</translation>
    </message>
</context>
<context>
    <name>Finishing</name>
    <message>
        <source>This is too long to finish.</source>
        <translation>මෙය සම්පූර්ණ කිරීමට දිග වැඩිය.</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>ලියමින් සහ පරීක්ෂා කරමින්…</translation>
    </message>
    <message>
        <source>No ending passed the check. Try a plain first sentence: who has how many of what.</source>
        <translation>කිසිදු අවසානයක් පරීක්ෂාවෙන් සමත් නොවීය. කා ළඟ මොනවා කීයක් ඇත්දැයි කියන සරල වාක්‍යයකින් අරඹන්න.</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>මෙම ගැටලුව සම්පූර්ණ කරන්න</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>The sheet is full of locked problems. Unlock some, or press “Add more”.</source>
        <translation>පත්‍රිකාව අගුලු දැමූ ගැටලුවලින් පිරී ඇත. කිහිපයක අගුලු හරින්න, නැතහොත් “තවත් සාදන්න” ඔබන්න.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>ගැටලු සාදන්න</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>තවත් සාදන්න</translation>
    </message>
    <message>
        <source>No other problem was found. Try other choices on the left.</source>
        <translation>වෙනත් ගැටලුවක් හමු නොවීය. වම් පසින් වෙනත් තේරීම් යොදා බලන්න.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>මාරු කරන්න</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>මෙම ගැටලුවල සංඛ්‍යා නිවැරදිව වෙනස් කළ නොහැකි නිසා එලෙසම තබා ඇත: {numbers}.</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>අලුත් සංඛ්‍යා</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>මෙම පත්‍රිකාවම වෙනත් භාෂාවකින්</translation>
    </message>
    <message>
        <source>These problems could not be carried over, so please translate or replace them: {numbers}.</source>
        <translation>මෙම ගැටලු එම භාෂාවට හැරවිය නොහැකි විය. ඒවා පරිවර්තනය කරන්න හෝ මාරු කරන්න: {numbers}.</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>ලියමින් සහ පරීක්ෂා කරමින්…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>සූදානම් වෙමින්…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha භාවිත කරන හැටි</translation>
    </message>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>ශ්‍රේණිය තෝරා “ගැටලු සාදන්න” ඔබන්න. ඉන්පසු “මුද්‍රණය” ඔබන්න.</translation>
    </message>
    <message>
        <source>Click a problem to change it. If you change a number, its key changes too.</source>
        <translation>ගැටලුවක් වෙනස් කිරීමට එය ක්ලික් කරන්න. සංඛ්‍යාවක් වෙනස් කළොත් පිළිතුරද වෙනස් වේ.</translation>
    </message>
    <message>
        <source>Generate replaces every problem that is not locked. Problems that you edit or add are locked for you.</source>
        <translation>“ගැටලු සාදන්න” එබූ විට අගුලු නොදැමූ සියලු ගැටලු මාරු වේ. ඔබ වෙනස් කරන හෝ එක් කරන ගැටලුවලට ඉබේම අගුලු වැටේ.</translation>
    </message>
    <message>
        <source>Above the Print button, choose versions or a sheet for each pupil. Each gets other numbers.</source>
        <translation>“මුද්‍රණය” බොත්තමට ඉහළින් A, B, C පත්‍ර හෝ සිසුවෙකුට එක බැගින් තෝරන්න. ඒවායේ සංඛ්‍යා එකිනෙකට වෙනස්ය.</translation>
    </message>
    <message>
        <source>Undo takes back any change to the worksheet.</source>
        <translation>වැඩ පත්‍රිකාවේ ඕනෑම වෙනසක් “අහෝසි කරන්න” මඟින් ආපසු හැරවිය හැකිය.</translation>
    </message>
    <message>
        <source>The check read the problem, and agrees with its key.</source>
        <translation>පරීක්ෂාව ගැටලුව කියවා එහි පිළිතුරට එකඟ විය.</translation>
    </message>
    <message>
        <source>You said that the key is right.</source>
        <translation>පිළිතුර නිවැරදි බව ඔබ පැවසුවා.</translation>
    </message>
    <message>
        <source>The words seem to ask for another sum.</source>
        <translation>පෙළෙන් අසන්නේ වෙනත් ගණනයක් බව පෙනේ.</translation>
    </message>
    <message>
        <source>The problem cannot be answered as it is written.</source>
        <translation>ලියා ඇති ආකාරයට ගැටලුවට පිළිතුරු දිය නොහැකිය.</translation>
    </message>
    <message>
        <source>The check cannot tell. Please look at the key yourself.</source>
        <translation>පරීක්ෂාවට තීරණය කළ නොහැකිය. කරුණාකර පිළිතුර ඔබම බලන්න.</translation>
    </message>
    <message>
        <source>Only problems that are checked or confirmed are printed.</source>
        <translation>මුද්‍රණය වන්නේ පරීක්ෂා කළ හෝ තහවුරු කළ ගැටලු පමණි.</translation>
    </message>
</context>
<context>
    <name>Indicator</name>
    <message>
        <source>Singlish</source>
        <translation>සිංග්ලිෂ්</translation>
    </message>
    <message>
        <source>Wijesekara</source>
        <translation>විජේසේකර</translation>
    </message>
    <message>
        <source>Phonetic</source>
        <translation>ශබ්දානුසාරී</translation>
    </message>
    <message>
        <source>Tamil99</source>
        <translation>දෙමළ99</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>පින්යින්</translation>
    </message>
    <message>
        <source>Switch built-in typing off or on ({keys})</source>
        <translation>ඇතුළත් ටයිප් ක්‍රමය සක්‍රිය හෝ අක්‍රිය කරන්න ({keys})</translation>
    </message>
    <message>
        <source>Built-in typing</source>
        <translation>ඇතුළත් ටයිප් ක්‍රමය</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>A thing to count</source>
        <translation>ගණන් කරන දෙයක්</translation>
    </message>
    <message>
        <source>A food to count</source>
        <translation>ගණන් කරන ආහාරයක්</translation>
    </message>
    <message>
        <source>Something weighed</source>
        <translation>බර කිරන දෙයක්</translation>
    </message>
    <message>
        <source>A liquid</source>
        <translation>ද්‍රවයක්</translation>
    </message>
    <message>
        <source>Something measured by length</source>
        <translation>දිග මනින දෙයක්</translation>
    </message>
    <message>
        <source>An animal</source>
        <translation>සතෙක්</translation>
    </message>
    <message>
        <source>A kind of people</source>
        <translation>පුද්ගල පිරිසක්</translation>
    </message>
    <message>
        <source>A girl&apos;s name</source>
        <translation>ගැහැනු ළමයෙකුගේ නමක්</translation>
    </message>
    <message>
        <source>A boy&apos;s name</source>
        <translation>පිරිමි ළමයෙකුගේ නමක්</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>OK</source>
        <translation>හරි</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Ganitha stopped unexpectedly. The details are in {log}.</source>
        <translation>Ganitha අනපේක්ෂිත ලෙස නැවතුණා. විස්තර {log} හි ඇත.</translation>
    </message>
    <message>
        <source>Something went wrong. Your worksheet is still open. The details are in {log}.</source>
        <translation>යම් දෝෂයක් සිදු විය. ඔබේ වැඩ පත්‍රිකාව තවමත් විවෘතයි. විස්තර {log} හි ඇත.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>Name</source>
        <translation>නම</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>සුරකින්න</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Close</source>
        <translation>වසන්න</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>තවත් {count} ක් ඇත.</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>On-screen keyboard</source>
        <translation>තිරයේ යතුරුපුවරුව</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>පසුපසට මකන්න</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>හිස්තැන</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>School</source>
        <translation>පාසල</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>මාතෘකාව</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>උපදෙස්</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>හිස්</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>තනි රූල්</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>කොටු රූල්</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} ශ්‍රේණිය</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>කඩදාසිය</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>අකුරු ප්‍රමාණය</translation>
    </message>
    <message>
        <source>Working space</source>
        <translation>විසඳීමට ඉඩ</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>තීරු</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>පිළිතුරු පත්‍රය</translation>
    </message>
    <message>
        <source>One sheet</source>
        <translation>එක් පත්‍රයක්</translation>
    </message>
    <message>
        <source>Versions A, B, C…</source>
        <translation>A, B, C… පත්‍ර</translation>
    </message>
    <message>
        <source>A sheet for each pupil</source>
        <translation>සිසුවෙකුට එක බැගින්</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>මුද්‍රණය කරන දේ</translation>
    </message>
    <message>
        <source>Number of versions</source>
        <translation>පත්‍ර වර්ග ගණන</translation>
    </message>
    <message>
        <source>Heading and layout</source>
        <translation>ශීර්ෂය සහ පිරිසැලසුම</translation>
    </message>
    <message>
        <source>Pages: {count}</source>
        <translation>පිටු: {count}</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Preview of the pages</source>
        <translation>පිටුවල පෙරදසුන</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>Paste problems</source>
        <translation>ගැටලු අලවන්න</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>ගැටලු</translation>
    </message>
    <message>
        <source>Put each problem on its own line, or leave an empty line between problems.</source>
        <translation>එක් පේළියකට එක් ගැටලුව බැගින් ලියන්න, නැතහොත් ගැටලු අතර හිස් පේළියක් තබන්න.</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>වැඩ පත්‍රිකාවට එක් කරන්න</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>{name} is already there. Replace it?</source>
        <translation>{name} දැනටමත් ඇත. එය වෙනුවට මෙය සුරකින්නද?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>මාරු කරන්න</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Remove</source>
        <translation>ඉවත් කරන්න</translation>
    </message>
    <message>
        <source>Save these choices</source>
        <translation>මෙම තේරීම් සුරකින්න</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} සුරැකුණා</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files</source>
        <translation>PDF ගොනු</translation>
    </message>
    <message>
        <source>Word files</source>
        <translation>Word ගොනු</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>පරීක්ෂා කරමින්…</translation>
    </message>
    <message>
        <source>There are no problems left to print.</source>
        <translation>මුද්‍රණය කිරීමට ගැටලු ඉතිරි වී නැත.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>පිටු සකසමින්…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>සුරකින්න</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} සුරැකුණා</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>මුද්‍රණ යන්ත්‍රය පිටු භාර ගත්තේ නැත.</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>මුද්‍රණ යන්ත්‍රයට යැව්වා</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>මුද්‍රණය වෙමින්…</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>ගැටලු</translation>
    </message>
</context>
<context>
    <name>Pupils</name>
    <message>
        <source>My class</source>
        <translation>මගේ පන්තිය</translation>
    </message>
    <message>
        <source>Girls</source>
        <translation>ගැහැනු ළමයි</translation>
    </message>
    <message>
        <source>Boys</source>
        <translation>පිරිමි ළමයි</translation>
    </message>
    <message>
        <source>Type or paste one name on each line. Stories use the names that are written in their own language. Every pupil can also get a sheet with their name on it.</source>
        <translation>එක් පේළියකට එක් නම බැගින් ලියන්න හෝ අලවන්න. ගැටලුවලට යොදා ගන්නේ ගැටලුවේ භාෂාවෙන් ලියූ නම්ය. සෑම සිසුවෙකුටම තම නම සහිත පත්‍රයක්ද ලබා දිය හැකිය.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>සුරකින්න</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>අහෝසි කරන්න</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>යළි කරන්න</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>කපන්න</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>පිටපත් කරන්න</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>අලවන්න</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>මකන්න</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>සියල්ල තෝරන්න</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>අහෝසි කරන්න</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>යළි කරන්න</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>කපන්න</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>පිටපත් කරන්න</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>අලවන්න</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>මකන්න</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>සියල්ල තෝරන්න</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>ඉක්මන් මඟපෙන්වීම</translation>
    </message>
</context>
<context>
    <name>RequestPanel</name>
    <message>
        <source>Language of the problems</source>
        <translation>ගැටලුවල භාෂාව</translation>
    </message>
    <message>
        <source>A mix for the grade</source>
        <translation>ශ්‍රේණියට ගැළපෙන මිශ්‍රණයක්</translation>
    </message>
    <message>
        <source>Skills that I choose</source>
        <translation>මා තෝරන කුසලතා</translation>
    </message>
    <message>
        <source>A sum that I type</source>
        <translation>මා ලියන ප්‍රකාශනයක්</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>පුහුණු වන දේ</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>කුසලතා</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>ප්‍රකාශනය</translation>
    </message>
    <message>
        <source>Letters become numbers. Numbers that you type are kept.</source>
        <translation>අකුරු වෙනුවට සංඛ්‍යා යෙදේ. ඔබ ලියන සංඛ්‍යා එලෙසම පවතී.</translation>
    </message>
    <message>
        <source>Number of problems</source>
        <translation>ගැටලු ගණන</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>තවත් තේරීම්</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} ශ්‍රේණිය</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>ශ්‍රේණිය</translation>
    </message>
    <message>
        <source>Tick at least one skill.</source>
        <translation>අවම වශයෙන් එක් කුසලතාවක් සලකුණු කරන්න.</translation>
    </message>
    <message>
        <source>Type a sum first, such as a + b.</source>
        <translation>පළමුව a + b වැනි ප්‍රකාශනයක් ලියන්න.</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>ශ්‍රේණිය තෝරා “ගැටලු සාදන්න” ඔබන්න. ඉන්පසු “මුද්‍රණය” ඔබන්න.</translation>
    </message>
    <message>
        <source>Or write your own problems, and Ganitha will check them.</source>
        <translation>නැතහොත් ඔබම ගැටලු ලියන්න. Ganitha ඒවා පරීක්ෂා කරයි.</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>ගැටලු: {count}</translation>
    </message>
    <message>
        <source>To look at: {count}</source>
        <translation>බැලිය යුතු: {count}</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Topic words, if you like</source>
        <translation>මාතෘකා වචන (අවශ්‍ය නම්)</translation>
    </message>
    <message>
        <source>mango, market</source>
        <translation>අඹ, පොළ</translation>
    </message>
    <message>
        <source>What is “{word}”?</source>
        <translation>“{word}” යනු කුමක්ද?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>තෝරන්න…</translation>
    </message>
</context>
<context>
    <name>Typing</name>
    <message>
        <source>Built-in typing</source>
        <translation>ඇතුළත් ටයිප් ක්‍රමය</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Checked</source>
        <translation>පරීක්ෂා කළා</translation>
    </message>
    <message>
        <source>Confirmed by you</source>
        <translation>ඔබ තහවුරු කළා</translation>
    </message>
    <message>
        <source>Key does not match</source>
        <translation>පිළිතුර නොගැළපේ</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>දෝෂ සහිතයි</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>විශ්වාස නැත</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>තවම පරීක්ෂා කර නැත</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>මෙය නිවැරදියි</translation>
    </message>
    <message>
        <source>The check reads: {key}</source>
        <translation>පරීක්ෂාවට අනුව: {key}</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>මෙම පිළිතුර ගන්න</translation>
    </message>
    <message>
        <source>Best reading: {key}</source>
        <translation>වඩාත් ගැළපෙන අර්ථය: {key}</translation>
    </message>
    <message>
        <source>Previous key: {key}</source>
        <translation>පෙර පිළිතුර: {key}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>New worksheet</source>
        <translation>අලුත් වැඩ පත්‍රිකාව</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>My words ({language})</source>
        <translation>මගේ වචන ({language})</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>වචනය</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>වර්ගය</translation>
    </message>
    <message>
        <source>Say what kind a word is. When you give it as a topic, stories will use it in that way.</source>
        <translation>වචනය කුමන වර්ගයේදැයි දක්වන්න. එය මාතෘකාවක් ලෙස දුන් විට ගැටලුවල ඒ අනුව යෙදේ.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>එක් කරන්න</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>ඉවත් කරන්න</translation>
    </message>
</context>
</TS>
