<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ta_IN">
<context>
    <name>About</name>
    <message>
        <source>About Ganitha</source>
        <translation>Ganitha பற்றி</translation>
    </message>
    <message>
        <source>Math word problems in English, Chinese, Sinhala and Tamil. Nothing that you type leaves this computer. The problems and the translations are written by computer models, and can have mistakes.</source>
        <translation>ஆங்கிலம், சீனம், சிங்களம், தமிழ் மொழிகளில் கணித வார்த்தைக் கணக்குகள். நீங்கள் எழுதும் எதுவும் இந்தக் கணினியை விட்டு வெளியே செல்லாது. கணக்குகளையும் மொழிபெயர்ப்புகளையும் கணினி மாதிரிகள் எழுதுவதால் பிழைகள் இருக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Cancel</source>
        <translation>ரத்துசெய்</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Ganitha is already open. Please use that window.</source>
        <translation>Ganitha ஏற்கெனவே திறந்துள்ளது. அந்தச் சாளரத்தைப் பயன்படுத்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>Arranging</name>
    <message>
        <source>Write my own</source>
        <translation>கணக்கு எழுது</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>கோப்பிலிருந்து எடு</translation>
    </message>
    <message>
        <source>Text and spreadsheet files</source>
        <translation>உரை, விரிதாள் கோப்புகள்</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>கோப்பு வாசிக்கப்படுகிறது…</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>பயிற்சித்தாளில் சேர்</translation>
    </message>
    <message>
        <source>Problems kept in your bank: {count}</source>
        <translation>வங்கியில் வைத்த கணக்குகள்: {count}</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>பூட்டு</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>படியெடு</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>நகர்த்து</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Only the first {count} problems were added.</source>
        <translation>முதல் {count} கணக்குகள் மட்டுமே சேர்க்கப்பட்டன.</translation>
    </message>
</context>
<context>
    <name>BankSearch</name>
    <message>
        <source>My bank</source>
        <translation>என் வங்கி</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>தேடு</translation>
    </message>
    <message>
        <source>Language of the problems</source>
        <translation>கணக்குகளின் மொழி</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>எல்லா மொழிகளும்</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>தரம் {grade}</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>தரம் (வகுப்பு)</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>எல்லாத் தரங்களும்</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>கணக்குகள்</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>பயிற்சித்தாளில் சேர்</translation>
    </message>
    <message>
        <source>Nothing found. To keep a problem here, choose it and then “Keep in my bank”.</source>
        <translation>எதுவும் கிடைக்கவில்லை. ஒரு கணக்கை இங்கே வைக்க, அதைத் தேர்ந்தெடுத்து “என் வங்கியில் வை” என்பதை அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>These are the newest {count}. Search to find others.</source>
        <translation>இவை அண்மைய {count} கணக்குகள். மற்றவற்றைத் தேடிக் கண்டறியுங்கள்.</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>கணக்குகள்: {count}</translation>
    </message>
    <message>
        <source>Remove the ticked problems from your bank? This cannot be undone.</source>
        <translation>குறித்த கணக்குகளை வங்கியிலிருந்து அகற்றவா? இதைத் திரும்பப் பெற முடியாது.</translation>
    </message>
</context>
<context>
    <name>Blocked</name>
    <message>
        <source>Wordings never to use</source>
        <translation>தவிர்க்கும் வாக்கியங்கள்</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>வாக்கியங்கள்</translation>
    </message>
    <message>
        <source>Sentences like these are not used. To add one, choose a problem and then “Never use this wording”.</source>
        <translation>இவை போன்ற வாக்கியங்கள் பயன்படுத்தப்படாது. ஒன்றைச் சேர்க்க, கணக்கைத் தேர்ந்தெடுத்து “இந்த வாக்கியம் இனி வேண்டாம்” என்பதை அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>மீண்டும் அனுமதி</translation>
    </message>
</context>
<context>
    <name>Blocking</name>
    <message>
        <source>Never use this wording</source>
        <translation>இந்த வாக்கியம் இனி வேண்டாம்</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>வாக்கியங்கள்</translation>
    </message>
    <message>
        <source>Tick the sentences that read badly. They will not be used again with any names or numbers.</source>
        <translation>சரியாக அமையாத வாக்கியங்களைக் குறியுங்கள். வேறு பெயர்களுடனோ எண்களுடனோ கூட அவை இனி வராது.</translation>
    </message>
    <message>
        <source>Never use</source>
        <translation>இனி வேண்டாம்</translation>
    </message>
