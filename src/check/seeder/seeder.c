/* Loaded into a pupil's program before its own code. It gives the program its time, process id
 * and entropy from RECESS_SEED, and lets its sleeps pass at once.
 *
 * The terminal's size in pixels, which nothing else uses, carries two facts: its width is the
 * number of lines that recess has typed, and its height is set to 1 once this file has loaded. */
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000LL
/* The two clocks begin this many seconds, and up to SPREAD more, after their zeros. No real clock
 * is there, so a deadline shows which clock it was taken from. */
#define UPTIME 1000000000LL
#define DATE 2000000000LL
#define SPREAD 100000000LL
/* Typing a line takes over a second, so that srand(time(0)) differs from one game to the next. */
#define TYPING 1013000000LL
/* A program that sleeps more than this between two lines is idle for good, and really sleeps. */
#define MOST_SKIPPED (600 * SECOND)

/* The C library's own function of this name. */
#define REAL(name) ({ static void *found; (__typeof__(name) *)(found ? found : (found = next(#name))); })

static uint64_t seed;
static long first_pid, first_thread;
/* Java and Node run their own threads by clock_gettime, so there it stays real. */
static int is_hosted, has_threads;
static int64_t slept;
static __thread int64_t readings, ticked;
static __thread uint64_t draws;

static void *next(const char *name) {
#ifdef __GLIBC__
    /* Without its version, an older glibc gives the function of the year 2002. */
    void *newer = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
    if (newer) return newer;
#endif
    return dlsym(RTLD_NEXT, name);
}

/* SplitMix64's finaliser. */
static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

__attribute__((constructor)) static void begin(void) {
    const char *given = getenv("RECESS_SEED");
    struct winsize size;
    /* Not strtoull, which would tie a file built with glibc 2.38 to systems that have it. */
    uint64_t number = 0;
    while (given && *given) number = 10 * number + (uint64_t)(*given++ - '0');
    seed = mix(number);
    is_hosted = getenv("RECESS_HOSTED") != 0;
    first_pid = REAL(syscall)(SYS_getpid);
    if (!is_hosted) first_thread = first_pid;
    if (ioctl(2, TIOCGWINSZ, &size) == 0 && !size.ws_ypixel) {
        size.ws_ypixel = 1;
        ioctl(2, TIOCSWINSZ, &size);
    }
}

/* Entropy */

static void fill(void *buffer, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        uint64_t bits = mix(seed + ++draws * 0x9e3779b97f4a7c15);
        memcpy((char *)buffer + at, &bits, size - at < 8 ? size - at : 8);
    }
}

ssize_t getrandom(void *buffer, size_t size, unsigned flags) { return fill(buffer, size), size; }
int getentropy(void *buffer, size_t size) { return fill(buffer, size), 0; }
void arc4random_buf(void *buffer, size_t size) { fill(buffer, size); }
uint32_t arc4random(void) { uint32_t bits; return fill(&bits, sizeof bits), bits; }
uint32_t arc4random_uniform(uint32_t below) { return (uint64_t)arc4random() * below >> 32; }
/* std::random_device::_M_getval, which would ask the processor. */
uint32_t _ZNSt13random_device9_M_getvalEv(void *device) { return arc4random(); }

long syscall(long number, ...) {
    long arg[6];
    va_list given;
    va_start(given, number);
    for (int at = 0; at < 6; at++) arg[at] = va_arg(given, long);
    va_end(given);
    if (number == SYS_getrandom) return getrandom((void *)arg[0], arg[1], 0);
    return REAL(syscall)(number, arg[0], arg[1], arg[2], arg[3], arg[4], arg[5]);
}

/* A pipe of drawn bytes in place of /dev/urandom, or -1 for any other path. */
static int device(const char *path) {
    char bytes[4096];
    int ends[2];
    if (!path || (strcmp(path, "/dev/urandom") && strcmp(path, "/dev/random")) || pipe(ends)) return -1;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    do fill(bytes, sizeof bytes); while (write(ends[1], bytes, sizeof bytes) > 0);
    close(ends[1]);
    return ends[0];
}

#define OPENERS(open, fopen)                                                \
    int open(const char *path, int flags, ...) {                            \
        int drawn = device(path), mode;                                     \
        va_list given;                                                      \
        va_start(given, flags);                                             \
        mode = va_arg(given, int);                                          \
        va_end(given);                                                      \
        return drawn < 0 ? REAL(open)(path, flags, mode) : drawn;           \
    }                                                                       \
    FILE *fopen(const char *path, const char *mode) {                       \
        int drawn = device(path);                                           \
        return drawn < 0 ? REAL(fopen)(path, mode) : fdopen(drawn, "r");    \
    }
OPENERS(open, fopen)
#ifdef __GLIBC__
OPENERS(open64, fopen64)
#endif

/* The process id. A forked child keeps its real one. */

static pid_t given_pid(void) { return 1000 + mix(seed + 1) % 30000; }

pid_t getpid(void) {
    long real = REAL(syscall)(SYS_getpid);
    return real == first_pid ? given_pid() : real;
}

int kill(pid_t pid, int signal) { return REAL(kill)(pid == given_pid() ? first_pid : pid, signal); }

/* Time, in nanoseconds */

static int lines_typed(void) {
    struct winsize size;
    return ioctl(2, TIOCGWINSZ, &size) == 0 ? size.ws_xpixel : 0;
}

static int is_first_thread(void) { return REAL(syscall)(SYS_gettid) == first_thread; }

/* Each look at the clock takes a little longer than the last, so a loop that waits for it ends.
 * Other threads' looks stay short, or one that counts the player's time would end the game. */
