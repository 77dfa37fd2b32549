# Words by which engine/languages/zh/finder.py reads the opening of a problem. Model-written.
boy: 爸爸 爷爷 叔叔 伯伯 大伯 大爷 大叔 哥哥 弟弟 舅舅 外公 先生 他
girl: 妈妈 奶奶 阿姨 大妈 大婶 姐姐 妹妹 姑姑 外婆 姥姥 女士 她
roles: 老师 师傅 校长 经理 老板 店主 农民 工人 果农 菜农 渔民 司机 厨师 班长 售货员 饲养员 快递员
surnames: 王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马罗梁宋郑谢韩唐冯于董萧程曹袁邓许傅沈曾彭吕苏卢蒋蔡贾丁魏薛叶阎余潘杜戴夏钟汪田任姜范方石姚
# Surnames of two characters, and the characters of common given names.
long_surnames: 欧阳 司马 上官 诸葛
given: 浩然思琪宇涵轩欣怡梓雨萱晨辰俊杰芳丽婷琳佳嘉博诺悦彤瑶睿泽昊凯鹏诗妍静慧敏雅晓志伟
# What follows a name that opens a clause.
acts: 有 买 和 的 家 带 做 看 读 每 今 昨 一共 原 收 摘 折 写 跑 走 吃 给 去 在 用 存 得 养 种 从 把 已 第 身 上午 比 捡 画 剪 串 包 钓 采 拍 跳 练 攒 要 家里 这
# Words that look like names, and are not.
not_names: 小学 小区 小组 小店 小卖 小船 小鸟 小鸡 小鸭 小狗 小猫 小兔 小猴 小熊 小鱼 小朋 小河 小路 小时 小队 小树 小汽 小红花 小燕子 小松鼠 小蜜蜂 小青蛙 小白兔 小刺猬 小蚂蚁 小山羊 小猪 小羊 小牛 小象 小麦 小米 高速 马路 方形 林场 田里 周末 黄瓜 每每 星星 天天 小旗 小棒 小花 小说 小球 小车 小刀 毛毛虫 娃娃 黄花 高铁 周六 周日 周一 周二 周三 周四 周五 金鱼 杨树 夏令营 石头
# Measure words, by the kind of a noun that the lexicon lacks.
measures:
  crowd: 名 位 人
  animal: 只 头 匹 尾
  thing: 个 本 支 枝 张 块 颗 粒 朵 棵 株 辆 台 件 把 根 条 双 枚 面 顶 盆 盏 架 艘 间 幅 道 副 套 片 串 份 封 座 扇 层 节 户 页 篇 首 项 次 下 圈 列 栋 家 所 部 束 袋 捆 排 行 堆 组 题 卷 段 场 趟 对 包 筐