</context>
<context>
    <name>CandidatePopup</name>
    <message>
        <source>Candidates</source>
        <translation>பரிந்துரைகள்</translation>
    </message>
    <message>
        <source>Previous candidates</source>
        <translation>முந்தைய பரிந்துரைகள்</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>மேலும் பரிந்துரைகள்</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>கோப்பு</translation>
    </message>
    <message>
        <source>New</source>
        <translation>புதிது</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>திற…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>வேறு பெயரில் சேமி…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>அச்சிடு…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF ஆகச் சேமி…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <translation>Word கோப்பாகச் சேமி…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>பயிற்சித்தாள்</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>செயல்தவிர்</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>மீண்டும் செய்</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>உருவாக்கு</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>மேலும் சேர்</translation>
    </message>
    <message>
        <source>Write my own</source>
        <translation>கணக்கு எழுது</translation>
    </message>
    <message>
        <source>Paste problems…</source>
        <translation>ஒட்டிச் சேர்…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>கோப்பிலிருந்து எடு…</translation>
    </message>
    <message>
        <source>New numbers for all</source>
        <translation>அனைத்துக்கும் புதிய எண்கள்</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>இதே தாள் வேறு மொழியில்</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>கணக்கு</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>மாற்று</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>புதிய எண்கள்</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>இந்தக் கணக்கை நிறைவுசெய்</translation>
    </message>
    <message>
        <source>Lock, so that Generate keeps it</source>
        <translation>பூட்டு (மீண்டும் உருவாக்கினாலும் இருக்கும்)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>படியெடு</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>மேலே நகர்த்து</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>கீழே நகர்த்து</translation>
    </message>
    <message>
        <source>Keep in my bank</source>
        <translation>என் வங்கியில் வை</translation>
    </message>
    <message>
        <source>Never use this wording…</source>
        <translation>இந்த வாக்கியம் இனி வேண்டாம்…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>முந்தைய கணக்கு</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>அடுத்த கணக்கு</translation>
    </message>
    <message>
        <source>&amp;My things</source>
        <translation>என்னுடையவை</translation>
    </message>
    <message>
        <source>My class…</source>
        <translation>என் வகுப்பு…</translation>
    </message>
    <message>
        <source>My words…</source>
        <translation>என் சொற்கள்…</translation>
    </message>
    <message>
        <source>My bank…</source>
        <translation>என் வங்கி…</translation>
    </message>
    <message>
        <source>Keep all in my bank</source>
        <translation>அனைத்தையும் என் வங்கியில் வை</translation>
    </message>
    <message>
        <source>Wordings never to use…</source>
        <translation>தவிர்க்கும் வாக்கியங்கள்…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>சேமித்த தெரிவுகள்</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>உதவி</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>விரைவு வழிகாட்டி</translation>
    </message>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha பயன்படுத்தும் முறை</translation>
    </message>
    <message>
        <source>Show my data and the log</source>
        <translation>என் தரவையும் பதிவேட்டையும் காட்டு</translation>
    </message>
    <message>
        <source>About Ganitha</source>
        <translation>Ganitha பற்றி</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>திரை விசைப்பலகை</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>சாளரத்தின் மொழி</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>கருவிகள்</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Sri Lanka</source>
        <translation>இலங்கை</translation>
    </message>
    <message>
        <source>India</source>
        <translation>இந்தியா</translation>
    </message>
    <message>
        <source>China</source>
        <translation>சீனா</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>அமெரிக்கா</translation>
    </message>
    <message>
        <source>Money, names and units</source>
        <translation>பணம், பெயர்கள், அலகுகள்</translation>
    </message>
    <message>
        <source>Usual for the language</source>
        <translation>மொழிக்கு ஏற்ப</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>எளிது</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>நடுத்தரம்</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>கடினம்</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>கடின நிலை</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>மிகப்பெரிய எண்</translation>
    </message>
    <message>
        <source>Usual for the grade</source>
        <translation>தரத்துக்கு ஏற்ப</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>வாய்பாடுகள்</translation>
    </message>
    <message>
        <source>Any, or such as 2, 5, 10</source>
        <translation>எதுவும், அல்லது 2, 5, 10</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>எப்படியும்</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>எப்போதும்</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>வேண்டாம்</translation>
    </message>
    <message>
        <source>Carrying and borrowing</source>
        <translation>கொண்டுசெல்லல், கடன் வாங்கல்</translation>
    </message>
    <message>
        <source>Add an unneeded number</source>
        <translation>தேவையற்ற எண்ணைச் சேர்</translation>
    </message>
    <message>
        <source>Use my pupils&apos; names</source>
        <translation>என் மாணவர் பெயர்கள்</translation>
    </message>
    <message>
        <source>Set number, to get the same problems again</source>
        <translation>தொகுப்பு எண் (அதே கணக்குகளை மீண்டும் பெற)</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>ஒவ்வொரு முறையும் புதிது</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>ரத்துசெய்</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>Doubts</name>
    <message>
        <source>Some keys are in doubt</source>
        <translation>சில விடைகளில் ஐயம் உள்ளது</translation>
    </message>
    <message>
        <source>Leave them all out</source>
        <translation>அனைத்தையும் விட்டுவிடு</translation>
    </message>
    <message>
        <source>Problems to look at before printing: {count}. Fix each, confirm its key, or leave it out.</source>
        <translation>அச்சிடும் முன் பார்க்க வேண்டிய கணக்குகள்: {count}. ஒவ்வொன்றையும் திருத்துங்கள், விடையை உறுதிசெய்யுங்கள், அல்லது விட்டுவிடுங்கள்.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>திருத்து</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>விட்டுவிடு</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>More familiar</source>
        <translation>அதிகம் பழக்கமானவை</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>நடுத்தரம்</translation>
    </message>
    <message>
        <source>More inventive</source>
        <translation>அதிகம் புதுமையானவை</translation>
    </message>
    <message>
        <source>Kind of ending</source>
        <translation>முடிவின் வகை</translation>
    </message>
    <message>
        <source>Type the start of a problem. Tab adds the next words.</source>
        <translation>கணக்கின் தொடக்கத்தை எழுதுங்கள். Tab விசை அடுத்த சொற்களைச் சேர்க்கும்.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>பயன்படுத்து</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{word}” was not used: {cause}.</source>
        <translation>“{word}” பயன்படுத்தப்படவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>there was no room for it, so ask for more problems</source>
        <translation>இடம் போதவில்லை, கணக்குகளின் எண்ணிக்கையைக் கூட்டுங்கள்</translation>
    </message>
    <message>
        <source>no story for this request can hold it</source>
        <translation>இந்தத் தெரிவுகளுக்கான எந்தக் கணக்கிலும் அது பொருந்தவில்லை</translation>
    </message>
    <message>
        <source>it is not in the lexicon; type it in {language}</source>
        <translation>அது சொற்பட்டியலில் இல்லை; அதை {language} எழுத்தில் எழுதுங்கள்</translation>
    </message>
    <message>
        <source>it may be a name; type {girl}, {boy} or {thing}</source>
        <translation>அது ஒரு பெயராக இருக்கலாம்; {girl}, {boy} அல்லது {thing} என எழுதுங்கள்</translation>
    </message>
    <message>
        <source>Only {made} of {count} different problems passed the check. Ask for fewer, or with more skills, other topics or other numbers.</source>
        <translation>கேட்ட {count} கணக்குகளில் {made} மட்டுமே சரிபார்ப்பில் தேறின. எண்ணிக்கையைக் குறையுங்கள், அல்லது கூடுதல் திறன்கள், வேறு தலைப்புகள், வேறு எண்களைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>No story fits “{titles}”. Try other numbers, fewer steps or looser controls.</source>
        <translation>“{titles}” என்பதற்குப் பொருந்தும் கணக்கு இல்லை. வேறு எண்கள், குறைவான படிகள் அல்லது தளர்வான வரம்புகளை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>No story of this grade fits these controls. Try looser ones.</source>
        <translation>இந்த வரம்புகளுக்குப் பொருந்தும் கணக்கு இந்தத் தரத்தில் இல்லை. வரம்புகளைத் தளர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>No topic word fits {titles}, so those problems have none.</source>
        <translation>{titles} என்பதற்குப் பொருந்தும் தலைப்புச் சொல் இல்லாததால் அந்தக் கணக்குகளில் அவை இல்லை.</translation>
    </message>
    <message>
        <source>Give at most {most} topic words.</source>
        <translation>அதிகபட்சம் {most} தலைப்புச் சொற்களைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>A topic word can have at most {most} characters.</source>
        <translation>ஒரு தலைப்புச் சொல்லில் அதிகபட்சம் {most} எழுத்துகள் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>A topic is one word or name, in letters; “{word}” is not. Give each topic separately.</source>
        <translation>தலைப்பு என்பது எழுத்துகளாலான ஒரு சொல் அல்லது பெயர்; “{word}” அப்படி இல்லை. தலைப்புகளைக் காற்புள்ளியால் பிரியுங்கள்.</translation>
    </message>
    <message>
        <source>The largest number must be from 5 to {most}.</source>
        <translation>மிகப்பெரிய எண் 5 முதல் {most} வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>A times table must be from 2 to {most}.</source>
        <translation>வாய்பாடு 2 முதல் {most} வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Cannot read the expression “{expression}”: {cause}.</source>
        <translation>“{expression}” என்ற கோவையை வாசிக்க முடியவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>ஓர் எண் விடுபட்டுள்ளது</translation>
    </message>
    <message>
        <source>“{sign}” is missing</source>
        <translation>“{sign}” விடுபட்டுள்ளது</translation>
    </message>
    <message>
        <source>“{sign}” is out of place</source>
        <translation>“{sign}” தவறான இடத்தில் உள்ளது</translation>
    </message>
    <message>
        <source>“{sign}” stands where a number or a single letter should</source>
        <translation>“{sign}” உள்ள இடத்தில் ஓர் எண் அல்லது ஓர் எழுத்து வர வேண்டும்</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>கோவையில் பூச்சியத்தால் வகுக்கப்படுகிறது.</translation>
    </message>
    <message>
        <source>The expression needs a number in place of {letter}.</source>
        <translation>கோவையில் {letter} இருக்கும் இடத்தில் ஓர் எண் வேண்டும்.</translation>
    </message>
    <message>
        <source>The expression has nothing to work out. Give it an operation, such as a + b.</source>
        <translation>கோவையில் கணக்கிட எதுவும் இல்லை. a + b போன்ற ஒரு செய்கையைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>An equation needs the unknown x or y. For a sum, leave out = and the answer.</source>
        <translation>சமன்பாட்டில் x அல்லது y இருக்க வேண்டும். கோவை என்றால் = குறியையும் விடையையும் எழுத வேண்டாம்.</translation>
    </message>
    <message>
        <source>The equation does not have exactly one solution.</source>
        <translation>சமன்பாட்டுக்குத் தனித்த ஒரு தீர்வு இல்லை.</translation>
    </message>
    <message>
        <source>A story can have at most {most} operations.</source>
        <translation>ஒரு கணக்கில் அதிகபட்சம் {most} செய்கைகள் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>No story can have this expression, because {cause}.</source>
        <translation>இந்தக் கோவைக்குக் கணக்கு அமைக்க முடியாது: {cause}.</translation>
    </message>
    <message>
        <source>it has a 0</source>
        <translation>அதில் 0 உள்ளது</translation>
    </message>
    <message>
        <source>Write the problem before its key.</source>
        <translation>விடைக்கு முன் கணக்கை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>இந்தக் கணக்குகளின் எண்களைப் பிழையின்றி மாற்ற முடியாததால் அப்படியே உள்ளன: {numbers}.</translation>
    </message>
    <message>
        <source>These problems have the same numbers in some versions: {numbers}.</source>
        <translation>சில வினாத்தாள்களில் இந்தக் கணக்குகளுக்கு ஒரே எண்கள் உள்ளன: {numbers}.</translation>
    </message>
    <message>
        <source>A class set can have at most {most} pupils.</source>
        <translation>ஒரு வகுப்புத் தொகுப்பில் அதிகபட்சம் {most} மாணவர்கள் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>{place} has a character that no bundled font can print: {character}.</source>
        <translation>{place}: அச்சிட முடியாத எழுத்து ஒன்று உள்ளது: {character}.</translation>
    </message>
    <message>
        <source>The school&apos;s name, title and instructions fill over half a page. Shorten them.</source>
        <translation>பள்ளியின் பெயர், தலைப்பு, அறிவுறுத்தல்கள் அரைப் பக்கத்தைத் தாண்டுகின்றன. அவற்றைச் சுருக்குங்கள்.</translation>
    </message>
    <message>
        <source>The school&apos;s name</source>
        <translation>பள்ளியின் பெயர்</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>தலைப்பு</translation>
    </message>
    <message>
        <source>The text of the instructions</source>
        <translation>அறிவுறுத்தல்கள்</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on copy {number}</source>
        <translation>பிரதி {number} இன் மாணவர் பெயர்</translation>
    </message>
    <message>
        <source>The text of {place} is too long for one page.</source>
        <translation>{place} ஒரு பக்கத்தில் அடங்காத அளவு நீளமாக உள்ளது.</translation>
    </message>
    <message>
        <source>Problem {number}</source>
        <translation>கணக்கு {number}</translation>
    </message>
    <message>
        <source>problem {number}</source>
        <translation>கணக்கு {number}</translation>
    </message>
    <message>
        <source>Cannot save {path}: {cause}.</source>
        <translation>{path} சேமிக்க முடியவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>Cannot open {path}: {cause}.</source>
        <translation>{path} திறக்க முடியவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>{path} வாசிக்க முடியவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>அது வாசிக்க மட்டுமே உரியது</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Ganitha worksheet.</source>
        <translation>{path} சேதமடைந்துள்ளது, அல்லது அது Ganitha பயிற்சித்தாள் அல்ல.</translation>
    </message>
    <message>
        <source>{path} is from a newer Ganitha (format {number}). Update Ganitha to open it.</source>
        <translation>{path} புதிய Ganitha பதிப்பில் உருவானது (வடிவம் {number}). அதைத் திறக்க Ganitha மென்பொருளைப் புதுப்பியுங்கள்.</translation>
    </message>
    <message>
        <source>{path} has no problems in it.</source>
        <translation>{path} கோப்பில் கணக்குகள் இல்லை.</translation>
    </message>
    <message>
        <source>{path} has several columns and no headings. Head the problems “text”, and any keys “expression”.</source>
        <translation>{path} கோப்பில் பல நிரல்கள் உள்ளன, தலைப்புகள் இல்லை. கணக்குகளுக்கு “text”, விடைகளுக்கு “expression” எனத் தலைப்பிடுங்கள்.</translation>
    </message>
    <message>
        <source>Line {number}: {cause}</source>
        <translation>வரி {number}: {cause}</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>உரை எதுவும் இல்லை.</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its file is now {path}.</source>
        <translation>சேமிக்காத வேலையை மீட்க முடியவில்லை. அதன் கோப்பு இப்போது {path}.</translation>
    </message>
    <message>
        <source>The bank was damaged, so a new one was started. The old one is now {path}.</source>
        <translation>வங்கி சேதமடைந்திருந்ததால் புதியது தொடங்கப்பட்டது. பழையது இப்போது {path}.</translation>
    </message>
    <message>
        <source>Cannot use the bank {path}: {cause}.</source>
        <translation>{path} வங்கியைப் பயன்படுத்த முடியவில்லை: {cause}.</translation>
    </message>
    <message>
        <source>Your class, words, presets and bank will not be kept this time.</source>
        <translation>இம்முறை உங்கள் வகுப்பு, சொற்கள், தெரிவுகள், வங்கி ஆகியவை சேமிக்கப்படாது.</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged. Install Ganitha again.</source>
        <translation>மாதிரிக் கோப்பு {path} இல்லை அல்லது சேதமடைந்துள்ளது. Ganitha மென்பொருளை மீண்டும் நிறுவுங்கள்.</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} பூச்சியத்தை விடக் குறைவு</translation>
    </message>
    <message>
        <source>{step} is zero</source>
        <translation>{step} பூச்சியம் ஆகும்</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>வட்டில் இடம் இல்லை</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>அந்தக் கோப்போ கோப்புறையோ இல்லை</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>அனுமதி இல்லை</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>வட்டு வாசிக்க மட்டுமே உரியது</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>வட்டில் வாசிப்பதிலோ எழுதுவதிலோ பிழை</translation>
    </message>
