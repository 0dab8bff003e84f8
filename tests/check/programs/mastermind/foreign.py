"""Finnish, so that no word is known. After eight tries it begins again unasked."""

import random


def peli():
    salaisuus = random.sample(range(10), 4)
    for kerta in range(1, 9):
        arvaus = [int(merkki) for merkki in input(f"{kerta}. arvaus: ")]
        oikein = sum(arvaus[i] == salaisuus[i] for i in range(4))
        muualla = len(set(arvaus) & set(salaisuus)) - oikein
        if oikein == 4:
            print(f"Hienoa, {kerta} arvausta")
            return True
        print(f"muualla {muualla}, paikallaan {oikein}")
    print("Uusi luku")
    return False


print("Tervetuloa")
while not peli() or input("Uudestaan (k/e)? ") == "k":
    pass
print("Näkemiin")
