// A school of bots that play random legal shar-o over loopback, game after game.
//
// Usage: load PORT NAME_PREFIX
//
// It takes orders on standard input, and answers each with one line of JSON when it is done. The
// connections stay open in between, so that a runner can give several servers turns.
//
//   connect N                   N more players connect and take names
//   join                        all of them join the open queue
//   pace SECONDS RATE DROPS     RATE moves a second, each sent once the last was answered, while
//                               DROPS players a second lose their connection and resume
//   saturate SECONDS            every player answers every TURN at once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <deque>
#include <iostream>
#include <map>
#include <memory>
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

struct Table {
  // When each recent round's latest move was sent.
  Seconds& moved_at(size_t round) { return moments[round % moments.size()]; }
  std::array<Seconds, 128> moments{};
};

struct Player {
  std::string name;
  int socket = -1;
  bool is_greeted = false;
  int replies_due = 0;
  std::string unread;
  Seconds joined_at = 0;
  std::shared_ptr<Table> table;
  std::string token;
  size_t round = 0;
  bool has_moved = false;
  // Empty unless it owes a move.
  std::string cell;
};

double percentile_ms(std::vector<Seconds>& waits, double share) {
  if (waits.empty()) return 0;
  const auto nth = waits.begin() + size_t(share * (waits.size() - 1));
  std::nth_element(waits.begin(), nth, waits.end());
  return *nth * 1000;
}

// What happened during one order.
struct Tally {
  long moves = 0, ends = 0, resumes = 0;
  // The codes of refusals, and games that were unrated or not saved.
  std::map<std::string, long> errors;
  // From a round's last move until each player has the next frame.
  std::vector<Seconds> latencies;
  // From JOIN until its OK, which the lobby gives and not a table.
  std::vector<Seconds> joins;

  void print(Seconds took) {
    std::cout << "{\"seconds\":" << took << ",\"moves\":" << moves << ",\"ends\":" << ends

              << ",\"resumes\":" << resumes << ",\"p50_ms\":" << percentile_ms(latencies, 0.5)
              << ",\"p99_ms\":" << percentile_ms(latencies, 0.99)
              << ",\"join_p99_ms\":" << percentile_ms(joins, 0.99) << ",\"errors\":{";
    const char* comma = "";
    for (const auto& [code, count] : errors) {
      std::cout << comma << '"' << code << "\":" << count;
      comma = ",";
    }
    std::cout << "}}" << std::endl;
  }
};

class School {
 public:
  School(uint16_t port, std::string prefix) : port_(port), prefix_(std::move(prefix)) {}

  void obey(const std::string& line) {
    std::istringstream words(line);
    std::string order;
    double amount = 0, rate = 0, drops = 0;
    words >> order >> amount >> rate >> drops;
    const Seconds began = now();
    if (order == "connect") {
      enrol(amount);
    } else if (order == "join") {
      for (Player& player : players_) join(player);
    } else if (order == "pace" && rate > 0) {
      pace(began + amount, rate, drops);
    } else if (order == "saturate") {
      saturate(began + amount);
    } else {
      throw std::runtime_error("not an order: " + line);
    }
    await_replies();
    std::exchange(tally_, {}).print(now() - began);
  }

 private:
  void enrol(size_t count) {
    while (count-- > 0) {
      Player& player = players_.emplace_back();
      player.name = prefix_ + std::to_string(players_.size());
      connect_to_server(player);
      listen_for(0);
    }
  }

  // However slow the machine, an order goes on until it has something to measure.
  bool goes_on(Seconds until) const {
    if (now() > until + kPatience) throw std::runtime_error("no round was played");
    return now() < until || tally_.moves == 0 || tally_.latencies.empty();
  }

