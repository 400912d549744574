### Keywords are separated by commas. One that ends in ? counts only when nothing else matches.

explain-heading = The field note’s ideas
explain-row = { $topic } · { $title }
explain-no-match = I have no topic for { $question }.
explain-see = See it in numbers: { $line }
explain-source = A thought experiment, after { $link }
button-see-numbers = See it in numbers
button-all-topics = All topics

topic-tokens-button = Tokens
topic-tokens-title = A token is not a word
topic-tokens-body =
    Models read and write in tokens: scraps of text, many of them shorter than a word. So 1,000 tokens is not 1,000 words.
    Every figure here counts output tokens alone. A budget is room to write, not a finished piece of work.
topic-tokens-keywords = token?, word?, what is a token, what's a token, what are tokens, tokenizer, tokenization, word count, how many words, a token, tokens mean, token mean, token the same, tokens the same, tokens vs words, token vs word, token a word, tokens words, whats a token, token is, tokens are, token exactly, tokens exactly, not words

topic-context-button = Context
topic-context-title = A big context window is not speed
topic-context-body =
    How much a model can hold, how fast it reads, how many people it serves and how fast it writes are four separate things.
    The note’s example is Claude Opus 5.5, whose overview lists a million tokens of context, a much lower cap on output per request, and “moderate” latency. None of those is a writing speed.
topic-context-keywords = context, token limit, capacity, output cap, output limit, reading speed, prefill, input?, context window, window, million token context, 1m context, opus, big window, reads fast, can read, can hold, reading and writing

topic-batching-button = Batching
topic-batching-title = Big totals come from batching
topic-batching-body =
    A service reaches huge totals by working on many requests at once, as the 2023 vLLM paper describes. Speculative decoding helps another way, accepting several drafted tokens in one pass.
    Neither lets a step begin before the step that it depends on has ended.
topic-batching-keywords = batching, batch, batches, batched, vllm, speculative, decoding, serving, throughput?, providers, provider, services, service, servers, data center, datacenter, many users, many requests, already serve, in total?

topic-parallel-button = Parallel
topic-parallel-title = Many streams are not one fast agent
topic-parallel-body =
    More streams get through independent jobs sooner, but each draft still moves at the pace of its own stream. The same total throughput can mean very different finishing times.
    One fast agent matters most in a chain, where every step waits for the one before.
topic-parallel-keywords = parallel, parallelism, parallelize, stream, concurrent, concurrency, chain, sequential, many agents, more agents, multiple agents, swarm, throughput, agents, streams, slow agents, slow models, fast agent, one fast, many slow, lots of agents, side by side, more gpus, copies, depend on each other

topic-amdahl-button = Amdahl
topic-amdahl-title = Amdahl’s law: the slow part takes over
topic-amdahl-body =
    Speed up one part of a job, and what you left alone becomes nearly all of it. Beyond that point, more speed buys almost nothing.
    Real requests have more fixed steps than one check: long prompts, tool calls and network trips, as OpenAI’s latency guide explains.
topic-amdahl-keywords = amdahl, bottleneck, ceiling, crossover, diminishing, latency, fixed step, why only, speed-up?, speedup?, check?, checking?, amdahls, amdahl's, amdhal, amdal, only 132, 132x, 132×, 132, not 10000, so small, barely, dominate, dominates, take over, takes over, slow part, 98.7, no gain, stop helping, stops helping, not help, doesn't help, tests?, test?, testing?, faster overall, times faster?, whole job, end to end

topic-cost-button = Cost
topic-cost-title = Fast is not cheap
topic-cost-body =
    Tokens that arrive sooner are not free. The hardware and its power still have to be paid for by someone.
    Add your own `price` to a calculation, and the bill is the same at every speed.
topic-cost-keywords = cost, costly, price, pricing, cheap, cheaper, expensive, pay, money, bill, hardware, energy, electricity, free, afford, affordable, kwh, carbon, co2, who pays, paying, power, watts, dollars?, cheap?, expense, fortune

topic-options-button = Options
topic-options-title = More drafts are not more understanding
topic-options-body =
    Drafts from one model and one set of assumptions lean the same way, so they can all be wrong together.
    A bigger pile does not show you the mistake that they share. It only gives you more to check.
topic-options-keywords = option, best of, correlated, correlation, volume, blind spot, diversity, variety, more drafts, all be wrong, all wrong, quantity, draft?, same mistake, same bug, same model, correct?, right?, wrong?, at least one, one of them, more options, more ideas, more attempts, more tries, more candidates, more versions, more is better, pick the best, best one, surely one, thousand drafts, bound to, all pass, all fail, 70 days, share the same

topic-judgment-button = Judgment
topic-judgment-title = Judgment stays scarce
topic-judgment-body =
    Taste, a clear spec, the right experiment and a true picture of a person are one skill in four settings. Let speed widen your options, and use judgment to choose among them.
    When the slow step is deciding what to measure, you have a question of strategy, and no tool will settle it.
topic-judgment-keywords = judgment, judgement, human, scarce, scarcity, taste, strategy, deciding, decide?, choose?, spec?, humans, people?, jobs?, replace, replaced, obsolete, left for, left to do, still matter, still matters, main point, the point, takeaway, take away, thesis of, main idea, big idea, summary, summarize, summarise, tldr, tl;dr, skill, skills, what matters, still need, writers?, learn?, gist, valuable, which one?, note about, article about

topic-limits-button = Limits
topic-limits-title = What this toy model leaves out
topic-limits-body =
    It counts written output and one fixed check. Reading, tool calls, parallel tests, cost, energy and the quality of drafts are all outside it.
    Every speed and budget is an illustration. No model is said to be this fast, it is not AGI, nothing here is a forecast, and faster writing is not better reasoning. The note’s sources back its distinctions, not the speed.
topic-limits-keywords = limitation, caveat, assumption, leave out, leaves out, left out, realistic, forecast, prediction, thought experiment, toy model, possible, is this real, is it real, smarter, reasoning, limit?, source?, agi, this fast?, that fast?, so fast?, any model, any ai, which model, real?, really?, actually?, exist, exists, today?, how fast is, how fast are, fastest, current models, better?, intelligent, intelligence, think better, quality, when will, will ai, ever?, hype, future, predict, predicting, numbers come from, measure, measured, benchmark, evidence?, made up, fake, true?, ignore, ignores, ignoring, missing, omit, not include, not count, accurate, trust, gpt?, chatgpt?, claude?, sci-fi, science fiction, hypothetical, oversimplified, simplistic, too simple