</context>
<context>
    <name>EntryEditor</name>
    <message>
        <source>The problem&apos;s text</source>
        <translation>கணக்கின் உரை</translation>
    </message>
    <message>
        <source>Type the problem here.</source>
        <translation>கணக்கை இங்கே எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>விடை</translation>
    </message>
    <message>
        <source>Type the sum, such as 12 + 5</source>
        <translation>எ.கா. 12 + 5</translation>
    </message>
    <message>
        <source>Keep on the key</source>
        <translation>விடையில் வை</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>தட்டச்சு</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>விடையை மாற்று</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open</source>
        <translation>திற</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Do you want to save this worksheet first?</source>
        <translation>முதலில் இந்தப் பயிற்சித்தாளைச் சேமிக்கவா?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>சேமிக்க வேண்டாம்</translation>
    </message>
    <message>
        <source>Your unsaved work is back, as you left it.</source>
        <translation>நீங்கள் சேமிக்காத வேலை, இருந்தபடியே மீட்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Ganitha worksheets</source>
        <translation>Ganitha பயிற்சித்தாள்கள்</translation>
    </message>
    <message>
        <source>Your worksheet is still open, and no file was harmed.</source>
        <translation>உங்கள் பயிற்சித்தாள் இன்னும் திறந்துள்ளது. எந்தக் கோப்பும் சேதமடையவில்லை.</translation>
    </message>
    <message>
        <source>Save somewhere else</source>
        <translation>வேறு இடத்தில் சேமி</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} சேமிக்கப்பட்டது</translation>
    </message>