# A noun that ends so is people, whatever counts it.
people: 员 学生 者 客 众 人 师 家长 同学 朋友 孩子 选手
# A noun after its number ends before one of these, and a noun before its number starts after one.
ends: 了 和 与 平均 分给 放在 放到 放进 装在 装进 装成 装入 要 正在 在 给 卖 送 后 去 到 参加 准备 排 一共 共 都 来 站 坐 乘车 乘船 乘坐 以及 还 又 用 做 作为 需 可以 每 分成 回家 按
starts: 有 来 了 买 运 种 栽 养 产 收 出 共 进 摘 做 着 装 去 放 存 获 藏 载 和 把 备
# Units that the lexicon lacks; and those beside which any noun is stuff.
units: 吨 分米 毫米 公顷 平方千米 平方分米 斤 度 角 亩 千瓦时 立方分米
weights: 千克 公斤 克 吨 斤 升 毫升
# Verbs that an ending may repeat, each perhaps with a complement. `makes` and `works` can be planned, and what one
# `makes` or `gets` one then has.
makes: 做 画 折 剪 包 摘 采 采摘 采集 收 收获 收集 生产 加工 制作 制造 印 印刷 烤 蒸 煮 烙 炸 腌 织 编 编织 缝 缝制 串 穿 扎 捏 烧 烧制 酿 榨 装订 组装 拔 掰 割 收割 叠
works: 写 种 栽 植 种植 修 铺 挖 搬 运 运送 送 打印 复印 打 看 读 背 练 练习 擦 洗 浇 挂 贴 插 摆 完成 回收 整理 批改 检查 粉刷 耕 录入 跑 走 行 行驶 航行 飞行 游 骑 骑行 步行 爬 存 攒
gets: 买 购 购买 购进 进 运来 运进 运回 拿来 带来 带 搬来 送来 捡 拾 钓 捕 捕捞 捉 抓 捞 养 饲养 收藏 准备 收到 得到 获得
verbs: 卖 售 销售 借出 捐 捐赠 捐献 赚 收入 花 用 用去 吃 吃掉 喝 飞 跳 拍 踢 投进 投中 接待 节约 节省 产 下 漏 运走 消耗 耗 拍摄 来 借 开
# With `makes`, what an opening may tell of before it has any number.
chores: 种 栽 植 挂 捡 钓 搬
complements: 好 出 到 来 回 完 成 出去 回来
states: 有 共 重 长 高 全长 装 坐 载 载重 容纳 需要 放着 摆着 挂着 停着 坐着 堆着 装着 站着 种着 住着 共有 原有 现有 装有 存有
# Words of one character that the segmenter joins to a verb: 用电, 植树.
objects: 水 电 树 纸 油 煤 米 布 奶 蛋 步 绳 球 字 书 货 鱼 菜 花 款 车
# What takes from an amount, what works through it, and what adds to it.
losses: 吃 吃掉 喝 喝掉 用 用去 用掉 花 花去 花掉 卖 卖出 卖掉 售出 借出 借出去 借走 拿走 拿出 取出 取走 运走 搬走 移走 摘走 飞走 游走 跑走 跑掉 爬走 开走 划走 走 下去 下车 剪去 剪掉 剪下 截去 锯掉 倒出 倒掉 送出 送人 捐出 分掉 丢 烧掉
progress: 看 读 修 铺 挖
gains: 来 飞来 游来 开来 跑来 走来 爬来 上来 转来 放进 放入 倒入 倒进 存入 添 增加
# Whom a gift goes to, where the opening stops before saying.
gifts: {送给: 朋友, 借给: 同学, 奖给: 同学们, 分给: ''}
takers: 同学 同学们 朋友 好朋友 小朋友 小朋友们 别人 邻居
# What an amount may be set beside. Each word's counterpart is the next, or for the last the one before.
times: [上午 下午, 早上 晚上, 中午 晚上, 昨天 今天, 去年 今年, 上周 这周, 上周 本周, 上星期 这星期, 上个星期 这个星期, 上个月 这个月, 上月 本月, 上半年 下半年, 上学期 这学期,
  第一天 第二天 第三天, 第一次 第二次 第三次, 第一周 第二周, 第一个月 第二个月, 第一季度 第二季度, 星期一 星期二 星期三 星期四 星期五 星期四, 星期六 星期日, 星期六 星期天,
  周一 周二 周三 周四 周五 周四, 周六 周日, 一月份 二月份 三月份 四月份 五月份 六月份 七月份 八月份 九月份 十月份 十一月份 十二月份, 一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月]
sides: [一年级 二年级 三年级 四年级 五年级 六年级, 一班 二班 三班 四班, 第一组 第二组 第三组, 第一小组 第二小组, 甲队 乙队, 甲班 乙班, 甲车 乙车, 甲仓库 乙仓库, 红队 蓝队, 第一车间 第二车间,
  上层 下层, 第一层 第二层, 楼上 楼下, 左边 右边, 男生 女生, 男同学 女同学, 小猴 小熊, 小猴子 小熊, 小白兔 小灰兔, 小兔 小猴, 小兔子 小猴子, 小松鼠 小刺猬, 小猫 大猫, 小花猫 小白猫]
