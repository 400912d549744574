"""Days, months and time zones. A clock or a number beside one is no length of time."""

from stillscarce_core.reader.lexicon.tables import each

DAYS = [
    *each(
        "tonight tomorrow tmrw monday tuesday wednesday thursday friday saturday sunday mon tue"
        " tues wed thu thur thurs fri 明天 后天 明晚 明日"
    ).split("|"),
    *(week + day for week in ("周", "星期", "礼拜") for day in "一二三四五六日天"),
]
ZONES = each("utc gmt cet cest edt pst pdt cst bst jst ist hkt sgt 北京时间 台北时间").split("|")
# May, March and their like are verbs too, but seldom the last word of a step's name.
MONTHS = each(
    "january february march april may june july august september october november december"
    " jan feb apr aug sept oct nov"
).split("|")
# Chinese puts the hour straight before these.
EVENTS = each("开始 开跑 出发 截稿 截止").split("|")
