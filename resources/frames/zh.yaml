# Conditions on the frames of engine/training/finishing/zh. resources/frames/en.yaml explains the fields.
# Patterns see ASCII commas and brackets, and whole numbers in digits. The signs that are not listed here come from the
# finder's `sketch`. Every frame needs a tag of the verb, the sign `closed`, or a pattern that reaches the text's end.
example: 小明有24个苹果，
labels: '[(（]\d{1,2}[)）](?=班)|\d(?=年级)|\d{1,2}月(\d{1,2}[日号]|份)|(?<!\d)\d{1,3}(?=路公|路车|号)|(19|20)\d\d年'
links: '[，。]'
quotes:
  F: '有?一[些群].*,\D*?(捞出|吃掉|吃|喝|用去|用|卖出|卖|借出|借走|拿走|运走|飞走|游走|跑走|开走|走)[去了]*\d'
  G: '([修铺挖])(?:建|设)?(?:一[条段])'
  L: '[每一](千克|公斤|[斤米升个本支枝张块把件台辆双条顶根只副套盆盏架枚朵束盒箱袋瓶包桶部杯份])[^\d,。]*[\d.]+元'
signs:
  # The last clause has begun, and has no number yet.
  cut: '\d.*[,。][^\d,。]+$|[成和与把往向被给在去到的是比每又]$'
  evenly: '平均$'
  hourly: '小时|[每一]个?[年月周]|星期'
  errand: '去(?!超市|文具|商店|书店|商场|买)|去\w*买(?!文具|东西)'
  built: '\d([栋座间幢条]|个班|个(格|车位|房间|窗))'
  enrolled: '[班级校园队组]\w{0,3}\d+(人|\w{2,4})[,。]?$'
  going: '行驶?$'
  people: '\d([人名位]|个\w?(同学|学生|朋友|人))|(车上|操场上|教室里)\w{0,2}有$'
  titled: '\d([名位]|个(同学|学生|小朋友))'
  classes: '[班级]\D*\d+[人名个]\w{0,3}[,。]?$|[男女]生\D?\d+[人名][,。]?$|\d名[男女]生[,。]?$'
  luck: '[收送运][到获来回]|孵|存了'
  journey: '[走跑驶行骑游飞爬跳拍踢中]了?\d'
  teams: '每个?小组有\d+(人|[名个](同学|学生))'
  sewn: '(需要|要用)[\d.]+\w{1,2}(布|布料|毛线|彩带|彩纸|珠子|面粉|铁丝)[,。]?$'
  kilo: '千克|公斤'
  single: '买了?一'
  fixed: '轮|腿|脚|翅膀|触角|条边|个[角面]|手指|眼睛|耳朵|\d(天|小时|分钟|个月|节课)'
  rare: '\d[^\d个本张棵只人名朵道支块条辆台箱袋页次颗盒瓶株,。.]\w{0,5}[,。]?$'
  bulk: '\d{3}(千克|斤)'
  crafting: '用了\d+\w{2,4}做\w{2,3}[,。]?$'
  walked: '米\w?,\w{0,5}走'
  ticket: '\d张\w{1,3}(?<![邮彩交铁])票'
  market: '市场|买[菜米肉药]'
  home: '\w\w家'
  is: '年龄是$'
  of: '年龄是\w+的$'
  age_than: '岁.*比$'
  age_of: '岁,[^比]*$'
  whom: '岁.*比(他|她|\w\w)(?<!大)$'
  older: '岁.*比\w+大$'
  goes: '元钱?去$'
  book: '买了一本$'
  pen: '买了一支$'
  box: '买了一个$'
  item: '元.*买了一[本支个件盒双]\w{1,4}(?<![用去花了的和后])$'
  now: '元,现在$'
  from: '甲.*乙.*车从$'
  vehicle: '千米,一[辆列]\w{0,2}[车铁](从甲地开往乙地,)?$'
sure: dearer cheaper losing gaining daily boxed lined packing pricing compared each rate lost parted gained drained two more fewer
  multiple filled packed took lasted unsaid doing than dealt some shares sharing splits places price_cut drives there
  among stop outing shopping visiting owns issued lying has_money takes_money costs buying discount reduced reducing
  two_prices bought bought_one paid growing pupils riding seats book reading reads reads_on scored aged grown parent
  parent_times two_ages age_gap long road apart railway sets_off way lap plot speed tall oblong wide rectangle square
  joint taking pace reader building trip walk side length distance grandparent sibling weighs walking second_price
  handed fellow unknown cruising spent_on parent_age part route span coach count cutting younger batch turnout scene handing
  want apiece crate portion alight elder_first stocked shopped another narrower gone capacity totalled drove handful bill price_times plated gap child bagged