</context>
<context>
    <name>Finishing</name>
    <message>
        <source>This is too long to finish.</source>
        <translation>இது நிறைவுசெய்ய முடியாத அளவுக்கு நீளமாக உள்ளது.</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>எழுதிச் சரிபார்க்கிறது…</translation>
    </message>
    <message>
        <source>No ending passed the check. Try a plain first sentence: who has how many of what.</source>
        <translation>எந்த முடிவும் சரிபார்ப்பில் தேறவில்லை. யாரிடம் எது எத்தனை உள்ளது என்று கூறும் எளிய வாக்கியத்தில் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>இந்தக் கணக்கை நிறைவுசெய்</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>The sheet is full of locked problems. Unlock some, or press “Add more”.</source>
        <translation>பூட்டிய கணக்குகளால் தாள் நிரம்பியுள்ளது. சிலவற்றின் பூட்டை நீக்குங்கள், அல்லது “மேலும் சேர்” என்பதை அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>உருவாக்கு</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>மேலும் சேர்</translation>
    </message>
    <message>
        <source>No other problem was found. Try other choices on the left.</source>
        <translation>வேறு கணக்கு கிடைக்கவில்லை. இடப்பக்கத்தில் வேறு தெரிவுகளை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>மாற்று</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>இந்தக் கணக்குகளின் எண்களைப் பிழையின்றி மாற்ற முடியாததால் அப்படியே உள்ளன: {numbers}.</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>புதிய எண்கள்</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>இதே தாள் வேறு மொழியில்</translation>
    </message>
    <message>
        <source>These problems could not be carried over, so please translate or replace them: {numbers}.</source>
        <translation>இந்தக் கணக்குகளை அந்த மொழிக்கு மாற்ற முடியவில்லை. மொழிபெயருங்கள் அல்லது வேறு கணக்கை இடுங்கள்: {numbers}.</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>எழுதிச் சரிபார்க்கிறது…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>தயாராகிறது…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha பயன்படுத்தும் முறை</translation>
    </message>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>தரத்தைத் தேர்ந்தெடுத்து “உருவாக்கு”, பின்னர் “அச்சிடு” அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Click a problem to change it. If you change a number, its key changes too.</source>
        <translation>கணக்கை மாற்ற அதைச் சொடுக்குங்கள். எண்ணை மாற்றினால் விடையும் மாறும்.</translation>
    </message>
    <message>
        <source>Generate replaces every problem that is not locked. Problems that you edit or add are locked for you.</source>
        <translation>“உருவாக்கு” பூட்டப்படாத எல்லாக் கணக்குகளையும் மாற்றும். நீங்கள் திருத்தும் அல்லது சேர்க்கும் கணக்குகள் தாமாகவே பூட்டப்படும்.</translation>
    </message>
    <message>
        <source>Above the Print button, choose versions or a sheet for each pupil. Each gets other numbers.</source>
        <translation>“அச்சிடு” பொத்தானுக்கு மேலே A, B, C தாள்களையோ மாணவருக்கு ஒரு தாளையோ தேர்ந்தெடுங்கள். ஒவ்வொன்றிலும் எண்கள் வேறுபடும்.</translation>
    </message>
    <message>
        <source>Undo takes back any change to the worksheet.</source>
        <translation>பயிற்சித்தாளில் செய்த எந்த மாற்றத்தையும் “செயல்தவிர்” மூலம் திரும்பப் பெறலாம்.</translation>
    </message>
    <message>
        <source>The check read the problem, and agrees with its key.</source>
        <translation>சரிபார்ப்பு கணக்கை வாசித்து, அதன் விடையை ஏற்றது.</translation>
    </message>
    <message>
        <source>You said that the key is right.</source>
        <translation>விடை சரி என்று நீங்கள் கூறினீர்கள்.</translation>
    </message>
    <message>
        <source>The words seem to ask for another sum.</source>
        <translation>உரை வேறொரு கணிப்பைக் கேட்பதாகத் தெரிகிறது.</translation>
    </message>
    <message>
        <source>The problem cannot be answered as it is written.</source>
        <translation>எழுதியுள்ளபடி இந்தக் கணக்குக்கு விடை காண முடியாது.</translation>
    </message>
    <message>
        <source>The check cannot tell. Please look at the key yourself.</source>
        <translation>சரிபார்ப்பால் முடிவெடுக்க முடியவில்லை. விடையை நீங்களே பாருங்கள்.</translation>
    </message>
    <message>
        <source>Only problems that are checked or confirmed are printed.</source>
        <translation>சரிபார்த்த அல்லது உறுதிசெய்த கணக்குகள் மட்டுமே அச்சிடப்படும்.</translation>
    </message>
