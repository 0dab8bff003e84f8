// Mastermind as a pupil writes it. Each copy gets its own NAME, so that no two are the same.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    srand(time(0));
    cout << "Welcome to the Mastermind of NAME" << endl;
    string again, guess;
    do {
        string secret;
        while (secret.size() < 4) {
            char digit = '0' + rand() % 10;
            if (secret.find(digit) == string::npos) secret += digit;
        }
        while (cout << "Your guess: " && cin >> guess && guess != secret) {
            int strikes = 0, balls = 0;
            for (size_t i = 0; i < guess.size() && i < 4; i++) {
                if (guess[i] == secret[i]) strikes++;
                else if (secret.find(guess[i]) != string::npos) balls++;
            }
            cout << strikes << " strike " << balls << " ball" << endl;
        }
        cout << "You win! Play again? (y/n) ";
    } while (cin >> again && again == "y");
    cout << "Goodbye" << endl;
}
