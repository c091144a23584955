//! The Chinese for words whose English lives outside the catalogue.

use super::phrases::Pairs;

/// The captions of the port. See [`super::say::port_caption`].
pub const PORT: Pairs = &[
    ("White", "白方"),
    ("Black", "黑方"),
    ("Othello", "黑白棋"),
    ("{} to move", "轮到{0}"),
    ("{} has no move, and passes.", "{0}无子可下，停一手。"),
    ("{} wins {}-{}", "{0}以 {1}-{2} 获胜"),
    ("A draw, {}-{}", "和棋，{0}-{1}"),
    ("Press Down to bring the disc onto the board.", "按向下键，把棋子移到棋盘上。"),
    ("That square is taken.", "那一格已经有棋子。"),
    ("A disc there would flip nothing.", "下在那里不能翻转任何棋子。"),
    ("Too many failed attempts: {} loses the turn.", "失败的尝试太多：{0}失去这一回合。"),
    (
        "No failed attempts left: the next one loses the turn.",
        "不能再失败了：再错一次就失去这一回合。",
    ),
    ("Only {} failed attempt left in this turn.", "这一回合只能再失败 {0} 次。"),
    ("Only {} failed attempts left in this turn.", "这一回合只能再失败 {0} 次。"),
    (
        "Neither player can move. Enter starts a new game.",
        "双方都无子可下。按 Enter 开始新的一局。",
    ),
    (
        "Arrows move   Enter places   F1 rules   Esc quits",
        "方向键 移动   Enter 落子   F1 规则   Esc 退出",
    ),
    (
        "F10: your saved game is waiting, with a computer opponent and Gomoku",
        "F10：继续保存的对局，还可以和电脑下、下五子棋",
    ),
    ("F10: play against the computer, or play Gomoku", "F10：和电脑下，或下五子棋"),
    ("Any key goes back to the game.", "按任意键回到对局。"),
    (
        "\
Two players take turns. White begins.

Move your disc with the arrow keys, starting with
Down, and place it on an empty square with Enter.

It must enclose a straight row of the other
player's discs between itself and one of yours:
across, up and down, or diagonally. Every row
that it encloses flips to your colour.

If you have no such move, you pass. When neither
player has one, whoever has more discs wins.

Enter on an empty square that flips nothing is a
failed attempt. Make more of them in one turn than
there are empty squares, and you lose the turn.",
        "\
双方轮流落子，白方先下。

用方向键移动你的棋子（先按向下键），
按 Enter 把它下在空格里。

它必须和己方的另一枚棋子，在横、竖或斜线上
夹住对方的一排棋子。被夹住的棋子全部翻转。

无子可下时停一手。双方都无子可下时，
棋子多的一方获胜。

在不能翻子的空格上按 Enter 算一次失败。一个回合里
失败的次数超过空格的数目，就失去这一回合。",
    ),
];

/// The words that the console takes.
pub const CONSOLE: Pairs = &[
    ("yes", "是"),
    ("yes", "同意"),
    ("no", "否"),
    ("no", "不"),
    ("undo", "悔棋"),
    ("redo", "重做"),
    ("hint", "提示"),
    ("resign", "认输"),
    ("draw", "求和"),
    ("save", "保存"),
    ("pass", "停"),
    ("board", "棋盘"),
    ("help", "帮助"),
    ("quit", "退出"),
];

/// What the other end of a connection has sent.
pub const PROTOCOL_FAULTS: Pairs = &[
    ("a line that a guest may not send", "客方不能发送的消息"),
    ("a line ahead of the game", "超前于对局的消息"),
    ("a move out of turn", "还没轮到就下的着法"),
    ("an illegal move", "不合规则的着法"),
    ("a position that differs", "不一致的局面"),
    ("a request that does not fit the game", "与对局不符的请求"),
    ("a request or an answer out of order", "顺序不对的请求或回答"),
    ("a line that makes no sense", "无法理解的消息"),
    ("a line that is too long", "过长的消息"),
    ("a flood", "过多的消息"),
    ("a new game that was not agreed", "未经同意的新对局"),
    ("a line out of order", "顺序不对的消息"),
    ("a decision that is not the host's to make", "主方无权作出的决定"),
    ("an illegal game", "不合规则的对局"),
];