  void pace(Seconds until, double rate, double drops) {
    Seconds next_move = now(), next_drop = now();
    while (goes_on(until)) {
      if (drops > 0 && now() >= next_drop) {
        drop_someone();
        next_drop += 1 / drops;
      }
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

  void saturate(Seconds until) {
    while (goes_on(until)) {
      while (!owing_.empty()) move_next();
      listen_for(kMoment);
    }
  }

  void drop_someone() {
    Player& player = players_[random_() % players_.size()];
    // The server rations dropping out before a move.
    if (!player.has_moved || player.replies_due > 0) return;
    close(player.socket);
    player.is_greeted = player.has_moved = false;
    player.unread.clear();
    player.cell.clear();
    connect_to_server(player);
    say(player, "RESUME " + player.token + "\n");
  }

  void join(Player& player) {
    player.joined_at = now();
    say(player, "JOIN sharo\n");
  }

  void move_next() {
    Player& player = *owing_.top().second;
    owing_.pop();
    if (player.cell.empty()) return;
    player.table->moved_at(player.round) = now();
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
    ++player.replies_due;
    ++replies_due_;
  }

  void await_replies() {
    const Seconds give_up_at = now() + kPatience;
    while (replies_due_ > 0) {
      if (now() > give_up_at) throw std::runtime_error("the server has stopped answering");
      listen_for(kMoment);
    }
  }

  // Returns once it has read something, or after `wait`.
  void listen_for(Seconds wait) {
    // The timeout of epoll_wait is in milliseconds, which is too coarse for pacing.
    const long nanoseconds = std::max(wait, 0.0) * 1e9;
    const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    pollfd any{poller_, POLLIN, 0};
    if (ppoll(&any, 1, &timeout, nullptr) <= 0) return;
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
    if (keyword == "OK" || keyword == "ERR") {
      --player.replies_due;
      --replies_due_;
      tally_.moves += line == "OK MOVE";
      player.has_moved |= line == "OK MOVE";
      tally_.resumes += line == "OK RESUME";
      if (line == "OK JOIN") tally_.joins.push_back(now() - player.joined_at);
      if (keyword == "ERR") ++tally_.errors[std::string(first_word(line.substr(4)))];
    } else if (keyword == "START") {
      sit_down(player, line);
    } else if (keyword == "ROUND") {
      const Seconds moved_at = player.table->moved_at(player.round++);
      if (moved_at > 0) tally_.latencies.push_back(now() - moved_at);
      player.cell.clear();
    } else if (keyword == "TURN") {
      choose(player, field(line, " moves="));
    } else if (keyword == "END") {
      ++tally_.ends;
      if (field(line, " id=").empty()) ++tally_.errors["not-saved"];
      stand_up(player);
      join(player);
    }
  }

  void sit_down(Player& player, std::string_view start) {
    // A player that resumes is told of the table that it already has.
    if (player.table) return;
    const std::string name(field(start, " table="));
    std::shared_ptr<Table>& table = filling_[name];
    if (!table) table = std::make_shared<Table>();
    player.table = table;
    // The four players and this map.
    if (table.use_count() == 5) filling_.erase(name);
    player.token = field(start, " token=");
    if (field(start, " rated=") == "no") ++tally_.errors["unrated"];
  }

  static void stand_up(Player& player) {
    player.table.reset();
    player.round = 0;
    player.has_moved = false;
    player.cell.clear();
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
  const std::string prefix_;
  const int poller_ = must(epoll_create1(0), "epoll_create1");
  std::mt19937 random_{1};
  std::deque<Player> players_;
  std::map<std::string, std::shared_ptr<Table>> filling_;
  std::priority_queue<Place, std::vector<Place>, std::greater<>> owing_;
  size_t turns_ = 0;
  long replies_due_ = 0;
  Tally tally_;
};

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: load PORT NAME_PREFIX");
  // By default a sleep may last 50 microseconds too long.
  prctl(PR_SET_TIMERSLACK, 1);
  School school(std::stoi(arguments[1]), arguments[2]);
  for (std::string order; std::getline(std::cin, order);) school.obey(order);
} catch (const std::exception& error) {
  std::cerr << "load: " << error.what() << '\n';
  return 1;
}
