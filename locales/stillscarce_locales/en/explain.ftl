### Keywords are separated by commas. One that ends in ? counts only when nothing else matches.

explain-heading = The field note’s ideas
explain-no-match = I have no topic for “{ $question }”.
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
    Add your own `price` to a calculation to see a bill. If the price per token stayed the same, so would the bill, but faster service may be priced differently.
topic-cost-keywords = cost, costly, price, pricing, cheap, cheaper, expensive, pay, money, bill, hardware, energy, electricity, free, afford, affordable, kwh, carbon, co2, who pays, paying, power, watts, dollars?, cheap?, expense, fortune

topic-options-button = Options
topic-options-title = More drafts are not more understanding
topic-options-body =
    Drafts from one model and one set of assumptions can share the same blind spot, and all be wrong together.
    A bigger pile does not show you the mistake that they share. It only gives you more to check.
topic-options-keywords = option, best of, correlated, correlation, volume, blind spot, diversity, variety, more drafts, all be wrong, all wrong, quantity, draft?, same mistake, same bug, same model, correct?, right?, wrong?, at least one, one of them, more options, more ideas, more attempts, more tries, more candidates, more versions, more is better, pick the best, best one, surely one, thousand drafts, bound to, all pass, all fail, 70 days, share the same

topic-judgment-button = Judgment
topic-judgment-title = Judgment stays scarce
topic-judgment-body =
    Taste, a clear spec, the right experiment and a true picture of a person are one skill in four settings. Let speed widen your options, and use judgment to choose among them.
    When the slow step is deciding what to measure, you have a question of strategy, and no tool will settle it.
topic-judgment-keywords = judgment, judgement, human, scarce, scarcity, taste, strategy, deciding, decide?, choose?, spec?, humans, people?, jobs?, replace, replaced, obsolete, left for, left to do, still matter, still matters, main point, the point, takeaway, take away, thesis of, main idea, big idea, summary, summarize, summarise, tldr, tl;dr, skill, skills, what matters, still need, writers?, learn?, gist, valuable, which one?, note about, article about

topic-limits-button = Limits
topic-limits-title = Not AGI, and not a forecast
topic-limits-body =
    The note imagines one capable AI, not AGI. No model is said to be this fast, and faster writing is not better reasoning. None of its sources measures or predicts this speed.
    Its toy model counts written output and one fixed check. Reading, tool calls, parallel tests, cost, energy and the quality of drafts are left out.
topic-limits-keywords = limitation, caveat, assumption, leave out, leaves out, left out, realistic, forecast, prediction, thought experiment, toy model, possible, is this real, is it real, smarter, reasoning, limit?, source?, agi, this fast?, that fast?, so fast?, any model, any ai, which model, real?, really?, actually?, exist, exists, today?, how fast is, how fast are, fastest, current models, better?, intelligent, intelligence, think better, quality, when will, will ai, ever?, hype, future, predict, predicting, numbers come from, measure, measured, benchmark, evidence?, made up, fake, true?, ignore, ignores, ignoring, missing, omit, not include, not count, accurate, trust, gpt?, chatgpt?, claude?, sci-fi, science fiction, hypothetical, oversimplified, simplistic, too simple
topic-stories-button = Four stories
topic-stories-title = The note’s four stories
topic-stories-body =
    An author is given a thousand endings. A builder gets forty drafts of an app. A chemist has ten thousand ideas for a catalyst. A tenant rehearses a talk with the landlord ten thousand times.
    In each the writing takes seconds, and something else is left to do. Pick one below.
topic-stories-keywords = four stories, 4 stories, the stories, four scenarios, the scenarios, four examples, stories?, scenarios?, workloads?
topic-film-button = The film
topic-film-title = The note has a film
topic-film-body = It runs for 6 min 56 s, on the same page as the note. The link below leads there.
topic-film-keywords = film, the video, a video, movie, video?, watch?
topic-sources-button = Sources
topic-sources-title = What the note’s sources say
topic-sources-body =
    • The overview of Claude Opus 5.5: a large context window is not a writing speed.
    • The 2023 vLLM paper: services reach large totals by batching requests.
    • OpenAI’s latency guide: prompts, tool calls and network trips take time too.
    They support those distinctions. None of them measures or predicts a million tokens a second.
topic-sources-keywords = sources, references, citations, cite, cites, cited, bibliography, which papers
topic-story-title = A thousand endings
topic-story-body =
    Your story needs an ending, and the AI writes a thousand in a second. Nobody can read them all, so they are laid out as a map for you to explore. In the end you blend two.
    Only the author knows which ending fits.
topic-story-keywords = thousand endings, the endings, endings?, ending?
topic-coding-title = Forty apps that all pass
topic-coding-body =
    You want an app for lending shared tools, such as ladders, and the AI drafts forty in under a second. A loan should last 7 days.
    If no test checks that limit, all forty can pass while lending a ladder for 70 days.
topic-coding-keywords = lending app, tool lending, tool-lending, ladder, the loan, app drafts?, apps?
topic-science-title = Ten thousand catalysts
topic-science-body =
    The AI proposes and critiques ten thousand ideas for a catalyst in three seconds, and the lab has time for ten.
    A reaction still takes hours, a culture days, and a field trial a season. Ideas from one model may also share its blind spots.
topic-science-keywords = catalyst?, chemistry?, lab?
topic-rehearsal-title = Rehearsing with the landlord
topic-rehearsal-body =
    Before a talk about your lease, the AI plays it out ten thousand times: with a stubborn landlord, with a generous one, and with you when tired.
    That makes a good flight simulator, but no prediction. If the AI has your landlord wrong, every rehearsal is wrong too.
topic-rehearsal-keywords = flight simulator, landlord?, lease?, rehearsal?
