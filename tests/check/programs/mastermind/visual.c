/* Visual Studio: digits one at a time, a limit on tries, and a new seed for each game. */
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

void main() {
    char risposta;
    system("cls");
    printf("*** INDOVINA IL NUMERO ***\nPremi un tasto per iniziare");
    _getch();
    do {
        int cifre[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, vinto = 0;
        srand((unsigned)time(NULL));
        for (int i = 0; i < 4; i++) {
            int k = i + rand() % (10 - i), t = cifre[i];
            cifre[i] = cifre[k];
            cifre[k] = t;
        }
        for (int n = 1; n <= 10 && !vinto; n++) {
            int s = 0, b = 0, c;
            printf("\nTentativo %d di 10\n", n);
            for (int i = 0; i < 4; i++) {
                printf("Cifra %d: ", i + 1);
                scanf_s("%d", &c);
                for (int j = 0; j < 4; j++)
                    if (cifre[j] == c) i == j ? s++ : b++;
            }
            printf("Ball: %d  Strike: %d\n", b, s);
            vinto = s == 4;
        }
        printf(vinto ? "Bravo!\n" : "Peccato.\n");
        printf("Un'altra partita? [S/N] ");
        fflush(stdin);
        scanf_s("%c", &risposta, 1);
    } while (risposta == 'S' || risposta == 's');
    printf("Ciao ciao\n");
    system("pause");
}
