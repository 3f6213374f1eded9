//! Prints `dense<..>`, `sparse<..>`, `dense_resource<..>` and `array<..>`.

use super::Printer;
use crate::{
    ApFloat, ApInt, Attr, AttrData, Blob, DenseArray, DenseElements, ElementLayout, List, ScalarKind, Signedness,
};

impl Printer<'_> {
    /// Prints dense, sparse or resource elements without their type.
    pub(super) fn elements(&mut self, attr: Attr) -> &mut Self {
        let cx = self.cx();
        match attr.data(cx) {
            AttrData::DenseResource(elements) => {
                let resource = elements.resource();
                self.use_resource(resource);
                self.str("dense_resource<").keyword_or_string(resource.key());
            }
            _ if self.is_surveying() => return self,
            AttrData::DenseElements(elements) if !self.elides(elements) => {
                self.str("dense<").literal(elements, true);
            }
            AttrData::SparseElements(sparse) => {
                let (indices, values) = (sparse.indices().elements(cx), sparse.values().elements(cx));
                if self.elides(indices) || self.elides(values) {
                    return self.str(ELIDED);
                }
                self.str("sparse<");
                if values.count() > 0 {
                    self.literal(indices, false).str(", ").literal(values, true);
                }
            }
            _ => return self.str(ELIDED),
        }
        self.str(">")
    }

    /// Prints `array<i32: 1, 2>`.
    pub(super) fn dense_array(&mut self, array: &DenseArray) -> &mut Self {
        let scalar = array.scalar(self.cx());
        self.str("array<").ty(array.element_type());
        for (index, bytes) in array.bytes().chunks_exact(scalar.size()).enumerate() {
            self.str(if index == 0 { ": " } else { ", " }).scalar(scalar, bytes);
        }
        self.str(">")
    }

    /// Prints the data of a resource, after its alignment, as a hexadecimal string.
    pub(super) fn resource_blob(&mut self, blob: &Blob) -> &mut Self {
        self.hex_string(&[&blob.alignment().to_le_bytes(), blob])
    }

    fn elides(&self, elements: &DenseElements) -> bool {
        exceeds(elements, self.options().elide_elements_above)
    }

    fn literal(&mut self, elements: &DenseElements, allow_hex: bool) -> &mut Self {
        let cx = self.cx();
        if allow_hex
            && exceeds(elements, self.options().hex_elements_above)
            && let Some(bytes) = elements.packed_bytes(cx)
        {
            return self.hex_string(&[&bytes]);
        }
        if let Some((layout, bytes)) = elements.numbers(cx) {
            self.nested_lists(elements, bytes.chunks_exact(layout.size()), |p, bytes| p.number(layout, bytes));
        } else if let Some(strings) = elements.strings() {
            self.nested_lists(elements, strings.iter(), |p, string| _ = p.string(string.bytes(cx)));
        }
        self
    }

    /// Prints the stored `items` of `elements`, in brackets unless one stands for all.
    fn nested_lists<T>(
        &mut self,
        elements: &DenseElements,
        items: impl Iterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) {
        let shape = elements.ty().ranked_shape(self.cx()).filter(|_| !elements.is_splat()).unwrap_or_default();
        let mut coordinates = List::from_elem(0, shape.len());
        let mut brackets = shape.len();
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.str(", ");
            }
            self.out.resize(self.out.len() + brackets, b'[');
            print(self, item);
            // Each dimension that wraps around closes a list, which the next item opens again.
            let wraps = |(coordinate, &size): (&mut i64, &i64)| {
                *coordinate = if *coordinate + 1 == size { 0 } else { *coordinate + 1 };
                *coordinate == 0
            };
            brackets = coordinates.iter_mut().zip(shape).rev().map(wraps).take_while(|&wrapped| wrapped).count();
            self.out.resize(self.out.len() + brackets, b']');
        }
    }

    fn number(&mut self, layout: ElementLayout, bytes: &[u8]) {
        if layout.is_complex {
            let (real, imaginary) = bytes.split_at(layout.scalar.size());
            self.str("(").scalar(layout.scalar, real).str(",").scalar(layout.scalar, imaginary).str(")");
        } else {
            self.scalar(layout.scalar, bytes);
        }
    }

    fn scalar(&mut self, scalar: ScalarKind, bytes: &[u8]) -> &mut Self {
        match scalar {
            ScalarKind::Int(1, _) => self.str(if bytes[0] == 0 { "false" } else { "true" }),
            ScalarKind::Int(width, signedness) => {
                self.ap_int(&ApInt::from_le_bytes(width, bytes), signedness != Signedness::Unsigned)
            }
            ScalarKind::Float(format) => {
                self.float(&ApFloat::from_le_bytes(format, bytes));
                self
            }
        }
    }

    fn hex_string(&mut self, parts: &[&[u8]]) -> &mut Self {
        /// Encoding through a buffer that stays in cache writes the output once, not twice.
        const CHUNK: usize = 4096;
        let mut digits = [0; 2 * CHUNK];
        self.str("\"0x").out.reserve(parts.iter().map(|part| 2 * part.len()).sum::<usize>() + 1);
        for chunk in parts.iter().flat_map(|part| part.chunks(CHUNK)) {
            let digits = &mut digits[..2 * chunk.len()];
            faster_hex::hex_encode_upper(chunk, digits).expect("there are two digits for each byte");
            self.out.extend_from_slice(digits);
        }
        self.str("\"")
    }
}

const ELIDED: &str = "dense_resource<__elided__>";

/// Whether more than `limit` elements would have to be listed.
fn exceeds(elements: &DenseElements, limit: Option<usize>) -> bool {
    !elements.is_splat() && limit.is_some_and(|limit| elements.count() > limit)
}
