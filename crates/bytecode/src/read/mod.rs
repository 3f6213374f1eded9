//! Reading a file.

mod cursor;
mod decoder;
mod file;
mod ops;
mod resolve;
mod resources;
mod tables;
mod values;

use terrace_ir::interfaces::Decoded;
use terrace_ir::{Diagnostic, Ir, Op, ParseOptions, Result, Rewriter, read_top_level};

use self::file::File;
use self::ops::{Body, OpReader};
use self::tables::Tables;
use crate::format::section;

/// About how many bytes of ops make a task: enough to outweigh handing it out, few enough to keep threads level.
const TASK_BYTES: usize = 32 << 10;

/// Reads bytecode into one detached op, which is not yet [verified](Op::verify).
pub fn read(ir: &mut Ir, bytes: &[u8], options: &ParseOptions) -> Result<Op> {
    read_top_level(ir, options, |mut rw, _| {
        let location = rw.location();
        read_file(&mut rw, bytes).map_err(|problem| Diagnostic::error(location, format!("in bytecode: {problem}")))
    })
}

fn read_file(rw: &mut Rewriter, bytes: &[u8]) -> Decoded<()> {
    let tables = Tables::read(File::open(rw.cx(), bytes)?)?;
    let data = tables.file.section(section::IR)?;
    // A body that is much of the file, such as a module's, is entered to find the smaller ones in it.
    let size = data.rest().len();
    let largest_deferred = if size > 2 * TASK_BYTES { size / 3 } else { 0 };
    let deferred = OpReader::new(rw, &tables, largest_deferred).top_level(data)?;

    let mut filled = 0;
    let tasks: Vec<&[Body]> = (deferred.split_inclusive(|body| {
        filled += body.data.rest().len();
        filled >= TASK_BYTES && std::mem::take(&mut filled) > 0
    }))
    .collect();
    let run = |rw: &mut Rewriter, task: usize| OpReader::new(rw, &tables, 0).detached_regions(tasks[task]);
    let results = match rw.build_in_parallel(tasks.len(), run) {
        Some(results) => results,
        None => (0..tasks.len()).map(|task| run(rw, task)).collect(),
    };
    for (bodies, regions) in tasks.iter().zip(results) {
        let targets: Vec<_> = bodies.iter().flat_map(|body| body.op.regions(rw)).collect();
        for (source, target) in regions?.into_iter().zip(targets) {
            rw.move_blocks(source, target, None);
            rw.clear_region(source);
        }
    }
    Ok(())
}
