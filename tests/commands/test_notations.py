"""Every way to write an amount means the same in every place that takes one."""

from string import Formatter

import pytest

# Each amount's spellings, with their values. The first is used while another amount is varied.
ENGLISH = {
    "speed": {"700 tok/s": 700, "1M": 1e6, "1m": 1e6, "10w": 1e5, "2.5M": 2.5e6, "**1M**": 1e6}
    | {"100k": 1e5, "~300": 300, "half a million": 5e5, "1 000 000": 1e6, "20 ms/token": 50},
    "time": {"7 minutes": 420, "5m": 300, "1h30": 5400, "half an hour": 1800, "1:30:00": 5400}
    | {"1m23.450s": 83.45, "2 days": 172800, "`3m`": 180},
    "size": {"9000 tokens": 9000, "2m tokens": 2e6, "3k words": 4000, "20 pages": 8000}
    | {"500 lines of code": 5000, "half a million tokens": 5e5},
    "price": {"$12 per million": 12, "$15/M": 15, "$0.002/1K": 2, "60 cents per million": 0.6},
    "count": {"6": 6, "three": 3, "a dozen": 12, "1,000": 1000},
}
CHINESE = {
    "speed": {"每秒700token": 700, "1M": 1e6, "10w": 1e5, "100 萬": 1e6, "两千五": 2500},
    "time": {"7分钟": 420, "5m": 300, "一個半小時": 5400, "一分半": 90, "两天": 172800},
    "size": {"9000字": 9000, "10w字": 1e5, "二十 萬 token": 2e5, "20页": 8000},
    "price": {"每百万token 12元": 12, "每千token 0.008元": 8, "输入2元输出8元": 8},
    "count": {"6": 6, "两": 2, "二十五": 25},
}


def after(size, speed, time):
    return "total_seconds", size / speed + time


def today(size, speed, time):
    return "baseline_total_seconds", size / speed + time


def cost(size, price):
    return "cost", size * price / 1e6


def needed(size, time):
    return "needed_speed", size / time


def new_speed(speed):
    return "speed", speed


def each(count, time):
    return "check_seconds", count * time


def looped(size, time, count):
    return "baseline_total_seconds", count * (size / 100 + time)


PLACES = {
    "/speed {speed}, {size}, {time} check": after,
    "/speed {speed}, it writes {size}, review takes {time}": after,
    "/speed {speed} how long for {size} if the review takes {time}?": after,
    "/check {time} how long for {size} at {speed}?": after,
    "how long for {size} at {speed} if tests take {time}?": after,
    "my speed is {speed}. I need {size} and checking takes {time}. how long?": after,
    "/check {time} {size} >> and at {speed}?": after,
    "/flow {size}, review {time}, to {speed}": after,
    "/flow {size}, CI {time}, what if the model did {speed}": after,
    "/flow {size}, CI {time} >> what if {speed}": after,
    "/flow write {size} at {speed}, review {time}": today,
    "/flow draft: {size}\nspeed: {speed}\nreview: {time}": today,
    "/flow {size}, CI {time} >> actually I get {speed}": today,
    "how much would {size} cost at {price}?": cost,
    "/flow {size}, CI 4m, {price}": cost,
    "how fast to write {size} in {time}?": needed,
    "/flow {size}, deadline {time}": needed,
    "what if it ran at {speed}?": new_speed,
    "compare 10 tok/s with {speed}": new_speed,
    "/speed 70 >> {speed}": new_speed,
    "/speed 70 >> make it {speed}": new_speed,
    "{count} drafts, {time} to review each, how long?": each,
    "/flow {size}, test {time}, {count} loops": looped,
    "/speed {speed}，要写{size}，审稿{time}": after,
    "以{speed}的速度写{size}，检查{time}，一共多久": after,
    "/flow 写{size}，审核{time}，如果速度{speed}": after,
    "/flow 写{size}，速度{speed}，审核{time}": today,
    "写{size}要多少钱，{price}": cost,
    "{time}内写完{size}要多快": needed,
    "/speed 70 >> 那{speed}呢": new_speed,
    "{count}份草稿，每份审{time}，要多久": each,
    "/flow 写{size}，测试{time}，重复{count}次": looped,
}


@pytest.mark.parametrize(("place", "result"), PLACES.items())
async def test_every_spelling(ask, converse, place, result):
    spellings = ENGLISH if place.isascii() else CHINESE
    amounts = [name for _, name, _, _ in Formatter().parse(place) if name]
    usual = {name: next(iter(spellings[name])) for name in amounts}
    send = converse if " >> " in place else ask
    for typed in (usual | {name: one} for name in amounts for one in spellings[name]):
        line = place.format(**typed)
        for turn in line.split(" >> "):
            (reply,) = await send(turn)
        field, value = result(**{name: spellings[name][one] for name, one in typed.items()})
        assert reply.error is None, line
        assert reply.result[field] == pytest.approx(value), line
