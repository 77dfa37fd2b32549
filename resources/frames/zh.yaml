# Conditions on the frames of engine/training/finishing/zh. resources/frames/en.yaml explains the fields.
# Patterns see ASCII commas and brackets. The signs that are not listed here come from the finder's `sketch`.
example: 小明有24个苹果，
labels: '[(（]\d{1,2}[)）](?=班)|\d(?=年级)|\d{1,2}月(\d{1,2}[日号]|份)|(?<!\d)\d{1,3}(?=路公|路车|号)|(19|20)\d\d年'
links: '[，。]'
quotes:
  F: '有?一[些群].*,\D*?(吃掉|吃|喝|用去|用|卖出|卖|借出|借走|拿走|运走|飞走|游走|跑走|开走)[去了]*\d'
  G: '([修铺挖])(?:一[条段])'
  L: '[每一](千克|公斤|[斤米升个本支枝张块把件台辆双条顶根只副套盆盏架枚朵束盒箱袋瓶包桶部])[^\d,。]*[\d.]+元'
signs:
  # The last clause has begun, and has no number yet.
  cut: '\d.*[,。][^\d二两三四五六七八九十,。]+$|\d.*[,。]\D*[二三四五六七八九十两](?![个只本支张条元人米千折倍])[^\d,。]*$|[成和与把往向被给在去到的是比每又]$|拿出$'
  lone: '^(?!.*\d[^\d.]+\d)'
  taken: '把[^,。]*\d[^,。给]*$'
  home: '\w\w家'
  is: '年龄是$'
  of: '年龄是\w+的$'
  than: '岁.*比$'
  whom: '岁.*比(他|她|\w\w)(?<!大)$'
  older: '岁.*比\w+大$'
  goes: '元钱?去$'
  book: '买了一本$'
  pen: '买了一支$'
  box: '买了一个$'
sure: changed compared each rate lost gained two more fewer multiple filled took some unsaid doing shares among stop outing aged grown parent
  reads_on costs discount two_prices bought paid shopping visiting takes_money oblong wide rectangle square lap way railway plot road book
  reading long apart tall library parked riding seats splits places price_cut drives
