### Whole lines that members copy, so each must be one that the reader reads.

speed-examples =
    /speed 100000 coding
    /speed 1M story
    /speed 5000 40x5000 check 5m
    /speed all
check-examples =
    /check 60
    /check 1h science
    /check 5m at 10k from 80
    /check 60 each
    /check all
flow-examples =
    /flow 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x
    /flow agent 4m, lint 1m and tests 6m in parallel, review 15m
    /flow write 20k tokens, tests 3m, deadline 5m
streams-examples =
    /streams 10000 coding
    /streams 16 coding at 200
    /streams 100 story
ask-examples =
    /ask what if the tests take an hour?
    /ask how much can it write in a minute?
explain-examples =
    /explain amdahl
    /explain is a big context window fast?
help-examples =
    /help speed
    /help flow
example-examples =
    /example coding
    /example list
    /example save ours /check 5m at 2000
    /example delete ours
guess-examples =
    /guess /check 60
    /guess 1h science
reveal-examples =
    /reveal
live-examples =
    /live start
    /live next
    /live link
    /live stage
    /live end
    /live recap post
    /live save sunday
lang-examples =
    /lang zh-Hant
    /lang chat en+zh-Hans
    /lang auto
forget-examples =
    /forget
