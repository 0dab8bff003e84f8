slow-down = { $what ->
    [chat] That is a lot of messages.
    [rename] That is a lot of new names.
    [queue] You keep leaving tables without playing.
   *[keys] That is a lot of wrong codes.
} Try again in { $seconds } s.
bad-name = A name is 1 to { $most } letters, digits, _ or -, as in NAME ada. A bot of yours can add a dot and a suffix: NAME ada.bot
    .page = A name is 1 to { $most } letters, digits, _ or -, with no spaces.
reserved-name = { $name } looks like one of the server's own names. Choose another.
