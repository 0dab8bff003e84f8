//! Enough common first names to tell which way round a class list is written.
//!
//! The list is model-written. It leaves out names that are about as common as surnames.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::text::folded;

const NAMES: &str = "
    ada adam adele ahmed aisha alan alberto alessandra alessandro alessia alessio alex alexander
    alice amelia amir ana andrea andrei andrew angela angelo anita ann anna antonio arianna asia
    aurora ava beatrice ben benedetta benjamin bianca bob camilla carla carlo carlos carlotta
    caterina cecilia charlie charlotte chiara chloe christian claudia claudio cristian cristina
    daniel daniela daniele dario david davide diego domenico edoardo elena eleonora elia elisa
    elisabetta elizabeth ella emanuele emily emma enrico ethan eva fabio fatima federica federico
    filippo francesca francesco gabriel gabriele gaia george giacomo giada gian gianluca ginevra
    gioele giorgia giorgio giovanni giulia giulio giuseppe grace greta hannah harry henry ilaria
    irene isabella isla ivan jack jacob jacopo jane jessica john jose joseph joshua juan julia kevin
    laura leo leonardo letizia liam lily linda lisa lorenzo luca lucas lucia lucy ludovica luigi
    manuel marco margherita maria mario mark marta martina mary matilde matteo matthew mattia mia
    michael michela michele mohamed mohammed muhammad niccolo nicola nicole nicolo noah noemi oliver
    olivia omar oscar paola paolo paul peter pietro rachele raffaele rebecca riccardo robert roberta
    roberto salvatore samuel samuele sara sarah serena silvia simona simone sofia sophia sophie
    stefano thomas tom tommaso valentina valeria valerio veronica vincenzo viola vittoria william
    youssef zoe";

static COMMON: LazyLock<HashSet<&str>> = LazyLock::new(|| NAMES.split_whitespace().collect());

pub fn is_common(word: &str) -> bool {
    COMMON.contains(folded(word).replace(|c: char| !c.is_alphabetic(), "").as_str())
}
