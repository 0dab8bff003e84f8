//! Stand-ins for what beginners use of Visual Studio, Dev-C++ and Turbo C++.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use regex::regex;

use super::assumptions::Assumptions;

/// All that these would declare is in stand_ins.h already.
const EMPTY_HEADERS: &str =
    "conio.h windows.h dos.h process.h tchar.h stdafx.h pch.h io.h direct.h";
/// Those of C++ before it had namespaces.
const OLD_HEADERS: &str = "iostream.h fstream.h iomanip.h";
/// Names that a pupil may well give to a function of their own. Each has a switch in stand_ins.h.
const COMMON_NAMES: &str =
    "clrscr gotoxy delay textcolor textbackground randomize random itoa strlwr strupr";
/// The other functions in stand_ins.h.
const OTHER_NAMES: &str = "getch _getch getche _getche kbhit _kbhit Sleep _sleep Beep _tmain \
    cprintf printf_s fprintf_s sprintf_s scanf_s fscanf_s fopen_s strcpy_s strcat_s strtok_s \
    gets gets_s stricmp _stricmp strcmpi";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

pub fn has_header(name: &str) -> bool {
    [EMPTY_HEADERS, OLD_HEADERS].iter().any(|names| is_among(names, &name.to_lowercase()))
}

pub struct StandIns {
    /// As the pupil spells them.
    headers: BTreeSet<String>,
    functions: Vec<&'static str>,
    has_own_random: bool,
    has_void_main: bool,
}

impl StandIns {
    /// `includes` are the headers that the program asks for and does not bring with it.
    pub fn of<'a>(assumptions: &Assumptions, includes: impl Iterator<Item = &'a str>) -> StandIns {
        let named = |regex: &regex::Regex| -> BTreeSet<&str> {
            regex.captures_iter(&assumptions.code).map(|found| found.extract::<1>().1[0]).collect()
        };
        let called = named(regex!(r"\b(\w+)\s*\("));
        let own = named(regex!(
            r"\b(?:void|int|long|char|float|double|bool|string|unsigned|define)[\s*]+(\w+)"
        ));
        // The C library has a `random` too, which takes nothing.
        let has_turbo_random = regex!(r"\brandom\s*\(\s*[^\s)]").is_match(&assumptions.code);
        let functions = COMMON_NAMES.split(' ').chain(OTHER_NAMES.split(' ')).filter(|&name| {
            called.contains(name)
                && (!own.contains(name) || name == "_tmain")
                && (name != "random" || has_turbo_random)
        });
        StandIns {
            headers: includes.filter(|name| has_header(name)).map(str::to_owned).collect(),
            functions: functions.collect(),
            has_own_random: own.contains("random"),
            has_void_main: assumptions.is_cpp
                && regex!(r"\bvoid\s+main\s*\(").is_match(&assumptions.code),
        }
    }

    /// What the program uses that needs a stand-in.
    pub fn names(&self) -> Vec<String> {
        let others = [(self.has_own_random, "random"), (self.has_void_main, "void main")];
        let others = others.into_iter().filter_map(|(is_used, name)| is_used.then_some(name));
        let names = self.functions.iter().copied().chain(others).map(str::to_owned);
        self.headers.iter().cloned().chain(names).collect()
    }

    /// Writes the stand-ins in `folder`, and returns the compiler's flags for them.
    pub fn provide(&self, folder: &Path, discards_input: bool) -> io::Result<Vec<String>> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("stand_ins.h"), include_str!("stand_ins.h"))?;
        for header in &self.headers {
            let name = header.to_lowercase();
            let modern = name.strip_suffix(".h").filter(|_| is_among(OLD_HEADERS, &name));
            let text = modern
                .map(|it| format!("#include <iostream>\n#include <{it}>\nusing namespace std;\n"));
            fs::write(folder.join(header), text.unwrap_or_default())?;
        }
        let switches = [
            ("OWN_random", self.has_own_random),
            ("FLUSH_INPUT", discards_input),
            ("VOID_MAIN", self.has_void_main),
            ("WINDOWS_TYPES", self.headers.iter().any(|it| it.eq_ignore_ascii_case("windows.h"))),
        ];
        let switches = switches.into_iter().filter_map(|(name, is_on)| is_on.then_some(name));
        let wanted = self.functions.iter().copied().filter(|name| is_among(COMMON_NAMES, name));
        let defines = wanted.chain(switches).map(|name| format!("-DRECESS_{name}"));
        let folder = folder.display();
        let places =
            [format!("-idirafter{folder}"), "-include".into(), format!("{folder}/stand_ins.h")];
        Ok(defines.chain(places).collect())
    }
}
