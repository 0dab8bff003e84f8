"""Keeps its files beside itself, and shows the hint as gaps in the secret."""

import sys
from pathlib import Path

here = Path(__file__).parent
source = here / "words.txt"
words = source.read_text().split() if source.exists() else []
if not words:
    sys.exit("I need words.txt, with some words in it")
secret = words[0]
(here / "secret.txt").write_text(secret)
(here / "clues.txt").write_text(" ".join(words[1:]))
input("Press Enter to start")
for points in range(50, 0, -1):
    print("Clues:", ", ".join(words[1:]))
    guess = input(f"[{points} points] ")
    if guess == secret:
        print("Correct")
        break
    gaps, start = ["_"] * len(secret), 0
    for letter in guess:
        if (at := secret.find(letter, start)) >= 0:
            gaps[at], start = letter, at + 1
    print("".join(gaps))
