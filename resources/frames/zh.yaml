# Conditions on the frames of engine/training/finishing/zh. resources/frames/en.yaml explains the fields.
example: 小明有24个苹果，
needs:
  # An echo repeats one number's measure word, and would say 个 for people and for boxes.
  did: '^(?!.*[\d二两三四五六七八九十百][人盒箱袋瓶包筐篮桶盘罐杯碗组排堆捆笼车队班](?<![二三四五六]班))(?!.*\d[^\d.]+\d)(?!.*(给|其中|已经|的|是|要|出|每.?)[，,]?$)(?!.*([得考丢能要]|养(?!.场)|计划|收到|投进|打算|想))'
  there: '^(?!.*[\d二两三四五六七八九十百][人盒箱袋瓶包筐篮桶盘罐杯碗组排堆捆笼车队班](?<![二三四五六]班))(?!.*\d[^\d.]+\d)(?!.*(给|其中|已经|的|是|要|出|每.?)[，,]?$)(?!.*(岁|[长宽高重深]有?\d|前面|后面)).*[有着]'
  one_of: '^(?!.*[\d二两三四五六七八九十百][人盒箱袋瓶包筐篮桶盘罐杯碗组排堆捆笼车队班](?<![二三四五六]班))(?!.*\d[^\d.]+\d)(?!.*(给|其中|已经|的|是|要|出|每.?)[，,]?$)'
  rate: '^(?!.*[\d二两三四五六七八九十百][人盒箱袋瓶包筐篮桶盘罐杯碗组排堆捆笼车队班](?<![二三四五六]班))(?!.*\d[^\d.]+\d)(?!.*(给|其中|已经|的|是|要|出|每.?)[，,]?$).*每(天|分钟|小时|周|个?月|秒)'
  owns: '^(?!.*(前面|后面|左边|右边|计划|打算|[想要][买做折]))'
  lying: '^(?!.*(计划|打算|[想要][买做折])).*(有|着|买[了来]|准备了|放了|摆了|装了|运来)'
  has_money: '^(?!.*(花了|用了|用去|付了|捐|价|卖)).*(元|钱|卢比)|^[^，。]{2,3}有?$'
  costs: '^(?!.*(满|优惠|便宜|贵|[降涨]|折|租|[每一](千克|公斤|斤|米|升|人|天|小时|盒|箱|袋|瓶|包))).*[一每][个本支枝张块把件台辆双条顶根只副套盆盏架枚朵束]'
  price_is: '[一每][个本支枝张块把顶根副].*(笔|本|书|尺|橡皮|球|票|面包|书包|文具盒|伞|跳绳|帽子)的.*价'  # the price drawn for an unknown thing is a few yuan
  lost: 送|用|吃|丢|分|卖|走|掉|借|坏|破|给
  gained: 又
  seen: '^(?!.*(口罩|袜|手套|鞋|气球|船|杯|碗|风筝|纸鹤|玩具|笔|表|箱)).*(有|来|着|看[到见]|[停落]了)'
  kept: '^(?!.*(口罩|袜|手套|鞋|气球|船|杯|碗|风筝|纸鹤|玩具|笔|表|箱)).*(养|场|动物园|家|圈里)'
  gathered: '^(?!.*([舟船车]|飞机)[上里])'
  has_stuff: 有|买|运|装[了着]|购|存
  among: 其中$
  gives: '[送分借]给\D{1,3}$'
  two_amounts: '^(?!.*([\d二两三四五六七八九十百][人盒箱袋瓶包筐篮桶盘罐杯碗组排堆捆岁度]|单独|剩|其中|身高))(.*上[层午].*下[层午]|.*第一.*第二|.*甲.*乙|.*[昨去][天年].*今|.*左.*右|.*(班|年级|月|星期|周).*\d.*(班|年级|月|星期|周))'
  stocked: 店|超市|小卖部|收了|收获|农|大爷|伯伯|大叔|厂|师傅|卖
  sold_morning: 上午卖
  shares: 平均分
  library: 图书[馆室角]|阅览室
  growing: 棵|株
  pupils: 年级|班|校|队|小组|社团|学生|同学|小朋友|小学
  boys_girls: 男.*女|女.*男
  riding: 车上
  parked: 停
  seats: 座位
  makes_daily: 每天.*(生产|做|加工)
  book: 页
  reading: 页
  reads_daily: 每天[看读]
  scored: '[得考]了'
  aged: 岁
  saves: 每(周|个?星期)[存攒]
  bought_one: 买
  sells_stuff: '^(?!.*(\d\.\d|卖[出了]\d)).*(店|超市|收)'
  long: '^(?!.*(围|折成|做成)).*(绳|带|丝|线|木|管|布|竿|纸条)(.*长)?'
  road: '^(?!.*(\d\.\d|小路|跑|走)).*[路渠]'
  apart: '^(?!.*\d\.\d)(?=.*(千米|公里)).*(相距|路程|从.*到)'
  speed: '(?<!自行)[车船铁].*每小时'
  goes_daily: 每天.*[跑走骑游]
  weighs: (米|瓜|果|面粉|梨|油|糖|肉|菜)重
  tall: 身高
  oblong: 长方形
  square: 正方形.*边长
reserved:
  每: rate one_of each_holds has_boxes full_boxes makes_daily reads_daily costs bought_several saves speed goes_daily story
  比(?!赛)|倍: story
  需要|想要|欠: story
  # No ending carries on from these.
  '[成和与把往向被满]$|[它他她]的$|拿出$': odd
  '\d.*(一些|几[个只本支张条]|一半|若干|一部分)': story
  # A last clause that has no number yet must begin as the frame's own do.
  '\d.*[，。,](?!.*(给[^，。,]{0,3}|其中|每.有?|[吃用]了|用去|(卖出|[飞拿开]走|借出|下去)了?|又.{1,3}|有|宽是?|[看修]了|[他她])$)[^\d二两三四五六七八九十，。,]+$': odd
  '\d.*吃了$': owns lost
  '\d.*(用了|用去)$': has_stuff long lost
  '\d.*卖出了?$': stocked sells_stuff sold_morning kept lost
  '\d.*飞走了?$': seen
  '\d.*拿走了?$': lying lost
  '\d.*开走了?$': parked
  '\d.*借出了?$': library
  '\d.*看了$': book reading
  '\d.*修了$': road
  '[，,][送分借]给\D{0,3}$': gives owns lost
