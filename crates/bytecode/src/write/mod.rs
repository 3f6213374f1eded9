//! Writing a file.
//!
//! The IR is cut into parts by its size alone. Threads survey the parts, the tables are made from what they found,
//! and threads then encode the parts. So the bytes do not depend on the number of threads.

mod encoder;
mod numbering;
mod ops;
mod points;
mod resources;
mod sink;
mod survey;
mod tables;

use rustc_hash::FxHashSet;
use terrace_ir::traits::{IsolatedFromAbove, SymbolTable};
use terrace_ir::{Diagnostic, Ir, Op, Result};

use self::ops::OpWriter;
use self::points::Points;
use self::resources::ResourceSections;
use self::sink::Emit;
pub use self::sink::Encoded;
use self::survey::Survey;
use self::tables::{Tables, write_groups};
use crate::format::{MAGIC, PRODUCER, VERSION, section, since};

/// Fewer ops than this are written before a thread has started.
const FEWEST_OPS_FOR_PARTS: usize = 4096;
const MOST_PARTS: usize = 128;

/// How to write bytecode.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct WriteOptions {
    /// The version of the format, up to [`VERSION`].
    pub version: u64,
    /// Write the keys of resources, but not their data.
    pub elide_resource_data: bool,
}

impl Default for WriteOptions {
    fn default() -> Self {
        Self { version: VERSION, elide_resource_data: false }
    }
}

/// The bodies of some functions, or all that lies around such bodies.
struct Part<'a> {
    functions: &'a [Op],
    survey: Survey,
    /// The index among the attributes of the first of the survey's points.
    first_point: usize,
}

/// Encodes `root`, which must be [valid](Op::verify) and use no value from around it.
pub fn encode(root: Op, ir: &Ir, options: &WriteOptions) -> Result<Encoded> {
    let (version, error) = (options.version, |message| Diagnostic::error(root.location(ir), message));
    if version > VERSION {
        return Err(error(format!("unsupported version requested {version}, must be in range [0, {VERSION}]")));
    }
    let functions = functions(ir, root);
    let mut parts = survey(ir, root, &functions);
    let mut tables = Tables::new(ir, version);
    parts.iter().try_for_each(|part| tables.add_survey(ir, &part.survey))?;
    let [mut attrs, types] = tables.encode_entries(ir)?;
    let mut attr_count = attrs.sizes.len();
    for part in &mut parts {
        part.first_point = attr_count;
        attr_count += part.survey.points;
    }

    let mut sizes = Vec::new();
    sizes.index(attr_count);
    sizes.index(types.sizes.len());
    write_groups(&mut sizes, &attrs.sizes, true);
    if attr_count > attrs.sizes.len() {
        // The points are one group of the builtin dialect, which is the first.
        sizes.index(0);
        sizes.index(attr_count - attrs.sizes.len());
    }
    let (ops, points) = encode_ops(ir, root, &tables, &parts)?;
    for points in points {
        attrs.data.bytes.extend_from_slice(&points.entries);
        sizes.extend_from_slice(&points.sizes);
    }
    write_groups(&mut sizes, &types.sizes, true);
    attrs.data.append(types.data);
    let resources = ResourceSections::new(ir, &mut tables, options.elide_resource_data).map_err(error)?;

    let mut file = Encoded::from(MAGIC.to_vec());
    file.number(version);
    file.bytes.extend(format!("{PRODUCER} {}\0", env!("CARGO_PKG_VERSION")).bytes());
    file.section(section::DIALECTS, tables.dialect_section(ir));
    file.section(section::ENTRY_SIZES, sizes);
    file.section(section::ENTRIES, attrs.data);
    file.section(section::IR, ops);
    file.section(section::RESOURCE_INDEX, resources.index);
    file.section(section::RESOURCES, resources.data);
    if version >= since::PROPERTIES {
        file.section(section::PROPERTIES, tables.property_section());
    }
    // Every version needs this section, so with it last no truncated file is a whole one.
    file.section(section::STRINGS, tables.string_section(ir));
    Ok(file)
}

/// The outermost isolated ops in `root` that are not modules, if it is large.
fn functions(ir: &Ir, root: Op) -> Vec<Op> {
    let (mut functions, mut walk) = (Vec::new(), root.walk(ir));
    if root.walk(ir).nth(FEWEST_OPS_FOR_PARTS).is_some() {
        while let Some(op) = walk.next() {
            if op != root && op.has::<IsolatedFromAbove>(ir) && !op.has::<SymbolTable>(ir) {
                functions.push(op);
                walk.skip_regions();
            }
        }
    }
    functions
}

/// The part around `functions`, and then the parts that they are divided into.
fn survey<'a>(ir: &Ir, root: Op, functions: &'a [Op]) -> Vec<Part<'a>> {
    let (mut around, apart) = (Survey::default(), functions.iter().collect::<FxHashSet<_>>());
    around.op(ir, root, None);
    around.body(ir, root, |op| apart.contains(&op));
    let groups: Vec<_> = functions.chunks(functions.len().div_ceil(MOST_PARTS).max(1)).collect();
    let inner = ir.map_in_parallel(&groups, |&functions| {
        let mut survey = Survey::default();
        functions.iter().for_each(|&function| survey.body(ir, function, |_| false));
        Part { functions, survey, first_point: 0 }
    });
    [Part { functions: &[], survey: around, first_point: 0 }].into_iter().chain(inner).collect()
}

/// The section of ops, and the points of each part.
fn encode_ops(ir: &Ir, root: Op, tables: &Tables, parts: &[Part]) -> Result<(Vec<u8>, Vec<Points>)> {
    let (bodies, points): (Vec<Result<Vec<_>>>, Vec<_>) = (ir.map_in_parallel(&parts[1..], |part| {
        let mut writer = OpWriter::new(ir, tables, part.first_point);
        let bodies = part.functions.iter().map(|&function| Ok((function, writer.isolated_body(function)?))).collect();
        (bodies, writer.points)
    }))
    .into_iter()
    .unzip();
    let bodies = bodies.into_iter().collect::<Result<Vec<_>>>()?;
    let mut around = OpWriter::new(ir, tables, parts[0].first_point);
    let ops = around.top_level(root, bodies.into_iter().flatten().collect())?;
    Ok((ops, [around.points].into_iter().chain(points).collect()))
}