needs:
  changed: =loss|gain|few|many|pack -unsaid
  compared: =other|over|under|times -unsaid
  each: =each
  rate: =rate
  lost: =lost
  gained: =gained
  two: =two
  more: =more
  fewer: =fewer
  multiple: =multiple
  filled: =filled
  took: =took
  unsaid: =unsaid
  doing: =doing
  some: '^\D*[有来了着]一[些群]\D*,\D*(吃掉|吃|喝|用去|用|卖出|卖|借出|借走|拿走|运走|飞走|游走|跑走|开走)[去了]*\d+\w{1,2}[,。]?$'
  shares: '平均分给$|^\w{0,4}把\d+[个本支块张颗根]\w{2,3}(?<![分给放装在成送])$'
  splits: '\d[个本支块张颗根人名]\w*,?\w{0,2}平均分成$'
  places: '^\w{0,4}把\d+\w+平均放[在到]$'
  price_cut: '^\w{1,3}店里,?[一每][个本支张块把件顶根]\w{1,4}(?<![比和是的卖要])$|^[一每][个本支张块把件顶根]\w{1,4}(的(价格|售价|价钱|单价)是|售价)$'
  drives: '^一辆(小?汽车|货车|客车|卡车|大巴车?)每小时行驶?$'
  there: ['=thing|animal|crowd -owned', '^(?!.*[\d二两三四五六七八九十百][盒箱袋瓶包筐篮桶盘罐杯碗组排行堆捆笼车队班元页米])(?!.*(岁|[长宽高重深]有?\d|前面|后面|千米|厘米|一些|^一|平方)).*[有着]\D{0,4}\d+\w{1,6}[,。]?$']
  among: '\d+(人|名同学|名学生)\w*,其中$'
  stop: '车上.*\d+(人|[名位]乘客),(到站[后时]|到了?\w{1,4}站[后时]?|中途)$'
  outing: '^\D*(同学|学生|年级|班|小朋友)(?!.*(比|每|一些|几))\D*(春游|秋游|研学|郊游|参观\w{2,4}|运动会|做游戏|跳绳|跑步|做操|看电影|划船|夏令营|大扫除|踢球|跳舞)[,。]?$'
  shopping: '^(?!.*(比|每|一些|几|元))\D*[去到](超市|商店|商场)(购物|买东西)?[,。]?$'
  visiting: '^(?!.*(比|每|一些|几|元))\D*(一家|带|和)\D*[去到](动物园|游乐[园场]|海洋馆|植物园|公园)(游?玩)?[,。]?$'
  takes_money: '带了?\d+元钱?去$|^\D*有\d+元钱?,买了一[本支个]$'
  owns: ['=thing held owned', '^(?!.*\d[盒箱袋瓶包筐篮桶捆堆])', '^(?!.*(前面|后面|左边|右边|计划|打算|[想要][买做折]|\d[道题棵页篇首行排组层间下次]|[个只](字|大字|单词|问题|球迷|孩子|朋友|弟弟|妹妹|哥哥|姐姐))).*(有|买|带来|得到|准备|摘|集|捡|折|做|包|剪|串|烙|蒸|烤|收到)']
  lying: ['=thing held -owned', '^(?!.*\d[盒箱袋瓶包筐篮桶捆堆])', '^(?!.*(计划|打算|[想要][买做折]|\d[盏座栋间层排行棵户组道题页扇家]|个班|座位|车位|房间|教室$|课桌|场|一些|^一[盒箱包袋套本])).*(有|着|买[了来]|准备了|放了|摆了|装了|运来)']
  has_money: ['=currency owned', '^(?!.*(花了|用了|用去|付了|捐|价|卖|买了|^一|[赚挣]|收入)).*(元|钱|卢比)']
  costs: '^(?!.*(满|优惠|便宜|贵|[降涨]|折|租|存|攒|捐|赚|有|带|花了|用了|收入|成本|进价|买|\d.*[每一]))\D*[每一](千克|公斤|[斤米升个本支枝张块把件台辆双条顶根只副套盆盏架枚朵束盒箱袋瓶包桶部])(?!月|人|小时|星期)[^\d,。]*[\d.]+元钱?[,。]?$'
  discount: '^\D*一[件台双个辆套本条部]\D*\d+元,(现在?|\w{2,4}期间)?(打[五六七八九]五?折(出售|销售)?|按原价的\d+%出售)[,。]?$'
  two_prices: '^(\w{2,4}里,?)?[一每]\w+?[\d.]+元,[一每]\w+?[\d.]+元[,。]?$'
  bought: ['=bought', '买']
  bought_one: '买.*元[,。]?$|元买了'
  paid: '^(?!.*每)(\D*买了?)?[\d.]+(千克|[个本支张块把件台双条盒箱袋瓶米])\w{1,5},?(一共|共)?(花了|用了|用去|付了|一共|共)[\d.]+元[,。]?$'
  seen: ['=animal', '^(?!.*(口罩|袜|手套|鞋|气球|船|杯|碗|风筝|纸鹤|玩具|笔|表|箱|缸|笼|场|养|动物园|家|圈里)).*(有|来|着|看[到见]|[停落]了)']
  kept: ['=animal', '^(?!.*(口罩|袜|手套|鞋|气球|船|杯|碗|风筝|纸鹤|玩具|笔|表|箱)).*(养|场|动物园|家|圈里|缸里|笼子里)']
  gathered: ['=crowd', '^(?!.*([舟船车]|飞机)[上里厢]).*[上里有]\D*(有|来了|着)?\d']
  has_stuff: ['=held', '\d(千克|公斤|克|吨|斤|升|毫升|立方米)', '^(?!.*(^一[瓶袋桶箱盒]|从|[能可]|要|运走|店|超市)).*(有|买|运|装[了着]|购|存)']
  stocked: ['=thing held', '^(?!.*(卖[出了]|售出|计划|要|用了|\d[盒箱袋瓶包筐篮桶排行])).*(店|超市|小卖部|收了|收获|农|大爷|伯伯|大叔|厂|师傅|卖)']
  library: '^(?!.*(借|还|\d[^\d本])).*(图书[馆室角]|阅览室).*\d本'
  growing: ['=thing', '^(?!.*(计划|要|[砍移运买])).*\d[棵株]']
  pupils: ['=crowd', '^(?!.*(男|女|老师\d|名老师|接待|请假|走了)).*(年级|班|校|队|小组|社团|学生|同学|小朋友|小学)']
  riding: '^(?!.*[能可]).*车(上|厢里)\D*[有着]\D*\d+(人|[名位])'
  parked: '^(?!.*([能可]|自行车|开走|开来)).*停.*\d辆'
  seats: '^(?!.*排).*(\d个座位|座位\d+个)'
  book: '^(\w+的)?一本\w{0,8},?(有|共)\d+页[,。]?$'
  reading: '[看读]一本\d+页的\w{1,4}[,。]?$'
  reads_on: '^(?!.*\d页.*\d).*(书\w{0,3}\d+页|\d+页的\w*书),\w{0,5}每天看$'
  scored: '[得考]了\d+分(?!钟)'
  aged: '^(?!.*(爸|妈|爷|奶|老师|树))\w{2,3}今年(\d|1[0-4])岁了?[,。]?$'
  grown: '^(?!.*树)\w{2,5}今年[3-8]\d岁了?[,。]?$'
  parent: '^\w{2,3}今年\d+岁,(爸爸|妈妈)(今年)?(的年龄是(\w{1,3}的)?|比\w{0,4})$'
  sells_stuff: ['=held', '\d(千克|公斤|吨|斤)', '^(?!.*(\d\.\d|卖[出了]|售出|回收|废)).*(店|超市|收|农.*采)']
  long: '^(?!.*(围|折成|做成|[要用做修铺挖]|\d[^\d.米厘分])).*[根条卷捆].*(绳|带|丝|线|木|管|布|纸条)'
  road: '^(?!.*(\d\.\d|已经|每)).*[修铺挖]一[条段].*(路|渠|管道|隧道|跑道)'
  apart: '^(?!.*(\d\.\d|铁路|家|车|船|飞|走|行))(?=.*\d\d+(千米|公里)[,。]?$).*(相距|路程|从.*到|公路)'
  railway: '^\D*铁路全?长约?\d{3,}(千米|公里)[,。]?$'
  way: '^(?!.*[走跑骑]).*(家|学校)\w*[到离距].*\D\d{3,4}米[,。]?$'
  lap: '(操场|跑道)\w*一圈[是长有]?\d+米[,。]?$'
  plot: '^\w*(菜地|田|草坪|草地|花圃|花坛)的?面积[是为]\d+平方米[,。]?$'
  speed: '^(?!.*(自行|开往|从)).*[车船铁].*每小时\D*\d+(千米|公里)[,。]?$'
  tall: '身高是?\d+厘米'
  oblong: '^\D*长方形\D*(?<!周)长[是为]?[\d.]+[厘分]?米[,。]?$'
  wide: '^\D*长方形\D*(?<!周)长[是为]?[\d.]+[厘分]?米,宽[是为]?$'
  rectangle: '^\D*长方形\D*(?<!周)长[是为]?[\d.]+([厘分]?米),宽[是为]?[\d.]+\1[,。]?$'
  square: '^\D*正方形\D*边长[是为]?[\d.]+[厘分]?米[,。]?$'
reserved:
  =cut: changed compared unsaid shares among stop parent reads_on takes_money wide splits places price_cut drives
  =nounless: changed compared
  =-lone: lost gained two more fewer multiple filled took discount two_prices bought paid rectangle story
  每: rate each changed filled costs two_prices bought speed reads_on drives story
  比(?!赛)|倍: compared more fewer multiple parent story
  想要|欠: story
  '一[些群].*\d': some story
  需要: each story
  '\d.*(一些|几[个只本支张条]|一半|若干|一部分)': story
