# Simplified Chinese. docs/languages/zh.md describes the fields. Plain word lists are parted by spaces.

names:
  CN:
    girl: [小红, 小丽, 小芳, 小英, 小兰, 小玲, 小梅, 小燕, 小云, 小茜, 小敏, 小慧, 小娟, 小静, 小婷, 小琴, 小霞, 小倩, 小雅, 小芸,
           丽丽, 芳芳, 兰兰, 玲玲, 婷婷, 媛媛, 莉莉, 娜娜, 欣欣, 萌萌, 妍妍, 琳琳, 倩倩, 菲菲, 佳佳,
           王芳, 李娜, 刘婷, 陈静, 杨雪, 赵敏, 黄莉, 吴悦, 孙丽, 李梅, 思琪, 雨桐, 欣怡, 诗涵, 梦瑶]
    boy: [小明, 小刚, 小强, 小军, 小亮, 小华, 小东, 小林, 小勇, 小杰, 小伟, 小涛, 小峰, 小宇, 小辉, 小磊, 小鹏, 小浩, 小凯, 小健,
          亮亮, 东东, 强强, 乐乐, 聪聪, 涛涛, 军军, 浩浩, 阳阳, 轩轩, 鹏鹏, 凯凯, 磊磊, 航航,
          李明, 王强, 刘洋, 陈刚, 杨帆, 赵磊, 黄凯, 吴昊, 孙浩, 李军, 子轩, 浩宇, 俊杰, 宇航, 博文]
  LK:
    girl: [玛拉, 妮玛莉, 卡玛拉, 萨杜妮, 迪妮蒂, 娜迪莎, 塔鲁希, 卡维娅, 法蒂玛, 伊莎妮]
    boy: [尼马尔, 卡马尔, 苏尼尔, 阿马尔, 卡松, 萨曼, 鲁万, 努万, 库马尔, 里兹万]
  IN:
    girl: [普丽娅, 安妮塔, 米娜, 迪帕, 拉达, 吉塔, 阿莎, 卡维塔, 迪维娅, 萨娜]
    boy: [拉胡尔, 阿琼, 拉维, 阿米特, 罗希特, 维杰, 莫汉, 阿伦, 卡兰, 伊姆兰]
  US:
    girl: [玛丽, 露西, 艾玛, 安娜, 琳达, 苏珊, 艾米, 凯特, 索菲娅, 米娅]
    boy: [汤姆, 杰克, 约翰, 彼得, 大卫, 迈克, 亨利, 山姆, 托尼, 卡洛斯]

# The usual verb for picking or making a thing, filling a container or cutting stuff. A noun may name its own.
default_verbs: {pick: 摘, make: 做, put: 装, cut: 剪}

# What a warehouse packs a thing in, unless the thing names its own.
default_carton: 箱

default_mw: {thing: 个, stuff: 份, animal: 只, crowd: 名, container: 个, setting: 个, unit: "", currency: ""}

# The grammar of a word that is not listed under `nouns`. Its longest listed ending decides.
endings:
  thing:
    # Words whose last character would mislead.
    - {mw: 个, after: 镇纸 算盘 键盘 罗盘 跷跷板 鱼漂 木鱼 陀螺 笔洗 火车头 电饼铛 发卡 音箱 鼠标 扳手 漏斗 秋千 钱包 气门芯 纸杯蛋糕 黑板擦 地球仪 打火机 订书机 卷笔刀 指南针 沙漏 门牌 榴莲 红包 水龙头 信封}
    - {mw: 副, after: 快板 竹板 扑克 扑克牌 象棋 围棋 跳棋 军棋 对联 春联 耳机 耳环 护膝 哑铃 球拍 袖套 套袖 护腕 担架 碗筷}
    - {mw: 根, after: 杖 茭白 笋 藕 蔗 山药 莴苣 芦笋 秋葵 豆角 豇豆 茄子 萝卜 蒜薹 韭菜 线 铁丝 柱 柱子 桩 枝 筋 扁担 头绳 鞭 鞭子}
    - {mw: 支, after: 笔 箭 笛 笛子 箫 牙膏 蜡烛 冰激凌 冰淇淋 雪糕 温度计 试管 唇膏 簪 簪子 钗 烛 口红 唢呐 笙 火把 火炬 飞镖}
    - {mw: 本, after: 书 本 本子 簿 册 字典 词典 杂志 画报 漫画 小说 日记 连环画 日历 台历 集}
    - {mw: 张, after: 纸 票 卡 卡片 照片 相片 图片 画片 明信片 唱片 名片 券 桌 桌子 床 凳 凳子 海报 地图 卷子 试卷 奖状 光盘 贴画 牌 网 席 膜 窗花 证书 纸币 煎饼 烙饼 饺子皮 便签 图 表格 请柬 传单 标签 吊床 弓}
    - {mw: 条, after: 裤 裤子 裙 裙子 巾 绳 绳子 带 带子 链 船 鱼 毯 毯子 被子 床单 辫子 围脖 被 哈达 横幅 舟}
    - {mw: 件, after: 衣 衣服 衫 袄 外套 背心 T恤 袍 夹克 马甲 羽绒服 玩具 礼物 作品 工艺品 乐器 文具 饰品}
    - {mw: 套, after: 服 套装 童装 服装 餐具 茶具}
    - {mw: 双, after: 鞋 鞋子 靴 靴子 袜 袜子 筷 筷子 鞋垫}
    - {mw: 副, after: 手套 眼镜 墨镜 泳镜 拍 棋 对联 春联 耳机 扑克 扑克牌}
    - {mw: 顶, after: 帽 帽子 帐篷 蚊帐}
    - {mw: 把, after: 刀 伞 尺 尺子 椅 椅子 扇 扇子 锁 钥匙 梳 梳子 刷 刷子 勺 勺子 叉 叉子 铲 铲子 锤 锤子 钳 钳子 扫帚 拖把 壶 提琴 口琴 吉他 二胡 锄头 剑 枪 掸子 帚 镰 斧 斧头 斧子 锯 锯子 锹 镐 耙 耙子 凿子 镊子 剪子 锉 琵琶 笊篱 尤克里里}
    - {mw: 辆, after: 车 巴士 坦克}
    - {mw: 台, after: 机 电脑 电视 冰箱 空调 电扇 风扇 电风扇 仪 显微镜 烤箱}
    - {mw: 架, after: 飞机 无人机 直升机 钢琴 电子琴 梯子}
    - {mw: 部, after: 手机 电话}
    - {mw: 朵, after: 花 菇 玫瑰 牡丹 百合 菊 莲 郁金香 康乃馨 向日葵 木耳}
    - {mw: 棵, after: 树 苗 草 白菜 青菜 生菜 菠菜 芹菜 卷心菜 西兰花 菜花}
    - {mw: 颗, after: 珠 珠子 豆 糖 糖果 星 枣 莓 樱桃 荔枝 龙眼 桂圆 葡萄 杨梅 花生 栗子 种子 扣 扣子 钉 钉子 棋子 石子 宝石 钻石 螺丝 丸 丸子 榛子 松子 莲子 瓜子 杏仁 腰果 开心果 橄榄 桑葚 山楂}
    - {mw: 块, after: 糕 饼 饼干 酥 皂 砖 橡皮 石 石头 板 布 巧克力 手表 手帕 积木 豆腐 磁铁 曲奇 砚 砚台 墨 匾 毡 糍粑 地垫 牛排 鸡块 木块 冰块}
    - {mw: 根, after: 棒 棍 棍子 竿 杆 管 管子 肠 香蕉 黄瓜 丝瓜 苦瓜 胡萝卜 玉米 甘蔗 葱 油条 薯条 火柴 羽毛 跳绳 皮筋 毛衣针 签 棒棒糖 冰棍 木条 粉笔}
    - {mw: 枚, after: 币 邮票 章 奖牌 金牌 银牌 铜牌 戒指 针 书签}
    - {mw: 片, after: 叶 叶子 花瓣 薯片 面包片 药片 瓦}
    - {mw: 面, after: 旗 旗子 镜子 鼓 锣}
    - {mw: 盏, after: 灯}
    - {mw: 幅, after: 画 书法 十字绣}
    - {mw: 只, after: 纸鹤 风筝 虾 蟹}
    - {mw: 节, after: 电池}
    - {mw: 封, after: 信}
    - {mw: 串, after: 糖葫芦 串}
    - {mw: 份, after: 报 报纸 盒饭 套餐}
    - {mw: 瓶, after: 水 汁 饮料 可乐}
    - {mw: 盒, after: 奶}
    - {mw: 个, after: 风车 麻花 烟花 盾牌 发卡 海星 土豆}
  animal:
    - {mw: 条, after: 鱼 蛇 蟒 龙 蚯蚓 泥鳅 鳝 鲨 蚕 毛毛虫 青虫}
    - {mw: 头, after: 牛 猪 象 驴 骡 骡子 鲸 鲸鱼 骆驼}
    - {mw: 匹, after: 马 马驹}
    - {mw: 只, after: 蜗牛 天牛 海马 河马 章鱼 鱿鱼 墨鱼 甲鱼 恐龙 变色龙 豪猪 荷兰猪}
  crowd:
    - {mw: 个, after: 人 孩 孩子 朋友 宝宝 娃娃 婴儿}
    - {mw: 名, after: 工人 军人 病人}
    - {mw: 位, after: 老师 客 客人 老人 家长 爷爷 奶奶 叔叔 阿姨 师傅 嘉宾}
  container:
    - {after: 盒 盒子 箱 箱子 袋 袋子 包 瓶 瓶子 罐 罐子 桶 筐 篮 篮子 篓 篓子 杯 杯子 碗 盆 盆子 缸 笼 笼子 筒 坛 坛子 盘 盘子 碟 碟子 池 柜 柜子 组}
    - {mw: 辆, short: 车, each: 辆车, place: 上, after: 车 巴士 大巴 中巴}
    - {mw: 列, short: 车, each: 列车, place: 上, after: 火车 列车 动车 高铁 地铁}
    - {mw: 条, short: 船, each: 条船, place: 上, after: 船 艇 舟 筏}
    - {mw: 架, short: 飞机, each: 架飞机, place: 上, after: 飞机}
    - {mw: 张, place: 上, after: 桌 桌子}
    - {mw: 间, short: 间, after: 室 房 屋 宿舍}
    - {place: 上, after: 架 架子}
    - {mw: 支, after: 队}
  setting:
    - {place: 里, after: 园 店 馆 室 厂 院 校 房 厅 堂 超市 商场 农场 林 村 家 区 塘 田 城}
    - {place: 上, after: 场 会 山 岛 滩 街 路 课 船 车 集市 原 典礼}
    - {place: 中, after: 赛 活动 游戏 旅行 演出}
    - {place: 期间, after: 节 假 假期 新年}

