//! The syntax of ops that describe an iteration space in a leading dictionary.

use crate::spec::{AttrKind, Enumeration, Layout};
use crate::{ArrayAttr, Attr, DictAttr, List, Op, OpParser, OpPrinter, OpState, PrintLists, Result, StringAttr};

impl OpParser<'_> {
    /// Reads `{indexing_maps = [...], iterator_types = ["parallel"]}`, or an alias of it, into `state`.
    ///
    /// The property at `iterators` is an array of `E`, which is written as strings.
    pub fn iteration_traits<E>(&mut self, state: &mut OpState, iterators: usize) -> Result<()>
    where
        E: Enumeration + for<'e> AttrKind<Input<'e> = E>,
    {
        let (cx, start) = (self.cx(), self.token());
        if self.at("{") {
            self.attr_dict(state)?;
        } else {
            let traits =
                self.attr()?.cast::<DictAttr>(cx).ok_or_else(|| self.error_at(start, "expected a dictionary"))?;
            traits.entries(cx).iter().for_each(|entry| _ = state.set_attr(cx, entry.name, entry.value));
        }
        let written = state.properties[iterators].and_then(|attr| attr.cast::<ArrayAttr>(cx));
        let written = written.ok_or_else(|| self.error_at(start, "expected \"iterator_types\" array attribute"))?;
        let stored = |&attr: &Attr| {
            let Some(keyword) = attr.cast::<StringAttr>(cx) else { return Ok(attr) };
            let case = E::SPEC.case(keyword.bytes(cx)).and_then(E::from_bits).map(|case| E::make(case, cx));
            let keyword = keyword.value(cx);
            case.ok_or_else(|| self.error_at(start, format_args!("unexpected iterator_type ({})", keyword.text(cx))))
        };
        let mut cases = List::new();
        for run in written.elements(cx).chunk_by(PartialEq::eq) {
            cases.resize(cases.len() + run.len(), stored(&run[0])?);
        }
        state.properties[iterators] = Some(ArrayAttr::get(cx, &cases).into());
        Ok(())
    }
}

impl OpPrinter<'_> {
    /// Writes a space and the op's properties, as [`OpParser::iteration_traits`] reads them.
    pub fn iteration_traits<E: Enumeration + AttrKind<Value = E>>(&mut self, op: Op, iterators: usize) -> &mut Self {
        let (ir, info) = (self.ir(), op.info(self.ir()));
        let shown = info.sorted_properties.iter().filter(|&&at| info.operand_layout != Layout::Segmented(at));
        let properties = shown.filter_map(|&at| Some((at, op.property(ir, at)?)));
        self.str(" {").separated(properties, |p, (at, value)| {
            p.bytes(info.property_names[at].bytes(ir)).str(" = ");
            match value.cast::<ArrayAttr>(ir).filter(|_| at == iterators) {
                None => _ = p.attr(value),
                Some(_) if p.is_surveying() => {}
                Some(cases) => {
                    p.str("[").separated(cases.elements(ir), |p, &case| {
                        p.str("\"").str(&E::read(case, ir).keyword()).str("\"");
                    });
                    p.str("]");
                }
            }
        });
        self.str("}")
    }
}
