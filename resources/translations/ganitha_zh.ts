<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>About Ganitha</source>
        <translation>关于 Ganitha</translation>
    </message>
    <message>
        <source>Math word problems in English, Chinese, Sinhala and Tamil. Nothing that you type leaves this computer. The problems and the translations are written by computer models, and can have mistakes.</source>
        <translation>英语、中文、僧伽罗语和泰米尔语的数学应用题。您输入的内容不会离开这台电脑。题目和译文由计算机模型生成，可能有错。</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Ganitha is already open. Please use that window.</source>
        <translation>Ganitha 已经打开，请使用已打开的窗口。</translation>
    </message>
</context>
<context>
    <name>Arranging</name>
    <message>
        <source>Write my own</source>
        <translation>自己出题</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Text and spreadsheet files</source>
        <translation>文本和表格文件</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>加入练习卷</translation>
    </message>
    <message>
        <source>Problems kept in your bank: {count}</source>
        <translation>已存入题库：{count} 题</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一题</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Only the first {count} problems were added.</source>
        <translation>只加入了前 {count} 题。</translation>
    </message>
</context>
<context>
    <name>BankSearch</name>
    <message>
        <source>My bank</source>
        <translation>我的题库</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Language of the problems</source>
        <translation>题目语言</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有语言</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} 年级</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>年级</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>所有年级</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>加入练习卷</translation>
    </message>
    <message>
        <source>Nothing found. To keep a problem here, choose it and then “Keep in my bank”.</source>
        <translation>没有找到题目。要收藏题目，请先选中它，再点“存入我的题库”。</translation>
    </message>
    <message>
        <source>These are the newest {count}. Search to find others.</source>
        <translation>这里是最新的 {count} 题，其他题目请搜索。</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>共 {count} 题</translation>
    </message>
    <message>
        <source>Remove the ticked problems from your bank? This cannot be undone.</source>
        <translation>要从题库中移除勾选的题目吗？此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>Blocked</name>
    <message>
        <source>Wordings never to use</source>
        <translation>停用的说法</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Sentences like these are not used. To add one, choose a problem and then “Never use this wording”.</source>
        <translation>这类句子不会再出现。要添加，请先选中一道题，再点“不再使用这种说法”。</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>恢复使用</translation>
    </message>
</context>
<context>
    <name>Blocking</name>
    <message>
        <source>Never use this wording</source>
        <translation>不再使用这种说法</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Tick the sentences that read badly. They will not be used again with any names or numbers.</source>
        <translation>请勾选不通顺的句子。以后无论换成什么人名或数字，都不会再用。</translation>
    </message>
    <message>
        <source>Never use</source>
        <translation>不再使用</translation>
    </message>
