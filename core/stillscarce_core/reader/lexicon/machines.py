"""The names of models, of what they run on and of other numbered things.

These are patterns, written as in `printed`. No name has a speed or a price here.
"""

from stillscarce_core.reader.lexicon import en_flows, zh_flows
from stillscarce_core.reader.lexicon.tables import each

# These are things to write too, so they name a model only with a version.
_ALSO_WORDS = ("opus", "sonnet", "haiku", "cursor", "elicit", "phi", "command", "nova", "yi")
_NAMED = f"{en_flows.WORDS['model-name']}|{zh_flows.WORDS['model-name']}".split("|")
# The longest first, since one name may open another.
_MODELS = "|".join(sorted((n for n in _NAMED if n not in _ALSO_WORDS), key=len, reverse=True))
_MODELS += "|" + each(
    "gemma mixtral codestral devstral ministral qwq nemotron granite minimax codellama tinyllama"
    " starcoder smollm doubao hunyuan ernie 混元 百川 讯飞星火 零一万物 baichuan internlm"
    " chatglm minicpm olmo falcon"
)
_HOSTS = each(
    r"groq cerebras sambanova openrouter openai anthropic vllm sglang mlx llama\.cpp koboldcpp"
    " exllama exllamav2 tensorrt 硅基流动"
)
_HOSTS += "|lm studio"
_NUMBERED_COMPUTERS = "iphone|pixel|ryzen|raspberry pi|树莓派|(snapdragon|骁龙)( \\d gen)?"
_COMPUTERS = each("macbook mac ipad threadripper epyc xeon jetson dgx")
_COMPUTERS += "|strix halo|steam deck|(m[1-5]|i[579])(?![a-z\\d])"
_CARDS = (
    r"(rtx|gtx|rx|radeon|geforce|升腾|昇腾)( rtx| pro)?-? a?\d{3,4}[bc]?"
    r"|arc [ab]\d{3}|tesla [ptv]\d+"
    r"|([ahv]100|g?[hb]200|[ah]800|h20)s?|l40s?|a[456]000|p40|t4|mi\d{2,3}x?"
)
# A card's number alone is a name only in some company.
_CARD_NUMBER = r"([1-5]0[6-9]0|[679][6-9]00(?= xt))"
_CARDS_OF = r"[\d一两双四八] [张块卡] |双|显卡 "
_HOW_MANY = rf"(\d [x*] |dual |two |three |four |{_CARDS_OF})?"
_EDITIONS = each(
    "pro max ultra ti super xt xtx mini air studio nano spark flash lite turbo coder instruct chat"
    " distill it qat instant thinking oss large medium small maverick scout opus sonnet haiku"
    " moe 满血版 蒸馏版 量化"
)
_PARAMETERS = r"(\dx|a)?\d{1,3}(\.\d)?b"
_SPELT_SIZE = r"\d{1,4}(\.\d)?(-|\s)?([mbt]|[mb]illion|trillion|亿|万亿)"
_QUANTISATION = (
    r"(ud-)?i?q\d(_[a-z\d]+)+|((mx|nv)?fp|bf|int|exl)\d+|\d-?bit|#bpw|w\da\d+|gguf|awq|gptq"
)
_PROCESSOR = r"[3579]\d[05]0x(3d)?|1[2-4][4-9]00k[fs]?|ddr\d(-\d+)?"
_DETAIL = (
    rf"{_EDITIONS}|{_PARAMETERS}|{_QUANTISATION}|{_PROCESSOR}|\d+ gb?|[qrvkm]\d(\.\d)?|\do"
    r"|(?<=-)(\d{4}|20\d{6}|\d+k)|(?<=small\s|large\s)\d\.\d(?= \d+b)"
)
# Only a small number is a version, so "claude 60" still gives a speed. An iPhone's is larger.
_VERSION = r"[-\s]?(\d(\.\d\d?|-\d(?=-))?|(?<=phone\s)1\d)(?![.,/]?\d|[a-z万千百亿]|\s[gm]i?b)"
_ENDED = "(?![a-z])"
_BEFORE_A_SPEED = r"(?= ((at|does|gets|runs|跑|有|[@]) )?~?(# (t/s|tps|tok[a-z]*/)|每秒|一秒))"
_WRITES = r"((re)?writes|generates|drafts?|写|生成) \d"
_BEFORE_A_CARDS_NAME = (
    rf"(?= (ti|super|xtx?|\d+ gb?|rig|box|setup){_ENDED}|\s?(跑(?![一完])|上(?![限下线])))"
)
_FAMILY = f"({_MODELS}|{_NUMBERED_COMPUTERS}){_ENDED}({_VERSION})?"
_FAMILY += f"|({'|'.join(_ALSO_WORDS)}|flash){_VERSION}"
_ON = "((on|with|for|using|running|via|用|在) )?((my|our|an?|the|我的) )?"
_OWNED = f"(on (my |our |an? |the )?|my |our |我的){_HOW_MANY}"

_OPENINGS = (
    rf"20[12]\d ({_COMPUTERS}){_ENDED}",
    f"({_HOSTS}|{_COMPUTERS}|{_QUANTISATION}|{_HOW_MANY}({_CARDS})){_ENDED}",
    _FAMILY,
    "8x(7|22)b",
    rf"{_PARAMETERS}( (model|小?模型|满血版)"
    rf"|(?= (i?q\d|{_QUANTISATION}|on (my|our|an?) |{_WRITES}))"
    f"|{_BEFORE_A_SPEED})",
    rf"{_SPELT_SIZE}(-|\s)?(parameters?|params?|参数量?的?) (model|模型)|{_SPELT_SIZE}参数"
    rf"|{_SPELT_SIZE}(-|\s)(parameters?|params?){_ENDED}"
    r"|\d{3}m model(?!\s(?!at|does|doing|gets|runs)[a-z])",
    f"({_CARDS_OF}){_CARD_NUMBER}",
    f"{_HOW_MANY}{_CARD_NUMBER}( 显卡|{_BEFORE_A_CARDS_NAME}|{_BEFORE_A_SPEED})",
)
_OWNED_CARD = rf"{_OWNED}({_CARD_NUMBER}s?(?![\dk])|\d{{3,4}}{_BEFORE_A_SPEED})"
_REST = f"([-_/.]? ({_FAMILY}|({_DETAIL}){_ENDED}))*( (上?跑|running) {_PARAMETERS})?"

NAMES = (
    f"({_ON}({'|'.join(_OPENINGS)})|{_OWNED_CARD}){_REST}",
    "on (my|our|an?|the) ((old|new|work|home|gaming) )?"
    "(laptop|pc|desktop|phone|server|rig|pi|machine|computer|[cg]pu)",
    "[cg]pu only",
    f"from ({_HOSTS}|ollama){_ENDED}",
)

_SOFTWARE = (
    "python|node|java|jdk|ruby|rust|react|django|ubuntu|windows|ios|android|ollama|rocm|cuda"
)
_PARTS = "chapter|section|scene|unit|module|lesson|episode|volume|sprint"
NUMBERED = (
    rf"({_SOFTWARE}) v?\d\d?(\.\d+){{0,2}}(?![\d.,:])",
    rf"({_PARTS})\s\d\d?(?![\d.,:])",
    r"(iso|soc|rfc)\s\d{1,5}(?![\d.,:])|(pr|issue|ticket) \#\d+|v\d+(\.\d+)+",
    r"q[1-4]|\d\d?(st|nd|rd|th)",
    r"第 [\d一二三四五六七八九十]+ [章节课集卷版]|双(11|十一)",
)
