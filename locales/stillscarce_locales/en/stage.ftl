## The page for the shared screen

stage-motto = Writing shrinks to seconds. Checking does not.
stage-join = Scan to join, and vote in the chat
stage-votes = { $votes ->
    [one] vote
   *[other] votes
} so far. Tap your choice in the chat.
stage-offline = Offline. Reconnecting…
stage-full = Too many people are watching this page. It will open as soon as there is room.
stage-gone = This link does not lead to a stage, or no longer does. Ask the host for the new one.

## The race between two jobs

race-play = Play the race
race-pace = clock at { $n }× real time
race-lane = { $job ->
   *[before] Now
    [after] With the change
}
race-part = { $part ->
   *[writing] Writing
    [checking] Checking
    [other] Other steps
}
stage-ended = Ended
race-over = until both are done
