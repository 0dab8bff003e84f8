// The least that a league can cost: for each game, start four programs, pipe twelve rounds of
// shar-o through them, and reap them. It knows no rules, and confines nothing.
//
//     league_floor PROGRAM GAMES JOBS

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

struct Bot {
    pid_t pid;
    int input, output;
};

static void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "league_floor: cannot %s\n", what);
    std::_Exit(1);
}

static Bot start(char* program) {
    int input[2], output[2];
    require(pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0, "make a pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], 0);
    posix_spawn_file_actions_adddup2(&actions, output[1], 1);
    char* arguments[] = {program, nullptr};
    char* environment[] = {nullptr};
    pid_t pid;
    require(posix_spawn(&pid, program, &actions, nullptr, arguments, environment) == 0, "start");
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    return {pid, input[1], output[0]};
}

static void play(char* program) {
    const std::string opening =
        "START game=sharo table=t1 you=1 players=a,b,c,d token=k rated=no seconds=2 bots=0\n";
    const std::string round =
        "ROUND round=1 alive=1,2,3,4 heads=C3,E3,H8,B9 follows=2,3,4,1 contested=D2 board=" +
        std::string(100, '.') + "\nTURN round=1 centre=E3 moves=E2,F2,F3,E4,F4 ms=2000\n";
    const Bot bots[] = {start(program), start(program), start(program), start(program)};
    for (int number = 1; number <= 12; number++) {
        const std::string lines = number == 1 ? opening + round : round;
        char answer[64];
        for (const Bot& bot : bots) require(write(bot.input, lines.data(), lines.size()) > 0, "ask");
        for (const Bot& bot : bots) require(read(bot.output, answer, sizeof answer) > 0, "hear");
    }
    for (const Bot& bot : bots) close(bot.input);
    for (const Bot& bot : bots) {
        waitpid(bot.pid, nullptr, 0);
        close(bot.output);
    }
}

int main(int count, char** arguments) {
    require(count == 4, "do without PROGRAM GAMES JOBS");
    std::atomic<int> games{std::atoi(arguments[2])};
    std::vector<std::thread> jobs(std::atoi(arguments[3]));
    for (std::thread& job : jobs)
        job = std::thread([&] {
            while (games-- > 0) play(arguments[1]);
        });
    for (std::thread& job : jobs) job.join();
}