numbers:
  fixed: {一半: 1/2, 半价: 1/2, 半数: 1/2, 减半: 1/2, 打对折: 1/2, 双倍: 2, 翻倍: 2, 翻一番: 2, 翻了一番: 2, 俩: 2, 仨: 3}
  # A one-character numeral is a quantity before one of these.
  units: >-
    元 角 分 块钱 美元 卢比 克 千克 公斤 斤 吨 磅 盎司 升 毫升 加仑 夸脱 米 分米 厘米 毫米 千米 公里 英里 英尺 英寸 公顷 亩
    平方米 平方分米 平方厘米 平方千米 平方英尺 平方英寸 立方米 立方分米 立方厘米 立方英尺 立方英寸
    秒 分钟 小时 天 周 星期 年 岁 倍 度
  counters: >-
    个 只 本 支 枝 张 条 辆 名 位 人 件 套 双 副 顶 把 台 架 部 朵 棵 株 颗 粒 块 根 枚 片 面 盏 幅 节 封 串 份 头 匹 艘 座 间 栋 扇
    盒 箱 袋 包 瓶 罐 桶 筐 篮 杯 碗 盆 盘 碟 缸 笼 筒 捆 束 堆 卷 叠 摞 勺 车 船 桌 组 队 排 行 列 层 段 页 道 题 篇 首 种 样 类 家 户 口
    次 遍 趟 回 圈 场 局 轮 步 站 下 对 群 幢 批 格 票 晚 夜 点 时 毛 等份 等分 大 小组 小块 小段 小袋 小盒 小包 小瓶 小杯 门 项 滴
  not_counters: 年级 角形 角板 角尺 角星 角龙 角洲 角架 位数 位小数 分球 轮车 人行 面体 大洋 大洲 大名著 大发明 周岁生日 点水
  # After a numeral, these make it a date or a name.
  labels: 月 日 号 年级 年代 世纪 楼 班 中学 路车 路公交 期间 假期 长假 黄金周 国庆
  operators: 加 加上 减 减去 乘 乘以 除 除以 比 的 和 与
  before_operand: 是 为 加 加上 减 减去 乘 乘以 除 除以 等于 比 和 与 得 余 多 少 大 小
  after_operand: 加 减 乘 除 等于 是 得 的 多 少 大 小
  weekdays: 星期 礼拜 周
  in_a_week: 次 天 节 小时 个小时 元
  after_verb_da: 折 球 字 算 扫 开 包 印 电话 篮球 排球 网球 乒乓球 羽毛球 了 完 工 水 败
  names: 张三 李四 王五 赵六 老二 老三 老四 初二 初三 高二 高三
  look_alikes: >-
    零件 零头 零下 四周 四面八方 四面环 四下 八角茴香 三天两头 五台山 三门峡 五道口 七里香 双十一 “十一” 双十二 十三陵 十万火急 十万个为什么
    三十六计 二十四节气 十二生肖 一千零一夜 大年三十 百分点 百分比 百分数 百分率 百分号 十分位 两口子
    上半 下半 前半 后半 点半 时半

questions:
  words: >-
    多少 几 多长 多宽 多高 多深 多厚 多重 多远 多久 多大 多快 多贵 吗 呢 哪 谁 什么 怎样 怎么 如何 是否 能否 能不能 够不够 求 问
    计算 算出 算一算 算算 找出 写出 列式 估算 估一估 比一比 填空
  look_alikes: >-
    几乎 几何 好几 十几 茶几 前几 这几 那几 几天后 几天前 要求 请求 需求 追求 供求 问题 问候 问好 问卷 访问 慰问 学问 顾问
    计算器 计算机 计算题 哪吒 哪怕 多大于 多重要 很多 许多 差不多 十万个为什么 毛呢

# Characters that mark a text as Traditional Chinese or Japanese.
traditional: 個們幾這買賣塊錢還來給現兩條張隻書筆輛問總數學蘋雞顆長寬裡為時間鐘車後從與體積邊円

# Words of school mathematics that the word cutter keeps whole.
school_words: >-
  一共 还剩 剩下 原来 现在 平均 多少 相差 单价 总价 原价 现价 进价 售价 找回 应付 周长 面积 体积 容积 边长 棱长 半径 直径
  长方形 正方形 三角形 梯形 平行四边形 长方体 正方体 圆柱 圆锥 百分之几 几分之几 除以 乘以 余数 被除数 除数 相向而行 至少 最多 年级
  一年级 二年级 三年级 四年级 五年级 六年级 少先队员

