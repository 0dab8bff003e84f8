// A name, a main menu, colours, a table of all the tries, and 1A2B.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
using namespace std;

void game() {
    string secret = "0123456789", guess, history;
    shuffle(secret.begin(), secret.end(), mt19937(random_device()()));
    secret.resize(4);
    while (cout << "Your guess> " && cin >> guess && guess != secret) {
        int a = 0, b = 0;
        for (size_t i = 0; i < 4 && i < guess.size(); i++) {
            if (guess[i] == secret[i]) a++;
            else if (secret.find(guess[i]) != string::npos) b++;
        }
        history += guess + " \033[32m" + to_string(a) + "A" + to_string(b) + "B\033[0m\n";
        cout << "\033[2J" << history;
    }
    cout << "That is it!\n";
}

int main() {
    string name;
    int choice;
    cout << "What is your name? ";
    cin >> name;
    cout << "Hello " << name << "\n";
    while (cout << "1) Play\n2) Rules\n3) Exit\nChoice: " && cin >> choice && choice != 3) {
        if (choice == 1) game();
        else cout << "A is a digit in place, B one out of place\n";
    }
    cout << "Bye " << name << "\n";
}
