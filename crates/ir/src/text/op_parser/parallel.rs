//! Reads the functions of a module on several threads.
//!
//! Cuts are guessed from the indentation. A piece is kept only if the one before it ended exactly where it
//! begins, and only up to its first op that is wrong or shares a name with its neighbours. The serial parser
//! goes on from there, so neither the IR nor any error depends on the guess.

use memchr::{memchr_iter, memmem, memrchr};

use super::OpParser;
use super::locations::DeferredLocations;
use crate::{Op, Rewriter, Token, TokenKind};

/// A wrong guess costs a scan of the file, so only a few are made.
pub(super) const MOST_SPLITS: u32 = 4;
const PIECE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
struct Cut {
    offset: usize,
    line: u32,
}

/// The detached ops of one piece, and the token after the last of them.
struct Piece {
    ops: Vec<Op>,
    deferred: DeferredLocations,
    end: Token,
}

impl OpParser<'_> {
    /// Reads as many of the next ops as can be read in parallel, which may be none.
    #[inline]
    pub(super) fn read_ahead_in_parallel(&mut self) {
        let is_large = self.text().len() - self.token().start > 2 * PIECE_BYTES;
        if self.splits_left > 0 && self.values.is_empty() && is_large && starts_op(self.peek()) {
            self.splits_left -= 1;
            self.read_pieces();
        }
    }

    fn read_pieces(&mut self) {
        let cuts = if self.threads.may_be_free() { self.guess_cuts() } else { return };
        let (tokens, default_dialect, depth) = (&self.tokens, self.default_dialect, self.depth);
        let pieces = self.rw.build_in_parallel(cuts.len(), |rw, n| {
            let limit = cuts.get(n + 1).map_or(usize::MAX, |next| next.offset);
            let parser = OpParser::new(tokens.fork(cuts[n].offset, cuts[n].line), Rewriter::new(rw.ir_mut()));
            read_piece(OpParser { default_dialect, depth, ..parser }, limit)
        });
        for (cut, piece) in cuts.iter().zip(pieces.into_iter().flatten()) {
            if cut.offset != self.token().start {
                break;
            }
            for op in piece.ops {
                self.rw.move_op(op, self.rw.insert_point());
            }
            self.deferred.append(piece.deferred);
            self.tokens.rewind(piece.end);
        }
    }

    /// The current token, and then the starts of some later lines that are indented as it is and begin with a name.
    fn guess_cuts(&self) -> Vec<Cut> {
        let (text, first) = (self.text(), self.token());
        let indent =
            &text[memrchr(b'\n', &text[..first.start]).map_or(first.start, |newline| newline + 1)..first.start];
        let line_start = [b"\n", indent].concat();
        let finder = memmem::Finder::new(&line_start);
        let after = |cut: &Cut| {
            let from = cut.offset + PIECE_BYTES;
            let mut starts = finder.find_iter(text.get(from..)?).map(|found| from + found + line_start.len());
            let offset =
                starts.find(|&at| text.get(at).is_some_and(|byte| byte.is_ascii_alphabetic() || *byte == b'"'))?;
            Some(Cut { offset, line: cut.line + memchr_iter(b'\n', &text[cut.offset..offset]).count() as u32 })
        };
        std::iter::successors(Some(Cut { offset: first.start, line: first.line }), after).collect()
    }
}

fn starts_op(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::BareId | TokenKind::String)
}

/// Reads whole ops up to the offset `limit`, for as long as they leave no name behind.
fn read_piece(mut parser: OpParser, limit: usize) -> Piece {
    let (mut ops, mut end) = (Vec::new(), parser.token());
    while end.start < limit && starts_op(end.kind) {
        match parser.operation() {
            Ok(op) if parser.values.is_empty() && parser.blocks.is_empty() => ops.push(op),
            _ => break,
        }
        end = parser.token();
    }
    // What went wrong is for the serial parser to report, when it gets there.
    _ = parser.finish_values();
    parser.deferred.forget_from(end.start);
    Piece { ops, deferred: parser.deferred, end }
}
