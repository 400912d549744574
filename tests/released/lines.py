"""Seeded lines in the words of commit 221bebb: well formed, oddly joined and mangled."""

import random

from tests.samples import table

SPEEDS = [typed for typed, _ in table("speeds.txt")]
TIMES = [typed for typed, _ in table("durations.txt")]


def choices(text):
    return text.split("|")


NUMBERS = choices(
    "1|2|3|5|10|12|30|40|45|60|80|100|250|500|1000|1,000|2,500|5000|12,345|20k|30K|100k|800k|1M|1m"
    "|2.5|0.5|1.25|1.5k|2.5M|10w|1e6|1b|two|ten|fifty|a hundred|a million|1 million|40 thousand"
    "|三|十|二十|五十|一百|兩千|3萬|10万|一百萬|1.5萬|5千"
)
UNITS = choices(
    "s| s|sec| seconds|m|min| min| minutes|h| h| hours|hr|d| days| weeks|ms| ms|秒|分|分鐘| 分鐘"
    "|小時|個小時|天|週|個月| months|y"
)
RATES = choices(
    " tok/s|tok/s| t/s| tps| tpm| tokens/s| tokens per second| tokens a second|/s| per second"
    "|/min| tokens per minute| token/秒|每秒| token 每秒|個token每秒"
)
TOKENS = choices(" tokens| token|tok| toks| output tokens|個token| 個 token|token|詞元")
WORKLOADS = choices(
    "story|stories|endings|fiction|novel|coding|code|app|apps|drafts|app drafts|science|catalyst"
    "|catalysts|research|rehearsal|landlord|conversations|故事|小說|程式|代码|應用程式|草稿|催化劑"
    "|科研|演練|房東|app 草稿"
)
MONEY = choices(
    "$20|$0.6|$ 15|€2|£3.50|¥8|NT$300|HK$40|20 USD|USD 20|15 dollars|20 美元|8元|8塊|20 cents|5$"
)
PER = choices("||||/M|/MTok| per million| per 1k tokens|/1M tokens| per million tokens|/k")
SEPARATORS = choices(" | | | | |, |，|; | and | with |、|\n")
NAMES = choices(
    "CI|review|tests|unit tests|e2e|k8s|gpt-4|step 2|lint|deploy|code review|wait for the lab|QA"
    "|second review|final check|setup|read the docs|cost|loop|price|plan|write|code|draft|my agent"
    "|parallel tests|input|run tests|build & ship|PR #12|2fa|v1.2 build|check|speed test|one review"
    "|審查|測試|寫程式|部署|調參|統一測試|第一輪審查|摘要|人工檢查|等待|寫|需求分析|第2步|預約|**y**|CAD"
)
LOOPS = choices(
    "{} loops|{} rounds|{} times|loops: {}|repeat {} times|loop x{}|{} iterations|about {} passes"
    "|重複 {} 次|{}次|{}輪|總共跑{}輪|迭代次数：{}|it loops {} times|{} loops total|run {} times"
)
WHAT_IFS = choices(
    "{}x|{}x faster|{} times faster|to {}|what if {}|what if {}x|speedup: {}|×{}|-> {}|target {}"
    "|快{}倍|快 {} 倍|{}倍|提升到{}倍|提升到每秒 {}|換成每秒{}|{}x slower|{}% faster|twice as fast"
    "|速度翻倍|up to {} tok/s|如果每秒{}|慢{}倍"
)
DEBRIS = choices(
    '-|+|/|,|.|:|x|*|(|)|"|a|an|of|per|each|to|at|or|and|half|about|max|個|每|的|半|多|次|到|5|m|w'
)


