# Countable things for the audit to give as topic words. Any that a lexicon has come to know is passed over.
en: [kumquats, loquat, thimbles, kazoo, toy boats, bobbin, paperweights, mulberry, clothes pegs, figurine, coasters, lanyard, gourds]
zh: [金橘, 枇杷, 顶针, 香囊, 泥人, 风铃, 书夹, 莲蓬, 山竹, 发圈, 杯垫, 胸针, 葫芦, 竹蜻蜓]
si: [වෙරළු, ලොවි, උගුරැස්ස, බෙලි, නෙල්ලි, කුල්ල, පිඟන් මැටි බඳුන්, කොට්ට උර, පොල්කටු, ඉදල්, මැටි කැට, වට්ටි, ලේන්සු, දොඹ]
ta: [நெல்லிக்காய், விளாம்பழம், இலந்தைப்பழம், முறம், சோழி, கொலுசு, மூக்குத்தி, அகப்பை, பனம்பழம், தலையணை உறை, சிமிழ், குடுவை]
