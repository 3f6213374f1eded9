//! Streams text to a writer, in order, from any number of threads.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};

use crate::threads::lock;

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

/// Puts numbered pieces of text back into their order.
pub(super) struct InOrder<'a> {
    output: &'a Output<'a>,
    /// The number of the next piece to write, and the later ones that have already arrived.
    queue: Mutex<(usize, BTreeMap<usize, Vec<u8>>)>,
}

impl<'a> InOrder<'a> {
    pub(super) fn new(output: &'a Output<'a>) -> Self {
        Self { output, queue: Mutex::default() }
    }

    pub(super) fn write(&self, number: usize, text: Vec<u8>) {
        let (next, waiting) = &mut *lock(&self.queue);
        waiting.insert(number, text);
        while let Some(text) = waiting.remove(next) {
            self.output.write(&text);
            *next += 1;
        }
    }
}
