### What the reader had to suppose. $part is the text, and $value what it was taken for.

assumed-reading = Read { $part } as { $slot ->
   *[other] { $value }
    [baseline] the speed to compare with: { $value }
    [check] a check of { $value }
    [budget] the amount to write: { $value }
    [price] a price of { $value } per million tokens
    [streams] the number of streams: { $value }
    [loops] the number of loops: { $value }
    [name] the step’s name
    [each] a check of each draft
}.
assumed-calendar = Read { $part } as { $value }: a month is 30 days and a year 365.
assumed-count = Read { $part } as { $value } each, the field note’s size.
assumed-rough = Took { $part } as roughly { $value }, at { $ratio } for { $measure ->
   *[word] a word
    [hanzi] a Chinese character
    [page] a page
    [line] a line of code
    [character] a character
}.
assumed-output-price = Took the output price from { $part }: { $value } per million tokens.
assumed-processor-time = Left out { $part }: processor time is inside the real time.
assumed-times-faster = Read { $part } as { $value }. People count such multiples in two ways.
assumed-output = Timed { $part } as written output. Leave out tokens that are only read.
assumed-in-turn = Added { $part } to the other steps: a flow runs them one after another.
assumed-repeats = Counted { $part } in every loop. End it with `once` if it happens once.
assumed-fixed = Counted { $part } as a fixed time. If it is the model writing, give its tokens instead.
assumed-more = I also had to choose a reading for { $parts }.
other-reading = The other reading: { $line }
button-i-meant = I meant { $slot ->
   *[other] { $value }
    [baseline] from { $value }
    [check] a check of { $value }
    [price] { $value } a million
    [streams] { $value } streams
    [loops] { $value } loops
    [name] it as a name
    [each] a check of each
}
assumed-each = Took { $part } to mean a check of each draft.
assumed-spelling = Read { $part } as “{ $value }”.
assumed-follow-up = Carried on from the last answer.
button-afresh = Start afresh
assumed-per-person = Took { $part } as each person’s pace. If it is the team’s, add “in total”.
assumed-input-price = Left out { $part }: I count only output.