</context>
<context>
    <name>CandidatePopup</name>
    <message>
        <source>Candidates</source>
        <translation>候选词</translation>
    </message>
    <message>
        <source>Previous candidates</source>
        <translation>上一页候选词</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>更多候选词</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <translation>保存为 Word 文档…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>练习卷(&amp;W)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>再加几题</translation>
    </message>
    <message>
        <source>Write my own</source>
        <translation>自己出题</translation>
    </message>
    <message>
        <source>Paste problems…</source>
        <translation>粘贴题目…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>New numbers for all</source>
        <translation>全部换数字</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>同一份卷子换一种语言</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>换数字</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>补全这道题</translation>
    </message>
    <message>
        <source>Lock, so that Generate keeps it</source>
        <translation>锁定，重新出题时保留</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一题</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Keep in my bank</source>
        <translation>存入我的题库</translation>
    </message>
    <message>
        <source>Never use this wording…</source>
        <translation>不再使用这种说法…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>&amp;My things</source>
        <translation>我的(&amp;M)</translation>
    </message>
    <message>
        <source>My class…</source>
        <translation>我的班级…</translation>
    </message>
    <message>
        <source>My words…</source>
        <translation>我的词语…</translation>
    </message>
    <message>
        <source>My bank…</source>
        <translation>我的题库…</translation>
    </message>
    <message>
        <source>Keep all in my bank</source>
        <translation>全部存入我的题库</translation>
    </message>
    <message>
        <source>Wordings never to use…</source>
        <translation>停用的说法…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>常用设置</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha 使用方法</translation>
    </message>
    <message>
        <source>Show my data and the log</source>
        <translation>打开数据和日志文件夹</translation>
    </message>
    <message>
        <source>About Ganitha</source>
        <translation>关于 Ganitha</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>屏幕键盘</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Sri Lanka</source>
        <translation>斯里兰卡</translation>
    </message>
    <message>
        <source>India</source>
        <translation>印度</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中国</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>美国</translation>
    </message>
    <message>
        <source>Money, names and units</source>
        <translation>货币、人名和单位</translation>
    </message>
    <message>
        <source>Usual for the language</source>
        <translation>按题目语言</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>最大的数</translation>
    </message>
    <message>
        <source>Usual for the grade</source>
        <translation>按年级</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
    <message>
        <source>Any, or such as 2, 5, 10</source>
        <translation>不限，或如 2, 5, 10</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>都有</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>都没有</translation>
    </message>
    <message>
        <source>Carrying and borrowing</source>
        <translation>进位和退位</translation>
    </message>
    <message>
        <source>Add an unneeded number</source>
        <translation>加一个多余条件</translation>
    </message>
    <message>
        <source>Use my pupils&apos; names</source>
        <translation>使用我班学生的名字</translation>
    </message>
    <message>
        <source>Set number, to get the same problems again</source>
        <translation>题组编号（编号相同，题目相同）</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>每次都不同</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Doubts</name>
    <message>
        <source>Some keys are in doubt</source>
        <translation>有些答案还不确定</translation>
    </message>
    <message>
        <source>Leave them all out</source>
        <translation>这些都不印</translation>
    </message>
    <message>
        <source>Problems to look at before printing: {count}. Fix each, confirm its key, or leave it out.</source>
        <translation>打印前有 {count} 题需要查看。请逐题修改、确认答案，或选择不印。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不印</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>More familiar</source>
        <translation>更常见</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>More inventive</source>
        <translation>更新颖</translation>
    </message>
    <message>
        <source>Kind of ending</source>
        <translation>续写风格</translation>
    </message>
    <message>
        <source>Type the start of a problem. Tab adds the next words.</source>
        <translation>请输入题目的开头。按 Tab 键可以补上后面的词。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>“{word}” was not used: {cause}.</source>
        <translation>没有用上“{word}”：{cause}。</translation>
    </message>
    <message>
        <source>there was no room for it, so ask for more problems</source>
        <translation>题数不够，请多出几题</translation>
    </message>
    <message>
        <source>no story for this request can hold it</source>
        <translation>没有适合它的题目情境</translation>
    </message>
    <message>
        <source>it is not in the lexicon; type it in {language}</source>
        <translation>词库里没有这个词，请用{language}输入</translation>
    </message>
    <message>
        <source>it may be a name; type {girl}, {boy} or {thing}</source>
        <translation>它可能是人名，请输入 {girl}、{boy} 或 {thing}</translation>
    </message>
    <message>
        <source>Only {made} of {count} different problems passed the check. Ask for fewer, or with more skills, other topics or other numbers.</source>
        <translation>要求 {count} 题，只有 {made} 道不重复的题通过了检查。请减少题数，或增加知识点、更换主题词或数字。</translation>
    </message>
    <message>
        <source>No story fits “{titles}”. Try other numbers, fewer steps or looser controls.</source>
        <translation>没有适合“{titles}”的题目情境。请换些数字、减少步数或放宽条件。</translation>
    </message>
    <message>
        <source>No story of this grade fits these controls. Try looser ones.</source>
        <translation>这个年级没有符合这些条件的题目，请放宽条件。</translation>
    </message>
    <message>
        <source>No topic word fits {titles}, so those problems have none.</source>
        <translation>主题词都不适合{titles}，所以这些题没有用主题词。</translation>
    </message>
    <message>
        <source>Give at most {most} topic words.</source>
        <translation>主题词最多 {most} 个。</translation>
    </message>
    <message>
        <source>A topic word can have at most {most} characters.</source>
        <translation>一个主题词最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>A topic is one word or name, in letters; “{word}” is not. Give each topic separately.</source>
        <translation>主题词应是一个词或人名，“{word}”不是。多个主题词请用逗号分开。</translation>
    </message>
    <message>
        <source>The largest number must be from 5 to {most}.</source>
        <translation>最大的数应在 5 到 {most} 之间。</translation>
    </message>
    <message>
        <source>A times table must be from 2 to {most}.</source>
        <translation>乘法口诀应在 2 到 {most} 之间。</translation>
    </message>
    <message>
        <source>Cannot read the expression “{expression}”: {cause}.</source>
        <translation>无法识别算式“{expression}”：{cause}。</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>少了一个数</translation>
    </message>
    <message>
        <source>“{sign}” is missing</source>
        <translation>少了“{sign}”</translation>
    </message>
    <message>
        <source>“{sign}” is out of place</source>
        <translation>“{sign}”的位置不对</translation>
    </message>
    <message>
        <source>“{sign}” stands where a number or a single letter should</source>
        <translation>“{sign}”处应是一个数或一个字母</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>算式中的除数是 0。</translation>
    </message>
    <message>
        <source>The expression needs a number in place of {letter}.</source>
        <translation>请把算式中的 {letter} 换成数。</translation>
    </message>
    <message>
        <source>The expression has nothing to work out. Give it an operation, such as a + b.</source>
        <translation>算式里没有运算。请写上运算，如 a + b。</translation>
    </message>
    <message>
        <source>An equation needs the unknown x or y. For a sum, leave out = and the answer.</source>
        <translation>方程需要未知数 x 或 y。如果是算式，请不要写等号和得数。</translation>
    </message>
    <message>
        <source>The equation does not have exactly one solution.</source>
        <translation>这个方程没有唯一解。</translation>
    </message>
    <message>
        <source>A story can have at most {most} operations.</source>
        <translation>一道题最多有 {most} 步运算。</translation>
    </message>
    <message>
        <source>No story can have this expression, because {cause}.</source>
        <translation>这个算式编不成应用题，因为{cause}。</translation>
    </message>
    <message>
        <source>it has a 0</source>
        <translation>其中有 0</translation>
    </message>
    <message>
        <source>Write the problem before its key.</source>
        <translation>请先写题目，再写答案。</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>以下题目不宜换数字，已保持原样：{numbers}。</translation>
    </message>
    <message>
        <source>These problems have the same numbers in some versions: {numbers}.</source>
        <translation>以下题目在部分卷子中数字相同：{numbers}。</translation>
    </message>
    <message>
        <source>A class set can have at most {most} pupils.</source>
        <translation>一次最多为 {most} 名学生出卷。</translation>
    </message>
    <message>
        <source>{place} has a character that no bundled font can print: {character}.</source>
        <translation>{place}中有内置字体无法打印的字符：{character}。</translation>
    </message>
    <message>
        <source>The school&apos;s name, title and instructions fill over half a page. Shorten them.</source>
        <translation>校名、标题和说明超过了半页，请缩短。</translation>
    </message>
    <message>
        <source>The school&apos;s name</source>
        <translation>校名</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The text of the instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The pupil&apos;s name on copy {number}</source>
        <translation>第 {number} 份卷子的学生姓名</translation>
    </message>
    <message>
        <source>The text of {place} is too long for one page.</source>
        <translation>{place}太长，一页放不下。</translation>
    </message>
    <message>
        <source>Problem {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message>
        <source>problem {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message>
        <source>Cannot save {path}: {cause}.</source>
        <translation>无法保存 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot open {path}: {cause}.</source>
        <translation>无法打开 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a Ganitha worksheet.</source>
        <translation>{path} 已损坏，或者不是 Ganitha 练习卷。</translation>
    </message>
    <message>
        <source>{path} is from a newer Ganitha (format {number}). Update Ganitha to open it.</source>
        <translation>{path} 来自更新版本的 Ganitha（格式 {number}）。请升级后再打开。</translation>
    </message>
    <message>
        <source>{path} has no problems in it.</source>
        <translation>{path} 里没有题目。</translation>
    </message>
    <message>
        <source>{path} has several columns and no headings. Head the problems “text”, and any keys “expression”.</source>
        <translation>{path} 有多列但没有表头。请把题目列的表头写成“text”，算式列写成“expression”。</translation>
    </message>
    <message>
        <source>Line {number}: {cause}</source>
        <translation>第 {number} 行：{cause}</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>没有文字。</translation>
    </message>
    <message>
        <source>Unsaved work could not be brought back. Its file is now {path}.</source>
        <translation>未能恢复未保存的内容。该文件现在是 {path}。</translation>
    </message>
    <message>
        <source>The bank was damaged, so a new one was started. The old one is now {path}.</source>
        <translation>题库已损坏，因此新建了一个。原题库现在是 {path}。</translation>
    </message>
    <message>
        <source>Cannot use the bank {path}: {cause}.</source>
        <translation>无法使用题库 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Your class, words, presets and bank will not be kept this time.</source>
        <translation>这一次，您的班级、词语、常用设置和题库不会被保存。</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged. Install Ganitha again.</source>
        <translation>模型文件 {path} 缺失或已损坏。请重新安装 Ganitha。</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} 小于 0</translation>
    </message>
    <message>
        <source>{step} is zero</source>
        <translation>{step} 等于 0</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间已满</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>找不到该文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>磁盘读写出错</translation>
    </message>
</context>
<context>
    <name>EntryEditor</name>
    <message>
        <source>The problem&apos;s text</source>
        <translation>题目文字</translation>
    </message>
    <message>
        <source>Type the problem here.</source>
        <translation>在这里输入题目。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Type the sum, such as 12 + 5</source>
        <translation>输入算式，如 12 + 5</translation>
    </message>
    <message>
        <source>Keep on the key</source>
        <translation>保留这句答语</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>修改答案</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Do you want to save this worksheet first?</source>
        <translation>要先保存这份练习卷吗？</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Your unsaved work is back, as you left it.</source>
        <translation>已恢复您上次未保存的内容。</translation>
    </message>
    <message>
        <source>Ganitha worksheets</source>
        <translation>Ganitha 练习卷</translation>
    </message>
    <message>
        <source>Your worksheet is still open, and no file was harmed.</source>
        <translation>练习卷仍然打开着，原有文件没有受损。</translation>
    </message>
    <message>
        <source>Save somewhere else</source>
        <translation>保存到别处</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
</context>
<context>
    <name>Finishing</name>
    <message>
        <source>This is too long to finish.</source>
        <translation>文字太长，无法补全。</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>正在出题并检查…</translation>
    </message>
    <message>
        <source>No ending passed the check. Try a plain first sentence: who has how many of what.</source>
        <translation>没有通过检查的续写。请试试简单的第一句：谁有多少个什么。</translation>
    </message>
    <message>
        <source>Finish this problem</source>
        <translation>补全这道题</translation>
    </message>
</context>
<context>
    <name>Generating</name>
    <message>
        <source>The sheet is full of locked problems. Unlock some, or press “Add more”.</source>
        <translation>锁定的题目已占满题数。请解锁一些，或点“再加几题”。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>再加几题</translation>
    </message>
    <message>
        <source>No other problem was found. Try other choices on the left.</source>
        <translation>没有找到别的题目。请在左侧换些选项。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>These problems keep their numbers, which cannot safely change: {numbers}.</source>
        <translation>以下题目不宜换数字，已保持原样：{numbers}。</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>换数字</translation>
    </message>
    <message>
        <source>Same sheet in another language</source>
        <translation>同一份卷子换一种语言</translation>
    </message>
    <message>
        <source>These problems could not be carried over, so please translate or replace them: {numbers}.</source>
        <translation>以下题目未能转换，请自行翻译或替换：{numbers}。</translation>
    </message>
    <message>
        <source>Writing and checking…</source>
        <translation>正在出题并检查…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>How to use Ganitha</source>
        <translation>Ganitha 使用方法</translation>
    </message>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>选好年级，点“出题”，再点“打印”。</translation>
    </message>
    <message>
        <source>Click a problem to change it. If you change a number, its key changes too.</source>
        <translation>点击题目即可修改。改了数字，答案也会跟着变。</translation>
    </message>
    <message>
        <source>Generate replaces every problem that is not locked. Problems that you edit or add are locked for you.</source>
        <translation>“出题”会替换所有未锁定的题目。您修改或添加的题目会自动锁定。</translation>
    </message>
    <message>
        <source>Above the Print button, choose versions or a sheet for each pupil. Each gets other numbers.</source>
        <translation>在“打印”按钮上方，可以选择 A、B 卷或每人一份，各份的数字不同。</translation>
    </message>
    <message>
        <source>Undo takes back any change to the worksheet.</source>
        <translation>对练习卷的任何改动都可以撤销。</translation>
    </message>
    <message>
        <source>The check read the problem, and agrees with its key.</source>
        <translation>程序读过题目，结果与答案一致。</translation>
    </message>
    <message>
        <source>You said that the key is right.</source>
        <translation>您已确认答案正确。</translation>
    </message>
    <message>
        <source>The words seem to ask for another sum.</source>
        <translation>题意似乎对应另一个算式。</translation>
    </message>
    <message>
        <source>The problem cannot be answered as it is written.</source>
        <translation>按现在的写法，这道题无法解答。</translation>
    </message>
    <message>
        <source>The check cannot tell. Please look at the key yourself.</source>
        <translation>程序无法判断，请您亲自核对答案。</translation>
    </message>
    <message>
        <source>Only problems that are checked or confirmed are printed.</source>
        <translation>只有已检查或已确认的题目才会打印。</translation>
    </message>
</context>
<context>
    <name>Indicator</name>
    <message>
        <source>Singlish</source>
        <translation>Singlish</translation>
    </message>
    <message>
        <source>Wijesekara</source>
        <translation>Wijesekara</translation>
    </message>
    <message>
        <source>Phonetic</source>
        <translation>音译</translation>
    </message>
    <message>
        <source>Tamil99</source>
        <translation>Tamil99</translation>
    </message>
    <message>
        <source>Pinyin</source>
        <translation>拼音</translation>
    </message>
    <message>
        <source>Switch built-in typing off or on ({keys})</source>
        <translation>开关内置输入法（{keys}）</translation>
    </message>
    <message>
        <source>Built-in typing</source>
        <translation>内置输入法</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>A thing to count</source>
        <translation>可以数的物品</translation>
    </message>
    <message>
        <source>A food to count</source>
        <translation>可以数的食物</translation>
    </message>
    <message>
        <source>Something weighed</source>
        <translation>称重的东西</translation>
    </message>
    <message>
        <source>A liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Something measured by length</source>
        <translation>量长度的东西</translation>
    </message>
    <message>
        <source>An animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>A kind of people</source>
        <translation>一类人</translation>
    </message>
    <message>
        <source>A girl&apos;s name</source>
        <translation>女生的名字</translation>
    </message>
    <message>
        <source>A boy&apos;s name</source>
        <translation>男生的名字</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Ganitha stopped unexpectedly. The details are in {log}.</source>
        <translation>Ganitha 意外停止了。详情见 {log}。</translation>
    </message>
    <message>
        <source>Something went wrong. Your worksheet is still open. The details are in {log}.</source>
        <translation>出了点问题。练习卷仍然打开着。详情见 {log}。</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>And {count} more.</source>
        <translation>另有 {count} 条。</translation>
    </message>
</context>
<context>
    <name>OnScreenKeyboard</name>
    <message>
        <source>On-screen keyboard</source>
        <translation>屏幕键盘</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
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
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} 年级</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Working space</source>
        <translation>答题区</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>分栏</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>附答案</translation>
    </message>
    <message>
        <source>One sheet</source>
        <translation>一份卷子</translation>
    </message>
    <message>
        <source>Versions A, B, C…</source>
        <translation>A、B、C 卷…</translation>
    </message>
    <message>
        <source>A sheet for each pupil</source>
        <translation>每个学生一份</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Number of versions</source>
        <translation>卷子套数</translation>
    </message>
    <message>
        <source>Heading and layout</source>
        <translation>卷头和版式</translation>
    </message>
    <message>
        <source>Pages: {count}</source>
        <translation>共 {count} 页</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Preview of the pages</source>
        <translation>页面预览</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>Paste problems</source>
        <translation>粘贴题目</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Put each problem on its own line, or leave an empty line between problems.</source>
        <translation>每行一题，或在题与题之间空一行。</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>加入练习卷</translation>
    </message>