needs:
  losing: =loss -unsaid
  gaining: =gain -unsaid
  daily: =daily
  boxed: =boxes
  lined: =rows
  packing: =pack
  pricing: =pricing|weighed
  compared: ['=other|over|under|times -unsaid', '^(?!.*(早[餐点]|箱蜜蜂))']
  each: =each
  rate: =rate
  lost: =lost
  parted: =parted
  gained: =gained
  drained: =drained
  two: =two
  more: =more
  fewer: =fewer
  multiple: =multiple
  filled: =filled
  packed: =packed
  took: =took
  lasted: =lasted
  unsaid: [=unsaid, '^(?!.*(摘(?!苹果|橘子|桃)|买(?!东西)|[采捡折做养包剪捐收])\w+,)']
  doing: =doing
  than: =than
  part: =part|share
  route: =route
  span: =span
  coach: =coach
  count: =count
  cutting: =cutting
  younger: =younger
  batch: =batch
  turnout: =heads
  scene: =scene
  want: =want
  child: =child
  bagged: =bagged
  gap: =gap
  handful: =handful
  bill: =bill
  price_times: '^一\w(\w{1,4})[\d.]+元,一\w{2,5}的(价[格钱]|单价)是(一\w)?(\1|它)的$'
  plated: '^[^\d每]*有\d+个([盘盒篮袋箱]子),每个\1里?[放装有][了着]?\d+[个块颗支本张根]\w{1,4}[,。]?$'
  capacity: '^\w{0,6}[馆堂院厅场](一共|最多)?(能|可以?)(容纳|坐)\d{3,}(人|[名位]观众)[,。]?$'
  totalled: '^[^\d买]*[一每]([个本支张块把件顶根条双盒瓶箱袋])[^\d,。]{1,8}[\d.]+元,[^\d,。]{0,4}买了\d+\1[,。]?$'
  drove: '^一辆(小?汽|[货客卡]|大巴)车[3-5]小时行驶?了?$'
  gone: ['=closed|crafting event -several', '^(?!.*([电水气]\d|\d[元度次分小天]|吨水))\D*(卖出|售出|卖掉|用去|用掉|借出|运走|吃掉|(?<!\w{6})[卖用吃]了)']
  another: =another
  narrower: =narrower
  apiece: =apiece
  crate: =crate
  portion: =portion
  alight: '^\D*车(上|厢里)\D*\d+(人|[名位]乘客),(到站[后时]?|[到在]了?\w{1,5}站[后时]?|中途),?有$'
  elder_first: '^\w{2,3}今年[2-8]\d岁,(?!.*[比是])\w{2,3}(今年)?(\d|1[0-5])岁[,。]?$'
  stocked: '^[一每]([盒箱袋包])[^\d,。]{0,5}\d+[个支块瓶盒本张颗根][^\d,。]{0,4},[^\d,。]{0,4}买[了来回]+\d+\1[,。]?$'
  shopped: '^[^\d每]*(有|带了?)\d+元钱?(去\w{2,4})?,[他她]?买了一\w\d+元的\w{1,5}[,。]?$'
  handing: ['=thing', '^\w{0,4}把\d+[个本支块张颗根枚朵]\w{1,5}平均分给了?(同学|小朋友|孩子)们[,。]?$']
  dealt: ['=thing', '^[^\d每比]*\d+[个本支块张颗根枚朵]\w{1,5},?[要]?平均分给\d+(个小朋友|[个名位](同学|学生|孩子)|个?人)[,。]?$']
  some: '^\D*[有来了着]一[些群]\D*,\D*(捞出|吃掉|吃|喝|用去|用|卖出|卖|借出|借走|拿走|运走|飞走|游走|跑走|开走|走)[去了]*\d+([人个本支块张颗根只条辆瓶袋箱]|千克)[,。]?$'
  shares: ['=thing', '^[^\d每比]*\d+[个本支块张颗根枚朵只枝面盒瓶袋包条件把盆]\w{1,5},?(要|把它们)?平均分给$']
  sharing: ['=thing', '^[^\d每比]*\d+[个本支块张颗根枚朵只枝面盒瓶袋包条件把盆]\w{1,5},?(要|把它们)?平均$|^\w{0,4}把\d+[个本支块张颗根朵枝枚]\w{2,3}(?<![分给放装在成送平均进入到插扎摆穿串])$']
  splits: '^[^\d每比]*\d+[个本支块张颗根人名]\w*,?\w{0,2}平均分成$'
  places: '^\w{0,4}把\d+\D+平均[放装][在到进入]$'
  price_cut: '^\w{1,3}店里,?[一每][个本支张块把件顶根]\D{1,4}(?<![比和是的卖要,。])$|^(\w{1,3}店里的?,?)?\w{2,3}(?<!店里)每[个本支]$|^(\w{1,3}店里,?)?[一每][个本支张块把件顶根]\D{1,4}(的(价格|售价|价钱|单价)是|售价|卖)$'
  drives: =drive
  there: ['=closed held -owned -loss -other -few -many -joint', '=thing|animal|crowd', '^(?!.*\d[盒箱袋瓶包筐篮桶盘罐杯碗组排行堆捆笼元页米棵株层道题])(?!.*(和|老人|病人|参加|座位|学生|同学|小朋友|[班级队组]\w*\d|车上|[篮盒袋桌盘箱柜筐罐筒碗锅架包窝屉册树]子?[里上中])).*([有着]|停放?了|陈列了)\D{0,4}\d+\w{1,6}[,。]?$']
  among: '^[^\d男女]*(班|级|队|组|校|社团|^)\D*\d+(人|[名个](同学|学生))(参加\w{2,6})?,其中$'
  stop: '^\D*车(上|厢里)\D*\d+(人|[名位]乘客),(到站[后时]?|[到在]了?\w{1,5}站[后时]?|到了景点|中途),?$'
  outing: '^\D*(?<!全校)(同学|学生|年级|班|小朋友)(?!.*(比(?!赛)|每|一些|几))\D*(春游|秋游|研学|郊游|参观\w{2,4}|运动会|做游戏|跑步|做操|看电影|划船|夏令营|大扫除|踢球|跳舞|爬山|野餐|排队|合唱|体操表演|去\w{1,3}[园馆宫院](参观|游?玩)?)[,。]?$'
  shopping: '^(?!.*(比|每|一些|几|元))\D*[去到](超市|商店|商场)(购物|买东西|买年货|采购)?[,。]?$'
  visiting: '^(?!.*(比|每|一些|几|元))\D*(一家|带|和)\D*[去到](动物园|游乐[园场]|海洋馆|植物园|公园)(游?玩)?[,。]?$'
  owns: ['=closed thing held owned', '^(?!.*(师傅|老师|计划|打算|\d[盒箱袋瓶包筐篮桶捆堆道题棵株页篇首行排组层间下次台辆]|[个只](字|大字|单词|问题|零件|房间|弟弟|妹妹|哥哥|姐姐)|桌子|椅子|家有|课本|的\w*[店场厂园里上])).*(有|买|带来|得到|准备|摘|集|捡|折|做|包|剪|串|烙|蒸|烤|收到)']
  issued: ['=closed thing', '^(?!.*(食堂|图书[馆室]|计划|[队组社团]|\d[盏棵株]))\w*(学校|幼儿园|小学)\w{0,4}(买|购|准备了)']
  lying: ['=closed thing held', '^(?!.*\d[盒箱袋瓶包筐篮桶捆堆层页])(\w*([篮盒袋桌盘箱柜筐罐筒碗锅架]子?|鸡窝|相册|邮册|蒸笼|书架|抽屉|书包|冰箱)[里上中]\w{0,2}[有着]|有\d+[个支块颗本张根](?!班|[小座教房车]))']
  has_money: ['=currency owned -several', '^(?!.*(花|用|付|捐|价|卖|买了|^一|[赚挣]|收入|每|比|欠|要))\D*(有|带|存|攒|得到|收到)\D*[\d.]+(元|块钱|卢比)(钱|零花钱|压岁钱)?(去(\w{0,3}(店|超市|商场|市场))?(买东西|购物|买[^\d,。一了]{1,3})?(?<!去))?[,。]?$']
  takes_money: ['=goes|book|pen|box|item', '^\D*(带了?\d+元钱?去|(有|带了?)\d+元钱?,买了一\D+)$']
  costs: '^(?!.*(满|优惠|便宜|贵|[降涨]|折|租|存|攒|捐|赚|有|带|花了|用了|收入|成本|进价|买|比))\D*[每一](千克|公斤|[斤米升个本支枝张块把件台辆双条顶根只副套盆盏架枚朵束盒箱袋瓶包桶部杯份])(?!月|人|小时|星期)[^\d,。]*[\d.]+元钱?[,。]?$'
  buying: '^(?!.*(满|优惠|便宜|贵|[降涨]|折|租|有|带|比))[^\d买]*[每一]\w[^\d,。]*[\d.]+元,[^\d给,。]{0,4}买了?$'
  discount: '^\D*一[件台双个辆套本条部]\D*\d+元,(现在?|\w{2,4}期间)?(打[五六七八九]五?折(出售|销售)?|按原价的\d+%出售)[,。]?$'
  reduced: '^\D*一[件台双个辆套本条部]\D*\d+元,(现在?|\w{2,4}期间)?(每\w)?(降价|便宜|优惠)了?\d+元(出售)?[,。]?$'
  reducing: '^\D*一[件台双个辆套本条部]\D*原价是?\d+元,(现在|(现在)?降价了?)$'
  two_prices: '^(\w{2,4}里,?)?[一每]\D+?[\d.]+元,[一每][^\d比]+?[\d.]+元[,。]?$'
  bought: ['=bought', '买']
  bought_one: '^[^\d每比]*(买了?一\D{2,6}(用了|花了|用去)[\d.]+元|花了?[\d.]+元买(了一\w{2,5}|[^\d,。了一]{1,4})|^\w{2,3}买了一\w[\d.]+元的\w{1,4})[,。]?$'
  paid: '^(?!.*每)(\D*买了?)?[\d.]+(千克|[个本支张块把件台双条盒箱袋瓶米])\D{1,5},?(一共|共)?(花了|用了|用去|付了|一共|共)[\d.]+元[,。]?$'
  growing: ['=closed thing', '^(?!.*(计划|要|每|[砍移运买收卖浇拔])).*(有|种|栽|植).*\d[棵株]', '树']
  pupils: ['=closed crowd', '^(?!.*(男|女|每|平均|老师\d|[名位](老师|教师|工人|家长)|教师|接待|请假|走了|来了|车上|工程|修路|操场上|教室里)).*(年级|班|校|队|小组|社团|学生|同学|小朋友|小学|参加)', '有|组织']
  riding: ['=closed', '^(?!.*[能可每]).*车(上|厢里)\D*[有着]\D*\d+(人|[名位])']
  seats: ['=closed', '^(?!.*[排每]).*(\d个座位|座位\d+个)']
  book: '^(\w+的)?一本[^\d,。]{0,8},?(有|共|书)\d+页[,。]?$'
  reading: '^\D*[看读]一本\d+页的\w{1,4}[,。]?$'
  reads: '^\D*[看读]一本\d+页的\w{1,4},(已经|第一天)?看了$'
  reads_on: '^\D*[看读]一本\d+页的\w{1,4},\w{0,3}每天看$'
  scored: '^[^\d比每]*[得考]了\d+分[,。]?$'
  aged: '^(?!.*(爸|妈|爷|奶|老师|树))\w{2,3}今年(\d|1[0-4])岁了?[,。]?$'
  grown: '^(?!.*树)\w{2,5}今年[3-8]\d岁了?[,。]?$'
  parent: '^(\w{2,3})今年\d+岁,(爸爸|妈妈)(今年)?(的年龄)?(比((他|她|\1)大?)?)?$'
  parent_times: '^(\w{2,3})今年\d+岁,(爸爸|妈妈)(今年)?的年龄是(\1的)?$'
  two_ages: '^\w{2,3}今年\d+岁,(爸爸|妈妈|爷爷|奶奶|哥哥|姐姐)(今年)?\d+岁[,。]?$'
  age_gap: '^(\w{2,3})今年\d+岁,\w{2,3}比(\1|他|她)大\d+岁[,。]?$'
  long: '^(\w{0,3}有)?一[根条卷](\w{0,2}(绳子?|带|丝|线|纸条),?全?长[\d.]+[厘分]?米|长?[\d.]+[厘分]?米长?的\w{0,2}(绳子?|带|丝|线|纸条))[,。]?$'
  road: '^(?!.*(已经|每|了))\D*[修铺挖][建设]?一[条段](全?长?为?\d+千?米长?的\w{0,2}(路|渠|管道|隧道|跑道)|\w{0,2}(路|渠|管道|隧道|跑道),?全?长\d+千?米)[,。]?$'
  apart: '^(?!.*(铁路|车|船|飞|走|行|修|骑))\D*(相距|路程|[从家].*到|公路)\D*\d\d+(千米|公里)[,。]?$'
  railway: '^[^\d修]*铁路全?长约?\d{3,}(千米|公里)[,。]?$'
  sets_off: ['=vehicle|from', '^[^\d修车]*(相距|路全?长)约?\d{3,}千米,\D*$']
  way: '^(?!.*([跑骑每比]|走了))\D*(家|学校)\w*[到离距]\D*\d{3,4}米远?[,。]?$'
  lap: '^\D*((操场|跑道)\w*一圈[是长有]?\d+米|一[个条]\d00米的环形跑道)[,。]?$'
  plot: '^\D*(菜地|田|草坪|草地|花圃|花坛)的?面积[是为]\d+平方米[,。]?$'
  speed: '^(?!.*(自行|开往|从|比))\D*[车铁]\D*每小时\D*\d+(千米|公里)[,。]?$'
  tall: '^\w{2,4}身高是?1?\d\d厘米[,。]?$'
  oblong: '^\D*(长方形\D*|(操场|菜地|草坪|篮球场|游泳池)的?)(?<!周)长[是为]?[\d.]+[厘分]?米[,。]?$'
  wide: '^\D*长方形\D*(?<!周)长[是为]?[\d.]+[厘分]?米,宽[是为]?$'
  rectangle: '^\D*长方形\D*(?<!周)长[是为]?[\d.]+([厘分]?米)[,、]宽[是为]?[\d.]+\1[,。]?$'
  square: '^\D*正方形\D*边长[是为]?[\d.]+[厘分]?米[,。]?$'
  joint: =joint
  taking: =taking
  pace: =pace
  reader: '^[^\d每比]*[看读]一本[^\d,。]{0,6}(书|》)[,。]?$'
  building: '^[^\d每比了]*[修铺挖][建设]?一[条段]\w{0,2}(路|渠|管道)[,。]?$'
  trip: '^[^\d每比]*(开车[去到回]\w{2,5}|一辆\w{1,2}车从\w{2,3}(开往|开到|到|去)\w{2,3})(?<![的了和每要用])[,。]?$'
  walk: '^(?!.*[车每比\d])\w{2,3}(从(家|学校)(出发)?(走[到回]|步行[去到回]|[去到])|步行[去到])(家|学校|上学|\w{1,3}[馆园宫店站])[,。]?$'
  side: '^(一[个块])?正方形(\w{0,2}(地|坛|坪|池|场|圃))?[的,]?边长[是为]?$'
  length: '^(一[个块])?长方形(\w{0,2}(地|坛|坪|池|场|圃))?[的,]?长[是为]?$'
  distance: '^[^\d家]*两[地城]\w?相距$|^2[个座]?(地|城市)相距$'
  grandparent: '^(\w{2,3})今年\d+岁,(爷爷|奶奶|外公|外婆)(今年)?(的年龄)?(比((他|她|\1)大?)?)?$'
  sibling: '^(\w{2,3})今年\d+岁,(哥哥|姐姐)(今年)?(的年龄)?(比((他|她|\1)大?)?)?$'
  weighs: '^\w{2,4}体重是?[1-9]\d(千克|公斤)[,。]?$'
  walking: '^从?(\w{2,3})家[到离距][^\d,。]*\d{3,4}米远?,(他|她|\1)$'
  second_price: '^(\w{2,4}里,?)?[一每]\D+?[\d.]+元,[一每][个本支张块把件顶根条双][^\d,。比的是要卖]{1,5}$'
  handed: ['=closed thing held', '老师\w{0,6}(买|准备了|[拿带搬]来|有)\D*\d+[个本支块张颗根枚朵盒瓶面把]', '^(?!.*(家|学生|同学|每))']
  fellow: =fellow
  unknown: =unknown
  cruising: '^[^\d修车]*(相距|路全?长)约?\d{3}千米,一辆(小?汽|[货客卡]|大巴)车(从\w{1,2}地开往\w{1,2}地,)?每小时(行驶?)?$'
  spent_on: '^[^\d每比]*[用花]了?\d+元钱?买了\d+(千克|[个本支张块把件双条盒箱袋瓶米])[^\d,。和]{1,5}[,。]?$'
  parent_age: '^\w{2,3}今年\d+岁,(爸爸|妈妈)今年$'
  dearer: =dearer
  cheaper: =cheaper
  story: =several -cut
reserved:
  想要|欠: story
  '一[些群].*\d': some story
  '\d.*(一些|几[个只本支张条]|一半|若干|一部分)': story
