//! Streams text to a writer, in order, from any number of threads.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};

use super::OpPrinter;
use crate::threads::{Team, lock};

/// How much text is gathered before it is written.
pub(super) const FLUSH_BYTES: usize = 64 << 10;

/// Something that takes text from any thread, and keeps its first error for the end.
pub(super) trait Sink: Sync {
    fn write(&self, text: &[u8]);
}

pub(super) type Output<'a> = dyn Sink + 'a;

pub(super) struct Writer<'w>(Mutex<io::Result<&'w mut (dyn io::Write + Send)>>);

impl<'w> Writer<'w> {
    pub(super) fn new(writer: &'w mut (dyn io::Write + Send)) -> Self {
        Self(Mutex::new(Ok(writer)))
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }
}

impl Sink for Writer<'_> {
    fn write(&self, text: &[u8]) {
        let mut state = lock(&self.0);
        if let Ok(writer) = &mut *state
            && let Err(error) = writer.write_all(text)
        {
            *state = Err(error);
        }
    }
}

impl OpPrinter<'_> {
    /// Writes out the text so far.
    pub(super) fn flush(&mut self) {
        if let Some(output) = self.output {
            output.write(&self.text.out);
            self.text.out.clear();
        }
    }

    /// Whether [`in_parallel`](Self::in_parallel) may be used.
    pub(super) fn can_split(&self) -> bool {
        self.output.is_some() && self.text.can_fork()
    }

    /// Prints each of `parts` with a fork of this printer, as if one after the other.
    pub(super) fn in_parallel<T: Sync>(&mut self, team: Team, parts: &[T], print: impl Fn(&mut OpPrinter, &T) + Sync) {
        self.flush();
        let (this, in_order) = (&*self, InOrder::new(self.output.expect("only a printer with an output splits")));
        let findings = team.map(parts, |number, part| {
            let mut fork = this.fork();
            print(&mut fork, part);
            in_order.write(number, std::mem::take(&mut fork.text.out));
            fork.text.into_findings()
        });
        findings.into_iter().for_each(|found| self.text.absorb(found));
    }
}

/// Puts numbered pieces of text back into their order.
struct InOrder<'a> {
    output: &'a Output<'a>,
    /// The number of the next piece to write, and the later ones that have already arrived.
    queue: Mutex<(usize, BTreeMap<usize, Vec<u8>>)>,
}

impl<'a> InOrder<'a> {
    fn new(output: &'a Output<'a>) -> Self {
        Self { output, queue: Mutex::default() }
    }

    fn write(&self, number: usize, text: Vec<u8>) {
        let (next, waiting) = &mut *lock(&self.queue);
        waiting.insert(number, text);
        while let Some(text) = waiting.remove(next) {
            self.output.write(&text);
            *next += 1;
        }
    }
}