</context>
<context>
    <name>Indicator</name>
    <message>
        <source>Singlish</source>
        <translation>சிங்லிஷ்</translation>
    </message>
    <message>
        <source>Wijesekara</source>
        <translation>விஜேசேகர</translation>
    </message>
    <message>
        <source>Phonetic</source>
        <translation>ஒலியியல்</translation>
    </message>
    <message>
        <source>Tamil99</source>
        <translation>தமிழ்99</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>பின்யின்</translation>
    </message>
    <message>
        <source>Switch built-in typing off or on ({keys})</source>
        <translation>உள்ளமைந்த தட்டச்சை இயக்கு அல்லது நிறுத்து ({keys})</translation>
    </message>
    <message>
        <source>Built-in typing</source>
        <translation>உள்ளமைந்த தட்டச்சு</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>A thing to count</source>
        <translation>எண்ணக்கூடிய பொருள்</translation>
    </message>
    <message>
        <source>A food to count</source>
        <translation>எண்ணக்கூடிய உணவு</translation>
    </message>
    <message>
        <source>Something weighed</source>
        <translation>நிறுக்கப்படும் பொருள்</translation>
    </message>
    <message>
        <source>A liquid</source>
        <translation>திரவம்</translation>
    </message>
    <message>
        <source>Something measured by length</source>
        <translation>நீளம் அளக்கும் பொருள்</translation>
    </message>
    <message>
        <source>An animal</source>
        <translation>விலங்கு</translation>
    </message>
    <message>
        <source>A kind of people</source>
        <translation>ஒரு வகை மக்கள்</translation>
    </message>
    <message>
        <source>A girl&apos;s name</source>
        <translation>சிறுமியின் பெயர்</translation>
    </message>
    <message>
        <source>A boy&apos;s name</source>
        <translation>சிறுவனின் பெயர்</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>OK</source>
        <translation>சரி</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Ganitha stopped unexpectedly. The details are in {log}.</source>
        <translation>Ganitha எதிர்பாராமல் நின்றுவிட்டது. விவரங்கள் {log} கோப்பில் உள்ளன.</translation>
    </message>
    <message>
        <source>Something went wrong. Your worksheet is still open. The details are in {log}.</source>
        <translation>ஏதோ பிழை நேர்ந்தது. உங்கள் பயிற்சித்தாள் இன்னும் திறந்துள்ளது. விவரங்கள் {log} கோப்பில் உள்ளன.</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>மேலும் {count} உள்ளன.</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>On-screen keyboard</source>
        <translation>திரை விசைப்பலகை</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>பின்னழி</translation>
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
        <translation>இடைவெளி</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>School</source>
        <translation>பள்ளி</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>தலைப்பு</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>அறிவுறுத்தல்கள்</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>வெற்றிடம்</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>கோடிட்டது</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>கட்டமிட்டது</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>தரம் {grade}</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>தாள் அளவு</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>எழுத்து அளவு</translation>
    </message>
    <message>
        <source>Working space</source>
        <translation>செய்முறை இடம்</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>நிரல்கள்</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>விடைகள்</translation>
    </message>
    <message>
        <source>One sheet</source>
        <translation>ஒரு தாள்</translation>
    </message>
    <message>
        <source>Versions A, B, C…</source>
        <translation>A, B, C… தாள்கள்</translation>
    </message>
    <message>
        <source>A sheet for each pupil</source>
        <translation>மாணவருக்கு ஒரு தாள்</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>அச்சிட வேண்டியது</translation>
    </message>
    <message>
        <source>Number of versions</source>
        <translation>தாள் வகைகளின் எண்ணிக்கை</translation>
    </message>
    <message>
        <source>Heading and layout</source>
        <translation>தலைப்பும் அமைப்பும்</translation>
    </message>
    <message>
        <source>Pages: {count}</source>
        <translation>பக்கங்கள்: {count}</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Preview of the pages</source>
        <translation>பக்கங்களின் முன்னோட்டம்</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>Paste problems</source>
        <translation>ஒட்டிச் சேர்</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>கணக்குகள்</translation>
    </message>
    <message>
        <source>Put each problem on its own line, or leave an empty line between problems.</source>
        <translation>ஒரு வரிக்கு ஒரு கணக்கு வீதம் எழுதுங்கள், அல்லது கணக்குகளுக்கு இடையே ஒரு வெற்று வரி விடுங்கள்.</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>பயிற்சித்தாளில் சேர்</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>{name} is already there. Replace it?</source>
        <translation>{name} ஏற்கெனவே உள்ளது. அதை மாற்றவா?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>மாற்று</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Save these choices</source>
        <translation>இந்தத் தெரிவுகளைச் சேமி</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} சேமிக்கப்பட்டது</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files</source>
        <translation>PDF கோப்புகள்</translation>
    </message>
    <message>
        <source>Word files</source>
        <translation>Word கோப்புகள்</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>சரிபார்க்கிறது…</translation>
    </message>
    <message>
        <source>There are no problems left to print.</source>
        <translation>அச்சிடக் கணக்குகள் எதுவும் மீதம் இல்லை.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>பக்கங்கள் தயாராகின்றன…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} சேமிக்கப்பட்டது</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>அச்சுப்பொறி பக்கங்களை ஏற்கவில்லை.</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>அச்சுப்பொறிக்கு அனுப்பப்பட்டது</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>அச்சிடுகிறது…</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>கணக்குகள்</translation>
    </message>
