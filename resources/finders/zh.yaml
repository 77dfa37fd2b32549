# Words by which engine/languages/zh/finder.py reads the opening of a problem. Model-written.
boy: 爸爸 爷爷 叔叔 伯伯 大伯 大爷 大叔 哥哥 弟弟 舅舅 外公 先生 他
girl: 妈妈 奶奶 阿姨 大妈 大婶 姐姐 妹妹 姑姑 外婆 姥姥 女士 她
roles: 老师 师傅 校长 经理 老板 店主 农民 工人 果农 菜农 渔民 司机 厨师 班长 售货员 饲养员
surnames: 王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马罗梁宋郑谢韩唐冯于董萧程曹袁邓许傅沈曾彭吕苏卢蒋蔡贾丁魏薛叶阎余潘杜戴夏钟汪田任姜范方石姚
# What follows a name that opens a clause.
acts: 有 买 和 的 家 带 做 看 读 每 今 昨 一共 原 收 摘 折 写 跑 走 吃 给 去 在 用 存 得 养 种 从 把 已 第 身 上午 比 捡
# Words that look like names, and are not.
not_names: 小学 小区 小组 小店 小卖 小船 小鸟 小鸡 小鸭 小狗 小猫 小兔 小猴 小熊 小鱼 小朋 小河 小路 小时 小队 小树 小汽 小红花 小燕子 小松鼠 小蜜蜂 小青蛙 小白兔 小刺猬 小蚂蚁 小山羊 小猪 小羊 小牛 小象 小麦 小米 高速 马路 方形 林场 田里 周末 黄瓜 每每 星星 天天
# Measure words, by the kind of a noun that the lexicon lacks.
measures:
  crowd: 名 位 人
  animal: 只 头 匹 尾
  thing: 个 本 支 枝 张 块 颗 粒 朵 棵 株 辆 台 件 把 根 条 双 枚 面 顶 盆 盏 架 艘 间 幅 道 副 套 片 串 份 封 座 扇 层 节 户 页 篇 首 项 次 下 圈 列 栋 家 所 部 束 袋 捆
# A noun after its number ends before one of these, and a noun before its number starts after one.
ends: 了 和 与 平均 分给 放在 放到 放进 装在 装进 装成 装入 要 正在 在 给 卖 送 后 去 到 参加 准备 排 一共 共 都 来 站 坐 乘 以及 还 又 用 做 作为 需 可以 每 分成 回家 按
starts: 有 来 了 买 运 种 栽 养 产 收 出 共 进 摘 做 着 装 去 放 存 获 藏 载 和 把 备
# Units that the lexicon lacks; and those beside which any noun is stuff.
units: 吨 分米 毫米 公顷 平方千米 平方分米 斤 度 角
weights: 千克 公斤 克 吨 斤 升 毫升
# Verbs that an ending may repeat.
verbs: 做 写 画 折 剪 包 摘 采 收 收获 收集 收藏 捡 钓 捕 捉 捞 种 栽 植 养 买 购买 买来 买回 进 运 运来 运走 运进 卖 卖出 售出 销售 生产 加工 制作 打印 印 修 铺 挖 搬 送
  借 借出 捐 存 攒 赚 花 用 用去 吃 喝 跑 走 行 行驶 航行 飞 飞行 游 爬 跳 看 读 背 练习 得 投进 准备 烤 蒸 煮 腌 织 缝 串 擦 洗 浇 接待 收到 节约 回收 产 漏 打 装订 组装
states: 有 重 长 高 可以坐 能坐 可以装 能装 装 需要 要用 售价 卖价
prices: 价钱 价格 售价 单价 原价 定价 标价
adjectives: 红 黄 蓝 绿 白 黑 大 小 新
money: {元: cny, 块钱: cny, 卢比: lkr, 美元: usd}
# What brings in a part of the things just counted.
among: '其中'
