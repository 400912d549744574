"""Words that make the amount beside them a difference or a new value. See `reader/differences`.

They count only in a what-if or a follow-up, so the scan does not know them.
"""

from stillscarce_core.reader.lexicon.tables import each

UP_BY = "+|+=|" + each(
    "plus up rose rise rises jumped jumps climbed climbs gained gains gain added"
    " 上升 上涨 增长 多出 高出 超出 追加 提升 提高 高"
)
DOWN_BY = "-=|" + each(
    "down fell fall falls lost lose loses shrank shrinks shrunk remove removed deleted"
    " 省下 下降 去掉 省掉 削减 缩减 压缩 少掉 低 删了 删去 删除"
)
# Between such a word and its amount
LINKS = "by|了"
UP_AFTER = each("above over added higher later")
DOWN_AFTER = each("below under lower sooner earlier short cut removed") + "|taken off"
# After one of those
ENDINGS = "that|than that|now|than now|than today"
# These end in such a word, but only name something.
NO_DIFFERENCE = "|".join(
    (
        *(
            f"{verb}{joint}{way}"
            for verbs, way in (
                ("set clean wrap write warm follow spin boot start back look sign catch", "up"),
                ("shut tear cool wind write break", "down"),
            )
            for verb in verbs.split()
            for joint in " -"
        ),
        each("最高 最低"),
    )
)

# These make a step that is named again a what-if. See `reader/flows/retimings`.
PLAIN_TO = ("to", "到")
BECOMES = each(
    "becomes become became 变成 变为 改成 改为 换成 设为 设成 调成 调为 缩成 压成 减成 至"
)
CHANGING = each(
    "set change changed changes make get gets bring brought go goes went move moves shrink improve"
    " improves speed sped optimize optimise push take 把 将 改 调 变 压缩 压 缩 优化 提速 加速"
)
MAY_BE_NEW = "make the|" + each("new cached make after: 新")
BETTERED = "make it|after optimizing|after optimising|sped up|" + each(
    "faster quicker shorter slower longer optimized optimised improved ideal target goal"
    " future 优化后 改进后 加速后 提速后 更快 更短 理想 目标"
)
