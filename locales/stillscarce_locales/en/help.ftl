## Each command's summary and option are at most 100 characters; Discord and Telegram show them.

speed-summary = How long the writing takes at any speed
speed-option = A speed, then a workload or budget: 100k coding, 5000 40x20k, or all
speed-usage =
    Give a speed in tokens a second, such as `100k`, `1 million` or `6000 tpm`. Then, in any order:
    • a workload (`story`, `coding`, `science`, `rehearsal`), a budget (`800k`, `40x20k`) or `all`
    • `check 5m` for the check time (60 s unless you say)
    • `from 80` for the speed to compare with (100 unless you say)
    • `each` to check every draft, and `price $20` for your price per million tokens

check-summary = How much of the speed-up survives a fixed check
check-option = A check time, then anything else: 60, 1h30m science, 5m at 10k, or all
check-usage =
    Give a check time, such as `60`, `1h30m` or `half an hour`, or `all` for a table. Then, in any order:
    • a workload (`story`, `coding`, `science`, `rehearsal`) or a budget (`800k tokens`, `40x20k`)
    • `at 10k` for the speed (1,000,000 unless you say)
    • `from 80` for the speed to compare with (100 unless you say)
    • `each` to check every draft, and `price $20` for your price per million tokens

flow-summary = What faster writing would do for your own workflow
flow-option = Your steps: agent 4m, CI 6m while review 20m, 3 loops
flow-usage =
    List your steps, or say them in a sentence.
    • The model: `agent 4m`, `8k tokens at 80`, `reads 100k tokens`
    • Anything else: `review 20m`, `CI 5-9m`
    • Side by side: `CI 6m while review 20m`
    • Repeats: `3 loops`, `3x (agent 4m, tests 2m)`
    • A what-if: `10x`, `to 5000`, `what if CI took 2m`
    • `deadline 30m`, or two set-ups: `price $15 vs 200 tok/s at $3`
    Reply to change it. `/flow save mine` keeps it, and `/example mine` opens it.

streams-summary = Many slow AIs side by side, against one fast AI
streams-option = A number of streams, then a workload: 10000, or 16 coding at 200
streams-usage = Give a number of streams, then a workload or drafts × tokens (`40x20k`). Add `at 200` for each stream’s speed (100 unless you say).

explain-summary = The field note’s ideas, in a few lines each
explain-option = A topic or a short question: amdahl, cost, context…
explain-usage = Name a topic or ask a short question. With nothing after it, `/explain` lists the topics.

help-summary = What I can do, with examples
help-option = A command to learn more about
help-usage = `/help all` lists the commands. Add a command’s name for its details.

help-heading = What if an AI wrote a million tokens a second?
help-intro = Writing would take seconds; checking would not. A token is a scrap of text. A check is what must happen before you trust the result, such as a test run.
help-entry = **/{ $name }** · { $summary }
help-footer = Add `lang:zh` or `lang:both` to any line. `/help speed` tells more

## Discord's other options

option-workload = One of the field note’s four workloads
option-language = The language of this reply
option-private = Show the reply only to me
language-both = English + 中文

## The terminal

terminal-welcome = Type a line, or the number of a choice. Tab completes; `/quit` or Ctrl-D leaves.
terminal-no-choice = There is no choice { $number } under the last answer.
terminal-saved = Saved { $path }

## Live events and settings

help-events = **For live events, and settings**
option-sheet = A run sheet, as a text file

example-summary = Post a worked example
example-show-summary = Post a worked example
example-show-option = An example’s name, or any calculation
example-list-summary = List the examples
example-save-summary = Save an example for this chat (moderators)
example-save-option = A name, then a line: ours /check 5m at 2000
example-delete-summary = Delete one of this chat’s examples (moderators)
example-delete-option = The example’s name
example-usage = Posts any calculation, or a named one, with its arithmetic step by step. `list` shows the field note’s examples and this chat’s own. Moderators can `save` a name and a line, or `delete` one.

guess-summary = Have the room guess an answer
guess-option = A calculation or a question: 60, or 1h science
guess-usage = A moderator opens a vote on a calculation, a flow or a plain question. Everyone gets one hidden vote, and can change it until `/reveal`.

reveal-summary = Close the vote and show the answer
reveal-usage = A moderator closes the latest vote here, and I post the tally and the worked answer.

live-summary = Follow a live event, or run one
live-status-summary = See where the event is, or as a moderator preview the next card
live-start-summary = Start the built-in sheet, or one that you attach or name
live-start-option = A saved sheet’s name, or a pasted sheet. Pick the first choice for neither
live-next-summary = Post the next card
live-skip-summary = Pass over the next card
live-back-summary = Go back one card
live-end-summary = End the run, and get its recap
live-recap-summary = Get the recap’s files
live-save-summary = Save a sheet, or the last run’s
live-save-option = A name, then the sheet unless you attach it
live-list-summary = List the saved sheets
live-delete-summary = Delete a saved sheet
live-delete-option = The sheet’s name
live-usage =
    Alone, it tells a member where the event is. The rest is for moderators.
    `start` begins the built-in 45-minute sheet, a saved one, or a Markdown agenda that you paste or attach. You see each card privately: `next` posts it, `skip`, `back` and `goto` move, `undo` takes one back, and `end` gives the recap.
    `link` and `join` share a run among rooms, and `stage` gives a page for the shared screen.

lang-summary = Choose your language, or the chat’s
lang-me-summary = See or choose your own language
lang-me-option = A language, two such as en+zh-Hans, or auto
lang-chat-summary = See the chat’s language; a moderator can choose it
lang-chat-option = A language, two such as en+zh-Hans, or auto
lang-usage = Remembers your language, or two for bilingual replies. `auto` follows the chat’s, and then your app’s. A moderator sets the chat’s with `/lang chat`.

forget-summary = Erase what is stored about you
forget-usage = Erases your language setting, your votes, and anything you saved in a private chat with me.
help-ask = `/ask` or DM me: { $question }
help-examples-heading = Examples:
button-all-commands = All commands
help-speed-brief = writing time
help-check-brief = what a check leaves
help-flow-brief = your own workflow
help-streams-brief = many AIs
help-explain-brief = the note’s ideas
