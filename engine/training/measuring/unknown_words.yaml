# Countable things for the audit to give as topic words. Any that a lexicon has come to know is passed over.
en: [quinces, nectarine, corks, pebble pets, toy drums, wristband, finger puppets, tassel, hair slides, acorn cup, jigsaw pieces, token]
zh: [杨桃, 山楂, 菱角, 毽球, 窗花, 面人, 发夹, 拨浪鼓, 鹅卵石, 香包, 书立, 钥匙链]
si: [නාරං, ජම්බු, දිවුල්, අනෝදා, කොණ්ඩ කටු, සිතුවම් පත්, කඩදාසි තොප්පි, පබළු මාල, යතුරු, කතුරු, හැඳි, රිබන් පටි]
ta: [நாவல் பழம், சீதாப்பழம், கொடுக்காய், தாயக்கட்டை, கிலுகிலுப்பை, மரப்பாச்சி, சாவி, கூழாங்கல், கைக்குட்டை, காதணி, சீப்பு, துண்டுச்சீட்டு]
