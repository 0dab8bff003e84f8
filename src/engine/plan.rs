//! From a game's name and options to a game in play, with the game's own types erased.

use std::marker::PhantomData;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::play::Match;
use super::{
    About, Archived, Cast, Draw, Entrant, Game, Given, Level, Materials, Play, SeatSet, Seating,
};
use super::{FileReader, Ladder, Round, Rung, Setting, Terms, WORDING, replay};
use crate::wire::{ErrorCode, Lang, Msg, Refusal, Value};

/// A game as the registry lists it.
pub trait Kind: Sync {
    fn about(&self) -> &'static About;

    fn file_reader(&self) -> Option<&'static dyn FileReader>;

    fn ladder(&self) -> Option<&'static Ladder>;

    #[cfg(test)]
    fn trial(&self) -> super::trial::Trial;

    /// `lang` is the server's language and `player_lang` the asker's.
    fn plan(&self, given: Given, lang: Lang, player_lang: Lang) -> Result<Plan, Refusal>;

    fn check_wish(&self, verb: &str, args: &str) -> Result<(), Refusal>;

    fn load(&self, story: &str) -> serde_json::Result<Box<dyn Archived>>;

    /// A game that was under way, from its story and the [inputs](Play::new_inputs) since.
    fn restore(
        &self,
        story: &str,
        later: &str,
        materials: &Arc<Materials>,
    ) -> anyhow::Result<Box<dyn Play>>;
}

pub const fn kind<G: Game>() -> &'static dyn Kind {
    &KindOf::<G>(PhantomData)
}

/// A game with its options checked, ready to start.
#[derive(Clone)]
pub struct Plan {
    pub about: &'static About,
    pub terms: Terms,
    pub settings: Vec<Setting>,
    pub level: Level,
    pub private: bool,
    /// If the game is played on one.
    pub ladder: Option<&'static Ladder>,
    seed: Option<u64>,
    starter: Arc<dyn Starter>,
}

impl Plan {
    /// The options that anyone may see.
    pub fn shown(&self) -> impl Iterator<Item = (&'static str, Value)> + '_ {
        let shown = self.settings.iter().filter(|setting| !setting.hidden);
        shown.map(|setting| (setting.name, setting.value.clone()))
    }

    /// The chosen settings as one would type them.
    pub fn spell(&self, chosen: impl Fn(&Setting) -> bool) -> String {
        let set = self.settings.iter().filter(|s| s.value != Value::Nothing && chosen(s));
        set.map(|s| format!("{}={}", s.name, s.value)).collect::<Vec<_>>().join(" ")
    }

    /// Games of one kind cost their house bots and their coach about the same.
    pub fn kind_of_work(&self) -> String {
        format!("{} {} {:?}", self.about.name, self.terms.variant, self.level)
    }

    pub fn rung(&self) -> Option<Rung> {
        self.ladder.map(|ladder| ladder.rung(self.level))
    }

    pub fn rules(&self) -> Msg {
        self.starter.rules()
    }

    /// Whether it has seats for more than one client.
    pub fn is_shared(&self) -> bool {
        self.terms.seating.most > self.terms.bots + 1
    }

    pub fn has_default_options(&self) -> bool {
        self.settings.iter().all(|setting| setting.is_default)
    }

    /// `chance` seeds the draws, unless the players chose a seed.
    pub fn start(
        &self,
        entrants: &[Entrant],
        materials: &Arc<Materials>,
        round: Option<Round>,
        chance: [u8; 32],
    ) -> Box<dyn Play> {
        let rng =
            self.seed.map_or_else(|| ChaCha8Rng::from_seed(chance), ChaCha8Rng::seed_from_u64);
        self.starter.start(entrants, materials, round, rng)
    }
}

struct KindOf<G>(PhantomData<fn() -> G>);

impl<G: Game> Kind for KindOf<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn file_reader(&self) -> Option<&'static dyn FileReader> {
        G::FILE_READER
    }

    fn ladder(&self) -> Option<&'static Ladder> {
        G::LADDER
    }

    #[cfg(test)]
    fn trial(&self) -> super::trial::Trial {
        G::TRIAL
    }

    fn plan(&self, mut given: Given, lang: Lang, player_lang: Lang) -> Result<Plan, Refusal> {
        let levels = Level::ALL.map(|level| (level.word(), level));
        let bots = given.number("bots", 0..=SeatSet::CAPACITY - 1, 0)?;
        let level = given.choice("level", &levels, Level::Easy)?;
        let private = given.flag("private")?;
        let seed =
            given.hidden("seed", |text| text.parse().map_err(|_| WORDING.msg("option-seed")))?;
        let ladder = match G::LADDER {
            Some(ladder) => given.rare_flag(Ladder::NAME)?.then_some(ladder),
            None => None,
        };
        let common = given.settings_mut().len();

        let (seating, variant, practice) = (Seating::exactly(1), String::new(), seed.is_some());
        let mut terms = Terms {
            seating,
            bots,
            practice,
            seconds: 0,
            points: 0.0..=1.0,
            variant,
            lang,
            player_lang,
        };
        let options = G::options(&mut given, &mut terms)?;
        // The game's own options are echoed first.
        given.settings_mut().rotate_left(common);
        let mut settings = given.finish()?;
        if let Some(ladder) = ladder {
            put_on_ladder(ladder, &mut settings, &mut terms)?;
        }

        if bots >= terms.seating.most {
            let why = WORDING.msg("too-many-bots").with("most", terms.seating.most - 1);
            return Err(ErrorCode::BadArgument.because(why));
        }
        let starter = Arc::new(OptionsOf::<G>(options));
        Ok(Plan { about: G::ABOUT, terms, settings, level, private, ladder, seed, starter })
    }

    fn check_wish(&self, verb: &str, args: &str) -> Result<(), Refusal> {
        G::parse(verb, args).map(drop).map_err(|it| G::refusal(it, &Cast::default()))
    }

    fn load(&self, story: &str) -> serde_json::Result<Box<dyn Archived>> {
        replay::load::<G>(story)
    }

    fn restore(
        &self,
        story: &str,
        later: &str,
        materials: &Arc<Materials>,
    ) -> anyhow::Result<Box<dyn Play>> {
        replay::restore::<G>(story, later, materials)
    }
}

