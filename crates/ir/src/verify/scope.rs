//! The sweeps over an isolated op.

use super::operands::Frame;
use super::{signature, type_rules};
use crate::interfaces::SymbolUser;
use crate::ir::{Item, Piece};
use crate::traits::{IsolatedFromAbove, NoTerminator, SymbolTable, Terminator};
use crate::{Block, Diagnostic, DominatorTree, Ir, Op, Region, Result, bail, ensure};

#[derive(Clone, Copy)]
pub(super) struct Verifier<'a> {
    pub ir: &'a Ir,
    pub enters_isolated: bool,
}

/// What a sweep has found that does not stop it.
#[derive(Default)]
struct Findings {
    /// The errors of nested isolated ops, which are independent of each other.
    nested: Vec<Diagnostic>,
    /// The first operand that is out of reach. It counts only if all else is right, since it often follows from that.
    bad_operand: Option<Diagnostic>,
    /// The ops whose symbol uses the nearest symbol table is to check.
    symbol_users: Vec<Op>,
}

impl Findings {
    fn absorb(&mut self, mut later: Self) {
        self.nested.append(&mut later.nested);
        self.bad_operand = self.bad_operand.take().or(later.bad_operand);
        self.symbol_users.append(&mut later.symbol_users);
    }
}

impl Verifier<'_> {
    pub(super) fn verify(self, root: Op) -> Result<()> {
        signature::verify(root, self.ir)?;
        self.scope(root, None).map(drop)
    }

    /// Checks an op that has its declared fields, and gives the symbol users inside it that are left to check.
    fn scope(self, op: Op, outer: Option<&Frame>) -> Result<Vec<Op>> {
        for region in op.regions(self.ir) {
            match Piece::split(self.ir, region) {
                Some((team, pieces)) => team.map(&pieces, |_, &piece| self.signatures(piece)).into_iter().collect(),
                None => self.signatures(Piece::whole(self.ir, region)),
            }?;
        }
        let mut findings = Findings::default();
        self.op(op, outer, &mut findings)?;
        findings.bad_operand.map_or(Ok(findings.symbol_users), Err)
    }

    fn signatures(self, piece: Piece) -> Result<()> {
        for item in piece.items(self.ir) {
            let Item::Op(op) = item else { continue };
            signature::verify(op, self.ir)?;
            if op.has_regions(self.ir) && !op.has::<IsolatedFromAbove>(self.ir) {
                let mut pieces = op.regions(self.ir).map(|region| Piece::whole(self.ir, region));
                self.ir.with_stack(|| pieces.try_for_each(|piece| self.signatures(piece)))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn op(self, op: Op, outer: Option<&Frame>, findings: &mut Findings) -> Result<()> {
        let ir = self.ir;
        let info = op.info(ir);
        for &attr in op.discardable_attrs(ir) {
            let dialect = attr.name.bytes(ir).contains(&b'.').then(|| ir.registry().dialect_of(attr.name.bytes(ir)));
            dialect.flatten().and_then(|dialect| dialect.verify_attr).map_or(Ok(()), |verify| verify(op, ir, attr))?;
        }
        info.spec.type_rules.iter().try_for_each(|rule| type_rules::verify_rule(op, ir, info, rule))?;
        info.checks.before_regions.iter().try_for_each(|check| check(op, ir))?;
        let earlier_users = findings.symbol_users.len();
        if op.has_regions(ir) {
            ir.with_stack(|| self.regions(op, outer, findings))?;
        }
        info.checks.after_regions.iter().try_for_each(|check| check(op, ir))?;
        info.spec.hooks.infer.map_or(Ok(()), |infer| type_rules::verify_inferred(op, ir, infer))?;
        if info.has::<SymbolTable>() {
            let users = findings.symbol_users.drain(earlier_users..);
            users
                .filter_map(|user| user.interface::<dyn SymbolUser>(ir))
                .try_for_each(|user| user.verify_symbol_uses(ir))?;
        }
        findings.symbol_users.extend(op.interface::<dyn SymbolUser>(ir).map(Op::from));
        Ok(())
    }

    fn regions(self, owner: Op, outer: Option<&Frame>, findings: &mut Findings) -> Result<()> {
        let ir = self.ir;
        let is_isolated = owner.has::<IsolatedFromAbove>(ir);
        let earlier_errors = findings.nested.len();
        for region in owner.regions(ir) {
            let Some(entry) = region.entry(ir) else { continue };
            if entry.has_predecessors(ir) {
                return Err(Diagnostic::error(owner.location(ir), "entry block of region may not have predecessors"));
            }
            let tree = entry.next(ir).is_some().then(|| DominatorTree::new(ir, region));
            self.region(&Frame { region, owner, outer, is_isolated, is_graph: region.is_graph(ir), tree }, findings)?;
        }
        Diagnostic::gather(findings.nested.drain(earlier_errors..).map(Err))
    }

    fn region(self, frame: &Frame, findings: &mut Findings) -> Result<()> {
        let Some((team, pieces)) = Piece::split(self.ir, frame.region) else {
            return self.piece(Piece::whole(self.ir, frame.region), frame, findings);
        };
        let sweep = |_, &piece: &Piece| {
            let mut findings = Findings::default();
            self.piece(piece, frame, &mut findings).map(|()| findings)
        };
        team.map(&pieces, sweep).into_iter().try_for_each(|found| found.map(|found| findings.absorb(found)))
    }

    fn piece(self, piece: Piece, frame: &Frame, findings: &mut Findings) -> Result<()> {
        let ir = self.ir;
        for item in piece.items(ir) {
            let op = match item {
                Item::Block(block) if block.op_count(ir) > 0 || may_lack_terminator(frame.region, ir) => continue,
                Item::Block(_) => bail!(frame.owner, ir, "has an empty block: expect at least a terminator"),
                Item::Op(op) => op,
            };
            verify_successors(op, frame.region, ir)?;
            if findings.bad_operand.is_none() {
                findings.bad_operand = frame.verify_operands(op, ir).err();
            }
            if op.has_regions(ir) && op.has::<IsolatedFromAbove>(ir) {
                match self.isolated(op, frame) {
                    Ok(symbol_users) => findings.symbol_users.extend(symbol_users),
                    Err(error) => findings.nested.push(error),
                }
            } else {
                self.op(op, Some(frame), findings)?;
            }
            if op.next(ir).is_none() && !op.might_have::<Terminator>(ir) && !may_lack_terminator(frame.region, ir) {
                let message = format!("block with no terminator, has '{}' last", op.name(ir).text(ir));
                return Err(Diagnostic::error(op.location(ir), message));
            }
        }
        Ok(())
    }

    fn isolated(self, op: Op, frame: &Frame) -> Result<Vec<Op>> {
        if self.enters_isolated {
            return self.scope(op, Some(frame));
        }
        let ir = self.ir;
        op.info(ir).checks.before_regions.iter().try_for_each(|check| check(op, ir))?;
        Ok(op.walk(ir).filter(|user| user.interface::<dyn SymbolUser>(ir).is_some()).collect())
    }
}

#[inline]
fn verify_successors(op: Op, region: Region, ir: &Ir) -> Result<()> {
    if op.successors(ir).len() > 0 {
        ensure!(op, ir, op.next(ir).is_none(), "has block successors, and so must terminate its parent block");
        let is_local = |block: Block| block.parent_region(ir) == Some(region);
        ensure!(op, ir, op.successors(ir).all(is_local), "branching to block of a different region");
    }
    Ok(())
}

fn may_lack_terminator(region: Region, ir: &Ir) -> bool {
    region.single_block(ir).is_some() && region.parent_op(ir).is_none_or(|op| op.might_have::<NoTerminator>(ir))
}
