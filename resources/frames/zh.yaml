# Conditions on the frames of engine/training/finishing/zh. resources/frames/en.yaml explains the fields.
example: 小明有24个苹果，
needs:
  did: &whole '^(?!.*(比|给|其中|已经|的|是|要|和|成|出|每.?)[，,]?$)'
  there: *whole
  one_of: *whole
  rate: 每(天|分钟|小时|周|个?月|秒)
  among: 其中$
  gives: '[送分借]给\D{1,3}$'
  two_amounts: '[，,和]'
  stocked: 店|超市|小卖部|收了|收获|农|大爷|伯伯|大叔|厂|师傅|卖
  sold_morning: 上午卖
  shares: 平均分
  library: 图书[馆室角]|阅览室
  growing: 棵|株
  pupils: 年级|班|校|队|学生|同学|小朋友|小学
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
  sells_stuff: 店|超市|收
  long: 长
  road: 路|渠
  apart: 相距|路程|从.*到
  speed: 每小时
  goes_daily: 每天.*[跑走骑游]
  weighs: (米|瓜|果|面粉|梨|油|糖|肉|菜)重
  tall: 身高
  oblong: 长方形
  square: 正方形.*边长
reserved:
  每: rate one_of each_holds has_boxes full_boxes makes_daily reads_daily costs bought_several saves speed goes_daily story
  比(?!赛)|倍: story
  需要|想要|欠: story