static int64_t elapsed(void) {
    if (readings < 1000 && (!readings || !has_threads || is_first_thread())) readings++;
    ticked += 1009 * readings;
    return lines_typed() * TYPING + slept + ticked;
}

static int is_date(clockid_t clock) { return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE; }

static int64_t now(clockid_t clock) {
    if (clock == CLOCK_PROCESS_CPUTIME_ID) return seed % (SECOND / 10) + elapsed();
    return (is_date(clock) ? DATE : UPTIME) * SECOND + seed % (SPREAD * SECOND) + elapsed();
}

static int64_t whole(const struct timespec *time) { return time->tv_sec * SECOND + time->tv_nsec; }
static struct timespec split(int64_t time) { return (struct timespec){time / SECOND, time % SECOND}; }

int clock_gettime(clockid_t clock, struct timespec *time) {
    if (is_hosted) return REAL(clock_gettime)(clock, time);
    return *time = split(now(clock)), 0;
}

int timespec_get(struct timespec *time, int base) { return *time = split(now(CLOCK_REALTIME)), base; }
clock_t clock(void) { return now(CLOCK_PROCESS_CPUTIME_ID) / 1000; }

time_t time(time_t *copy) {
    time_t seconds = now(CLOCK_REALTIME) / SECOND;
    return copy ? *copy = seconds : seconds;
}

/* Under another name, since C libraries declare its second argument differently. */
int time_of_day(struct timeval *time, void *zone) __asm__("gettimeofday");
int time_of_day(struct timeval *time, void *zone) {
    int64_t date = now(CLOCK_REALTIME);
    if (time) *time = (struct timeval){date / SECOND, date % SECOND / 1000};
    return 0;
}

/* Sleeps. With several threads they are real, since one may be counting the player's time. */

static int is_skipped(int64_t length, int may_skip) {
    static int64_t skipped, line;
    if (!is_first_thread() || length <= 0) return length <= 0;
    if (line != lines_typed()) line = lines_typed(), skipped = 0;
    slept += length;
    return may_skip && (skipped += length) < MOST_SKIPPED;
}

int nanosleep(const struct timespec *length, struct timespec *left) {
    return is_skipped(whole(length), !has_threads) ? 0 : REAL(nanosleep)(length, left);
}

static int rest(int64_t length) {
    struct timespec time = split(length);
    return nanosleep(&time, 0), 0;
}

unsigned sleep(unsigned seconds) { return rest(seconds * SECOND); }
int usleep(useconds_t microseconds) { return rest(microseconds * 1000LL); }

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
    if (is_hosted) return REAL(clock_nanosleep)(clock, flags, time, left);
    return rest(whole(time) - (flags & TIMER_ABSTIME ? now(clock) : 0));
}

/* Python sleeps this way before version 3.11. */
int select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *length) {
    if (count || !length) return REAL(select)(count, reads, writes, errors, length);
    return rest(length->tv_sec * SECOND + length->tv_usec * 1000LL);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *arg) {
    has_threads = 1;
    return REAL(pthread_create)(thread, how, run, arg);
}

/* A deadline on one of our clocks, as the kernel's clock has it. */
static struct timespec real_deadline(const struct timespec *deadline) {
    clockid_t clock = deadline->tv_sec >= DATE ? CLOCK_REALTIME : CLOCK_MONOTONIC;
    struct timespec real;
    if (is_hosted || deadline->tv_sec < UPTIME || deadline->tv_sec > 2 * DATE) return *deadline;
    REAL(clock_gettime)(clock, &real);
    return split(whole(&real) + whole(deadline) - now(clock));
}

#define TIMED_WAIT(name, parameters, ...)                     \
    int name parameters {                                     \
        struct timespec real = real_deadline(deadline);       \
        return REAL(name)(__VA_ARGS__, &real);                \
    }
#define DEADLINE const struct timespec *deadline
TIMED_WAIT(sem_timedwait, (sem_t *it, DEADLINE), it)
TIMED_WAIT(sem_clockwait, (sem_t *it, clockid_t clock, DEADLINE), it, clock)
TIMED_WAIT(pthread_cond_timedwait, (pthread_cond_t *it, pthread_mutex_t *lock, DEADLINE), it, lock)
TIMED_WAIT(pthread_cond_clockwait,
           (pthread_cond_t *it, pthread_mutex_t *lock, clockid_t clock, DEADLINE), it, lock, clock)

/* What Java's class library asks of its virtual machine. The first thread to ask runs main. */

static void enter_java(void) {
    if (!first_thread) first_thread = REAL(syscall)(SYS_gettid);
}

int64_t JVM_NanoTime(void *env, void *class) { return enter_java(), now(CLOCK_MONOTONIC); }
int64_t JVM_CurrentTimeMillis(void *env, void *class) { return enter_java(), now(CLOCK_REALTIME) / 1000000; }

int64_t JVM_GetNanoTimeAdjustment(void *env, void *class, int64_t seconds) {
    return now(CLOCK_REALTIME) - seconds * SECOND;
}

/* Java 21 alone gives this one nanoseconds. No game sleeps for a million milliseconds. */
void JVM_Sleep(void *env, void *class, int64_t length) {
    enter_java();
    if (!is_skipped(length < 1000000 ? length * 1000000 : length, 1)) REAL(JVM_Sleep)(env, class, length);
}

void JVM_SleepNanos(void *env, void *class, int64_t length) {
    if (!is_skipped(length, 1)) REAL(JVM_SleepNanos)(env, class, length);
}
