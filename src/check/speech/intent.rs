//! What a program's words mean, in English and Italian.
//!
//! An intent decides what is typed first. What the program then does is the evidence.

use std::sync::OnceLock;

use regex::Regex;

use super::words::last_line;
use crate::text::folded;

/// Declares each intent with its pattern, which is matched without case or accents.
macro_rules! intents {
    ($($(#[$about:meta])* $intent:ident: $pattern:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Intent { $($(#[$about])* $intent,)* }
        const PATTERNS: &[&str] = &[$($pattern,)*];
    };
}

intents! {
    // Questions
    Guess: r"guess|number|digit[s ]|code|\bword|\btry\b|\bmove\b|numer|cifr|tentativ|codice|parola|indovin|combina|sequen",
    /// The guess is made of digits, and not of colours or letters.
    Digits: r"number|digit|numer|cifr",
    Pause: r"\b(press|hit|prem\w+)\b.*\b(key|enter|return|tasto|invio)\b|\b(enter|invio) (to|per) ",
    Name: r"\b(your|player'?s?|tuo|proprio|enter|inserisci|inserire)( il| a)? (\w+ )?(name|nome)\b|\b(name|nome)( (del )?giocatore)?\W*$|nickname|username|ti chiami",
    Length: r"how (many digits|long)|number of digits|length|quante cifre|numero d(i|elle) cifre|lunghezza",
    Symbols: r"(how many|number of) (possible )?(colou?rs|symbols)|(quanti|numero d(i|ei)) (colori|simboli)",
    Tries: r"(how many|(enter|choose|input) (the )?(max\w* )?number of) (tries|attempts|guesses|turns|chances)|quant[ie] (tentativi|prove)|inseri\w+ (il )?numero (massimo )?d(i|ei) tentativi",
    Level: r"difficult|difficolt|\blevel|livello",
    Rules: r"\b(rules|instructions|how to play|regole|istruzioni)\b",
    Menu: r"choice|choose|select|option|menu|scelta|scegli|opzione",
    Sure: r"\bsure|sicur",
    File: r"(name|nome|which|quale|enter|inserisci).*\bfile|\bfile ?(name|path)|\bpath\b|percorso|\bfile\b[^.]*[:?]\s*$",
    Secret: r"secret|segret|hidden|nascost|misterios|(word|parola) (to|da) (be )?(far )?(guess|indovin)",
    Clue: r"\bclues?\b|\bhints?\b|indiz|suggeriment|\baiut[oi]",
    HowMany: r"how many|number of|quant[ie]|numero d(i|egli|elle)",
    /// A line that tells the player to type.
    Request: r"^\W*(please|enter|type|input|insert|inseri\w+|digita\w*|scrivi|immetti|dammi)\b",
    /// A line that may be no more than a prompt.
    Prompt: r"^\W*(give|make|take|guess|try|your|prova|indovina)\b|[:>?]\s*$",

    // Answers on offer
    Again: r"\b(again|another|(re)?play|restart|retry|new (game|round)|continu\w+|ancora|altra|(ri)?gioca\w*|ricomincia\w*|riprova\w*|di nuovo|nuova partita)\b",
    Start: r"^(yes|si|start|new|nuov.|inizia.*|easy|facile)$",
    Stop: r"\b(quit|exit|stop|leave|end|finish|esci|uscire|uscita|termina\w*|smettere|chiudere|fine|finire)\b",

    // Statements
    Greeting: r"welcome|benvenut|bienven|willkommen|bem.vind|\b(hello|hi|hey|ciao|salve|hola|buon\w+)\b|let'?s play|giochiamo",
    Title: r"master ?mind",
    Farewell: r"bye|thank|see you|farewell|next time we|(until|till) next|(nice|good|great) day|come (back|again)|arriveder|\bciao|grazie|alla prossima|a presto|addio|buona (giornata|serata)|ci vediamo|adios|hasta (luego|pronto)|au revoir|wiedersehen|tschuss",
    Won: r"\b(w[io]n\b|winner|congrat|guessed|got it|cracked|well done|victory|vinto|vittoria|indovinato|compliment|brav[oa])",
    /// It takes back what `Won` would say.
    NotWon: r"(n't|\b(not|non|no)) (\w+ ){0,2}(w[io]n|guess|vinto|indovinato)",
    Lost: r"\b(lost|lose|loser|failed|game over|out of (tries|attempts|guesses|turns|chances)|no more|r[au]n out|better luck|(hai|avete) perso|esaurit|(finit|terminat)[oi] i tentativi|tentativi (finiti|terminati))",
    Complaint: r"invalid|error|erro\b|not valid|non valid|\bmust\b|\bdev[eio]|cannot|can't|could ?n|unable|fail|impossibil|non puo|not allowed|non (e'? )?ammess|duplicat|repeat|ripet|already|\bgia\b|not found|no such|non trov|non esist|not exist|missing|manca|empty|vuot",
    /// The second count is of digits in a wrong place.
    Misplaced: r"\b(wrong|incorrect|different|another|other) (place|position|spot|location|order)|misplaced|out of (place|position)|\bnot in\b|\bbut\b|\bma\b|(posto|posizione) (sbagliat|errat|divers)|fuori posto|mal (plac|posizion|coloc)",
    /// The second count is of all the right digits, wherever they are.
    Total: r"(correct|right|matching|common) (digit|number)|(digit|number)\S* (\w+ )?(correct|right|present|exist)|in common|total|(cifre|numeri) (giust|corrett|present|indovinat)",
    Clock: r"\bsec|\btim|\btemp[oi]",
}

impl Intent {
    fn pattern(self) -> &'static Regex {
        // The text has lost its accents, and ASCII classes are far quicker to compile.
        #[expect(clippy::expect_used, reason = "the patterns are literals")]
        fn compile(source: &&str) -> Regex {
            let source = source.replace(r"\b", r"(?-u:\b)").replace(r"\w", "[a-z0-9]");
            Regex::new(&source.replace(r"\W", "[^a-z0-9]")).expect("a valid pattern")
        }
        static COMPILED: OnceLock<Vec<Regex>> = OnceLock::new();
        &COMPILED.get_or_init(|| PATTERNS.iter().map(compile).collect())[self as usize]
    }

    pub fn is_in(self, text: &str) -> bool {
        self.pattern().is_match(&folded(text))
            && !(self == Intent::Won && Intent::NotWon.is_in(text))
    }

    /// Whether it is in the prompt that the text ends with.
    pub fn is_asked_in(self, text: &str) -> bool {
        self.is_in(last_line(text)) && !(self == Intent::Pause && Intent::Guess.is_asked_in(text))
    }

    pub fn times_in(self, text: &str) -> usize {
        self.pattern().find_iter(&folded(text)).count()
    }

    /// The folded text up to where the intent begins.
    pub fn before(self, text: &str) -> String {
        self.pattern().split(&folded(text)).next().unwrap_or_default().to_owned()
    }
}
