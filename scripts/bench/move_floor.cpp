// The least that any server must do for a round of shar-o: read a move, write OK, and write a
// frame to all four players on the fourth move. It has no rules, no timers and no records.

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr size_t kSeats = 4;

// 260 bytes, like the ROUND and TURN of a real game.
const std::string kFrame =
    "ROUND round=12 alive=1,2,3,4 heads=C3,E3,H8,B9 follows=2,3,4,1 contested=D2,D3,D4 board=" +
    std::string(100, '.') +
    "\r\nTURN round=12 centre=E3 moves=D10,E10,F10,E2,F2,F3,E4,F4,G4 ms=30000\r\n";

struct Table {
  std::vector<int> players;
  size_t moves = 0;
};

std::deque<Table> tables;
std::vector<Table*> table_by_socket;

int must(int result, const char* what) {
  if (result < 0) {
    std::perror(what);
    std::exit(1);
  }
  return result;
}

// A player has at most one frame unread, so the kernel always takes all of it.
void say(int socket, std::string_view text) {
  send(socket, text.data(), text.size(), MSG_NOSIGNAL);
}

void move(int socket) {
  static const std::string ok = "OK MOVE\r\n", ok_and_frame = ok + kFrame;
  Table& table = *table_by_socket.at(socket);
  if (++table.moves % kSeats != 0) return say(socket, ok);
  for (int player : table.players) say(player, player == socket ? ok_and_frame : kFrame);
}

void join(int socket) {
  if (tables.empty() || tables.back().players.size() == kSeats) tables.emplace_back();
  Table& table = tables.back();
  table.players.push_back(socket);
  table_by_socket.at(socket) = &table;
  say(socket, "OK JOIN\r\n");
  if (table.players.size() < kSeats) return;
  const std::string start = "START table=t" + std::to_string(tables.size()) + "\r\n" + kFrame;
  for (int player : table.players) say(player, start);
}

// The load generator's lines are short and written whole, so none is split between two reads.
void serve(int socket) {
  char buffer[2048];
  const ssize_t size = recv(socket, buffer, sizeof buffer, 0);
  if (size <= 0) return void(close(socket));
  std::string_view input(buffer, size);
  for (size_t end; (end = input.find('\n')) != input.npos; input.remove_prefix(end + 1)) {
    const std::string_view verb = input.substr(0, 4);
    if (verb == "MOVE") {
      move(socket);
    } else if (verb == "JOIN") {
      join(socket);
    } else {
      say(socket, "OK " + std::string(verb) + "\r\n");
    }
  }
}

int listen_on_loopback() {
  const int listener = must(socket(AF_INET, SOCK_STREAM, 0), "socket");
  // Accepted sockets inherit this.
  const int on = 1;
  must(setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "setsockopt");
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  must(bind(listener, reinterpret_cast<sockaddr*>(&address), size), "bind");
  must(listen(listener, 4096), "listen");
  must(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  std::printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
  std::fflush(stdout);
  return listener;
}

void watch(int poller, int socket) {
  epoll_event event{EPOLLIN, {}};
  event.data.fd = socket;
  must(epoll_ctl(poller, EPOLL_CTL_ADD, socket, &event), "epoll_ctl");
  if (table_by_socket.size() <= size_t(socket)) table_by_socket.resize(socket + 1);
}

}  // namespace

int main() {
  const int poller = must(epoll_create1(0), "epoll_create1"), listener = listen_on_loopback();
  watch(poller, listener);
  std::array<epoll_event, 1024> events;
  for (;;) {
    const int ready = epoll_wait(poller, events.data(), events.size(), -1);
    for (int i = 0; i < ready; ++i) {
      if (events[i].data.fd == listener) {
        watch(poller, must(accept(listener, nullptr, nullptr), "accept"));
      } else {
        serve(events[i].data.fd);
      }
    }
  }
}
