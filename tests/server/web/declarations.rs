//! Reads the page's `protocol.d.ts`, and holds lines against it.
//! It knows only the TypeScript that the file needs: interfaces, unions, literals and lists.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::Value;

#[derive(Clone)]
struct Key {
    /// The interface that declares it, which others may extend.
    owner: String,
    is_optional: bool,
    types: Vec<String>,
}

type Interface = BTreeMap<String, Key>;

pub struct Declarations(BTreeMap<String, Interface>);

impl Declarations {
    pub fn read(source: &str) -> Declarations {
        let pattern = |text| Regex::new(text).unwrap();
        let source = pattern(r"//.*|(?s)/\*.*?\*/").replace_all(source, "");
        let alias = pattern(r"(?m)^type (\w+) =([^;]+);");
        let aliases = alias.captures_iter(&source).map(|it| it.extract().1);
        let aliases: BTreeMap<&str, &str> = aliases.map(|[name, union]| (name, union)).collect();

        let (block, member) =
            (pattern(r"interface (\w+)([^{]*)\{([^}]*)\}"), pattern(r"(\w+)(\??):([^;]+);"));
        let mut interfaces = BTreeMap::<String, Interface>::new();
        for (_, [name, extends, body]) in block.captures_iter(&source).map(|it| it.extract()) {
            let bases = extends.split([' ', ',', '\n']).filter(|it| !["", "extends"].contains(it));
            let mut keys: Interface = bases.flat_map(|base| interfaces[base].clone()).collect();
            for (_, [key, mark, union]) in member.captures_iter(body).map(|it| it.extract()) {
                let (owner, types) = (name.to_owned(), spell_out(union, &aliases));
                keys.insert(key.to_owned(), Key { owner, is_optional: mark == "?", types });
            }
            interfaces.insert(name.to_owned(), keys);
        }
        Declarations(interfaces)
    }

    /// Each line that fits no interface, and each declared key or type that no line bears out.
    pub fn faults(&self, lines: &[Value]) -> BTreeSet<String> {
        let mut unseen: BTreeSet<String> = self.0.values().flat_map(claims_of).collect();
        let mut misfits = BTreeMap::new();
        for line in lines {
            let fitting: Vec<_> = self.0.values().filter(|keys| fits(line, keys)).collect();
            let fields = line.as_object().unwrap();
            if fitting.is_empty() {
                let shape: Vec<_> = fields.iter().map(|(key, it)| (key, kind_of(it))).collect();
                misfits.insert((line["type"].as_str(), shape), line);
            }
            for (keys, (name, value)) in
                fitting.iter().flat_map(|it| fields.iter().map(move |f| (it, f)))
            {
                for declared in keys[name].types.iter().filter(|it| is_a(value, it)) {
                    unseen.remove(&claim(name, &keys[name], declared));
                }
            }
        }
        let misfits = misfits.values().map(|line| format!("no interface fits {line}"));
        misfits.chain(unseen.iter().map(|claim| format!("never sent: {claim}"))).collect()
    }
}

/// The members of a union, with aliases replaced by theirs.
fn spell_out(union: &str, aliases: &BTreeMap<&str, &str>) -> Vec<String> {
    let spell = |member: &str| {
        let (name, brackets) = member.split_at(member.find('[').unwrap_or(member.len()));
        match aliases.get(name) {
            Some(union) if brackets.is_empty() => spell_out(union, aliases),
            Some(union) => vec![spell_out(union, aliases).join("|") + brackets],
            None => vec![member.to_owned()],
        }
    };
    union.split('|').map(str::trim).filter(|member| !member.is_empty()).flat_map(spell).collect()
}

fn claims_of(keys: &Interface) -> impl Iterator<Item = String> {
    keys.iter().flat_map(|(name, key)| key.types.iter().map(move |it| claim(name, key, it)))
}

/// Every keyword must be seen, but of the words that any other key may hold, one will do.
fn claim(name: &str, key: &Key, declared: &str) -> String {
    let is_word = declared.ends_with('"') && name != "type";
    format!("{}.{name}: {}", key.owner, if is_word { "string" } else { declared })
}

fn fits(line: &Value, keys: &Interface) -> bool {
    let is_declared = |(name, value): (&String, &Value)| {
        keys.get(name).is_some_and(|key| key.types.iter().any(|declared| is_a(value, declared)))
    };
    line.as_object().unwrap().iter().all(is_declared)
        && keys.iter().all(|(name, key)| key.is_optional || line.get(name).is_some())
}

fn is_a(value: &Value, declared: &str) -> bool {
    match (value.as_array(), declared.strip_suffix("[]")) {
        (Some(items), Some(union)) => {
            items.iter().all(|item| union.split('|').any(|declared| is_a(item, declared)))
        }
        _ => {
            declared == kind_of(value)
                || value.as_str().is_some_and(|word| declared == format!("{word:?}"))
        }
    }
}

fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) | Value::Object(_) => "object",
    }
}

#[test]
fn a_difference_on_either_side_is_a_fault() {
    let line = [serde_json::json!({ "type": "out", "seat": 1, "teams": ["a"] })];
    let faults = |keys: &str| {
        let source = format!("type Team = \"a\" | \"b\";\ninterface Out {{ {keys} }}");
        Declarations::read(&source).faults(&line).len()
    };
    assert_eq!(faults(r#"type: "out"; seat: number; teams: Team[];"#), 0);
    for changed in [
        r#"type: "out"; seat: number;"#,
        r#"type: "out"; seat: number; teams: Team[]; name?: string;"#,
        r#"type: "out"; seat: string; teams: Team[];"#,
        r#"type: "out"; seat: number | null; teams: Team[];"#,
        r#"type: "out"; seat: number; teams: number[];"#,
        r#"type: "out" | "in"; seat: number; teams: Team[];"#,
    ] {
        assert!(faults(changed) > 0, "{changed}");
    }
}
