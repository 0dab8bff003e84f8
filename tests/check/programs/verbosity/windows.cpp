// A path from Windows, the loose hint with spaces in it, and a last pause.
#include <conio.h>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main() {
    ifstream in("C:\\Users\\ada\\Desktop\\input.txt");
    string secret, word;
    if (!(in >> secret)) {
        cout << "Nothing to read. Press any key";
        getch();
        return 1;
    }
    ofstream hidden("out/a.dat"), shown("out/b.dat");
    hidden << secret;
    while (in >> word) {
        shown << word << ' ';
        cout << word << ' ';
    }
    int score = 50;
    cout << "\nScore: " << score << "\nGuess a word: ";
    while (cin >> word && word != secret) {
        size_t found = 0;
        cout << "No, " << word << " is not it. Here is a hint:";
        for (char letter : word)
            if (secret.find(letter, found) != string::npos) cout << ' ' << letter, found++;
        cout << "\nScore: " << --score << "\nGuess a word: ";
    }
    cout << "Well done. Press any key";
    getch();
}
