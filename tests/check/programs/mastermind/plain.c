/* The assignment to the letter. It never flushes, and reads the guess as text. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void estrai(int segreto[]) {
    for (int i = 0; i < 4; i++) {
        segreto[i] = rand() % 10;
        for (int j = 0; j < i; j++)
            if (segreto[j] == segreto[i]) { i--; break; }
    }
}

int main(void) {
    int segreto[4];
    char prova[32], ancora;
    srand(time(NULL));
    printf("Benvenuto a Mastermind!\n");
    do {
        int strike = 0, ball = 0;
        estrai(segreto);
        while (strike != 4) {
            printf("Inserisci un numero: ");
            if (scanf("%31s", prova) != 1) return 0;
            strike = 0; ball = 0;
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++)
                    if (prova[i] - '0' == segreto[j]) {
                        if (i == j) strike++; else ball++;
                    }
            printf("%d strike\n%d ball\n", strike, ball);
        }
        printf("Hai vinto! Vuoi giocare ancora? (s/n) ");
        scanf(" %c", &ancora);
    } while (ancora == 's');
    printf("Arrivederci!\n");
    return 0;
}