kin: [爸爸 妈妈, 爷爷 奶奶, 外公 外婆, 哥哥 弟弟, 姐姐 妹妹, 王老师 李老师, 王师傅 李师傅, 王叔叔 李叔叔, 王阿姨 李阿姨, 王伯伯 李伯伯, 王大伯 李大伯, 王大爷 李大爷, 王爷爷 李爷爷, 王奶奶 李奶奶, 小华 小丽]
sorts: [桃树 梨树 苹果树, 杨树 柳树, 松树 柏树, 男生 女生, 公鸡 母鸡, 鸡 鸭 鹅, 白兔 灰兔 黑兔, 山羊 绵羊, 红花 黄花, 故事书 科技书, 足球 篮球 排球, 红气球 黄气球, 苹果 梨, 大米 面粉, 小汽车 面包车]
# Measures of what is not added up between two people or days, and those that want no noun after them.
unshared: 岁 分 度 层 秒 分钟 小时 天 周 年 倍
whole: 人 元 米 千米 公里 厘米 分米 页 下 次 圈 题 步 趟 度 分 岁 秒 分钟 小时 天 周 年 平方米 公顷 亩 千瓦时
periods: 天 分钟 小时 周 秒 年 个月 月 个星期 星期 个小时
# What an opening is likely to count, where it stops before saying. The first row that fits the words before the number is
# taken: a pattern, the measure word, the noun, and perhaps the verbs by which there come to be fewer and more. In a pattern, @ is a person.
likely:
  - '(树|枝头|电线|屋顶)上(原来)?(有|停着) 只 小鸟 飞走 飞来'
  - '(花丛|花园)[中里](原来)?有 只 蝴蝶 飞走 飞来'
  - '(池塘|河|湖|水)(里|面上)(原来)?有 只 鸭子 游走 游来'
  - '(池塘|河|湖|鱼缸)里(原来)?有 条 鱼 - -'
  - '(草地|山坡)上(原来)?有 只 小羊 跑走 跑来'
  - '动物园里?有 只 猴子 送走 运来'
  - '(养了?|(农场|院子)里?有) 只 鸡 卖 买'
  - '养了? 头 牛 卖 买'
  - '[钓捕]到?了 条 鱼 - -'
  - '[种栽植]了 棵 杨树 - -'
  - '果园里?一?共?有 棵 桃树 - 种'
  - '(公园|校园)里有 棵 杨树 - 种'
  - '停车场[里上]?(原来|原)?(有|停了|停着) 辆 小汽车 开走 开来'
  - '车上(原来|原)?有 名 乘客 下去 上来'
  - '(操场上|教室里)(原来)?有 名 同学 走 来'
  - '(班|年级|队|小组)里?一?共?有 名 男生 - -'
  - '(图书[馆室角]|阅览室|书架上?)里?(原来|原|新)?(有|买来|买了) 本 故事书 借出 买来'
  - '书店里?(有|运来|新?进了) 本 故事书 卖出 运来'
  - '一本.{0,3}书一?共?[有共] 页 - 看 -'
  - '一[根条].{0,2}[绳带丝线]子?全?长 米 - 用去 -'
  - '(食堂|粮店).{0,3}(有|买|运)[了来进]* 千克 大米 - 运来'
  - '(食堂|粮店).{0,3}(有|买|运)[了来进]* 袋 大米 - 运来'
  - '文具店.{0,4}(有|运|进)[了来进]* 支 铅笔 卖出 运来'
  - '花店.{0,4}(有|运|进)[了来进]* 枝 玫瑰花 卖出 运来'
  - '(面包[店房]|蛋糕店).{0,4}(有|做|烤)了? 个 面包 卖出 做'
  - '(水果店|商店|超市).{0,4}(有|运|进)[了来进]* 千克,箱,筐,个 苹果 卖出 运来'
  - '(商店|超市|小卖部).{0,4}(有|运|进)[了来进]* 瓶,箱 饮料 卖出 运来'
  - '(水果店|商店|超市).{0,4}卖[出了]+ 千克,箱,筐,个 苹果 - -'
  - '(商店|超市|小卖部).{0,4}卖[出了]+ 瓶,箱 饮料 - -'
  - '(书店|商店).{0,4}卖[出了]+ 本 故事书 - -'
  - '(学校|体育室|体育老师).{0,2}(有|买)[了来]* 个 足球 借出 买来'
  - '(学校|老师|班).{0,2}买[了来回]+ 盒,箱 粉笔 用 买来'
  - '(学校|老师|班).{0,2}买[了来回]+ 本 练习本 用 买来'
  - '(盘子|篮子|果盘|桌子?)[里上](原来)?(有|放着) 个 苹果 拿走 放'
  - '(文具盒|笔筒|盒子)里(原来)?有 支 铅笔 拿走 放进'
  - '摘了 个,千克,筐,篮 桃子 送出 摘'
  - '折了 只 纸鹤 送出 折'
  - '包了 个 饺子 吃 包'
  - '做了 朵 纸花 送出 做'
  - '做了 道 口算题 - -'
  - '写了 个 大字 - -'
  - '画了 幅 画 - -'
  - '收集了 张,枚 邮票 送出 收集'
  - '(师傅|厂|车间|机器).{0,5}(加工|生产)了? 个 零件 - -'
  - '(@|超市)一?共?买[了来回]+ 个,千克,斤,箱,袋 苹果 吃 买'
  - '(@|文具店)(原来|一共)?(有|买[了来回]+) 支 铅笔 用 买'
  - '(@|书店)(原来|一共)?(有|买[了来回]+) 本 故事书 借出 买'
  - '@(原来|一共)?(有|买[了来回]+) 张 贴纸 用 买'
  - '@(原来|一共)?(有|买[了来回]+) 颗,块 糖 吃 买'
  - '@(原来|一共)?(有|买[了来回]+) 瓶,盒 牛奶 喝 买'
  - '@(原来|一共)?(有|买[了来回]+) 个 气球 送出 买'
  - '@(原来|一共)?有 枚 邮票 送出 收集'
