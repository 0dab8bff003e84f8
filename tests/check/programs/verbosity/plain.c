/* The assignment to the letter, with the strict hint. */
#include <stdio.h>
#include <string.h>

void suggerisci(const char *segreto, const char *prova) {
    static char aiuto[64];
    const char *resto = segreto;
    int n = 0;
    for (; *prova; prova++) {
        const char *trovata = strchr(resto, *prova);
        if (trovata) { aiuto[n++] = *prova; resto = trovata + 1; }
    }
    aiuto[n] = 0;
    printf("Suggerimento: %s\n", aiuto);
}

int main(void) {
    char segreto[64] = "", parola[64];
    int punti = 50;
    FILE *in = fopen("gioco.txt", "r"), *fs, *fi;
    if (!in) { printf("Errore: manca gioco.txt\n"); return 1; }
    if (fscanf(in, "%63s", segreto) != 1) { printf("Il file e' vuoto\n"); return 1; }
    fs = fopen("segreto.txt", "w");
    fi = fopen("indizi.txt", "w");
    fprintf(fs, "%s\n", segreto);
    printf("Indizi:\n");
    while (fscanf(in, "%63s", parola) == 1) {
        fprintf(fi, "%s\n", parola);
        printf("- %s\n", parola);
    }
    for (;;) {
        printf("Hai %d punti. La tua parola: ", punti);
        if (scanf("%63s", parola) != 1) return 0;
        if (strcmp(parola, segreto) == 0) break;
        punti--;
        suggerisci(segreto, parola);
    }
    printf("Hai vinto con %d punti!\n", punti);
    return 0;
}
