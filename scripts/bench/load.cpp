// A school of bots that play random legal shar-o over loopback, game after game.
//
// Usage: load PORT
//
// It takes orders on standard input. When one is done, it prints how many moves were made, and how
// many ENDs had no stored game. It stops if a command is refused or a game is not rated.
//
//   connect N           N more players connect and take names
//   join                all of them join the open queue
//   pace SECONDS RATE   RATE moves a second, each sent once the last was answered
//   rush MOVES          every player answers every TURN at once, until so many moves are made

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <deque>
#include <iostream>
#include <queue>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using Seconds = double;

constexpr Seconds kPatience = 30;
constexpr Seconds kMoment = 0.01;

Seconds now() {
  return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

int must(int result, const char* what) {
  if (result < 0) throw std::runtime_error(std::string(what) + ": " + std::strerror(errno));
  return result;
}

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

// The value after `key`, such as " moves=", or nothing.
std::string_view field(std::string_view line, std::string_view key) {
  const size_t at = line.find(key);
  return at == line.npos ? "" : first_word(line.substr(at + key.size()));
}

struct Player {
  std::string name;
  int socket = -1;
  bool is_greeted = false;
  std::string unread;
  // Empty unless it owes a move.
  std::string cell;
};

class School {
 public:
  explicit School(uint16_t port) : port_(port) {}

  void obey(const std::string& line) {
    std::istringstream words(line);
    std::string order;
    double amount = 0, rate = 0;
    words >> order >> amount >> rate;
    heard_at_ = now();
    if (order == "connect") {
      enrol(amount);
    } else if (order == "join") {
      for (Player& player : players_) join(player);
    } else if (order == "pace" && rate > 0) {
      pace(now() + amount, rate);
    } else if (order == "rush") {
      rush(amount);
    } else {
      throw std::runtime_error("not an order: " + line);
    }
    await_replies();
    std::cout << std::exchange(moves_, 0) << ' ' << std::exchange(unsaved_, 0) << std::endl;
  }

 private:
  void enrol(size_t count) {
    while (count-- > 0) {
      Player& player = players_.emplace_back();
      player.name = "pupil" + std::to_string(players_.size());
      connect_to_server(player);
      listen_for(0);
    }
  }

  void pace(Seconds until, double rate) {
    Seconds next_move = now();
    // However slow the machine, it goes on until it has something to measure.
    while (now() < until || moves_ == 0) {
      if (owing_.empty() || now() < next_move) {
        listen_for(owing_.empty() ? kMoment : next_move - now());
        continue;
      }
      // Lost time is not made up, since that would send moves in bursts.
      next_move = std::max(next_move, now() - 0.5 / rate) + 1 / rate;
      move_next();
      await_replies();
    }
  }

  void rush(long moves) {
    while (moves_ < moves) {
      while (!owing_.empty()) move_next();
      listen_for(kMoment);
    }
  }

  void join(Player& player) { say(player, "JOIN sharo\n"); }

  void move_next() {
    Player& player = *owing_.top().second;
    owing_.pop();
    if (player.cell.empty()) return;
    say(player, "MOVE " + std::exchange(player.cell, {}) + "\n");
  }

  void connect_to_server(Player& player) {
    player.socket = must(socket(AF_INET, SOCK_STREAM, 0), "socket");
    const int on = 1;
    must(setsockopt(player.socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "setsockopt");
    const sockaddr_in server{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}, {}};
    must(connect(player.socket, reinterpret_cast<const sockaddr*>(&server), sizeof server),
         "connect");
    epoll_event event{EPOLLIN, {&player}};
    must(epoll_ctl(poller_, EPOLL_CTL_ADD, player.socket, &event), "epoll_ctl");
    say(player, "MODE bot\n");
    say(player, "NAME " + player.name + "\n");
  }

  void say(Player& player, std::string_view line) {
    must(send(player.socket, line.data(), line.size(), MSG_NOSIGNAL), "send");
    ++replies_due_;
  }

  void await_replies() {
    while (replies_due_ > 0) listen_for(kMoment);
  }

  // Returns once it has read something, or after `wait`.
  void listen_for(Seconds wait) {
    // The timeout of epoll_wait is in milliseconds, which is too coarse for pacing.
    const long nanoseconds = std::max(wait, 0.0) * 1e9;
    const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    pollfd any{poller_, POLLIN, 0};
    if (ppoll(&any, 1, &timeout, nullptr) <= 0) {
      if (now() > heard_at_ + kPatience) throw std::runtime_error("the server has gone silent");
      return;
    }
    heard_at_ = now();
    std::array<epoll_event, 256> events;
    const int ready = epoll_wait(poller_, events.data(), events.size(), 0);
    for (int i = 0; i < ready; ++i) read_lines(*static_cast<Player*>(events[i].data.ptr));
  }

  void read_lines(Player& player) {
    char buffer[8192];
    const int size = must(recv(player.socket, buffer, sizeof buffer, 0), "recv");
    if (size == 0) throw std::runtime_error("the server hung up on " + player.name);
    std::string_view input = player.unread.append(buffer, size);
    for (size_t end; (end = input.find("\r\n")) != input.npos; input.remove_prefix(end + 2)) {
      const std::string_view line = input.substr(0, end);
      player.is_greeted |= line == "OK MODE";
      if (player.is_greeted) hear(player, line);
    }
    player.unread.erase(0, player.unread.size() - input.size());
  }

  void hear(Player& player, std::string_view line) {
    const std::string_view keyword = first_word(line);
    if (keyword == "ERR" || (keyword == "START" && field(line, " rated=") == "no")) {
      throw std::runtime_error("did a game run out of time on a busy machine? " +
                               std::string(line));
    } else if (keyword == "OK") {
      --replies_due_;
      moves_ += line == "OK MOVE";
    } else if (keyword == "ROUND") {
      player.cell.clear();
    } else if (keyword == "TURN") {
      choose(player, field(line, " moves="));
    } else if (keyword == "END") {
      unsaved_ += field(line, " id=").empty();
      player.cell.clear();
      join(player);
    }
  }

  void choose(Player& player, std::string_view cells) {
    const size_t choices = std::count(cells.begin(), cells.end(), ',') + 1;
    for (size_t skip = random_() % choices; skip > 0; --skip) {
      cells.remove_prefix(cells.find(',') + 1);
    }
    player.cell = cells.substr(0, cells.find(','));
    // A random place in the queue, so that a table's four moves do not come one after another.
    owing_.emplace(++turns_ + random_() % players_.size(), &player);
  }

  using Place = std::pair<size_t, Player*>;

  const uint16_t port_;
  const int poller_ = must(epoll_create1(0), "epoll_create1");
  std::mt19937 random_{1};
  std::deque<Player> players_;
  std::priority_queue<Place, std::vector<Place>, std::greater<>> owing_;
  size_t turns_ = 0;
  long replies_due_ = 0, moves_ = 0, unsaved_ = 0;
  Seconds heard_at_ = 0;
};

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) throw std::runtime_error("usage: load PORT");
  // By default a sleep may last 50 microseconds too long.
  prctl(PR_SET_TIMERSLACK, 1);
  School school(std::stoi(arguments[1]));
  for (std::string order; std::getline(std::cin, order);) school.obey(order);
} catch (const std::exception& error) {
  std::cerr << "load: " << error.what() << '\n';
  return 1;
}
