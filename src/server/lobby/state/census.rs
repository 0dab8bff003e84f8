//! What the server is holding on to, for the tests and the benchmarks.

use super::Lobby;

/// All but `endings` return to 0 when everyone has gone.
#[derive(Debug, Default, serde::Serialize)]
pub struct Census {
    pub connections: usize,
    pub waiting_tables: usize,
    pub games: usize,
    pub paused_games: usize,
    pub seats: usize,
    /// Names of clients and tables, queues, and seats kept for a name.
    pub names: usize,
    /// Besides the lobbies' own.
    pub tasks: usize,
    pub endings: usize,
}

impl Census {
    /// With one more lobby's counts.
    pub fn and(mut self, lobby: &Lobby) -> Census {
        let [paused_games, seats, kept] = lobby.games.counts();
        self.connections += lobby.visits.len();
        self.waiting_tables += lobby.parties.all().len();
        self.games += lobby.games.all().len();
        self.paused_games += paused_games;
        self.seats += seats;
        self.names +=
            lobby.people.names_online() + lobby.table_names.len() + lobby.parties.queues() + kept;
        self.endings += lobby.endings.len();
        self
    }
}
