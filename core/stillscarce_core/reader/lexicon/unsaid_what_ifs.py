"""Words by which a flow imagines a change without "what if". See `reader/flows/retimings`.

Elsewhere they are ordinary words of a name, so the scan does not know them.
"""

from stillscarce_core.reader.lexicon.tables import each

# Before a step's new figure. With a plain one, two figures may be a range instead.
BECOMES = each(
    "becomes become became 变成 变为 改成 改为 换成 设为 设成 调成 调为 缩成 压成 减成 至"
)
PLAIN_TO = ("to", "到")
# Round the name of a step that is changed
CHANGING = each(
    "set change changed changes make get gets bring brought go goes went move moves shrink improve"
    " improves speed sped optimize optimise push take scenario 把 将 改 调 变 压缩 压 缩 优化 提速"
    " 加速"
)
BETTERED = "make it|after optimizing|after optimising|sped up|" + each(
    "faster quicker shorter slower longer optimized optimised improved ideal target goal future"
    " scenario 优化后 改进后 加速后 提速后 更快 更短 理想 目标"
)
# Before a step's name, they may mean that step changed, or another like it.
MAY_BE_NEW = "make the|" + each("new cached make after: 新")
# A figure labelled with one of the first, and then one with the second, are two cases.
TODAYS = "as is|" + each(
    "now today current currently cur old before was v1 现在 现状 现况 目前 当前 改前 优化前"
    " 现行 原来 原本 旧"
)
IMAGINED = "will be|to be|" + each(
    "after next new target tgt goal alt trial later future v2 目标 改后 优化后 备选 以后 未来 新"
)
# These open a note in brackets on how a figure would change.
BY_MEANS_OF = each("with w/ after once if using 换 用 如果 加")
# Before a step that is imagined gone, or added
TAKING_OUT = "get rid of|" + each(
    "skip drop remove without w/o no kill ditch eliminate 跳过 略过 省掉 去掉 拿掉 删掉 不要 砍掉"
)
ADDING = "tack on|also runs|also run|also had|was also|were also|+|" + each(
    "add adds added adding 新增 再加一步 加一步 再加上 再加 加上 多加"
)
# With these, the time is saved, or is added to the steps that there are.
NOT_ADDED = each("saving savings saves everywhere throughout overall 省 节省 每步")
# These open a step that may not be done today.
PROPOSING = "maybe add|tack on|" + each("proposed swap replace 打算加 考虑加")