/// Ratings compare only if every game on a ladder has the same terms. Its `level` is for the server
/// to set.
fn put_on_ladder(
    ladder: &Ladder,
    settings: &mut [Setting],
    terms: &mut Terms,
) -> Result<(), Refusal> {
    for setting in settings {
        match setting.name {
            "bots" if setting.is_default || terms.bots == ladder.rivals => {
                (setting.value, setting.is_default) = (ladder.rivals.into(), true);
            }
            "level" | "private" | Ladder::NAME => {}
            _ if setting.is_default => {}
            chosen => return Err(Ladder::refuse_option(chosen)),
        }
    }
    (terms.bots, terms.variant) = (ladder.rivals, Ladder::NAME.to_owned());
    Ok(())
}

trait Starter: Send + Sync {
    fn rules(&self) -> Msg;

    fn start(
        &self,
        entrants: &[Entrant],
        materials: &Arc<Materials>,
        round: Option<Round>,
        rng: ChaCha8Rng,
    ) -> Box<dyn Play>;
}

struct OptionsOf<G: Game>(G::Options);

impl<G: Game> Starter for OptionsOf<G> {
    fn rules(&self) -> Msg {
        G::rules(&self.0)
    }

    fn start(
        &self,
        entrants: &[Entrant],
        materials: &Arc<Materials>,
        round: Option<Round>,
        mut rng: ChaCha8Rng,
    ) -> Box<dyn Play> {
        let wish = |entrant: &Entrant| {
            entrant.wish.as_ref().and_then(|(verb, args)| G::parse(verb, args).ok())
        };
        let wishes = entrants.iter().map(wish).collect();
        let draw = Draw { entrants, wishes, materials, round, rng: &mut rng };
        let house = draw.seats_where(|entrant| entrant.is_house);
        let setup = G::draw(&self.0, draw);
        let house_seed = rand::Rng::next_u64(&mut rng);
        Box::new(Match::<G>::new(setup, entrants.len(), house, materials.clone(), house_seed))
    }
}
