//! The tokens of the text format.

/// One token: its kind and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What sort of token this is.
    pub kind: TokenKind,
    /// The offset of its first byte.
    pub start: usize,
    /// The offset just past its last byte.
    pub end: usize,
    /// Its line, counted from 1. No token spans lines.
    pub line: u32,
    /// Its column in bytes, counted from 1.
    pub column: u32,
}

/// The sorts of token. Keywords are not reserved: they are all [`TokenKind::BareId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenKind {
    /// The end of the text.
    Eof,
    /// Bytes that form no token. The lexer never moves past them.
    Error,
    /// `name`, `i32`, `func.func`
    BareId,
    /// `@name` or `@"name"`
    AtId,
    /// `#name`
    HashId,
    /// `%name`
    PercentId,
    /// `^name`
    CaretId,
    /// `!name`
    BangId,
    /// `42` or `0x2A`, without a sign.
    Integer,
    /// `4.2e1`, without a sign.
    Float,
    /// `"text"`, quotes included.
    String,
    /// `->`
    Arrow,
    /// `:`
    Colon,
    /// `,`
    Comma,
    /// `...`
    Ellipsis,
    /// `=`
    Equal,
    /// `<`
    Less,
    /// `>`
    Greater,
    /// `{`
    LBrace,
    /// `}`
    RBrace,
    /// `(`
    LParen,
    /// `)`
    RParen,
    /// `[`
    LSquare,
    /// `]`
    RSquare,
    /// `-`
    Minus,
    /// `+`
    Plus,
    /// `?`
    Question,
    /// `*`
    Star,
    /// `/`
    Slash,
    /// `|`
    Bar,
    /// `{-#`
    MetadataBegin,
    /// `#-}`
    MetadataEnd,
}

impl TokenKind {
    /// The kind of the punctuation that is spelled `text`, if it is punctuation.
    #[inline(always)]
    pub const fn punctuation(text: &[u8]) -> Option<TokenKind> {
        Some(match text {
            b"->" => Self::Arrow,
            b":" => Self::Colon,
            b"," => Self::Comma,
            b"..." => Self::Ellipsis,
            b"=" => Self::Equal,
            b"<" => Self::Less,
            b">" => Self::Greater,
            b"{" => Self::LBrace,
            b"}" => Self::RBrace,
            b"(" => Self::LParen,
            b")" => Self::RParen,
            b"[" => Self::LSquare,
            b"]" => Self::RSquare,
            b"-" => Self::Minus,
            b"+" => Self::Plus,
            b"?" => Self::Question,
            b"*" => Self::Star,
            b"/" => Self::Slash,
            b"|" => Self::Bar,
            b"{-#" => Self::MetadataBegin,
            b"#-}" => Self::MetadataEnd,
            _ => return None,
        })
    }
}
