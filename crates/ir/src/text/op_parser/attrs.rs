//! The dictionaries that give an op its properties and attributes.

use super::OpParser;
use crate::{Diagnostic, DictAttr, Name, NamedAttr, OpState, Result};

impl OpParser<'_> {
    /// Reads `{name = value, ...}` if it is next. Entries with the name of a property set that.
    #[inline]
    pub fn attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at("{") { self.attr_entries(state) } else { Ok(()) }
    }

    /// Like [`attr_dict`](Self::attr_dict), and reports there if a property in `state` is of the wrong kind.
    #[inline]
    pub fn checked_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if !self.at("{") {
            return Ok(());
        }
        let (cx, start) = (self.cx(), self.token());
        self.attr_entries(state)?;
        let spec = &state.name.info(cx).spec;
        for (property, value) in spec.properties.iter().zip(&state.properties) {
            if value.is_some_and(|value| !(property.constraint.accepts)(value, cx)) {
                let (op, name, summary) = (&spec.name, &property.name, (property.constraint.summary)());
                let message = format_args!("'{op}' op attribute '{name}' failed to satisfy constraint: {summary}");
                return Err(self.error_at(start, message));
            }
        }
        Ok(())
    }

    /// Reads `attributes {name = value, ...}` if it is next.
    pub fn attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.eat("attributes") { self.attr_entries(state) } else { Ok(()) }
    }

    fn attr_entries(&mut self, state: &mut OpState) -> Result<()> {
        let location = self.location();
        for NamedAttr { name, value } in self.dict_entries()? {
            match self.property_position(state, name).filter(|&at| !state.name.info(self).is_namesake(self, at, value))
            {
                None => state.attrs.push(NamedAttr { name, value }),
                Some(position) if state.properties[position].replace(value).is_none_or(|given| given == value) => {}
                Some(_) => {
                    let message =
                        format!("attribute '{}' occurs more than once in the attribute list", name.text(self));
                    return Err(Diagnostic::error(location, message));
                }
            }
        }
        Ok(())
    }

    /// Reads `<{name = value, ...}>` if it is next.
    #[inline]
    pub fn prop_dict(&mut self, state: &mut OpState) -> Result<()> {
        if !self.eat("<") {
            return Ok(());
        }
        let info = state.name.info(self.cx());
        let invalid = |problem: String| {
            Diagnostic::error(state.location, format!("invalid properties for op '{}': {problem}", info.spec.name))
        };
        let entries = match (info.is_registered(), self.at("{")) {
            (true, true) => self.dict_entries()?,
            (true, false) => {
                let dict =
                    self.attr()?.cast::<DictAttr>(self).ok_or_else(|| invalid("expected a dictionary".into()))?;
                dict.entries(self).into()
            }
            (false, _) => {
                state.properties[0] = Some(self.attr()?);
                Default::default()
            }
        };
        for NamedAttr { name, value } in entries {
            let unknown = || invalid(format!("it has no property '{}'", name.text(self)));
            let position = self.property_position(state, name).ok_or_else(unknown)?;
            state.properties[position] = Some(value);
        }
        self.expect_in(">", "to close properties")
    }

    #[inline]
    fn property_position(&self, state: &OpState, name: Name) -> Option<usize> {
        let info = state.name.info(self);
        info.property_position(name).or_else(|| {
            // The spellings from before these were properties are still part of the format.
            let current = match name.bytes(self) {
                b"operand_segment_sizes" => "operandSegmentSizes",
                b"result_segment_sizes" => "resultSegmentSizes",
                _ => return None,
            };
            info.property_position(Name::get(self, current))
        })
    }
}