class Lines(random.Random):
    def pick(self, *options):
        chosen = self.choice(options)
        return self.choice(chosen) if isinstance(chosen, list) else chosen

    def speed(self):
        number = self.choice(NUMBERS)
        return self.pick(SPEEDS, number, number, number + self.choice(RATES), f"每秒{number}")

    def time(self):
        spans = [self.choice(NUMBERS[:10]) + self.choice(UNITS) for _ in range(2)]
        return self.pick(TIMES, spans[0], spans[0], NUMBERS[:14], self.pick("", " ").join(spans))

    def budget(self):
        count, size = self.choice(NUMBERS[:16]), self.choice(NUMBERS)
        joint = self.choice(choices("x| x |×| * | drafts of |份×| times "))
        product = count + joint + size + self.pick("", TOKENS)
        return self.pick(WORKLOADS, WORKLOADS, size + self.choice(TOKENS), product, size)

    def price(self):
        return self.choice(MONEY) + self.choice(PER)

    def labelled(self, labels, value):
        label = self.choice(choices(labels))
        if label and self.random() < 0.06:
            return f"{value} {label}"
        return label + self.pick(" ", " ", " ", ":", "=", ": ", " about ") * bool(label) + value

    def calculator(self):
        command = self.pick("speed", "speed", "check", "check", "streams")
        parts = {
            "speed": self.labelled("at|at|@|speed|以|速度|", self.speed()),
            "check": self.labelled("check|check|檢查|time|", self.time()),
            "budget": self.labelled("||||budget|workload", self.budget()),
            "from": self.labelled("from|vs|baseline|基準|從", self.speed()),
            "price": self.labelled("price|price|cost|價格|", self.price()),
            "flag": self.pick("each", "each", "per draft", "每份", "all", "each:no"),
        }
        lead = {"speed": self.speed(), "check": self.time()}.get(command)
        if not lead:
            lead = self.choice(NUMBERS) + self.pick("", "", " streams", " agents", "條", "個")
            parts = {name: parts[name] for name in ("speed", "budget")}
        parts.pop(command, None)
        chosen = self.sample(list(parts.values()), self.choice([0, 1, 1, 1, 2, 2, len(parts)]))
        if self.random() < 0.92:
            chosen.insert(0 if self.random() < 0.8 else self.randint(0, len(chosen)), lead)
        return f"/{command} " + self.choice(SEPARATORS).join(chosen)

    def step(self, amount):
        name = self.choice(NAMES)
        link = self.pick(" ", " ", " ", " ", ": ", " takes ", "", " about ", " - ", " 需要")
        step = self.pick(*[name + link + amount] * 8, f"{amount} {name}", f'"{name}" {amount}')
        return step + self.pick(*[""] * 12, " once", " 只做一次", " per run", " or so")

    def flow(self):
        size = self.choice(NUMBERS) + self.choice(TOKENS)
        size += self.pick("", f" at {self.speed()}", f" 每秒 {self.choice(NUMBERS)}")
        clauses = [self.pick(size, self.step(size))]
        clauses += [self.step(self.time()) for _ in range(self.randint(0, 2))]
        settings = [
            self.choice(LOOPS).format(self.choice(NUMBERS[:8])),
            self.choice(WHAT_IFS).format(self.choice(NUMBERS)),
            self.labelled("price|價格|", self.price()),
            self.pick("at ", "", "from ") + self.choice(NUMBERS) + self.choice(RATES),
        ]
        clauses += self.sample(settings, self.randint(0, 2))
        if self.random() < 0.3:
            self.shuffle(clauses)
        return "/flow " + self.pick(", ", ", ", "，", "; ", "\n", ",").join(clauses)

    def line(self):
        line = self.flow() if self.random() < 0.35 else self.calculator()
        if self.random() < 0.1:
            words = line.split(" ")
            words.insert(self.randint(1, len(words)), self.choice(DEBRIS))
            line = " ".join(words)
        return line.upper() if self.random() < 0.02 else line


def generate(count, seed=0):
    source, lines = Lines(seed), {}
    while len(lines) < count:
        lines[source.line()] = None
    return list(lines)