</context>
<context>
    <name>Pupils</name>
    <message>
        <source>My class</source>
        <translation>என் வகுப்பு</translation>
    </message>
    <message>
        <source>Girls</source>
        <translation>மாணவிகள்</translation>
    </message>
    <message>
        <source>Boys</source>
        <translation>மாணவர்கள்</translation>
    </message>
    <message>
        <source>Type or paste one name on each line. Stories use the names that are written in their own language. Every pupil can also get a sheet with their name on it.</source>
        <translation>ஒரு வரிக்கு ஒரு பெயர் வீதம் எழுதுங்கள் அல்லது ஒட்டுங்கள். கணக்கின் மொழியில் எழுதிய பெயர்களே கணக்குகளில் வரும். ஒவ்வொரு மாணவருக்கும் அவரது பெயருடன் ஒரு தாளையும் அச்சிடலாம்.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>செயல்தவிர்</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>மீண்டும் செய்</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>வெட்டு</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>நகலெடு</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>ஒட்டு</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>அனைத்தையும் தேர்ந்தெடு</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>செயல்தவிர்</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>மீண்டும் செய்</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>வெட்டு</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>நகலெடு</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>ஒட்டு</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>அனைத்தையும் தேர்ந்தெடு</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>விரைவு வழிகாட்டி</translation>
    </message>
