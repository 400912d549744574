"""Words that make the amount beside them a difference. See `reader/differences`.

They count only in a what-if or a follow-up, so the scan does not know them.
"""

from stillscarce_core.reader.lexicon.tables import each

UP_BY = "+|" + each(
    "plus up rose rise rises jumped jumps climbed climbs gained gains gain added"
    " 上升 上涨 增长 多出 高出 超出 追加 提升 提高 高"
)
DOWN_BY = each(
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
