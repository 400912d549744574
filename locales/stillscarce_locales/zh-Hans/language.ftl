language-name = 简体中文
language-names = hans, cn, simplified, zhs, 简体, 簡體, 简中, 簡中, 簡體中文
language-both-names = 双语, 中英对照
language-rank = 3