</context>
<context>
    <name>Paths</name>
    <message>
        <source>{name} is already there. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save these choices</source>
        <translation>保存当前选项</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>Word files</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>There are no problems left to print.</source>
        <translation>没有可打印的题目了。</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
</context>
<context>
    <name>ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>Pupils</name>
    <message>
        <source>My class</source>
        <translation>我的班级</translation>
    </message>
    <message>
        <source>Girls</source>
        <translation>女生</translation>
    </message>
    <message>
        <source>Boys</source>
        <translation>男生</translation>
    </message>
    <message>
        <source>Type or paste one name on each line. Stories use the names that are written in their own language. Every pupil can also get a sheet with their name on it.</source>
        <translation>每行输入或粘贴一个名字。题目只会用到与题目语言相同的名字。还可以给每个学生印一份写有名字的卷子。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QuickStart</name>
    <message>
        <source>Quick start</source>
        <translation>快速入门</translation>
    </message>
</context>
<context>
    <name>RequestPanel</name>
    <message>
        <source>Language of the problems</source>
        <translation>题目语言</translation>
    </message>
    <message>
        <source>A mix for the grade</source>
        <translation>本年级综合练习</translation>
    </message>
    <message>
        <source>Skills that I choose</source>
        <translation>自选知识点</translation>
    </message>
    <message>
        <source>A sum that I type</source>
        <translation>按我输入的算式</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>练习内容</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>知识点</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Letters become numbers. Numbers that you type are kept.</source>
        <translation>字母会换成数字，您输入的数字保持不变。</translation>
    </message>
    <message>
        <source>Number of problems</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Grade {grade}</source>
        <translation>{grade} 年级</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>年级</translation>
    </message>
    <message>
        <source>Tick at least one skill.</source>
        <translation>请至少勾选一个知识点。</translation>
    </message>
    <message>
        <source>Type a sum first, such as a + b.</source>
        <translation>请先输入算式，如 a + b。</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Pick a grade, press Generate, then press Print.</source>
        <translation>选好年级，点“出题”，再点“打印”。</translation>
    </message>
    <message>
        <source>Or write your own problems, and Ganitha will check them.</source>
        <translation>也可以自己出题，Ganitha 会帮您检查。</translation>
    </message>
    <message>
        <source>Problems: {count}</source>
        <translation>共 {count} 题</translation>
    </message>
    <message>
        <source>To look at: {count}</source>
        <translation>待查看：{count} 题</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Topic words, if you like</source>
        <translation>主题词（可不填）</translation>
    </message>
    <message>
        <source>mango, market</source>
        <translation>苹果，超市</translation>
    </message>
    <message>
        <source>What is “{word}”?</source>
        <translation>“{word}”是什么？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
</context>
<context>
    <name>Typing</name>
    <message>
        <source>Built-in typing</source>
        <translation>内置输入法</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Checked</source>
        <translation>已检查</translation>
    </message>
    <message>
        <source>Confirmed by you</source>
        <translation>您已确认</translation>
    </message>
    <message>
        <source>Key does not match</source>
        <translation>答案与题意不符</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>题目有误</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>这个是对的</translation>
    </message>
    <message>
        <source>The check reads: {key}</source>
        <translation>按题意应为：{key}</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>采用这个答案</translation>
    </message>
    <message>
        <source>Best reading: {key}</source>
        <translation>最可能的算式：{key}</translation>
    </message>
    <message>
        <source>Previous key: {key}</source>
        <translation>原来的答案：{key}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>New worksheet</source>
        <translation>新练习卷</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>My words ({language})</source>
        <translation>我的词语（{language}）</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Say what kind a word is. When you give it as a topic, stories will use it in that way.</source>
        <translation>请说明词语的类别。把它作为主题词时，题目就会按这个类别来用。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
</TS>