# What one box or row holds: a pattern for the verb, measure word and noun; how that is said; its measure; and whether it is dozens.
inside:
  - '[排站]成[排行列]人 有 人 few'
  - '排座位 有 个 many'
  - '排椅子 有 把 many'
  - '行.*(树|苗|菜) 有 棵 many'
  - '箱.*(矿泉水|饮料|果汁|汽水|可乐) 有 瓶 many'
  - '箱.*(牛奶|酸奶|粉笔) 有 盒 many'
  - '[箱筐].*(果|梨|桃|桃子|橘子|橙子|蕉|葡萄|瓜|菜|土豆|西红柿|萝卜|鱼) 重 千克 many'
  - '袋(大米|面粉|化肥|水泥|小麦|玉米|饲料) 重 千克 many'
  - '盒.*笔 有 支 few'
  - '[盒袋包].*(饼干|巧克力|橡皮|糖) 有 块 few'
  - '[盒袋盘篮].*(月饼|球|蛋|蛋挞|包子|面包|粽子|苹果|梨|桃子|橘子) 有 个 few'
  - '[包捆箱].*[书本] 有 本 many'
  - '束.*花 有 枝 few'
# How things are put together, by their measure word: the verb, and what they make.
packs: {个 支 块 颗 枚: 装 盒, 朵 枝: 扎 束, 本: 装 包, 人 名 位: 分 组, 棵: 种 行, 千克: 装 袋}
prices: 价钱 价格 售价 单价 原价 定价 标价
adjectives: 红 黄 蓝 绿 白 黑 大 小 新
money: {元: cny, 块钱: cny, 卢比: lkr, 美元: usd}
# What brings in a part of the things just counted.
among: '其中'
