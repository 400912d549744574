language-name = 繁體中文
language-names = hant, tw, hk, traditional, zht, 繁體, 繁体, 繁中, 繁体中文, 正體中文
language-both-names = 雙語, 中英, 中英對照
language-rank = 2
