"""Cows and bulls the other way round, printed twice, with tries left."""

import random

print("Welcome to cows and bulls")
while True:
    secret = "".join(random.sample("0123456789", 4))
    left = 12
    while left:
        guess = input(f"{left} tries left. Guess: ")
        if len(guess) != 4 or len(set(guess)) != 4 or not guess.isdigit():
            print("Four different digits, please")
            continue
        if guess == secret:
            print("You got it!")
            break
        cows = sum(guess[i] == secret[i] for i in range(4))
        bulls = sum(digit in secret for digit in guess) - cows
        left -= 1
        print(f"{guess}: {cows} cows, {bulls} bulls")
        print(f"Cows = {cows} Bulls = {bulls}")
    else:
        print("It was", secret)
    if input("Play again (yes/no)? ") != "yes":
        break
print("Thanks for playing")
