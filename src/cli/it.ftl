slip = To sign in, type:
slip-own-key = You already have a key of your own. If it is lost, ask for a new one.
