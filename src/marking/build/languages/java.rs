//! Java, from its source or from a jar.

use std::fs;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::course::Source;
use crate::marking::build::project::{BuildResult, Built, Project, text, words};
use crate::marking::build::tool::{Tool, in_etc, output_of};
use crate::marking::build::toolchain::Toolchain;

/// A small heap and one collector thread, no files in /tmp, and no warnings among the answers.
const JAVA_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -Xmx384m -XX:+UseSerialGC \
    -XX:-UsePerfData -XX:-UseContainerSupport -XX:+DisplayVMOutputToStderr -Xlog:disable \
    -XX:-PrintWarnings -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en -Djava.io.tmpdir=.";

pub static SOURCE: Toolchain = Toolchain {
    tools: &["javac"],
    examine,
    empty_program: Some(("Empty.java", "class Empty {}")),
    needs_utf8: false,
    build,
};

pub static JAR: Toolchain =
    Toolchain { tools: &["java"], empty_program: None, build: run_jar, ..SOURCE };

fn examine(tool: &Path) -> Option<Tool> {
    Tool::at(java_home(tool)?.join("bin").join(tool.file_name()?), in_etc("java"))
}

fn java_home(program: &Path) -> Option<PathBuf> {
    let is_compiler = program.file_stem()? == "javac";
    let flag =
        if is_compiler { "-J-XshowSettings:properties" } else { "-XshowSettings:properties" };
    let settings =
        String::from_utf8_lossy(&output_of(program, &[flag, "-version"])?.stderr).into_owned();
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    // Java 8 keeps its compiler one folder up.
    let home = Path::new(home);
    Some(if is_compiler && home.ends_with("jre") { home.parent()? } else { home }.to_owned())
}

fn run_jar(project: &Project<'_>) -> BuildResult {
    let arguments = [words(JAVA_FLAGS), vec!["-jar".into(), project.place(project.main)]].concat();
    Ok(Ok(Built::new(&project.tool.program, arguments)))
}

/// Java wants each file to be named after its public class, but `Bot.java` is handed in as
/// `rossi.java`. So it is built from copies with the right names.
fn build(project: &Project<'_>) -> BuildResult {
    let (mut main_class, mut main_file, mut parts) = (String::new(), Vec::new(), Vec::new());
    for (index, source) in project.sources.iter().enumerate() {
        let outline = JavaOutline::of(source);
        let folder = project.out.join(format!("source{index}"));
        let copy = folder.join(format!("{}.java", outline.public_class));
        fs::create_dir(folder)?;
        fs::write(&copy, &source.text)?;
        if source.path == project.main {
            (main_class, main_file) = (outline.main_class, vec![text(&copy)]);
        } else {
            parts.push((text(&copy), source.has_main()));
        }
    }
    let attempt = |wanted: &dyn Fn(bool) -> bool| {
        let mut arguments: Vec<String> =
            JAVA_FLAGS.split(' ').map(|it| format!("-J{it}")).collect();
        arguments
            .extend(words("-J-XX:TieredStopAtLevel=1 -proc:none -nowarn -encoding UTF-8 -d ."));
        arguments.extend(main_file.iter().cloned());
        arguments.extend(parts.iter().filter(|it| wanted(it.1)).map(|(path, _)| path.clone()));
        arguments
    };
    let mut attempts =
        vec![attempt(&|has_main| !has_main), attempt(&|_| true), attempt(&|_| false)];
    attempts.dedup();
    let arguments = [words(JAVA_FLAGS), vec!["-cp".into(), text(project.out), main_class]].concat();
    project.try_in_turn(attempts, Built::new(project.tool.beside("java"), arguments))
}

struct JavaOutline {
    public_class: String,
    /// With its package.
    main_class: String,
}

impl JavaOutline {
    fn of(source: &Source) -> JavaOutline {
        let landmark = regex!(
            r"[{}]|\bpackage\s+(?<package>[\w.]+)|(?<main>\bvoid\s+main\s*\()|(?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<class>[\w$]{1,60})"
        );
        let code = source.bare_code();
        let (mut depth, mut package, mut class) = (0, String::new(), None);
        let (mut public_class, mut main_class) = (None, None);
        for found in landmark.captures_iter(&code) {
            depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
            if let Some(name) = found.name("package") {
                package = format!("{}.", name.as_str());
            } else if let Some(name) = found.name("class").filter(|_| depth == 0) {
                class = Some(name.as_str());
                public_class = public_class.or(found.name("public").and(class));
            } else if found.name("main").is_some() {
                main_class = main_class.or(class);
            }
        }
        let public_class = public_class.or(main_class).or(class).unwrap_or("Main");
        let main_class = format!("{package}{}", main_class.unwrap_or(public_class));
        JavaOutline { public_class: public_class.to_owned(), main_class }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_program_is_known_by_its_classes_and_not_its_file() {
        let text = r#"/* public class Old { */ package it.school;
            class Board { String brace = "}"; public static class Cell {} }
            public final class Bot { record Pair(int a) {} public static void main(String[] a) {} }"#;
        let outline = JavaOutline::of(&Source { path: "rossi.java".into(), text: text.into() });
        assert_eq!([outline.public_class, outline.main_class], ["Bot", "it.school.Bot"]);
    }
}
