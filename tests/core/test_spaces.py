"""Chinese parts its phrases with spaces as often as with commas, and means the same by them."""

import random

import pytest

from stillscarce_core import Refusal
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import understand

WRITING = ["写初稿3000字", "模型生成两万token", "AI写报告十页", "翻译一万二千字"]
STEPS = [
    "测试5分钟",
    "页面加载3秒",
    "等审批两周",
    "花半小时校对",
    "三次冒烟测试每次20秒",
    "10分钟晨会",
]
SETTINGS = ["每秒80字", "一秒能写五十个字", "速度：250"]
ENDINGS = ["整个流程重复三遍", "如果每秒一万token", "每百万token 15美元"]
SIZES = ["10份草稿每份2000字", "二十篇文章每篇3页"]
CHECKS = ["每份审核5分钟", "整批测试20分钟", "检查时间：45秒"]


def flow(choose):
    parts = [choose.choice(WRITING), *choose.sample(STEPS, 2), choose.choice(SETTINGS)]
    choose.shuffle(parts)
    return "/flow ", [*parts, *choose.sample(ENDINGS, choose.randint(0, 2))]


def calculator(choose):
    parts = [choose.choice(kind) for kind in (SETTINGS, SIZES, CHECKS)]
    choose.shuffle(parts)
    return choose.choice(("/speed ", "/check ")), parts


def figures(subject):
    if scenario := getattr(subject, "scenario", None):
        return scenario
    return subject.job.total_seconds, subject.job.tokens, subject.what_if, subject.price


@pytest.mark.parametrize("make", [flow, calculator])
def test_a_space_for_a_comma_never_changes_a_figure_silently(make):
    choose, agreed = random.Random(0), 0
    for _ in range(300):
        command, parts = make(choose)
        try:
            listed, spaced = (understand(split_line(command + s.join(parts))) for s in "， ")
        except Refusal:
            continue
        is_same = figures(listed.value) == figures(spaced.value)
        is_stated = any(one.code is not Assumed.ROUGH for one in spaced.assumptions)
        assert is_same or is_stated, parts
        agreed += is_same
    assert agreed > 150
