"""Asks for its file, wants the clues on one line, and prints the hint as a list."""

while True:
    try:
        with open(input("Nome del file: ")) as file:
            secret, line = file.read().splitlines()[:2]
        break
    except (OSError, ValueError):
        print("Non riesco a leggerlo")
clues = line.split(",")
with open("s.txt", "w") as file:
    file.write(secret)
with open("i.txt", "w") as file:
    file.write("\n".join(clues))
print("Ecco gli indizi:", clues)
points = 50
print("Parti da", points)
while (guess := input("> ").lower()) != secret:
    points -= 1
    start, hint = 0, []
    for letter in guess:
        if letter in secret[start:]:
            hint.append(letter)
            start = secret.index(letter, start) + 1
    print(f"Sbagliato, {points} punti.", hint or "Nessuna lettera in comune")
print("Giusto!", points)
