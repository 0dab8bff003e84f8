/* What beginners use of Visual Studio, Dev-C++ and Turbo C++, for a compiler that has none of it.
 * It comes before the pupil's first line, and stands in for conio.h, windows.h and the rest. */
#ifndef RECESS_LEFTOVERS
#define RECESS_LEFTOVERS

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#ifdef __linux__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif

#ifdef __cplusplus
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <string>
#endif

#ifdef RECESS_FLUSH_INPUT
/* There, flushing the input throws away the rest of the line. */
static inline int recess_fflush(FILE *file) {
    if (file != stdin) return fflush(file);
    fpurge(stdin);
    return 0;
}
static inline void recess_rewind(FILE *file) {
    if (file == stdin) fpurge(stdin); else rewind(file);
}
#ifdef __cplusplus
namespace std { using ::recess_fflush; using ::recess_rewind; }
#endif
#define fflush recess_fflush
#define rewind recess_rewind
#endif

/* A key is the first of a line, and is read past whatever scanf has left behind. */
static inline int recess_getch(void) {
    static FILE *keys;
    int key, next;
    if (!keys) keys = fdopen(0, "r");
    fflush(stdout);
    key = next = getc(keys);
    while (next != '\n' && next != EOF) next = getc(keys);
    return key == '\n' ? '\r' : key;
}
#define getch recess_getch
#define _getch recess_getch
#define getche recess_getch
#define _getche recess_getch
#define kbhit() 1
#define _kbhit() 1

static inline void recess_sleep(long milliseconds) {
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    nanosleep(&time, 0);
}
#define Sleep recess_sleep
#define _sleep recess_sleep

/* Sounds and colours change nothing that is checked. */
#define Beep(pitch, time) ((void)0)
#define GetStdHandle(which) ((void *)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleCursorPosition(console, place) ((void)putchar('\n'))
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define GetTickCount() ((unsigned long)time(0) * 1000)
#ifdef RECESS_WINDOWS_TYPES
typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
#define TRUE 1
#define FALSE 0
#endif
#define _tmain main
#define _TCHAR char

/* Each of these is asked for only if the pupil calls it and has not written it. */
#ifdef RECESS_clrscr
#define clrscr() ((void)putchar('\n'))
#endif
#ifdef RECESS_gotoxy
#define gotoxy(x, y) ((void)putchar('\n'))
#endif
#ifdef RECESS_delay
#define delay recess_sleep
#endif
#ifdef RECESS_textcolor
#define textcolor(colour) ((void)0)
#endif
#ifdef RECESS_textbackground
#define textbackground(colour) ((void)0)
#endif
#ifdef RECESS_randomize
#define randomize() srand((unsigned)time(0))
#endif
#ifdef RECESS_random
#define random(below) (rand() % (below))
#endif
#ifdef RECESS_OWN_random
#define random recess_random
#endif
#ifdef RECESS_itoa
#define itoa(number, text, base) (sprintf(text, "%d", (int)(number)), text)
#endif
#ifdef RECESS_strlwr
static inline char *strlwr(char *text) {
    char *at;
    for (at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}
#endif
#ifdef RECESS_strupr
static inline char *strupr(char *text) {
    char *at;
    for (at = text; *at; at++) *at = (char)toupper((unsigned char)*at);
    return text;
}
#endif
#define cprintf printf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define strtok_s strtok_r
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
/* In C++ these may leave out the size. */
#define RECESS_FIRST(first, ...) first
#define RECESS_THIRD(first, second, third, ...) third
#define RECESS_SOURCE(...) RECESS_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0)
#define strcpy_s(to, ...) strcpy(to, RECESS_SOURCE(__VA_ARGS__))
#define strcat_s(to, ...) strcat(to, RECESS_SOURCE(__VA_ARGS__))
#define gets recess_gets
#define gets_s(...) recess_gets(RECESS_FIRST(__VA_ARGS__, 0))

static inline char *recess_gets(char *line) {
    int key, length = 0;
    while ((key = getchar()) != '\n' && key != EOF) line[length++] = (char)key;
    line[length] = 0;
    return key == EOF && !length ? 0 : line;
}

/* scanf_s takes a size after each %s, %c and %[, which scanf must not be given. */
static inline int recess_fscanf_s(FILE *file, const char *format, ...) {
    void *to[12] = {0};
    int count = 0;
    const char *at;
    va_list given;
    va_start(given, format);
    for (at = strchr(format, '%'); at && at[1] && count < 12; at = strchr(at + 1, '%')) {
        if (*++at == '%' || *at == '*') continue;
        to[count++] = va_arg(given, void *);
        at += strspn(at, "0123456789hl");
        if (!*at) break;
        if (strchr("sc[", *at)) (void)va_arg(given, unsigned);
    }
    va_end(given);
    return fscanf(file, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8],
                  to[9], to[10], to[11]);
}
#define fscanf_s recess_fscanf_s
#define scanf_s(...) recess_fscanf_s(stdin, __VA_ARGS__)

#ifdef __cplusplus
/* C++ refuses `void main`, so the pupil's becomes an ordinary function. */
#ifdef RECESS_VOID_MAIN
void recess_main();
__attribute__((weak)) int main() { recess_main(); }
#define main recess_main
#endif
#endif

#endif
