//! How many seats a table has, and who joins which team.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    A,
    B,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::A, Team::B];

    pub fn word(self) -> &'static str {
        ["a", "b"][self as usize]
    }

    pub fn parse(text: &str) -> Option<Team> {
        Team::BOTH.into_iter().find(|team| team.word().eq_ignore_ascii_case(text))
    }

    pub fn other(self) -> Team {
        Team::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// Seats that must be filled, by house bots if need be.
    pub least: usize,
    pub most: usize,
    /// Whether the seats are shared between two teams.
    pub teams: bool,
}

impl Seating {
    pub const fn exactly(seats: usize) -> Seating {
        Seating { least: seats, most: seats, teams: false }
    }

    pub fn most_in_a_team(self) -> usize {
        self.most / 2
    }

    /// The team of each player, in order of arrival, then of each house bot that was asked for,
    /// then of each that a short team needs. Wishes hold while their team has room; the others
    /// even the teams out, the earlier ones going to team a.
    pub fn share_out(self, wishes: &[Option<Team>], bots: usize) -> Vec<Team> {
        let mut sizes = [0; 2];
        let mut grant = |team: Team| {
            let has_room = sizes[team as usize] < self.most_in_a_team();
            sizes[team as usize] += usize::from(has_room);
            has_room.then_some(team)
        };
        let mut granted: Vec<_> = wishes.iter().map(|wish| wish.and_then(&mut grant)).collect();
        granted.resize(wishes.len() + bots, None);

        let half = granted.len().max(self.least).div_ceil(2);
        let mut place = |granted: Option<Team>| {
            granted.unwrap_or_else(|| {
                let team = if sizes[0] < half { Team::A } else { Team::B };
                sizes[team as usize] += 1;
                team
            })
        };
        let mut teams: Vec<Team> = granted.into_iter().map(&mut place).collect();
        for team in Team::BOTH {
            let short = (self.least / 2).saturating_sub(sizes[team as usize]);
            teams.extend(std::iter::repeat_n(team, short));
        }
        teams
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(most: usize, wishes: &str, bots: usize) -> String {
        let wish = |c| Team::BOTH.into_iter().find(|team| team.word().starts_with(c));
        let wishes: Vec<_> = wishes.chars().map(wish).collect();
        let seating = Seating { least: 4, most, teams: true };
        seating.share_out(&wishes, bots).into_iter().map(Team::word).collect()
    }

    #[test]
    fn teams_are_even_and_wishes_hold_while_there_is_room() {
        assert_eq!(share(4, "....", 0), "aabb");
        assert_eq!(share(10, ".....", 0), "aaabb");
        assert_eq!(share(4, "..aa", 0), "bbaa");
        assert_eq!(share(4, "aaa.", 0), "aabb");
        assert_eq!(share(4, "b.b.", 0), "baba");
    }

    #[test]
    fn house_bots_join_only_a_team_of_under_two() {
        assert_eq!(share(4, ".", 0), "aabb");
        assert_eq!(share(4, "b", 3), "baab");
        assert_eq!(share(10, "aaaa", 0), "aaaabb");
        assert_eq!(share(10, "bbbb.", 0), "bbbbaa");
    }
}
