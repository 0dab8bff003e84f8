/* No prompts, digits with spaces, and a count of zero left out. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int again = 1;
    srand(time(NULL));
    puts("Number baseball. Against 4 9 2 1, the guess 2 9 4 6 gets 1 strike 2 ball.");
    while (again == 1) {
        int s[4], g[4], used = 0, strikes = 0;
        for (int i = 0; i < 4; i++) {
            do s[i] = rand() % 9 + 1; while (used & 1 << s[i]);
            used |= 1 << s[i];
        }
        while (strikes < 4) {
            int balls = 0;
            if (scanf("%d %d %d %d", &g[0], &g[1], &g[2], &g[3]) != 4) return 1;
            strikes = 0;
            for (int i = 0; i < 4; i++) {
                if (g[i] == s[i]) strikes++;
                else if (used & 1 << g[i]) balls++;
            }
            if (balls > 0) printf("%d ball ", balls);
            if (strikes > 0) printf("%d strike", strikes);
            puts(strikes + balls ? "" : "OUT");
        }
        puts("Home run! 1 to play again, 0 to stop");
        scanf("%d", &again);
    }
    puts("See you");
}
