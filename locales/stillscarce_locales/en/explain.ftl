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
topic-tokens-keywords = token?, word?, what is a token, what's a token, what are tokens, tokenizer, tokenization, word count, how many words

topic-context-button = Context
topic-context-title = A big context window is not speed
topic-context-body =
    How much a model can hold, how fast it reads, how many people it serves and how fast it writes are four separate things.
    The note’s example is Claude Opus 5.5, whose overview lists a million tokens of context, a much lower cap on output per request, and “moderate” latency. None of those is a writing speed.
topic-context-keywords = context, token limit, capacity, output cap, output limit, reading speed, prefill, input?

topic-batching-button = Batching
topic-batching-title = Big totals come from batching
topic-batching-body =
    A service reaches huge totals by working on many requests at once, as the 2023 vLLM paper describes. Speculative decoding helps another way, accepting several drafted tokens in one pass.
    Neither lets a step begin before the step that it depends on has ended.
topic-batching-keywords = batching, batch, batches, batched, vllm, speculative, decoding, serving, throughput?

topic-parallel-button = Parallel
topic-parallel-title = Many streams are not one fast agent
topic-parallel-body =
    More streams get through independent jobs sooner, but each draft still moves at the pace of its own stream. The same total throughput can mean very different finishing times.
    One fast agent matters most in a chain, where every step waits for the one before.
topic-parallel-keywords = parallel, parallelism, parallelize, stream, concurrent, concurrency, chain, sequential, many agents, more agents, multiple agents, swarm, throughput

topic-amdahl-button = Amdahl
topic-amdahl-title = Amdahl’s law: the slow part takes over
topic-amdahl-body =
    Speed up one part of a job, and what you left alone becomes nearly all of it. Beyond that point, more speed buys almost nothing.
    Real requests have more fixed steps than one check: long prompts, tool calls and network trips, as OpenAI’s latency guide explains.
topic-amdahl-keywords = amdahl, bottleneck, ceiling, crossover, diminishing, latency, fixed step, why only, speed-up?, speedup?, check?, checking?

topic-cost-button = Cost
topic-cost-title = Fast is not cheap
topic-cost-body =
    Tokens that arrive sooner are not free. The hardware and its power still have to be paid for by someone.
    Add your own `price` to a calculation, and the bill is the same at every speed.
topic-cost-keywords = cost, costly, price, pricing, cheap, cheaper, expensive, pay, money, bill, hardware, energy, electricity, free?

topic-options-button = Options
topic-options-title = More drafts are not more understanding
topic-options-body =
    Drafts from one model and one set of assumptions lean the same way, so they can all be wrong together.
    A bigger pile does not show you the mistake that they share. It only gives you more to check.
topic-options-keywords = option, best of, correlated, correlation, volume, blind spot, diversity, variety, more drafts, all be wrong, all wrong, quantity, draft?

topic-judgment-button = Judgment
topic-judgment-title = Judgment stays scarce
topic-judgment-body =
    Taste, a clear spec, the right experiment and a true picture of a person are one skill in four settings. Let speed widen your options, and use judgment to choose among them.
    When the slow step is deciding what to measure, you have a question of strategy, and no tool will settle it.
topic-judgment-keywords = judgment, judgement, human, scarce, scarcity, taste, strategy, deciding, decide?, choose?, spec?

topic-limits-button = Limits
topic-limits-title = What this toy model leaves out
topic-limits-body =
    It counts written output and one fixed check. Reading, tool calls, parallel tests, cost, energy and the quality of drafts are all outside it.
    Every speed and budget is an illustration. No model is said to be this fast, nothing here is a forecast, and faster writing is not better reasoning. The note’s sources back its distinctions, not the speed.
topic-limits-keywords = limitation, caveat, assumption, leave out, leaves out, left out, realistic, forecast, prediction, thought experiment, toy model, possible, is this real, is it real, smarter, reasoning, limit?, source?
