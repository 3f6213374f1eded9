//! Prints an op, with the aliases and resources that it needs if it is a whole file.

use std::io;

use super::OpPrinter;
use super::output::{Sink, Writer};
use crate::traits::IsolatedFromAbove;
use crate::{Aliases, Ir, Op, Placement, PrintOptions, Printer};

impl Op {
    /// Writes the op as text. A detached op is written as a whole file, which ends with a newline.
    ///
    /// Unless the options say to assume so, an op that does not verify is written in generic form.
    pub fn print(self, ir: &Ir, options: &PrintOptions, writer: &mut (dyn io::Write + Send)) -> io::Result<()> {
        let root = self.naming_root(ir, options);
        let is_broken = !options.generic && !options.assume_verified && root.verify(ir).is_err();
        let options = &PrintOptions { generic: options.generic || is_broken, ..options.clone() };
        let is_file = self.parent_block(ir).is_none() && !options.local_scope;
        let aliases =
            (is_file && (options.debug_info || ir.may_need_aliases())).then(|| self.find_aliases(ir, options));
        let text = match &aliases {
            Some(aliases) => Printer::new(ir, options, aliases),
            None => Printer::without_aliases(ir, options),
        };

        let writer = Writer::new(writer);
        let mut p = OpPrinter { output: Some(&writer), ..OpPrinter::new(text, ir) };
        p.name_around(self, root);
        if is_file {
            p.define_aliases(Placement::Leading);
            p.operation(self);
            p.str("\n").define_aliases(Placement::Trailing);
            p.text.file_metadata();
        } else {
            p.operation(self);
        }
        writer.write(&p.text.finish().map_err(io::Error::other)?);
        writer.finish()
    }

    /// The op as text, as [`print`](Self::print) writes it, or the reason why it cannot be written.
    pub fn to_text(self, ir: &Ir, options: &PrintOptions) -> String {
        let mut text = Vec::new();
        match self.print(ir, options, &mut text) {
            Ok(()) => String::from_utf8_lossy(&text).into_owned(),
            Err(error) => format!("<<{error}>>"),
        }
    }

    /// The op within which values are numbered.
    fn naming_root(self, ir: &Ir, options: &PrintOptions) -> Op {
        let is_root = |op: &Op| op.parent_op(ir).is_none() || (options.local_scope && op.has::<IsolatedFromAbove>(ir));
        self.ancestors(ir).find(is_root).unwrap_or(self)
    }

    fn find_aliases(self, ir: &Ir, options: &PrintOptions) -> Aliases {
        let mut p = OpPrinter { output: Some(&Discard), ..OpPrinter::new(Printer::surveying(ir, options), ir) };
        p.survey(self);
        Aliases::new(ir, options, p.text.into_survey())
    }
}

struct Discard;

impl Sink for Discard {
    fn write(&self, _: &[u8]) {}
}

impl OpPrinter<'_> {
    fn define_aliases(&mut self, placement: Placement) {
        const PART: usize = 4096;
        let count = self.alias_count();
        let parts: Vec<_> = (0..count).step_by(PART).map(|start| start..count.min(start + PART)).collect();
        match self.can_split().then(|| self.ir.threads.team(parts.len())).flatten() {
            Some(team) => {
                self.in_parallel(team, &parts, |p, part| _ = p.some_alias_definitions(placement, part.clone()))
            }
            None => _ = self.alias_definitions(placement),
        }
    }

    /// Names the values that `op` can see inside `root`.
    fn name_around(&mut self, op: Op, root: Op) {
        let (ir, options) = (self.ir, self.text.options());
        let is_unique = options.generic || options.unique_ssa_ids;
        if is_unique || options.value_users {
            return self.names.name_all(ir, options, root, is_unique);
        }
        self.names_on_the_way = true;
        self.names.name_root(ir, options, root);
        let regions: Vec<_> =
            op.ancestors(ir).take_while(|each| *each != root).filter_map(|each| each.parent_region(ir)).collect();
        for &region in regions.iter().rev() {
            self.scope = self.names.name_region(ir, options, region, &self.scope);
        }
    }
}