</context>
<context>
    <name>RequestPanel</name>
    <message>
        <source>Language of the problems</source>
        <translation>கணக்குகளின் மொழி</translation>
    </message>
    <message>
        <source>A mix for the grade</source>
        <translation>தரத்துக்கேற்ற கலவை</translation>
    </message>
    <message>
        <source>Skills that I choose</source>
        <translation>நான் தேர்ந்தெடுக்கும் திறன்கள்</translation>
    </message>
    <message>
        <source>A sum that I type</source>
        <translation>நான் எழுதும் கோவை</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>பயிற்சி செய்ய வேண்டியது</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>திறன்கள்</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>கோவை</translation>
    </message>
    <message>
        <source>Letters become numbers. Numbers that you type are kept.</source>
        <translation>எழுத்துகள் எண்களாக மாறும். நீங்கள் எழுதும் எண்கள் அப்படியே இருக்கும்.</translation>
    </message>
    <message>
        <source>Number of problems</source>
        <translation>கணக்குகளின் எண்ணிக்கை</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>மேலும் தெரிவுகள்</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>தரம் {grade}</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>தரம் (வகுப்பு)</translation>
    </message>
    <message>
        <source>Tick at least one skill.</source>
        <translation>குறைந்தது ஒரு திறனைக் குறியுங்கள்.</translation>
    </message>
    <message>
        <source>Type a sum first, such as a + b.</source>
        <translation>முதலில் a + b போன்ற ஒரு கோவையை எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>தரத்தைத் தேர்ந்தெடுத்து “உருவாக்கு”, பின்னர் “அச்சிடு” அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Or write your own problems, and Ganitha will check them.</source>
        <translation>அல்லது நீங்களே கணக்குகளை எழுதுங்கள். Ganitha அவற்றைச் சரிபார்க்கும்.</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>கணக்குகள்: {count}</translation>
    </message>
    <message>
        <source>To look at: {count}</source>
        <translation>பார்க்க வேண்டியவை: {count}</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Topic words, if you like</source>
        <translation>தலைப்புச் சொற்கள் (விரும்பினால்)</translation>
    </message>
    <message>
        <source>mango, market</source>
        <translation>மாம்பழம், சந்தை</translation>
    </message>
    <message>
        <source>What is “{word}”?</source>
        <translation>“{word}” என்பது என்ன?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>தேர்ந்தெடுங்கள்…</translation>
    </message>
