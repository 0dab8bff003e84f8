//! The names of the tables, waiting and running alike.

use std::collections::HashMap;

use crate::server::game::TableId;

#[derive(Default)]
pub struct TableNames {
    tables_so_far: TableId,
    /// In lower case.
    in_use: HashMap<String, TableId>,
}

impl TableNames {
    /// A new table's id and name. The server's own names skip those that players have taken.
    pub fn take(&mut self, chosen: Option<String>) -> (TableId, String) {
        loop {
            self.tables_so_far += 1;
            let name = chosen.clone().unwrap_or_else(|| format!("t{}", self.tables_so_far));
            if chosen.is_some() || !self.in_use.contains_key(&name) {
                self.in_use.insert(name.to_lowercase(), self.tables_so_far);
                return (self.tables_so_far, name);
            }
        }
    }

    /// For a table from before a restart.
    pub fn reserve(&mut self, id: TableId, name: &str) {
        self.in_use.insert(name.to_lowercase(), id);
    }

    pub fn tables_so_far(&self) -> TableId {
        self.tables_so_far
    }

    pub fn skip_to(&mut self, id: TableId) {
        self.tables_so_far = self.tables_so_far.max(id);
    }

    pub fn free(&mut self, name: &str) {
        self.in_use.remove(&name.to_lowercase());
    }

    pub fn find(&self, name: &str) -> Option<TableId> {
        self.in_use.get(&name.to_lowercase()).copied()
    }

    pub fn len(&self) -> usize {
        self.in_use.len()
    }
}