nouns:
  thing:
    mango: {word: 芒果, mw: 个, also: [杧果]}
    apple: {word: 苹果, mw: 个}
    orange: {word: 橙子, mw: 个, also: [橙, 脐橙]}
    guava: {word: 番石榴, mw: 个, also: [芭乐]}
    pear: {word: 梨, mw: 个, also: [梨子, 鸭梨]}
    peach: {word: 桃子, mw: 个, also: [桃, 水蜜桃]}
    plum: {word: 李子, mw: 个}
    tangerine: {word: 橘子, mw: 个, also: [桔子, 柑橘]}
    persimmon: {word: 柿子, mw: 个}
    apricot: {word: 杏子, mw: 个, also: [杏]}
    fig: {word: 无花果, mw: 个}
    passion_fruit: {word: 百香果, mw: 个}
    mangosteen: {word: 山竹, mw: 个}
    sapodilla: {word: 人心果, mw: 个}
    banana: {word: 香蕉, mw: 根}
    kiwi: {word: 猕猴桃, mw: 个, also: [奇异果]}
    strawberry: {word: 草莓, mw: 颗}
    cherry: {word: 樱桃, mw: 颗, also: [车厘子]}
    lychee: {word: 荔枝, mw: 颗}
    rambutan: {word: 红毛丹, mw: 颗}
    rose_apple: {word: 莲雾, mw: 个}
    grape: {word: 葡萄, mw: 颗}
    gooseberry: {word: 余甘子, mw: 颗, also: [油柑]}
    blueberry: {word: 蓝莓, mw: 颗}
    pomegranate: {word: 石榴, mw: 个}
    avocado: {word: 牛油果, mw: 个, also: [鳄梨]}
    wood_apple: {word: 木苹果, mw: 个}
    custard_apple: {word: 番荔枝, mw: 个, also: [释迦果]}
    dragon_fruit: {word: 火龙果, mw: 个}
    star_fruit: {word: 杨桃, mw: 个}
    pineapple: {word: 菠萝, mw: 个, also: [凤梨]}
    papaya: {word: 木瓜, mw: 个}
    watermelon: {word: 西瓜, mw: 个}
    melon: {word: 甜瓜, mw: 个, also: [香瓜]}
    pomelo: {word: 柚子, mw: 个}
    jackfruit: {word: 菠萝蜜, mw: 个, also: [波罗蜜]}
    durian: {word: 榴莲, mw: 个, also: [榴梿]}
    pumpkin: {word: 南瓜, mw: 个}
    breadfruit: {word: 面包果, mw: 个}
    coconut: {word: 椰子, mw: 个}
    king_coconut: {word: 金椰子, mw: 个, also: [王椰]}
    tomato: {word: 西红柿, mw: 个, also: [番茄]}
    potato: {word: 土豆, mw: 个, pick: 挖, also: [马铃薯]}
    onion: {word: 洋葱, mw: 个, pick: 收}
    carrot: {word: 胡萝卜, mw: 根, pick: 拔}
    lemon: {word: 柠檬, mw: 个}
    lime: {word: 青柠, mw: 个, also: [青柠檬]}
    beetroot: {word: 甜菜根, mw: 个, pick: 挖, also: [甜菜]}
    bell_pepper: {word: 甜椒, mw: 个, also: [彩椒, 青椒]}
    sweet_potato: {word: 红薯, mw: 个, pick: 挖, also: [地瓜, 番薯]}
    mushroom: {word: 蘑菇, mw: 个, pick: 采}
    chilli: {word: 辣椒, mw: 个}
    cucumber: {word: 黄瓜, mw: 根}
    aubergine: {word: 茄子, mw: 个}
    radish: {word: 萝卜, mw: 个, pick: 拔, also: [白萝卜]}
    bitter_gourd: {word: 苦瓜, mw: 根}
    corn_cob: {word: 玉米, mw: 根, pick: 掰, also: [玉米棒]}
    cabbage: {word: 卷心菜, mw: 棵, pick: 收, also: [包菜, 圆白菜]}
    cauliflower: {word: 菜花, mw: 棵, pick: 收, also: [花菜, 花椰菜]}
    turnip: {word: 大头菜, mw: 个, pick: 拔, also: [芜菁]}
    peanut: {word: 花生, mw: 颗}
    walnut: {word: 核桃, mw: 个}
    cashew_nut: {word: 腰果, mw: 颗}
    almond: {word: 杏仁, mw: 颗, also: [巴旦木]}
    chestnut: {word: 栗子, mw: 颗, also: [板栗]}
    date: {word: 枣, mw: 颗, also: [红枣, 枣子, 大枣]}
    raisin: {word: 葡萄干, mw: 颗}
    egg: {word: 鸡蛋, mw: 个, also: [蛋]}
    duck_egg: {word: 鸭蛋, mw: 个}
    bun: {word: 小面包, mw: 个, make: 烤, also: [圆面包]}
    cupcake: {word: 纸杯蛋糕, mw: 个}
    doughnut: {word: 甜甜圈, mw: 个}
    muffin: {word: 松饼, mw: 个, also: [玛芬]}
    cookie: {word: 曲奇, mw: 块, make: 烤, also: [曲奇饼干]}
    tart: {word: 蛋挞, mw: 个, make: 烤}
    bagel: {word: 贝果, mw: 个}
    brownie: {word: 布朗尼蛋糕, mw: 块, also: [布朗尼]}
    pastry: {word: 点心, mw: 块, also: [糕点]}
    sandwich: {word: 三明治, mw: 个}
    pancake: {word: 煎饼, mw: 张, also: [薄饼]}
    waffle: {word: 华夫饼, mw: 块}
    burger: {word: 汉堡包, mw: 个, also: [汉堡]}
    hot_dog: {word: 热狗, mw: 个}
    taco: {word: 墨西哥卷饼, mw: 个, also: [塔可]}
    sausage: {word: 香肠, mw: 根, make: 烤, also: [火腿肠]}
    spring_roll: {word: 春卷, mw: 个}
    vadai: {word: 炸豆饼, mw: 个}
    samosa: {word: 咖喱角, mw: 个}
    cutlet: {word: 炸丸子, mw: 个, also: [丸子]}
    patty: {word: 馅饼, mw: 个}
    idli: {word: 蒸米糕, mw: 块, also: [米糕]}
    dosa: {word: 多萨饼, mw: 张}
    roti: {word: 烙饼, mw: 张}
    hopper: {word: 碗饼, mw: 个}
    string_hopper: {word: 米线饼, mw: 个}
    puri: {word: 油饼, mw: 个}
    dumpling: {word: 饺子, mw: 个, make: 包, also: [水饺]}
    steamed_bun: {word: 包子, mw: 个, make: 蒸}
    wonton: {word: 馄饨, mw: 个, make: 包, also: [云吞]}
    kavum: {word: 油糕, mw: 块}
    kokis: {word: 炸脆饼, mw: 块}
    aluwa: {word: 米粉糕, mw: 块}
    laddu: {word: 甜球, mw: 个, also: [拉杜球]}
    murukku: {word: 麻花圈, mw: 个}
    jalebi: {word: 糖耳朵, mw: 个}
    gulab_jamun: {word: 玫瑰奶球, mw: 个}
    modak: {word: 甜饺, mw: 个}
    mooncake: {word: 月饼, mw: 块}
    zongzi: {word: 粽子, mw: 个, make: 包}
    tangyuan: {word: 汤圆, mw: 个, make: 包, also: [元宵]}
    rice_cake: {word: 年糕, mw: 块}
    cake: {word: 蛋糕, mw: 个}
    pizza: {word: 比萨, mw: 个, also: [披萨, 比萨饼]}
    pie: {word: 水果派, mw: 个, also: [苹果派]}
    bread_loaf: {word: 面包, mw: 个, make: 烤}
    toffee: {word: 太妃糖, mw: 颗, also: [奶糖]}
    sweet: {word: 糖果, mw: 颗, also: [糖, 水果糖]}
    lollipop: {word: 棒棒糖, mw: 根}
    biscuit: {word: 饼干, mw: 块}
    chocolate: {word: 巧克力, mw: 块}
    marshmallow: {word: 棉花糖, mw: 颗}
    wafer: {word: 威化饼干, mw: 块, also: [威化饼]}
    cracker: {word: 苏打饼干, mw: 块}
    jelly_bean: {word: 软糖, mw: 颗, also: [糖豆]}
    pretzel: {word: 椒盐卷饼, mw: 个}
    ice_cream: {word: 冰激凌, mw: 个, also: [冰淇淋]}
    ice_lolly: {word: 冰棍, mw: 根, also: [冰棒, 雪糕]}
    chocolate_bar: {word: 巧克力棒, mw: 根}
    pencil: {word: 铅笔, mw: 支, carton: 盒}
    pen: {word: 圆珠笔, mw: 支, carton: 盒, also: [笔, 中性笔]}
    eraser: {word: 橡皮, mw: 块, carton: 盒, also: [橡皮擦]}
    crayon: {word: 蜡笔, mw: 支}
    sharpener: {word: 卷笔刀, mw: 个, also: [转笔刀, 削笔器]}
    marker: {word: 记号笔, mw: 支, carton: 盒, also: [马克笔]}
    colour_pencil: {word: 彩色铅笔, mw: 支, also: [彩铅, 彩笔]}
    highlighter: {word: 荧光笔, mw: 支}
    paintbrush: {word: 画笔, mw: 支}
    fountain_pen: {word: 钢笔, mw: 支}
    paper_clip: {word: 回形针, mw: 枚, also: [曲别针]}
    drawing_pin: {word: 图钉, mw: 枚}
    rubber_band: {word: 橡皮筋, mw: 根, also: [皮筋]}
    chalk_stick: {word: 粉笔, mw: 支}
    label: {word: 标签, mw: 张, also: [姓名贴]}
    ruler: {word: 直尺, mw: 把, carton: 盒, also: [尺子]}
    exercise_book: {word: 练习本, mw: 本, also: [作业本, 本子]}
    notebook: {word: 笔记本, mw: 本}
    drawing_book: {word: 图画本, mw: 本}
    folder: {word: 文件夹, mw: 个}
    envelope: {word: 信封, mw: 个}
    diary: {word: 日记本, mw: 本}
    protractor: {word: 量角器, mw: 个}
    set_square: {word: 三角尺, mw: 把, also: [三角板]}
    glue_stick: {word: 胶棒, mw: 支, also: [固体胶]}
    pencil_case: {word: 文具盒, mw: 个, also: [铅笔盒, 笔袋]}
    calculator: {word: 计算器, mw: 个}
    stapler: {word: 订书机, mw: 个, carton: 盒}
    abacus: {word: 算盘, mw: 把}
    school_bag: {word: 书包, mw: 个}
    lunch_box: {word: 饭盒, mw: 个, also: [餐盒]}
    water_bottle: {word: 水壶, mw: 个}
    globe: {word: 地球仪, mw: 个}
    map: {word: 地图, mw: 张}
    calendar: {word: 日历, mw: 本, also: [台历, 挂历]}
    paper_sheet: {word: 卡纸, mw: 张, also: [纸]}
    book: {word: 图书, mw: 本, also: [书, 课外书]}
    storybook: {word: 故事书, mw: 本}
    picture_book: {word: 绘本, mw: 本, also: [图画书]}
    comic: {word: 漫画书, mw: 本, also: [漫画, 连环画]}
    magazine: {word: 杂志, mw: 本}
    textbook: {word: 课本, mw: 本, also: [教科书]}
    novel: {word: 小说, mw: 本}
    dictionary: {word: 字典, mw: 本, also: [词典]}
    colouring_book: {word: 涂色书, mw: 本}
    song_book: {word: 歌谱, mw: 本, also: [歌本]}
    atlas: {word: 地图册, mw: 本}
    newspaper: {word: 报纸, mw: 份}
    leaflet: {word: 宣传单, mw: 张, also: [传单]}
    sticker: {word: 贴纸, mw: 张, also: [贴画]}
    stamp: {word: 邮票, mw: 枚}
    picture_card: {word: 画片, mw: 张, also: [卡片]}
    photo: {word: 照片, mw: 张, also: [相片]}
    postcard: {word: 明信片, mw: 张}
    baseball_card: {word: 棒球卡, mw: 张}
    football_card: {word: 球星卡, mw: 张, also: [足球卡]}
    marble: {word: 玻璃球, mw: 颗, also: [弹珠, 玻璃珠]}
    bead: {word: 珠子, mw: 颗}
    button: {word: 纽扣, mw: 颗, also: [扣子]}
    coin: {word: 硬币, mw: 枚}
    badge: {word: 徽章, mw: 枚}
    key_ring: {word: 钥匙扣, mw: 个}
    bottle_cap: {word: 瓶盖, mw: 个}
    magnet: {word: 磁铁, mw: 块}
    feather: {word: 羽毛, mw: 根}
    seashell: {word: 贝壳, mw: 个}
    pebble: {word: 鹅卵石, mw: 块}
    leaf: {word: 树叶, mw: 片, also: [叶子]}
    pine_cone: {word: 松果, mw: 个}
    acorn: {word: 橡果, mw: 颗, also: [橡子]}
    stone: {word: 石头, mw: 块, also: [石块]}
    stick: {word: 小棒, mw: 根, also: [木棒]}
    letter: {word: 信, mw: 封}
    invitation: {word: 请柬, mw: 张, also: [邀请函]}
    parcel: {word: 包裹, mw: 个, also: [快递]}
    ticket: {word: 门票, mw: 张, also: [票, 车票]}
    greeting_card: {word: 贺卡, mw: 张}
    bookmark: {word: 书签, mw: 枚}
    paper_flower: {word: 纸花, mw: 朵}
    bracelet: {word: 手链, mw: 条, make: 编}
    paper_star: {word: 幸运星, mw: 颗, make: 折, also: [纸星星]}
    paper_crane: {word: 纸鹤, mw: 只, make: 折, also: [千纸鹤]}
    paper_boat: {word: 纸船, mw: 只, make: 折}
    paper_plane: {word: 纸飞机, mw: 架, make: 折}
    pinwheel: {word: 风车, mw: 个}
    mask: {word: 面具, mw: 个}
    puppet: {word: 木偶, mw: 个, also: [手偶]}
    party_hat: {word: 生日帽, mw: 顶, also: [派对帽]}
    hand_fan: {word: 扇子, mw: 把}
    necklace: {word: 项链, mw: 条}
    paper_bag: {word: 纸袋, mw: 个}
    drawing: {word: 图画, mw: 幅, make: 画, also: [画]}
    painting: {word: 水彩画, mw: 幅, make: 画}
    poster: {word: 海报, mw: 张, make: 画}
    clay_model: {word: 泥塑, mw: 个, make: 捏, also: [泥人]}
    kite: {word: 风筝, mw: 只}
    lantern: {word: 灯笼, mw: 个}
    flag: {word: 彩旗, mw: 面, also: [旗子, 小旗]}
    garland: {word: 花环, mw: 个, make: 编}
    paper_cutting: {word: 窗花, mw: 张, make: 剪, also: [剪纸]}
    chinese_knot: {word: 中国结, mw: 个, make: 编}
    red_envelope: {word: 红包, mw: 个}
    toy: {word: 玩具, mw: 个}
    toy_car: {word: 玩具汽车, mw: 辆, also: [玩具车]}
    doll: {word: 布娃娃, mw: 个, also: [洋娃娃, 娃娃]}
    teddy_bear: {word: 玩具熊, mw: 个, also: [泰迪熊]}
    toy_robot: {word: 玩具机器人, mw: 个, also: [机器人]}
    toy_train: {word: 玩具火车, mw: 列}
    toy_plane: {word: 玩具飞机, mw: 架}
    toy_boat: {word: 玩具船, mw: 艘}
    jigsaw_puzzle: {word: 拼图, mw: 套}
    toy_dinosaur: {word: 玩具恐龙, mw: 个}
    rattle: {word: 拨浪鼓, mw: 个}
    spinning_top: {word: 陀螺, mw: 个}
    yo_yo: {word: 悠悠球, mw: 个, also: [溜溜球]}
    whistle: {word: 哨子, mw: 个, also: [口哨]}
    building_block: {word: 积木, mw: 块}
    balloon: {word: 气球, mw: 个}
    ball: {word: 皮球, mw: 个, also: [球]}
    skipping_rope: {word: 跳绳, mw: 根}
    tennis_ball: {word: 网球, mw: 个, carton: 盒}
    table_tennis_ball: {word: 乒乓球, mw: 个}
    shuttlecock: {word: 羽毛球, mw: 个}
    cricket_ball: {word: 板球, mw: 个}
    baseball: {word: 棒球, mw: 个}
    beanbag: {word: 沙包, mw: 个}
    frisbee: {word: 飞盘, mw: 个}
    football: {word: 足球, mw: 个}
    basketball: {word: 篮球, mw: 个}
    volleyball: {word: 排球, mw: 个}
    netball: {word: 篮网球, mw: 个, also: [无挡板篮球]}
    cricket_bat: {word: 板球拍, mw: 个}
    racket: {word: 羽毛球拍, mw: 副, also: [球拍]}
    table_tennis_bat: {word: 乒乓球拍, mw: 副}
    baseball_bat: {word: 棒球棒, mw: 根, also: [球棒]}
    helmet: {word: 头盔, mw: 个}
    hockey_stick: {word: 曲棍球杆, mw: 根}
    jersey: {word: 球衣, mw: 件}
    hoop: {word: 呼啦圈, mw: 个}
    bicycle: {word: 自行车, mw: 辆, also: [单车]}
    skateboard: {word: 滑板, mw: 块}
    kick_scooter: {word: 滑板车, mw: 辆}
    medal: {word: 奖牌, mw: 枚}
    trophy: {word: 奖杯, mw: 个}
    certificate: {word: 奖状, mw: 张}
    prize: {word: 奖品, mw: 份}
    gift: {word: 礼物, mw: 份, also: [礼品]}
    flower: {word: 鲜花, mw: 朵, also: [花, 花朵]}
    rose: {word: 玫瑰花, mw: 朵, also: [玫瑰]}
    lily: {word: 百合花, mw: 朵, also: [百合]}
    carnation: {word: 康乃馨, mw: 朵}
    tulip: {word: 郁金香, mw: 朵}
    daisy: {word: 雏菊, mw: 朵}
    chrysanthemum: {word: 菊花, mw: 朵}
    orchid: {word: 兰花, mw: 朵}
    anthurium: {word: 红掌, mw: 朵}
    daffodil: {word: 水仙花, mw: 朵, also: [水仙]}
    peony: {word: 牡丹花, mw: 朵, also: [牡丹]}
    sunflower: {word: 向日葵, mw: 朵}
    lotus: {word: 荷花, mw: 朵, also: [莲花]}
    water_lily: {word: 睡莲, mw: 朵}
    jasmine_flower: {word: 茉莉花, mw: 朵, also: [茉莉]}
    marigold: {word: 万寿菊, mw: 朵}
    hibiscus: {word: 扶桑花, mw: 朵, also: [朱槿]}
    frangipani: {word: 鸡蛋花, mw: 朵}
    tree_seedling: {word: 树苗, mw: 棵, also: [小树, 树]}
    plant: {word: 花苗, mw: 棵, also: [植物, 幼苗]}
    rose_plant: {word: 月季, mw: 棵, also: [玫瑰苗]}
    tomato_plant: {word: 西红柿苗, mw: 棵, also: [番茄苗]}
    chilli_plant: {word: 辣椒苗, mw: 棵}
    mango_seedling: {word: 芒果树苗, mw: 棵}
    coconut_seedling: {word: 椰子树苗, mw: 棵}
    banana_plant: {word: 香蕉苗, mw: 棵}
    tea_plant: {word: 茶树苗, mw: 棵, also: [茶树]}
    pine_seedling: {word: 松树苗, mw: 棵}
    apple_seedling: {word: 苹果树苗, mw: 棵}
    willow_seedling: {word: 柳树苗, mw: 棵}
    bamboo_plant: {word: 竹苗, mw: 棵, also: [竹子]}
    strawberry_plant: {word: 草莓苗, mw: 棵}
    cactus: {word: 仙人掌, mw: 棵}
    seed: {word: 种子, mw: 粒}
    sunflower_seed: {word: 葵花子, mw: 粒, also: [葵花籽, 瓜子]}
    bean_seed: {word: 豆子, mw: 粒}
    pumpkin_seed: {word: 南瓜子, mw: 粒, also: [南瓜籽]}
    flowerpot: {word: 花盆, mw: 个}
    watering_can: {word: 洒水壶, mw: 把, also: [喷壶]}
    spade: {word: 铁锹, mw: 把, also: [铲子]}
    hoe: {word: 锄头, mw: 把}
    rake: {word: 耙子, mw: 把}
    shirt: {word: 衬衫, mw: 件, also: [衬衣]}
    t_shirt: {word: T恤衫, mw: 件, also: [T恤]}
    skirt: {word: 裙子, mw: 条, also: [短裙]}
    dress: {word: 连衣裙, mw: 条}
    cap: {word: 鸭舌帽, mw: 顶, also: [棒球帽]}
    hat: {word: 帽子, mw: 顶}
    scarf: {word: 围巾, mw: 条}
    sweater: {word: 毛衣, mw: 件}
    jacket: {word: 外套, mw: 件, also: [夹克, 上衣]}
    raincoat: {word: 雨衣, mw: 件}
    towel: {word: 毛巾, mw: 条}
    handkerchief: {word: 手帕, mw: 块, also: [手绢]}
    belt: {word: 皮带, mw: 条, also: [腰带]}
    tie: {word: 领带, mw: 条}
    sari: {word: 纱丽, mw: 条}
    sarong: {word: 纱笼, mw: 条}
    apron: {word: 围裙, mw: 条}
    swimming_cap: {word: 泳帽, mw: 顶}
    school_uniform: {word: 校服, mw: 套}
    hair_clip: {word: 发卡, mw: 个, also: [发夹]}
    hair_band: {word: 发箍, mw: 个, also: [发带]}
    bangle: {word: 手镯, mw: 只}
    ring: {word: 戒指, mw: 枚}
    comb: {word: 梳子, mw: 把}
    bow: {word: 蝴蝶结, mw: 个}
    needle: {word: 针, mw: 根}
    safety_pin: {word: 别针, mw: 枚}
    zip: {word: 拉链, mw: 条}
    thread_reel: {word: 线, mw: 卷, also: [线团]}
    umbrella: {word: 雨伞, mw: 把, also: [伞]}
    watch: {word: 手表, mw: 块, carton: 盒}
    purse: {word: 钱包, mw: 个}
    handbag: {word: 手提包, mw: 个}
    clock: {word: 闹钟, mw: 个, also: [钟, 时钟]}
    photo_frame: {word: 相框, mw: 个}
    mirror: {word: 镜子, mw: 面}
    cup: {word: 杯子, mw: 个, also: [茶杯, 水杯]}
    glass: {word: 玻璃杯, mw: 个}
    mug: {word: 马克杯, mw: 个}
    saucer: {word: 碟子, mw: 个}
    plate: {word: 盘子, mw: 个}
    spoon: {word: 勺子, mw: 把, also: [汤匙]}
    fork: {word: 叉子, mw: 把}
    ladle: {word: 汤勺, mw: 把}
    paper_cup: {word: 纸杯, mw: 个}
    paper_plate: {word: 纸盘, mw: 个}
    drinking_straw: {word: 吸管, mw: 根}
    napkin: {word: 餐巾纸, mw: 张, also: [纸巾]}
    toothpick: {word: 牙签, mw: 根}
    chair: {word: 椅子, mw: 把}
    stool: {word: 凳子, mw: 个, also: [板凳]}
    teapot: {word: 茶壶, mw: 把}
    saucepan: {word: 锅, mw: 口, also: [汤锅]}
    broom: {word: 扫帚, mw: 把, also: [扫把]}
    mat: {word: 垫子, mw: 块}
    pillow: {word: 枕头, mw: 个}
    cushion: {word: 靠垫, mw: 个, also: [抱枕]}
    blanket: {word: 毯子, mw: 条, also: [毛毯]}
    bedsheet: {word: 床单, mw: 条}
    curtain: {word: 窗帘, mw: 幅}
    table_lamp: {word: 台灯, mw: 盏}
    dustbin: {word: 垃圾桶, mw: 个}
    tablecloth: {word: 桌布, mw: 块}
    soap_bar: {word: 香皂, mw: 块, carton: 盒, also: [肥皂]}
    toothbrush: {word: 牙刷, mw: 把, carton: 盒}
    battery: {word: 电池, mw: 节, carton: 盒}
    light_bulb: {word: 灯泡, mw: 个, carton: 盒}
    sponge: {word: 海绵, mw: 块}
    matchbox: {word: 火柴, mw: 小盒}
    clothes_hanger: {word: 衣架, mw: 个}
    clothes_peg: {word: 夹子, mw: 个, also: [晾衣夹]}
    candle: {word: 蜡烛, mw: 支, carton: 盒}
    clay_lamp: {word: 油灯, mw: 盏}
    clay_pot: {word: 陶罐, mw: 个}
    sparkler: {word: 烟花棒, mw: 根}
    incense_stick: {word: 线香, mw: 支}
    sugarcane: {word: 甘蔗, mw: 根}
    nail: {word: 钉子, mw: 颗, also: [铁钉]}
    screw: {word: 螺丝钉, mw: 颗, also: [螺丝]}
    bolt: {word: 螺栓, mw: 个}
    hook: {word: 挂钩, mw: 个}
    brick: {word: 砖, mw: 块, also: [砖头]}
    roof_tile: {word: 瓦片, mw: 块, also: [瓦]}
    floor_tile: {word: 地砖, mw: 块, also: [瓷砖]}
    plank: {word: 木板, mw: 块}
    pole: {word: 竹竿, mw: 根, also: [杆子]}
    hammer: {word: 锤子, mw: 把}
    screwdriver: {word: 螺丝刀, mw: 把}
    padlock: {word: 锁, mw: 把, also: [挂锁]}
    key: {word: 钥匙, mw: 把}
    torch: {word: 手电筒, mw: 个}
    tent: {word: 帐篷, mw: 顶}
    sleeping_bag: {word: 睡袋, mw: 个}
    backpack: {word: 背包, mw: 个}
    compass: {word: 指南针, mw: 个}
    fishing_rod: {word: 鱼竿, mw: 根, also: [钓鱼竿]}
    plastic_bottle: {word: 塑料瓶, mw: 个}
    empty_can: {word: 易拉罐, mw: 个}
    glass_bottle: {word: 玻璃瓶, mw: 个}
    drum: {word: 鼓, mw: 面}
    flute: {word: 笛子, mw: 支, also: [长笛]}
    guitar: {word: 吉他, mw: 把}
    violin: {word: 小提琴, mw: 把}
    tambourine: {word: 铃鼓, mw: 个}
    harmonica: {word: 口琴, mw: 把}
    bell: {word: 铃铛, mw: 个}
    magnifying_glass: {word: 放大镜, mw: 个}
    test_tube: {word: 试管, mw: 支}
    thermometer: {word: 温度计, mw: 支}
    ornament: {word: 挂饰, mw: 个}
    candy_cane: {word: 拐杖糖, mw: 根}
  stuff:
    rice: {word: 大米}
    wheat: {word: 小麦, also: [麦子]}
    maize: {word: 玉米粒}
    paddy: {word: 稻谷, also: [水稻]}
    millet: {word: 小米}
    soya: {word: 黄豆, also: [大豆]}
    lentils: {word: 小扁豆}
    green_gram: {word: 绿豆}
    chickpeas: {word: 鹰嘴豆}
    peas: {word: 豌豆}
    sesame: {word: 芝麻}
    oats: {word: 燕麦}
    beans: {word: 豆角, also: [四季豆]}
    okra: {word: 秋葵}
    spinach: {word: 菠菜}
    garlic: {word: 大蒜, also: [蒜]}
    ginger: {word: 生姜, also: [姜]}
    leeks: {word: 大葱, also: [韭葱]}
    manioc: {word: 木薯}
    vegetables: {word: 蔬菜}
    fruit: {word: 水果}
    sugar: {word: 白糖, also: [白砂糖]}
    flour: {word: 面粉}
    salt: {word: 盐, also: [食盐]}
    rice_flour: {word: 糯米粉, also: [米粉]}
    noodles: {word: 面条, also: [挂面]}
    pasta: {word: 意大利面}
    milk_powder: {word: 奶粉}
    jaggery: {word: 红糖, also: [棕榈糖]}
    washing_powder: {word: 洗衣粉}
    tamarind: {word: 酸角, also: [罗望子]}
    butter: {word: 黄油}
    cheese: {word: 奶酪}
    jam: {word: 果酱}
    honey: {word: 蜂蜜}
    tea_leaves: {word: 茶叶}
    coffee_beans: {word: 咖啡豆}
    pepper: {word: 胡椒, also: [黑胡椒]}
    cinnamon: {word: 肉桂, also: [桂皮]}
    cotton: {word: 棉花}
    hay: {word: 干草, also: [草料]}
    sand: {word: 沙子, also: [黄沙]}
    cement: {word: 水泥}
    fertiliser: {word: 化肥, also: [肥料]}
    compost: {word: 有机肥, also: [堆肥]}
    soil: {word: 营养土, also: [泥土, 土]}
    animal_feed: {word: 饲料}
    waste_paper: {word: 废纸}
    clay: {word: 黏土, also: [橡皮泥]}
    birdseed: {word: 鸟食}
    dried_fish: {word: 鱼干}
    water: {word: 水}
    milk: {word: 牛奶}
    orange_juice: {word: 橙汁}
    apple_juice: {word: 苹果汁}
    mango_juice: {word: 芒果汁}
    lemonade: {word: 柠檬水}
    fruit_juice: {word: 果汁}
    soya_milk: {word: 豆浆}
    buttermilk: {word: 酪乳}
    tea: {word: 茶水, also: [茶]}
    soup: {word: 汤}
    cooking_oil: {word: 食用油, also: [油]}
    coconut_oil: {word: 椰子油}
    vinegar: {word: 醋}
    treacle: {word: 糖浆}
    soy_sauce: {word: 酱油}
    paint: {word: 油漆, also: [涂料]}
    petrol: {word: 汽油}
    diesel: {word: 柴油}
    ribbon: {word: 彩带, also: [丝带]}
    cloth: {word: 布, also: [布料, 花布]}
    rope: {word: 绳子}
    string: {word: 细绳}
    wire: {word: 铁丝}
    lace: {word: 花边}
    wool: {word: 毛线}
    tape: {word: 胶带}
    wrapping_paper: {word: 包装纸}
    pipe: {word: 水管, cut: 截}
    silk: {word: 丝绸}
  animal:
    hen: {word: 母鸡, mw: 只, also: [鸡]}
    chick: {word: 小鸡, mw: 只}
    rooster: {word: 公鸡, mw: 只}
    turkey: {word: 火鸡, mw: 只}
    duck: {word: 鸭子, mw: 只, also: [鸭]}
    duckling: {word: 小鸭, mw: 只, also: [小鸭子]}
    goose: {word: 鹅, mw: 只, also: [白鹅]}
    cow: {word: 奶牛, mw: 头, also: [牛]}
    calf: {word: 小牛, mw: 头, also: [牛犊]}
    buffalo: {word: 水牛, mw: 头}
    goat: {word: 山羊, mw: 只}
    horse: {word: 马, mw: 匹}
    donkey: {word: 驴, mw: 头, also: [毛驴]}
    pig: {word: 猪, mw: 头}
    pony: {word: 小马, mw: 匹}
    sheep: {word: 绵羊, mw: 只, also: [羊]}
    lamb: {word: 小羊, mw: 只, also: [羊羔]}
    rabbit: {word: 兔子, mw: 只, also: [兔, 小兔, 白兔]}
    hamster: {word: 仓鼠, mw: 只}
    parrot: {word: 鹦鹉, mw: 只}
    pigeon: {word: 鸽子, mw: 只}
    lovebird: {word: 牡丹鹦鹉, mw: 只, also: [爱情鸟]}
    dog: {word: 狗, mw: 只}
    cat: {word: 猫, mw: 只}
    puppy: {word: 小狗, mw: 只}
    kitten: {word: 小猫, mw: 只}
    fish: {word: 鱼, mw: 条, also: [小鱼]}
    goldfish: {word: 金鱼, mw: 条}
    carp: {word: 鲤鱼, mw: 条, also: [锦鲤]}
    dolphin: {word: 海豚, mw: 只}
    turtle: {word: 海龟, mw: 只}
    starfish: {word: 海星, mw: 只}
    seahorse: {word: 海马, mw: 只}
    crab: {word: 螃蟹, mw: 只}
    prawn: {word: 虾, mw: 只}
    frog: {word: 青蛙, mw: 只}
    tadpole: {word: 蝌蚪, mw: 只}
    swan: {word: 天鹅, mw: 只}
    bird: {word: 小鸟, mw: 只, also: [鸟]}
    sparrow: {word: 麻雀, mw: 只}
    crow: {word: 乌鸦, mw: 只}
    swallow: {word: 燕子, mw: 只}
    egret: {word: 白鹭, mw: 只}
    seagull: {word: 海鸥, mw: 只}
    butterfly: {word: 蝴蝶, mw: 只}
    bee: {word: 蜜蜂, mw: 只}
    dragonfly: {word: 蜻蜓, mw: 只}
    ladybird: {word: 瓢虫, mw: 只}
    ant: {word: 蚂蚁, mw: 只}
    snail: {word: 蜗牛, mw: 只}
    squirrel: {word: 松鼠, mw: 只}
    spider: {word: 蜘蛛, mw: 只}
    elephant: {word: 大象, mw: 头, also: [象]}
    deer: {word: 鹿, mw: 只, also: [梅花鹿]}
    monkey: {word: 猴子, mw: 只, also: [猴]}
    giraffe: {word: 长颈鹿, mw: 只}
    zebra: {word: 斑马, mw: 匹}
    lion: {word: 狮子, mw: 只}
    tiger: {word: 老虎, mw: 只, also: [虎]}
    bear: {word: 熊, mw: 只}
    panda: {word: 大熊猫, mw: 只, also: [熊猫]}
    peacock: {word: 孔雀, mw: 只}
    penguin: {word: 企鹅, mw: 只}
    camel: {word: 骆驼, mw: 头}
    crocodile: {word: 鳄鱼, mw: 条}
    kangaroo: {word: 袋鼠, mw: 只}
    tortoise: {word: 乌龟, mw: 只}
  crowd:
    pupil: {word: 学生, mw: 名, also: [同学, 小学生]}
    child: {word: 小朋友, mw: 个, also: [孩子, 儿童]}
    scout: {word: 童子军, mw: 名}
    boy: {word: 男生, mw: 名, also: [男孩, 男同学]}
    girl: {word: 女生, mw: 名, also: [女孩, 女同学]}
    teacher: {word: 老师, mw: 位, also: [教师]}
    parent: {word: 家长, mw: 位}
    adult: {word: 大人, mw: 个, also: [成人]}
    person: {word: 人, mw: 个}
    passenger: {word: 乘客, mw: 名, also: [旅客]}
    tourist: {word: 游客, mw: 名}
    visitor: {word: 参观者, mw: 名}
    player: {word: 球员, mw: 名, also: [队员]}
    runner: {word: 长跑运动员, mw: 名, also: [运动员]}
    swimmer: {word: 游泳运动员, mw: 名}
    volunteer: {word: 志愿者, mw: 名}
    worker: {word: 工人, mw: 名}
    rower: {word: 划船队员, mw: 名, also: [桨手]}
    dancer: {word: 舞蹈演员, mw: 名, also: [演员]}
    singer: {word: 歌手, mw: 名}
    drummer: {word: 鼓手, mw: 名}
    guest: {word: 客人, mw: 位, also: [来宾]}
    spectator: {word: 观众, mw: 名}
    farmer: {word: 农民, mw: 位}
    customer: {word: 顾客, mw: 位}
    fisherman: {word: 渔民, mw: 位}
    reader: {word: 读者, mw: 位}
  container:
    box: {word: 盒子, mw: 个, short: 盒, also: [盒, 纸盒]}
    bag: {word: 袋子, mw: 个, short: 袋, also: [袋]}
    basket: {word: 篮子, mw: 个, short: 篮, also: [篮, 筐]}
    packet: {word: 包装袋, mw: 个, short: 袋, also: [包]}
    sack: {word: 麻袋, mw: 个, short: 袋}
    crate: {word: 箱子, mw: 个, short: 箱, also: [箱, 木箱, 纸箱]}
    tray: {word: 托盘, mw: 个, short: 盘, also: [盘]}
    bowl: {word: 碗, mw: 个, short: 碗}
    jar: {word: 罐子, mw: 个, short: 罐, also: [罐]}
    bottle: {word: 瓶子, mw: 个, short: 瓶, also: [瓶]}
    jug: {word: 壶, mw: 个, short: 壶}
    can: {word: 铁桶, mw: 个, short: 桶}
    bucket: {word: 桶, mw: 个, short: 桶, also: [水桶]}
    barrel: {word: 大桶, mw: 个, short: 桶, also: [木桶]}
    tank: {word: 水箱, mw: 个, short: 箱}
    bundle: {word: 捆, mw: "", short: 捆}
    pile: {word: 堆, mw: "", short: 堆}
    row: {word: 排, mw: "", short: 排, put: 站, also: [行]}
    album: {word: 收藏册, mw: 本, put: 放, short: 册, also: [相册, 集邮册]}
    vase: {word: 花瓶, mw: 个, put: 插, short: 瓶}
    bouquet: {word: 花束, mw: 束, written: 花, short: 束, also: [束]}
    coop: {word: 鸡舍, mw: 个, short: 窝, each: 个鸡舍, also: [鸡窝]}
    cage: {word: 笼子, mw: 个, short: 笼, each: 个笼子, also: [笼]}
    shed: {word: 棚子, mw: 个, short: 棚, each: 个棚子, also: [牛棚, 羊棚]}
    enclosure: {word: 围栏, mw: 个, short: 栏, each: 个围栏}
    aquarium: {word: 鱼缸, mw: 个, short: 缸, each: 个鱼缸}
    pond: {word: 池塘, mw: 个, short: 池, each: 个池塘, also: [鱼塘]}
    herd: {word: 畜群, mw: "", written: 群, short: 群, also: [群, 牛群]}
    flock: {word: 鸟群, mw: "", written: 群, short: 群, also: [羊群]}
    group: {word: 小组, mw: 个, short: 组, put: 分, also: [组]}
    team: {word: 队伍, mw: 支, short: 队, put: 分, also: [队, 球队]}
    van: {word: 面包车, mw: 辆, short: 车, each: 辆车, place: 上}
    bus: {word: 大客车, mw: 辆, short: 车, each: 辆车, place: 上, also: [大巴, 客车, 公交车, 公共汽车]}
    boat: {word: 船, mw: 条, short: 船, each: 条船, place: 上, also: [小船]}
  unit:
    kilogram: {word: 千克, also: [公斤, kg]}
    gram: {word: 克, also: [g]}
    litre: {word: 升, also: [L]}
    millilitre: {word: 毫升, also: [mL]}
    metre: {word: 米, also: [m]}
    centimetre: {word: 厘米, also: [cm]}
    kilometre: {word: 千米, also: [公里, km]}
    square_metre: {word: 平方米}
    square_centimetre: {word: 平方厘米}
    cubic_metre: {word: 立方米}
    cubic_centimetre: {word: 立方厘米}
    pound: {word: 磅}
    ounce: {word: 盎司}
    gallon: {word: 加仑}
    quart: {word: 夸脱}
    foot: {word: 英尺}
    inch: {word: 英寸}
    mile: {word: 英里}
    square_foot: {word: 平方英尺}
    square_inch: {word: 平方英寸}
    cubic_foot: {word: 立方英尺}
    cubic_inch: {word: 立方英寸}
    second: {word: 秒, also: [秒钟]}
    minute: {word: 分钟}
    hour: {word: 小时}
    day: {word: 天}
    week: {word: 周, also: [星期]}
    month: {word: 月, mw: 个}
    year: {word: 年, written: 岁}
    page: {word: 页}
    mark: {word: 分}
    point: {word: 积分, written: 分}
  currency:
    lkr: {word: 斯里兰卡卢比, written: 卢比, also: [卢比]}
    inr: {word: 印度卢比, written: 卢比}
    cny: {word: 元, also: [人民币]}
    usd: {word: 美元, also: [美金]}
  setting:
    market: {word: 市场, at: 在市场上, also: [集市, 菜市场]}
    fruit_stall: {word: 水果店, at: 在水果店里, also: [水果摊]}
    orchard: {word: 果园, at: 在果园里}
    harvest: {word: 丰收, at: 在丰收的田野上, also: [秋收, 收获]}
    picnic: {word: 野餐, at: 在野餐的草地上}
    supermarket: {word: 超市, at: 在超市里}
    garden: {word: 花园, at: 在花园里}
    new_year: {word: 新年, at: 在新年联欢会上, also: [元旦]}
    canteen: {word: 食堂, at: 在食堂里, also: [餐厅]}
    farm: {word: 农场, at: 在农场里}
    coconut_estate: {word: 椰子园, at: 在椰子园里, also: [椰林]}
    beach: {word: 海滩, at: 在海滩上, also: [沙滩, 海边]}
    vegetable_patch: {word: 菜园, at: 在菜园里, also: [菜地]}
    kitchen: {word: 厨房, at: 在厨房里}
    forest: {word: 森林, at: 在森林里, also: [树林]}
    bakery: {word: 面包店, at: 在面包店里, also: [蛋糕店, 面包房]}
    poultry_farm: {word: 养殖场, at: 在养殖场里, also: [养鸡场]}
    tea_party: {word: 茶话会, at: 在茶话会上}
    birthday_party: {word: 生日, at: 在生日会上, also: [生日会, 生日派对]}
    school_fair: {word: 义卖, at: 在义卖现场, also: [校园义卖, 跳蚤市场]}
    school_trip: {word: 春游, at: 在春游队伍里, also: [秋游, 郊游]}
    baseball_game: {word: 棒球比赛, at: 在棒球比赛现场, also: [棒球赛]}
    temple_fair: {word: 庙会, at: 在庙会上}
    spring_festival: {word: 春节, at: 在春节联欢会上, also: [过年]}
    sweet_shop: {word: 糖果店, at: 在糖果店里, also: [甜品店]}
    deepavali: {word: 排灯节, at: 在排灯节庆祝会上, also: [屠妖节]}
    pongal: {word: 庞格尔节, at: 在庞格尔节庆祝会上}
    mid_autumn: {word: 中秋节, at: 在中秋节晚会上, also: [中秋]}
    dragon_boat_festival: {word: 端午节, at: 在端午节活动现场, also: [端午, 龙舟]}
    thanksgiving: {word: 感恩节, at: 在感恩节聚会上}
    funfair: {word: 游乐园, at: 在游乐园里, also: [游乐场]}
    camp: {word: 夏令营, at: 在夏令营里, also: [露营, 营地]}
    classroom: {word: 教室, at: 在教室里, also: [学校, 班级]}
    stationery_shop: {word: 文具店, at: 在文具店里}
    exam: {word: 考试, at: 在考场里, also: [测验]}
    office: {word: 办公室, at: 在办公室里}
    art_class: {word: 美术课, at: 在美术课上, also: [美术]}
    post_office: {word: 邮局, at: 在邮局里}
    craft_class: {word: 手工课, at: 在手工课上, also: [手工]}
    sports_meet: {word: 运动会, at: 在运动会上, also: [运动, 体育]}
    library: {word: 图书馆, at: 在图书馆里, also: [图书室, 阅览室]}
    bookshop: {word: 书店, at: 在书店里}
    book_fair: {word: 书展, at: 在书展上}
    concert: {word: 音乐会, at: 在音乐会上}
    recycling_drive: {word: 废品回收, at: 在废品回收活动现场, also: [回收, 环保]}
    hobby_club: {word: 兴趣小组, at: 在兴趣小组里, also: [社团]}
    wedding: {word: 婚礼, at: 在婚礼上}
    museum: {word: 博物馆, at: 在博物馆里}
    playground: {word: 操场, at: 在操场上}
    toy_shop: {word: 玩具店, at: 在玩具店里}
    tailor_shop: {word: 裁缝店, at: 在裁缝店里}
    gift_shop: {word: 礼品店, at: 在礼品店里}
    science_fair: {word: 科技节, at: 在科技节上, also: [科学, 科技展]}
    park: {word: 公园, at: 在公园里}
    river: {word: 河边, at: 在河边, also: [小河, 河]}
    cinema: {word: 电影院, at: 在电影院里, also: [电影]}
    railway_station: {word: 火车站, at: 在火车站里}
    christmas: {word: 圣诞节, at: 在圣诞节晚会上, also: [圣诞]}
    kite_festival: {word: 风筝节, at: 在风筝节上}
    vesak: {word: 卫塞节, at: 在卫塞节灯会上}
    parade: {word: 巡游, at: 在巡游队伍里}
    sports_shop: {word: 体育用品店, at: 在体育用品店里}
    cricket: {word: 板球比赛, at: 在板球比赛现场, also: [板球赛]}
    table_tennis: {word: 乒乓球比赛, at: 在乒乓球比赛现场, also: [乒乓球赛]}
    badminton: {word: 羽毛球比赛, at: 在羽毛球比赛现场, also: [羽毛球赛]}
    football_match: {word: 足球比赛, at: 在足球比赛现场, also: [足球赛]}
    basketball_game: {word: 篮球比赛, at: 在篮球比赛现场, also: [篮球赛]}
    volleyball_match: {word: 排球比赛, at: 在排球比赛现场, also: [排球赛]}
    prize_giving: {word: 颁奖, at: 在颁奖典礼上, also: [颁奖典礼]}
    swimming_pool: {word: 游泳馆, at: 在游泳馆里, also: [游泳, 游泳池]}
    flower_shop: {word: 花店, at: 在花店里}
    lake: {word: 湖边, at: 在湖边, also: [湖]}
    plant_nursery: {word: 苗圃, at: 在苗圃里}
    tree_planting: {word: 植树, at: 在植树活动现场, also: [植树节]}
    tea_estate: {word: 茶园, at: 在茶园里}
    clothes_shop: {word: 服装店, at: 在服装店里}
    home_shop: {word: 家居用品店, at: 在家居用品店里, also: [百货商店]}
    clean_up: {word: 大扫除, at: 在大扫除现场}
    hardware_shop: {word: 五金店, at: 在五金店里}
    music_class: {word: 音乐课, at: 在音乐课上, also: [音乐]}
    paddy_field: {word: 稻田, at: 在稻田里}
    dairy_farm: {word: 牧场, at: 在牧场里, also: [奶牛场]}
    zoo: {word: 动物园, at: 在动物园里}
    pet_shop: {word: 宠物店, at: 在宠物店里}
    fishing_harbour: {word: 渔港, at: 在渔港里, also: [码头]}
    aquarium_visit: {word: 水族馆, at: 在水族馆里, also: [海洋馆]}
    safari: {word: 野生动物园, at: 在野生动物园里}
    school_van: {word: 校车, at: 在校车上}
    bus_station: {word: 汽车站, at: 在汽车站里, also: [车站]}

# What stands in place of a number in a problem that leaves it out.
vague: [一些, 若干, 好几]

# Topic words that mean the region's money, and likely ones that name no countable thing.
money_words: [钱, 金钱, 人民币, 购物]
too_broad: [时间, 家庭, 太空, 旅行, 天气, 自然, 科学, 数学, 音乐, 运动, 食物, 动物, 朋友]