</context>
<context>
    <name>Typing</name>
    <message>
        <source>Built-in typing</source>
        <translation>உள்ளமைந்த தட்டச்சு</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Checked</source>
        <translation>சரிபார்த்தது</translation>
    </message>
    <message>
        <source>Confirmed by you</source>
        <translation>நீங்கள் உறுதிசெய்தது</translation>
    </message>
    <message>
        <source>Key does not match</source>
        <translation>விடை பொருந்தவில்லை</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>குறையுள்ளது</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>உறுதியில்லை</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>சரிபார்க்கவில்லை</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>இது சரி</translation>
    </message>
    <message>
        <source>The check reads: {key}</source>
        <translation>சரிபார்ப்பின்படி: {key}</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>இந்த விடையை எடு</translation>
    </message>
    <message>
        <source>Best reading: {key}</source>
        <translation>மிகப் பொருத்தமானது: {key}</translation>
    </message>
    <message>
        <source>Previous key: {key}</source>
        <translation>முந்தைய விடை: {key}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>New worksheet</source>
        <translation>புதிய பயிற்சித்தாள்</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>My words ({language})</source>
        <translation>என் சொற்கள் ({language})</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>சொல்</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>வகை</translation>
    </message>
    <message>
        <source>Say what kind a word is. When you give it as a topic, stories will use it in that way.</source>
        <translation>சொல் எந்த வகை என்று கூறுங்கள். அதைத் தலைப்பாகத் தரும்போது கணக்குகளில் அதன்படி பயன்படுத்தப்படும்.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
</context>
</TS>
