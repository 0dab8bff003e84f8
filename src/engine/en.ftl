option-twice = You gave { $option } twice, with different values. Keep one.
option-number = { $option } must be a whole number from { $least } to { $most }, as in { $option }={ $least }.
option-choice = { $option } must be one of: { $choices }.
option-typo = There is no option "{ $option }". Did you mean { $meant }?
option-unknown = There is no option "{ $option }". Choose from: { $known }.
option-seed = seed must be a whole number, as in seed=7.
too-many-bots = { $most ->
    [0] This table has only your seat, so leave bots out.
   *[other] This table has room for at most { $most } house { $most ->
        [one] bot
       *[other] bots
    } beside you. Try bots={ $most }.
}
no-coach = There is nothing to explain here. Type LOOK to see where you are.
ladder-option = On the ladder the server chooses the rivals, the deal and the clock, so leave { $option }= out.
