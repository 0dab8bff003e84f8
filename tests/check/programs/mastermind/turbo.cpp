// Turbo C++, with a menu for the last question.
#include <conio.h>
#include <iostream.h>
#include <stdlib.h>

void main() {
    int scelta, s[4], n;
    clrscr();
    randomize();
    cout << "Ciao! Giochiamo a Mastermind" << endl;
    do {
        do {
            for (int i = 0; i < 4; i++) s[i] = random(10);
        } while (s[0] == 0 || s[0] == s[1] || s[0] == s[2] || s[0] == s[3] || s[1] == s[2] ||
                 s[1] == s[3] || s[2] == s[3]);
        int strike = 0, prove = 0;
        while (strike < 4) {
            cout << "Numero: ";
            cin >> n;
            if (n < 1000 || n > 9999) {
                cout << "Servono 4 cifre" << endl;
                continue;
            }
            int g[4] = {n / 1000, n / 100 % 10, n / 10 % 10, n % 10}, ball = 0;
            strike = 0;
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++)
                    if (g[i] == s[j]) (i == j ? strike : ball)++;
            cout << ++prove << ") " << n << " strike " << strike << " ball " << ball << endl;
        }
        cout << "Indovinato in " << prove << " prove. Ancora? 1 si, 2 no: ";
        cin >> scelta;
    } while (scelta == 1);
    cout << "Alla prossima";
    getch();
}
