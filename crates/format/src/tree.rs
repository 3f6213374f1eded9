//! Reads a format string into a tree, without asking what its names mean.

use crate::error::{Result, fail};

/// How deep groups and directives may nest.
const MAX_DEPTH: usize = 32;

const PUNCTUATION: [&str; 19] =
    ["->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "*", "-", "|", "/"];

pub(crate) struct Node<'a> {
    pub(crate) offset: usize,
    pub(crate) anchor: bool,
    pub(crate) kind: Kind<'a>,
}

pub(crate) enum Kind<'a> {
    Literal(&'a str),
    /// The empty literal, which removes a space.
    Glue,
    Space,
    Newline,
    Variable(&'a str),
    /// A string of code, as an argument of a custom directive.
    Code(&'a str),
    Directive(&'a str, Vec<Node<'a>>),
    Custom(&'a str, Vec<Node<'a>>),
    Group(Vec<Node<'a>>, Vec<Node<'a>>),
    Clauses(Vec<Vec<Node<'a>>>),
}

impl Node<'_> {
    pub(crate) fn is_whitespace(&self) -> bool {
        matches!(self.kind, Kind::Glue | Kind::Space | Kind::Newline)
    }

    pub(crate) fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Variable(_) | Kind::Directive(..) | Kind::Custom(..))
    }
}

/// Checks that a group can be recognised and has one anchor. Gives whether that is in `otherwise`.
pub(crate) fn check_group(offset: usize, then: &[Node], otherwise: &[Node]) -> Result<bool> {
    match then.iter().find(|node| !node.is_whitespace()) {
        Some(first) if first.is_item() || matches!(first.kind, Kind::Literal(_)) => {}
        _ => {
            return fail(offset, "an optional group must start with a literal or a variable");
        }
    }
    let mut anchors = then.iter().chain(otherwise).enumerate().filter(|(_, node)| node.anchor);
    let Some((position, anchor)) = anchors.next() else {
        return fail(offset, "this optional group has no anchor; mark one variable with `^`");
    };
    if !anchor.is_item() {
        return fail(anchor.offset, "only a variable or a directive can be an anchor");
    }
    match anchors.next() {
        Some((_, second)) => fail(second.offset, "an optional group has only one anchor"),
        None => Ok(position >= then.len()),
    }
}

/// The one argument of `directive`.
pub(crate) fn only<'n, 'a>(directive: &Node, arguments: &'n [Node<'a>]) -> Result<&'n Node<'a>> {
    match arguments {
        [argument] => Ok(argument),
        _ => fail(directive.offset, "this directive takes one argument"),
    }
}

pub(crate) fn read(source: &str) -> Result<Vec<Node<'_>>> {
    let mut reader = Reader { source, offset: 0, depth: 0 };
    let nodes = reader.sequence(false)?;
    if reader.rest().is_empty() { Ok(nodes) } else { reader.expected("a literal, variable or directive") }
}

struct Reader<'a> {
    source: &'a str,
    offset: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    /// Skips whitespace, and gives what is left.
    fn rest(&mut self) -> &'a str {
        let rest = self.source[self.offset..].trim_start();
        self.offset = self.source.len() - rest.len();
        rest
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        fail(self.offset, format!("expected {what}"))
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        if found {
            self.offset += text.len();
        }
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    /// Takes letters, digits, underscores and the characters in `extra`.
    fn word(&mut self, extra: &str, what: &str) -> Result<&'a str> {
        let rest = self.rest();
        let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_' || extra.contains(c);
        let length = rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        if length == 0 {
            return self.expected(what);
        }
        self.offset += length;
        Ok(&rest[..length])
    }

    /// Takes everything up to `quote`, and that too.
    fn quoted(&mut self, quote: char) -> Result<&'a str> {
        let Some((text, _)) = self.source[self.offset..].split_once(quote) else {
            return fail(self.offset - 1, format!("this {quote} is never closed"));
        };
        self.offset += text.len() + 1;
        Ok(text)
    }

    fn sequence(&mut self, in_group: bool) -> Result<Vec<Node<'a>>> {
        let mut nodes = Vec::new();
        while !matches!(self.rest().bytes().next(), None | Some(b')' | b'|')) {
            let mut node = self.node()?;
            node.anchor = self.eat("^");
            if node.anchor && !in_group {
                return fail(node.offset, "an anchor belongs directly in an optional group");
            }
            nodes.push(node);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Node<'a>> {
        self.rest();
        let offset = self.offset;
        if self.depth == MAX_DEPTH {
            return fail(offset, format!("the format nests more than {MAX_DEPTH} deep"));
        }
        self.depth += 1;
        let kind = if self.eat("`") {
            literal(offset, self.quoted('`')?)?
        } else if self.eat("\"") {
            Kind::Code(self.quoted('"')?)
        } else if self.eat("$") {
            Kind::Variable(self.word("", "a name after `$`")?)
        } else if self.eat("(") {
            self.group()?
        } else {
            self.directive()?
        };
        self.depth -= 1;
        Ok(Node { offset, anchor: false, kind })
    }

    fn group(&mut self) -> Result<Kind<'a>> {
        let then = self.sequence(true)?;
        self.expect(")")?;
        let mut otherwise = Vec::new();
        if self.eat(":") {
            self.expect("(")?;
            otherwise = self.sequence(true)?;
            self.expect(")")?;
        }
        self.expect("?")?;
        Ok(Kind::Group(then, otherwise))
    }

    fn directive(&mut self) -> Result<Kind<'a>> {
        let offset = self.offset;
        Ok(match self.word("-", "a literal, variable or directive")? {
            "custom" => {
                self.expect("<")?;
                let name = self.word(":", "the name of the custom directive")?;
                self.expect(">")?;
                Kind::Custom(name, self.arguments()?)
            }
            "oilist" => {
                self.expect("(")?;
                let mut clauses = vec![self.sequence(false)?];
                while self.eat("|") {
                    clauses.push(self.sequence(false)?);
                }
                self.expect(")")?;
                Kind::Clauses(clauses)
            }
            name @ ("functional-type" | "qualified" | "ref" | "struct" | "type") => {
                Kind::Directive(name, self.arguments()?)
            }
            name @ ("attr-dict"
            | "attr-dict-with-keyword"
            | "operands"
            | "params"
            | "prop-dict"
            | "regions"
            | "results"
            | "successors") => Kind::Directive(name, Vec::new()),
            name => {
                let hint = "a variable starts with `$`, and a keyword stands between backticks";
                return fail(offset, format!("unknown directive `{name}`; {hint}"));
            }
        })
    }

    fn arguments(&mut self) -> Result<Vec<Node<'a>>> {
        self.expect("(")?;
        let mut nodes = Vec::new();
        while !self.eat(")") {
            if !nodes.is_empty() && !self.eat(",") {
                return self.expected("`,` or `)`");
            }
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }
}

fn literal(offset: usize, text: &str) -> Result<Kind<'_>> {
    let is_keyword = text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c));
    match text {
        "" => Ok(Kind::Glue),
        " " => Ok(Kind::Space),
        "\n" | "\\n" => Ok(Kind::Newline),
        _ if is_keyword || PUNCTUATION.contains(&text) => Ok(Kind::Literal(text)),
        _ => fail(offset, format!("the literal `{text}` is neither a keyword nor punctuation")),
    }
}
