# What this language calls itself, and what else members may type for it or for two languages.
language-name = English
language-names = eng, 英文, 英語, 英语
language-both-names = both, bilingual
# Its place in a list of languages. Those with none come last.
language-rank = 1