/// Renju's names are the usual ones. Othello's are translated from the English.
#[rustfmt::skip]
pub const OPENINGS: Pairs = &[
    ("Perpendicular", "垂直开局"), ("Tiger", "虎"), ("Aubrey", "奥布里"),
    ("Aubrey, Feldborg line", "奥布里·费尔德堡变例"), ("Rose-Bill", "罗斯-比尔"),
    ("Central Rose-Bill", "中央罗斯-比尔"), ("Tamenori", "为则"), ("Ishii", "石井"),
    ("Mainline Tiger", "虎·主变"), ("Brightwell", "布莱特韦尔"), ("Leader's Tiger", "利德虎"),
    ("Stephenson", "斯蒂芬森"), ("Kung", "孔氏"), ("Comp'Oth", "康普奥斯"),
    ("Lightning Bolt", "闪电"), ("F.A.T. Draw", "F.A.T. 和棋"), ("No-Kung", "非孔氏"),
    ("No-Kung, continued", "非孔氏·续"), ("Ganglion", "神经节"), ("Cat", "猫"),
    ("Berner", "伯纳"), ("Sakaguchi", "坂口"), ("Italian", "意大利"), ("No-Cat", "非猫"),
    ("Swallow", "燕"), ("No-Cat, continued", "非猫·续"), ("Horse", "马"), ("Rabbit", "兔"),
    ("Ralle", "拉尔"), ("Rose", "罗斯"), ("Greenberg", "格林伯格"), ("Rose-Birth", "罗斯-伯斯"),
    ("Rose-Birdie", "罗斯-伯迪"), ("Rose-Tamenori-Kling", "罗斯-为则-克林"),
    ("Brightstein", "布莱特斯坦"), ("Flat", "平型"), ("Rotating Flat", "旋转平型"),
    ("Rotating Flat, Kling line", "旋转平型·克林变例"), ("Murakami", "村上"),
    ("Bhagat", "巴加特"), ("Inoue", "井上"), ("Iago", "伊阿古"), ("Shaman", "沙曼"),
    ("Mimura", "三村"), ("Diagonal", "对角开局"), ("Semi-Wing", "半翼"), ("Wing", "翼"),
    ("Buffalo", "野牛"), ("Hokuriku Buffalo", "北陆野牛"), ("Tanida Buffalo", "谷田野牛"),
    ("Maruoka Buffalo", "丸冈野牛"), ("Cow", "牛"), ("Rose-v-Toth", "罗斯对托特"),
    ("Landau", "兰道"), ("Maruoka", "丸冈"), ("Tanida", "谷田"), ("Sailboat", "帆船"),
    ("Aircraft", "飞机"), ("Bat", "蝙蝠"), ("Bat, Kling alternative", "蝙蝠·克林别法"),
    ("Bat, Kling line", "蝙蝠·克林变例"), ("Melnikov", "梅尔尼科夫"),
    ("Bat, Piau line", "蝙蝠·皮奥变例"), ("Chimney", "烟囱"), ("Rocket", "火箭"),
    ("Lollipop", "棒棒糖"), ("Hamilton", "汉密尔顿"), ("Raccoon Dog", "狸"), ("Heath", "希思"),
    ("Heath-Chimney", "希思-烟囱"), ("Iwasaki", "岩崎"), ("Heath-Bat", "希思-蝙蝠"),
    ("Mimura II", "三村二型"), ("Snake", "蛇"), ("Lysons", "莱森斯"), ("Pyramid", "金字塔"),
    ("X-Square", "X 位开局"), ("Parallel", "平行开局"), ("Mouse", "鼠"), ("Kansei", "寒星"),
    ("Keigetsu", "溪月"), ("Sosei", "疏星"), ("Kagetsu", "花月"), ("Zangetsu", "残月"),
    ("Ugetsu", "雨月"), ("Kinsei", "金星"), ("Shogetsu", "松月"), ("Kyugetsu", "丘月"),
    ("Shingetsu", "新月"), ("Zuisei", "瑞星"), ("Sangetsu", "山月"), ("Yusei", "游星"),
    ("Chosei", "长星"), ("Kyogetsu", "峡月"), ("Kosei", "恒星"), ("Suigetsu", "水月"),
    ("Ryusei", "流星"), ("Ungetsu", "云月"), ("Hogetsu", "浦月"), ("Rangetsu", "岚月"),
    ("Gingetsu", "银月"), ("Myojo", "明星"), ("Shagetsu", "斜月"), ("Meigetsu", "名月"),
    ("Suisei", "彗星"),
];
